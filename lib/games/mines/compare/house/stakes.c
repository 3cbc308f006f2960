/* D21: the least stake, the greatest, and the step between. All are counted in units here. */
#include "lib/games/mines/compare/house/house.h"
#include "lib/io/memory.h"

/* A build that takes this stake has no limit worth stating, and a double still holds the funds. */
#define VAST UINT64_C(1000000000000000)
#define CHECKS_OF_THE_RANGE 6

struct search {
    struct survey *survey;
    struct talks talks;
    bool differs;
};

struct range {
    uint64_t min;
    uint64_t max; /* 0 for none */
    uint64_t step;
};

static void amount_of(mpq_ptr out, const struct mines_ref *ref, uint64_t units)
{
    mpq_set_ui(out, units, 1);
    mpq_mul(out, out, ref->money.unit);
}

/* At most VAST. */
static uint64_t units_of(const struct mines_ref *ref, mpq_srcptr amount)
{
    mpq_t units;
    mpq_init(units);
    mpq_div(units, amount, ref->money.unit);
    uint64_t count = mpq_cmp_ui(units, VAST, 1) < 0 ? mpz_get_ui(mpq_numref(units)) : VAST;
    mpq_clear(units);
    return count;
}

static bool takes(struct search *search, uint64_t units)
{
    struct survey *survey = search->survey;
    struct mines_session *session = survey->session;
    struct round_wish wish = {.hazards = session->ref.default_hazards};
    mpq_t stake;
    mpq_init(stake);
    amount_of(stake, &session->ref, units);
    bool usable = units > 0 && units <= VAST && amount_from_mpq(&wish.stake, stake);
    mpq_clear(stake);
    if (!usable)
        return false;
    struct talk *talk = talk_begin(&search->talks, survey);
    if (survey->payouts_only)
        mines_write(&talk->script, session, mines_pay(wish.hazards, 1, wish.stake));
    else
        mines_write_round(&talk->script, session, NULL, &wish);
    if (!talk_ask(&search->talks, survey))
        return false;
    search->differs |= !talk_fits(talk, session->rules, HEED_PLAY);
    return talk_accepted(talk, talk->script.count - 1);
}

/* Tries the edges of the stated stakes. Returns one that the build took, or 0. A payout function is
 * not asked about stakes that the rules do not offer: its caller may be the one to check them. */
static uint64_t check_stated(struct search *search)
{
    const struct mines_ref *ref = &search->survey->session->ref;
    uint64_t step = units_of(ref, ref->money.stake_step);
    uint64_t min = units_of(ref, ref->money.stakes[0]);
    uint64_t max = units_of(ref, ref->money.stakes[ref->money.stake_count - 1]);
    bool range = ref->money.stakes_are_range;
    if (ref->money.stakes_have_no_max)
        max = VAST / 1000 / step * step;
    uint64_t middle =
        range ? min + (max - min) / 3 / step * step : units_of(ref, ref->money.default_stake);
    const uint64_t inside[] = {min, max, middle, range && min + step < max ? min + step : min};
    const uint64_t outside[] = {min - step, ref->money.stakes_have_no_max ? 0 : max + step,
                                step > 1 || !range ? middle + 1 : 0};
    uint64_t taken = 0;
    for (size_t i = 0; i < COUNT_OF(inside); i++)
        if ((i == 0 || inside[i] != min) && takes(search, inside[i]))
            taken = inside[i];
    for (size_t i = 0; !search->survey->payouts_only && i < COUNT_OF(outside); i++)
        takes(search, outside[i]);
    return taken;
}

/* 1, 2, 5, 10, 20, 25, 50, 100, 200, 250 and so on. */
static uint64_t next_round_number(uint64_t number)
{
    uint64_t power = 1;
    while (power * 10 <= number)
        power *= 10;
    if (number == 2 * power && power > 1)
        return number + number / 4;
    return number < 2 * power ? 2 * power : number < 5 * power ? 5 * power : 10 * power;
}

