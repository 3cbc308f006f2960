#include "lib/audit/chances.h"

#include <math.h>

#define PERCENT 100

void chances_init(struct chances *chances, const struct money_ref *money)
{
    chances->least_win = money->balance_shows_carry ? 0 : mpq_get_d(money->unit);
}

/* The tests take much room, which a log that is refused never needs. */
static struct luck *luck_of(struct chances *chances)
{
    if (!chances->has_begun)
        luck_init(&chances->luck);
    chances->has_begun = true;
    return &chances->luck;
}

void chances_clear(struct chances *chances)
{
    if (chances->has_begun)
        luck_clear(&chances->luck);
    luck_verdict_clear(&chances->verdict);
}

static void add_trial(struct luck_round *round, double chance, bool is_lost, double multiplier,
                      unsigned depth, unsigned action)
{
    if (!(chance > 0 && chance < 1))
        return;
    struct luck_trial *trial = &round->trials[round->count++];
    LANES(trial->tally) = (tally_lanes){is_lost, !is_lost, 1 - chance, chance};
    trial->multiplier = multiplier;
    trial->depth = depth;
    trial->action = action;
    trial->band = tally_band(1 - chance);
    tally_add(&round->whole, &trial->tally);
}

/* A win that is too small to pay a unit may look like a loss in the log, so it is no trial. */
static void list_steps(struct luck_round *round, const struct audit_context *context,
                       const struct replay *replay, double least_win)
{
    for (unsigned step = 0; step < replay->steps; step++) {
        const struct worth *next = replay->path[step + 1];
        double chance = next->chance / replay->path[step]->chance;
        bool is_lost = replay->ending == END_LOST && step + 1 == replay->steps;
        unsigned action = context_action(context, step);
        round->pattern.played |= UINT64_C(1) << action;
        round->chance *= is_lost ? 1 - chance : chance;
        if (round->stake * next->rough_multiplier >= least_win)
            add_trial(round, chance, is_lost, next->rough_multiplier, step, action);
    }
}

/* A draw climbs its prizes from the least, and loses at the first that it falls short of. It counts
 * as won if it returns more than the stake. */
static void list_prizes(struct luck_round *round, const struct replay *replay)
{
    double reaches[MODEL_MAX_STEPS + 1];
    reaches[replay->prize_count] = 0;
    for (size_t i = replay->prize_count; i-- > 0;)
        reaches[i] = reaches[i + 1] + replay->prizes[i].chance;
    size_t missed = replay->prize == NO_PRIZE ? 0 : replay->prize + 1;
    for (unsigned i = !replay->table->can_lose; i <= missed && i < replay->prize_count; i++)
        add_trial(round, reaches[i] / (i ? reaches[i - 1] : 1), i == missed,
                  replay->prizes[i].multiplier, i, 0);
    size_t first_win = 0;
    while (first_win < replay->prize_count && replay->prizes[first_win].multiplier <= 1)
        first_win++;
    round->is_won = missed > first_win;
    if (first_win < replay->prize_count && (first_win > 0 || replay->table->can_lose))
        round->outright = tally_of(!round->is_won, 1, 1 - reaches[first_win]);
}

LUCK_HOT void chances_take(struct chances *chances, const struct audit_context *context,
                           const struct replay *replay, bool has_blank_seeds)
{
    if (replay->ending == END_ILLEGAL)
        return;
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    model_draw shown = entry->has[LOG_DRAW] ? replay->draw : 0;
    struct luck_trial trials[MODEL_MAX_STEPS];
    /* Every member is named, or gcc clears the whole first, which is slow. */
    struct luck_round round = {
        .round = &replay->round,
        .line = entry->line,
        .player = context->player,
        .stake = context->stake->amount,
        .paid = small_get_d(entry->paid),
        .is_won = replay->ending != END_LOST,
        .has_blank_seeds = has_blank_seeds,
        .is_even = model->steps_alike || model->form != MODEL_BOARD,
        .pattern = {{0, 0}, 0, 0, 0, 0},
        .chance = 1,
        .outright = {0, 0, 0, 0},
        .count = 0,
        .trials = trials,
        .whole = {0, 0, 0, 0},
    };
    if (replay->table)
        list_prizes(&round, replay);
    else
        list_steps(&round, context, replay, chances->least_win);
    if (model->form == MODEL_BOARD && model->draw_chance) {
        round.pattern.places = model->actions;
        round.pattern.drawn = shown;
    } else if (shown && model->pattern) {
        round.pattern = model->pattern(&replay->round, shown, replay->steps);
    }
    chances->assumed_losses += replay->ending == END_LOST && replay->is_assumed && !replay->table;
    if (round.count > 0)
        findings_count_check(context->findings, CHECK_LUCK);
    luck_take(luck_of(chances), &round);
}

static void add_share(struct text *text, struct tally tally, const char *noun)
{
    text_add_count(text, (uint64_t)llround(tally.hits));
    text_add(text, " of ");
    text_add_count(text, (uint64_t)llround(tally.hits + tally.misses));
    text_format(text, " %s", noun);
}

