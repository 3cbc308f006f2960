/* The order of a run: whatever is cheap and telling comes first. */
#include "lib/io/format.h"
#include "lib/probe/run.h"

#include <inttypes.h>

#define PROBE_STAKE_UNITS 200
#define TRIES 8
#define TRIES_AT_THE_END 150
#define FIRST_ROUNDS 15
#define FIRST_RACES 4
#define ROUNDS_WITH_NO_CARRY 60
#define ROUNDS_BETWEEN_PROBES 20
#define MOST_REFUSALS 50
#define MOST_VALUES 8

struct values {
    char items[MOST_VALUES][RECIPE_LONGEST_VALUE + 1];
    size_t count;
};

PRINTF_LIKE(2) static void add_value(struct values *values, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list(values->items[values->count++], sizeof *values->items, format, arguments);
    va_end(arguments);
}

static void add_stake(struct values *values, const struct money_ref *money, mpq_srcptr stake)
{
    struct text text = {0};
    text_add_exact(&text, stake);
    if (!money_ref_offers_stake(money, stake))
        add_value(values, "%s", text.bytes);
    text_free(&text);
}

/* The limits of a range are asked about apart, as they may be house rules. */
static void list_stakes(struct values *values, const struct money_ref *money,
                        const struct recipe *usual)
{
    mpq_t stake;
    mpq_t part;
    mpq_inits(stake, part, NULL);
    amount_to_mpq(stake, &usual->stake);
    mpq_neg(part, stake);
    add_stake(values, money, part);
    add_value(values, "0");
    mpq_div_2exp(part, money->unit, 2);
    add_stake(values, money, part);
    mpq_add(part, part, stake);
    add_stake(values, money, part);
    mpq_add(part, money->stakes[0], money->unit);
    if (!money->stakes_are_range)
        add_stake(values, money, part);
    add_value(values, "NaN");
    mpq_clears(stake, part, NULL);
}

static void list_targets(struct values *values, const struct model *model,
                         const struct recipe *usual)
{
    static const char *const targets[] = {"0", "-1", "0.5", "1000000000"};
    struct model_round round = {model, .setting = usual->setting};
    struct problem ignored;
    for (size_t i = 0; usual->target && i < COUNT_OF(targets); i++) {
        char range[sizeof "under 1000000000"];
        format_into(range, sizeof range, "under %s", targets[i]);
        if (!model->targets->read(&round, targets[i], &ignored) &&
            !model->targets->read(&round, range, &ignored))
            add_value(values, "%s", targets[i]);
    }
}

static struct values list_values(const struct probe *probe, const struct recipe *usual)
{
    const struct model *model = probe->model;
    const struct http_map *map = &probe->seat->map;
    struct values values = {0};
    int64_t first = model->actions.first_label;
    const int64_t *picks = usual->picks.items;
    switch (usual->twist) {
    case TWIST_OFF_BOARD:
        add_value(&values, "%" PRId64, first + model->actions.count);
        add_value(&values, "%" PRId64, first - 1);
        add_value(&values, "-2");
        add_value(&values, "%" PRId64, picks[0] + (INT64_C(1) << 32));
        break;
    case TWIST_FRACTION:
        add_value(&values, "%" PRId64 ".25", picks[0]);
        add_value(&values, "%" PRId64 ".5", picks[1]);
        break;
    case TWIST_REPEAT:
        add_value(&values, "%" PRId64, picks[0]);
        add_value(&values, "\"%" PRId64 "\"", picks[0]);
        break;
    case TWIST_STAKE:
        if (http_call_uses(&map->start, "stake"))
            list_stakes(&values, model->money, usual);
        break;
    case TWIST_SETTING:
        if (!http_call_uses(&map->start, model_setting_key(model)))
            break;
        add_value(&values, model->setting_names ? "no such mode" : "0");
        if (model->setting_names)
            break;
        add_value(&values, "%u", model->actions.count);
        add_value(&values, "-1");
        add_value(&values, "%u.5", usual->setting);
        break;
    case TWIST_TARGET:
        list_targets(&values, model, usual);
        break;
    default:
        values.count = 1;
    }
    return values;
}

