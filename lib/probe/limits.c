/* D21: the least stake that a server takes, the greatest, and the step between. All are in units. */
#include "lib/io/members.h"
#include "lib/probe/run.h"
#include "lib/report/figure.h"

#include <math.h>

#define VAST 1e15
#define MOST_BISECTIONS 12
#define SHRINKAGE 0.9

struct search {
    struct probe *probe;
    struct recipe recipe;
    double unit;
    double most; /* that may be staked */
    bool differs;
    struct recipe odd; /* the first stake that the server and the rules differ on */
    struct transcript evidence;
};

static void set_units(mpq_ptr out, const struct probe *probe, double units)
{
    mpq_set_d(out, units);
    mpq_mul(out, out, probe->model->money->unit);
}

static void note_difference(struct search *search, bool was_taken)
{
    struct text stake = {0};
    if (search->differs)
        return;
    search->differs = true;
    search->odd = search->recipe;
    search->evidence = transcript_copy(&search->probe->seat->transcript);
    if (!was_taken)
        return;
    text_add_amount(&stake, &search->recipe.stake);
    search->odd.twist = TWIST_STAKE;
    snprintf(search->odd.value, sizeof search->odd.value, "%s", stake.bytes);
    text_free(&stake);
}

static bool takes(struct search *search, double units)
{
    struct probe *probe = search->probe;
    if (units < 1 || units > search->most || !probe_goes_on(probe))
        return false;
    mpq_t stake;
    mpq_init(stake);
    set_units(stake, probe, units);
    amount_from_mpq(&search->recipe.stake, stake);
    bool is_offered = money_ref_offers_stake(probe->model->money, stake);
    struct seat_wish wish = probe_wish(&search->recipe, stake);
    struct seat *seat = probe->seat;
    probe->latest = search->recipe;
    if (seat_begin(seat, &wish, stake) && seat_start(seat, 1, !is_offered) && seat_advance(seat, 1))
        seat_collect(seat, 1, false);
    const struct seat_round *round = seat_end(seat);
    mpq_clear(stake);
    if (!round || round->ending == SEAT_UNAFFORDABLE) {
        search->most = units - 1;
        return false;
    }
    bool was_taken = round->ending != SEAT_REFUSED;
    probe->probed[TWIST_STAKE] += !is_offered;
    if (was_taken != is_offered)
        note_difference(search, was_taken);
    if (was_taken && is_offered)
        judge_round(probe, &search->recipe);
    else
        judge_wallet(probe, &search->recipe);
    if (was_taken && !is_offered)
        carry_doubt(&probe->till.carry, probe->model->money);
    return was_taken;
}

/* 1, 2, 5, 10, 20, 25, 50, 100, 200, 250 and so on. */
static double next_round_number(double number)
{
    static const double leads[] = {2, 2.5, 5, 10};
    double power = pow(10, floor(log10(number + 0.5)));
    for (size_t i = 0;; i++)
        if (leads[i] * power > number && leads[i] * power == floor(leads[i] * power))
            return leads[i] * power;
}

/* The multiple of the step nearest to `refused` that the server takes. Limits are round numbers as a
 * rule, so the neighbour is tried first. */
static double find_edge(struct search *search, double taken, double refused, double step)
{
    double middle = taken + (refused > taken ? step : -step);
    for (unsigned i = 0; i < MOST_BISECTIONS && fabs(taken - refused) > step; i++) {
        *(takes(search, middle) ? &taken : &refused) = middle;
        middle = floor((taken + refused) / 2 / step) * step;
    }
    return taken;
}

static void add_units(json_object *object, const char *key, const struct probe *probe, double units)
{
    mpq_t amount;
    mpq_init(amount);
    set_units(amount, probe, units);
    if (units > 0)
        json_add_amount(object, key, amount);
    else
        json_object_object_add(object, key, NULL);
    mpq_clear(amount);
}

static double units_of(const struct search *search, mpq_srcptr amount)
{
    return round(mpq_get_d(amount) / search->unit);
}