void text_add_luck_result(struct text *text, const struct model *model, enum luck_test test,
                          const struct luck_result *result)
{
    const struct model_words *words = model->words;
    const char *where = text_string(&result->where);
    if (test == LUCK_CENSUS) {
        text_add(text, "among ");
        text_add_count(text, (uint64_t)result->tally.hits);
        text_format(text, " %s %s, some come up too often", words->draw.many, where);
        return;
    }
    if (test < LUCK_PLACES && model->form == MODEL_ONE_DRAW) {
        add_share(text, result->tally,
                  test == LUCK_OVERALL ? "rounds won nothing over the stake"
                                       : "chances of a prize were missed");
    } else if (test < LUCK_PLACES) {
        add_share(text, result->tally, words->step.many);
        text_add(text, " lost");
    } else if (result->counts_draws) {
        add_share(text, result->tally, words->draw.many);
        text_add(text, " were");
    } else {
        add_share(text, result->tally, "unplayed places were drawn");
    }
    double expected = result->tally.expected_hits;
    text_format(text, " %s, where ", where);
    text_format(text, expected < 1 ? "%.2g" : "%.1f", expected);
    text_add(text, " are expected");
}

void text_add_luck_chance(struct text *text, double evidence)
{
    double exponent = floor(-evidence / M_LN10);
    double digit = ceil(pow(10, -evidence / M_LN10 - exponent));
    if (exponent >= -2)
        text_format(text, "%g", fmin(digit * pow(10, exponent), 1));
    else
        text_format(text, "%.0fe%.0f", digit < 10 ? digit : 1, exponent + (digit >= 10));
}

void text_add_luck_power(struct text *text, const struct luck_verdict *verdict)
{
    if (verdict->is_selection)
        text_add(text, "losses are not judged, as the log is a choice of rounds");
    else if (verdict->hidden_share >= 1)
        text_add(text, "too few rounds to judge: even a house that let none win might pass");
    else
        text_format(text, "a house that turned up to %.2g%% of won rounds into losses might pass",
                    fmin(verdict->hidden_share * PERCENT, PERCENT - 1));
}

/* One cheat trips several tests, so only the strongest of a range of them is told. */
static void report_strongest(const struct luck_verdict *verdict,
                             const struct audit_context *context, enum luck_test first,
                             enum luck_test end)
{
    const enum luck_test *test = verdict->order;
    while (*test < first || *test >= end)
        test++;
    const struct luck_result *result = &verdict->results[*test];
    if (!luck_is_beyond(result, LUCK_WARNS_AT))
        return;
    bool fails = luck_result_fails(result);
    struct text *message =
        fails ? findings_add(context->findings, NULL, (struct breach){.check = CHECK_LUCK})
              : findings_warn(context->findings, "luck");
    text_add(message, fails ? "" : "Doubtful luck: ");
    text_add_luck_result(message, context->model, *test, result);
    text_add(message, "; honest play goes so far with a chance under ");
    text_add_luck_chance(message, result->evidence);
    if (!fails)
        text_add(
            message,
            luck_is_beyond(result, LUCK_FAILS_AT)
                ? ". So few rounds may be staged; if they are real, give --complete, and they fail."
                : ". More rounds would settle it.");
}

static void suggest_causes(const struct chances *chances, const struct audit_context *context,
                           const struct luck_log *log)
{
    const struct luck_verdict *verdict = &chances->verdict;
    enum luck_test strongest = verdict->order[0];
    struct tally tally = verdict->results[strongest].tally;
    struct text causes = {0};
    if (!log->is_real)
        text_format(&causes, " If the rounds were staged%s, give --extract.",
                    log->is_whole ? "" : ", or chosen by how they ended");
    if (!log->is_in_order && strongest >= LUCK_STRETCH && strongest <= LUCK_STANDING)
        text_add(&causes, " If the rows are not in the order of play, put them so.");
    if (chances->assumed_losses > 0 && strongest < LUCK_PLACES && tally.hits > tally.expected_hits)
        text_format(&causes,
                    " Unpaid rounds with no %s count as lost; if some were abandoned, give them "
                    "the outcome reload.",
                    context->model->words->draw.one);
    if (causes.length > 0)
        text_format(findings_warn(context->findings, "luck_causes"),
                    "Luck is judged on the log as it stands.%s", causes.bytes);
    text_free(&causes);
}

void chances_finish(struct chances *chances, const struct audit_context *context,
                    const struct luck_log *log)
{
    struct luck_verdict *verdict = &chances->verdict;
    luck_judge(verdict, luck_of(chances), log);
    report_strongest(verdict, context, LUCK_OVERALL, LUCK_PLACES);
    report_strongest(verdict, context, LUCK_PLACES, LUCK_TESTS);
    if (luck_fails(verdict))
        suggest_causes(chances, context, log);
    if (verdict->is_selection && !log->is_extract)
        text_add(findings_warn(context->findings, "only_wins"),
                 "No round is lost, which luck hardly explains, so this is taken as a log of wins "
                 "alone, and says nothing of the odds. If it holds every round, give --complete, "
                 "and it fails.");
    if (verdict->is_sorted)
        text_add(findings_warn(context->findings, "sorted"),
                 "The rows are sorted by how they ended, so stretches and streaks are not tested.");
}