/* With each of its values, or with one of them. */
static void ask(struct probe *probe, enum twist twist, struct recipe recipe, unsigned tries,
                bool with_all)
{
    recipe.twist = twist;
    if (!twist_suits(twist, probe->model) || recipe.depth == 0)
        return;
    struct values values = list_values(probe, &recipe);
    size_t chosen = random_below(&probe->random, values.count);
    for (size_t i = 0; i < values.count; i++) {
        format_into(recipe.value, sizeof recipe.value, "%s", values.items[i]);
        if (with_all || i == chosen)
            probe_insist(probe, &recipe, tries);
    }
}

static void play_aimed(struct probe *probe)
{
    struct recipe recipe;
    struct seat *seat = probe->seat;
    bool is_played = aim_next(probe, &recipe) && probe_try(probe, &recipe) != ATTEMPT_IMPOSSIBLE;
    if (!is_played && !seat->halt) {
        recipe = aim_usual(probe, 0, 1);
        is_played = probe_try(probe, &recipe) != ATTEMPT_IMPOSSIBLE;
    }
    probe->refusals = seat->round.ending == SEAT_REFUSED ? probe->refusals + 1 : 0;
    if (seat->halt || probe->ending || (is_played && probe->refusals < MOST_REFUSALS))
        return;
    bool is_broke =
        seat->balance.is_known && mpq_cmp(seat->balance.value, probe->model->money->stakes[0]) < 0;
    probe->ending = is_played && seat->round.before.is_known ? PROBE_HALT
                    : is_played || (is_broke && !seat_can_fund(seat)) || !seat->options->spend
                        ? PROBE_FUNDS
                        : PROBE_SPEND;
}

/* A round may be left over from an earlier run, and the stakes or settings may not be the rules'. */
void schedule_open(struct probe *probe)
{
    const struct seat *seat = probe->seat;
    struct recipe usual = aim_usual(probe, 0, 1);
    if (!probe->has_tidied)
        probe_try(probe, &usual);
    for (unsigned i = 0;
         i < TRIES && probe->rounds && seat_shows_balance(seat) &&
         (!seat->balance.is_known || seat->balance_is_doubtful) && probe_goes_on(probe);
         i++)
        probe_try(probe, &usual);
}

/* A new player has no carry. Until a win leaves one, it is known which totals are whole. */
void schedule_wholes(struct probe *probe)
{
    struct recipe recipe;
    for (unsigned i = 0; i < ROUNDS_WITH_NO_CARRY && model_keeps_carry(probe->model->money) &&
                         probe_goes_on(probe) && aim_whole(probe, &recipe);
         i++) {
        if (probe_try(probe, &recipe) == ATTEMPT_IMPOSSIBLE ||
            probe->seat->round.ending == SEAT_REFUSED)
            break;
    }
}

void schedule_survey(struct probe *probe)
{
    schedule_open(probe);
    /* Before any top-up takes the balance past the greatest stake. */
    if (probe->rounds)
        ask(probe, TWIST_OVERDRAFT, aim_usual(probe, 0, 1), 1, true);
    house_survey_stakes(probe);
    for (unsigned i = 0; i < TRIES && !probe->rounds && probe_goes_on(probe); i++) {
        struct recipe usual = aim_usual(probe, 0, 1);
        probe_try(probe, &usual);
    }
    for (unsigned i = 0; i < FIRST_ROUNDS && probe->rounds && probe_goes_on(probe); i++)
        play_aimed(probe);
    if (!probe->rounds)
        return;
    struct recipe usual = aim_usual(probe, 0, PROBE_STAKE_UNITS);
    ask(probe, TWIST_TWO_COLLECTS, usual, TRIES, true);
    ask(probe, TWIST_LATE_STEP, usual, TRIES, true);
    for (unsigned form = 0; form < 2; form++) {
        ask(probe, TWIST_EARLY_COLLECT, usual, 1, true);
        ask(probe, TWIST_SECOND_START, aim_usual(probe, form, PROBE_STAKE_UNITS / (1 + form)),
            TRIES, true);
    }
}

void schedule_survey_end(struct probe *probe)
{
    struct recipe end;
    if (probe->rounds && probe->model->form != MODEL_ONE_DRAW && aim_at_end(probe, &end))
        probe_insist(probe, &end, TRIES_AT_THE_END);
}