static uint64_t find_step(struct search *search, uint64_t taken)
{
    for (uint64_t step = 1; step < taken; step = next_round_number(step))
        if (taken % step == 0 && (takes(search, taken + step) || takes(search, taken - step)))
            return step;
    return taken;
}

/* The multiple of the step nearest to `refused` that the build takes. */
static uint64_t find_edge(struct search *search, uint64_t taken, uint64_t refused, uint64_t step)
{
    for (uint64_t middle; (middle = (taken / step + refused / step) / 2 * step) != taken &&
                          middle != refused && !search->survey->plan->stopped;)
        *(takes(search, middle) ? &taken : &refused) = middle;
    return taken;
}

/* Limits are round numbers as a rule, so those are tried first, each with its neighbour. */
static uint64_t find_max(struct search *search, uint64_t taken, uint64_t step)
{
    if (takes(search, VAST / step * step))
        return 0;
    uint64_t above = next_round_number(taken);
    for (; above < VAST && (above % step || takes(search, above)); above = next_round_number(above))
        taken = above % step ? taken : above;
    return takes(search, taken + step) ? find_edge(search, taken + step, above / step * step, step)
                                       : taken;
}

static bool find_range(struct range *range, struct search *search, uint64_t taken)
{
    const struct mines_ref *ref = &search->survey->session->ref;
    for (uint64_t round = 1; !taken && round < VAST; round = next_round_number(round))
        taken = takes(search, round) ? round : 0;
    if (!taken)
        return false;
    range->step = find_step(search, taken);
    range->min = takes(search, range->step) ? range->step
                                            : find_edge(search, taken, range->step, range->step);
    range->max = find_max(search, taken, range->step);
    uint64_t top = range->max ? range->max : VAST / 1000000;
    if (search->survey->payouts_only && !ref->money.stakes_have_no_max) {
        uint64_t stated = units_of(ref, ref->money.stakes[ref->money.stake_count - 1]) /
                          range->step * range->step;
        top = range->max = !range->max || range->max > stated ? stated : range->max;
    }
    for (unsigned i = 0; i < CHECKS_OF_THE_RANGE && top > range->min; i++) {
        uint64_t steps =
            random_below(&search->survey->plan->random, (top - range->min) / range->step);
        takes(search, range->min + steps * range->step + (i % 2 && range->step > 1));
    }
    return true;
}

/* A null takes away what the rules state. */
static void add_units(json_object *object, const char *key, const struct mines_ref *ref,
                      uint64_t units)
{
    mpq_t amount;
    mpq_init(amount);
    amount_of(amount, ref, units);
    if (units)
        json_add_amount(object, key, amount);
    else
        json_object_object_add(object, key, NULL);
    mpq_clear(amount);
}

static json_object *describe(const struct range *range, const struct mines_session *session)
{
    const struct mines_ref *ref = &session->ref;
    json_object *stakes = json_object_new_object();
    add_units(stakes, "min", ref, range->min);
    if (range->max || (ref->money.stakes_are_range && !ref->money.stakes_have_no_max))
        add_units(stakes, "max", ref, range->max);
    if (range->step > 1 || session->rules->money.has_stake_step)
        add_units(stakes, "step", ref, range->step);
    json_object *patch = json_object_new_object();
    json_object_object_add(patch, "stakes", stakes);
    uint64_t usual = units_of(ref, ref->money.default_stake);
    if (!mpq_equal(ref->money.default_stake, ref->money.stakes[0]) &&
        (usual < range->min || usual % range->step || (range->max && usual > range->max)))
        add_units(patch, "default_stake", ref, range->min);
    return patch;
}

void survey_stakes(struct survey *survey)
{
    struct search search = {.survey = survey};
    struct range range;
    uint64_t taken = check_stated(&search);
    if (search.differs && find_range(&range, &search, taken) && !survey->plan->stopped)
        survey_adopt_if_fitting(survey, &search.talks, house_readings[HOUSE_STAKE_LIMITS].diagnosis,
                                describe(&range, survey->session), HEED_PLAY);
    talks_free(&search.talks);
}