/* 0 if it takes all that can be staked. */
static double find_max(struct search *search, double taken, double step)
{
    double most = floor(search->most / step) * step;
    if (most <= taken || takes(search, most))
        return 0;
    double above = next_round_number(taken);
    for (; above < most && (fmod(above, step) > 0 || takes(search, above));
         above = next_round_number(above))
        taken = fmod(above, step) > 0 ? taken : above;
    taken = find_edge(search, taken, fmin(above, most), step);
    return taken < search->most ? taken : 0;
}

/* NULL if no stake is taken. */
static json_object *find_range(struct search *search)
{
    const struct money_ref *money = search->probe->model->money;
    double min = 1;
    while (min <= search->most && !takes(search, min))
        min = next_round_number(min);
    if (min > search->most)
        return NULL;
    double step = 1;
    while (step < min && (fmod(min, step) > 0 || !takes(search, min + step)))
        step = next_round_number(step);
    min = find_edge(search, min, 0, step);
    double max = find_max(search, min, step);
    double stated = money->stakes_have_no_max ? 0 : units_of(search, money->stakes[1]);

    json_object *patch = json_object_new_object();
    json_object *stakes = json_add_object(patch, "stakes");
    add_units(stakes, "min", search->probe, min);
    if (max > 0 || (stated > 0 && stated + step <= search->most))
        add_units(stakes, "max", search->probe, max);
    if (step > 1 || !mpq_equal(money->stake_step, money->unit))
        add_units(stakes, "step", search->probe, step);
    double usual = units_of(search, money->default_stake);
    if (usual < min || fmod(usual, step) > 0 || (max > 0 && usual > max))
        add_units(patch, "default_stake", search->probe, min);
    return patch;
}

static void check_stated(struct search *search)
{
    const struct money_ref *money = search->probe->model->money;
    double step = units_of(search, money->stake_step);
    double min = units_of(search, money->stakes[0]);
    double max = money->stakes_have_no_max ? VAST : units_of(search, money->stakes[1]);
    double top = fmin(max, floor(search->most / step) * step);
    const double stakes[] = {min, min - step, fmin(min + step, max), step > 1 ? min + 1 : 0,
                             top, max + step};
    for (size_t i = 0; i < COUNT_OF(stakes) && !search->differs; i++)
        takes(search, stakes[i]);
    if (!money->stakes_have_no_max && max + step > search->most)
        probe_note_gap(search->probe, "The greatest stake was not tried from both sides: the "
                                      "means, or the cap, would not bear it.");
}

void house_survey_stakes(struct probe *probe)
{
    const struct money_ref *money = probe->model->money;
    struct seat *seat = probe->seat;
    struct search search = {probe, aim_usual(probe, 0, 1), .unit = mpq_get_d(money->unit)};
    if (!money->stakes_are_range)
        return;
    search.most =
        fmin(floor(stakes_bearable(probe, aim_chance(probe, &search.recipe)) / search.unit), VAST);
    if (!money->stakes_have_no_max)
        search.most = fmin(search.most, 100 * units_of(&search, money->stakes[1]));
    /* A closing cap lets no round start at a stake that is too large. */
    for (struct recipe top = search.recipe; search.most >= 1;
         search.most = floor(search.most * SHRINKAGE)) {
        mpq_t stake;
        mpq_init(stake);
        set_units(stake, probe, search.most);
        amount_from_mpq(&top.stake, stake);
        mpq_clear(stake);
        if (aim_chance(probe, &top) > 0)
            break;
    }
    check_stated(&search);
    json_object *patch = search.differs ? find_range(&search) : NULL;
    struct transcript latest = seat->transcript;
    seat->transcript = search.evidence;
    /* A search that was cut short has seen no limits. Play then meets the difference as a fault. */
    if (patch && probe_goes_on(probe))
        house_adopt(probe, &search.odd, HOUSE_STAKE_LIMITS, json_object_get(patch));
    json_object_put(patch);
    seat->transcript = latest;
    transcript_free(&search.evidence);
}