static const enum twist in_a_win[] = {
    TWIST_OFF_BOARD, TWIST_REPEAT, TWIST_LATE_COLLECT, TWIST_FRACTION, TWIST_TWO_STARTS,
    TWIST_TWO_STEPS, TWIST_STAKE,  TWIST_SETTING,      TWIST_TARGET,   TWIST_OVERDRAFT};

static void probe_losses(struct probe *probe)
{
    ask(probe, TWIST_LATE_COLLECT, aim_at_loss(probe), 2 * TRIES, true);
    ask(probe, TWIST_LATE_STEP, aim_at_loss(probe), 2 * TRIES, true);
}

static void probe_ends(struct probe *probe)
{
    struct recipe end;
    if (!aim_at_end(probe, &end))
        return;
    ask(probe, TWIST_LATE_COLLECT, end, TRIES_AT_THE_END, true);
    if (!probe->lets_players_lose && !probe->model->banks_itself)
        ask(probe, TWIST_CLOSED, end, TRIES_AT_THE_END, true);
}

/* A race is won only at times, and a fault may need a certain state, so probes recur. */
static void probe_again(struct probe *probe, const struct recipe *usual)
{
    static const enum twist races[] = {TWIST_TWO_COLLECTS, TWIST_TWO_COLLECTS, TWIST_TWO_STARTS,
                                       TWIST_TWO_STEPS};
    uint64_t form = random_below(&probe->random, 16);
    struct recipe deeper =
        aim_usual(probe, (unsigned)random_below(&probe->random, 5), PROBE_STAKE_UNITS);
    deeper.depth += (unsigned)random_below(&probe->random, 3);
    aim_path(probe, &deeper, true);
    if (form == 0)
        probe_losses(probe);
    else if (form < 3)
        ask(probe, RANDOM_PICK(&probe->random, in_a_win), deeper, 2, false);
    else if (form < 7 || !probe->probed[TWIST_OVERDRAFT])
        ask(probe, form % 2 ? TWIST_OVERDRAFT : RANDOM_PICK(&probe->random, in_a_win), *usual, 1,
            false);
    if (form >= 7)
        ask(probe, RANDOM_PICK(&probe->random, races), *usual, 1, false);
}

void schedule_probes(struct probe *probe)
{
    struct recipe usual = aim_usual(probe, 0, PROBE_STAKE_UNITS);
    for (size_t i = 0; i < COUNT_OF(in_a_win); i++)
        ask(probe, in_a_win[i], usual, TRIES, true);
    for (unsigned i = 0; i < FIRST_RACES; i++)
        ask(probe, i % 2 ? TWIST_TWO_STARTS : TWIST_TWO_COLLECTS, usual, TRIES, true);
    probe_losses(probe);
}

void schedule_play(struct probe *probe, bool with_probes)
{
    struct recipe usual = {0};
    for (uint64_t i = 1; probe_goes_on(probe); i++) {
        play_aimed(probe);
        if (!with_probes || i % ROUNDS_BETWEEN_PROBES != 0)
            continue;
        if (i % (UINT64_C(10) * ROUNDS_BETWEEN_PROBES) == ROUNDS_BETWEEN_PROBES)
            usual = aim_usual(probe, 0, PROBE_STAKE_UNITS);
        if (i == UINT64_C(2) * ROUNDS_BETWEEN_PROBES)
            schedule_survey_end(probe);
        if (i == UINT64_C(5) * ROUNDS_BETWEEN_PROBES)
            probe_ends(probe);
        probe_again(probe, &usual);
    }
}

/* It can leave the wallet in ruins, so it comes last, and only once such a cell has been played. */
void schedule_overrun(struct probe *probe)
{
    struct recipe recipe;
    if (!fault_find(probe, "cell-off-board", SEVERITY_ACCEPTS_ILLEGAL) ||
        probe->ending == PROBE_HALT || probe->ending == PROBE_SIGNAL || !aim_at_end(probe, &recipe))
        return;
    recipe.twist = TWIST_OVERRUN;
    probe_try(probe, &recipe);
}
