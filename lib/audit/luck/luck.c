#include "lib/audit/luck/luck.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

/* Of the false alarms. What is left is for the audit's other chances of one, which are far less. */
#define OVERALL_SHARE 0.135
#define OTHER_SHARE 0.045
_Static_assert(LUCK_TESTS == 18, "the shares must be cut again, to sum to 0.9");

/* Fewer draws than this may well be an example that someone typed, with one draw copied down. */
#define FEWEST_REAL_DRAWS 20

#define Z_90 1.2816
#define BISECTIONS 30

const char *const luck_test_names[LUCK_TESTS] = {
    "overall",    "stake",  "win",        "multiplier", "setting", "depth",
    "action",     "player", "stretch",    "period",     "streak",  "standing",
    "unverified", "places", "neighbours", "sequence",   "census",  "rolls"};

void luck_init(struct luck *luck)
{
    *luck = (struct luck){0};
    losses_init(&luck->losses);
    standing_init(&luck->standing);
    boards_init(&luck->boards);
    census_init(&luck->census);
}

void luck_clear(struct luck *luck)
{
    losses_clear(&luck->losses);
    players_clear(&luck->players);
    standing_clear(&luck->standing);
    boards_clear(&luck->boards);
    census_clear(&luck->census);
    rolls_clear(&luck->rolls);
    free(luck->showing);
}

static void note_showing(struct luck *luck, unsigned setting, bool is_shown)
{
    enum { HIDDEN = 1, SHOWN = 2 };
    luck->showing = memory_extend(luck->showing, &luck->setting_room, (size_t)setting + 1, 1);
    luck->showing[setting] |= is_shown ? SHOWN : HIDDEN;
    luck->hides_draws |= luck->showing[setting] == (HIDDEN | SHOWN);
}

static void take_draw(struct luck *luck, const struct luck_round *round)
{
    const struct model_pattern *pattern = &round->pattern;
    bool is_shown = pattern->drawn || pattern->chance > 0;
    luck->draws += is_shown;
    if (round->round->model->form != MODEL_BOARD)
        note_showing(luck, round->round->setting, is_shown);
    if (pattern->chance > 0)
        census_take_point(&luck->census, rolls_take(&luck->rolls, round));
    if (pattern->places.count == 0)
        return;
    struct draw_chances chances = census_take(&luck->census, round);
    if (is_shown)
        boards_take(&luck->boards, round, chances.whole, chances.played);
}

void luck_take(struct luck *luck, const struct luck_round *round)
{
    take_draw(luck, round);
    if (round->count == 0)
        return;
    if (luck->rounds++ > 0) {
        luck->turns += round->is_won != luck->last_was_won;
        luck->rises += round->paid > luck->last_paid;
        luck->falls += round->paid < luck->last_paid;
    }
    luck->last_was_won = round->is_won;
    luck->last_paid = round->paid;
    luck->wins += round->is_won;
    losses_take(&luck->losses, round);
    stretch_take(&luck->stretch, round);
    periods_take(&luck->periods, round);
    standing_take(&luck->standing, round);
    players_take(&luck->players, round);
}

bool luck_is_beyond(const struct luck_result *result, double chance)
{
    return result->evidence >= -log(chance);
}

bool luck_result_fails(const struct luck_result *result)
{
    return luck_is_beyond(result, LUCK_FAILS_AT) && !result->only_warns;
}

const char *luck_result_word(const struct luck_result *result)
{
    if (luck_is_beyond(result, LUCK_WARNS_AT))
        return luck_result_fails(result) ? "fails" : "warns";
    return result->has_run ? "passes" : "not run";
}

bool luck_fails(const struct luck_verdict *verdict)
{
    bool fails = false;
    for (enum luck_test test = 0; test < LUCK_TESTS; test++)
        fails |= luck_result_fails(&verdict->results[test]);
    return fails;
}

bool luck_is_silent(const struct luck_verdict *verdict)
{
    return verdict->hidden_share >= 1 && !verdict->is_selection &&
           !luck_is_beyond(&verdict->results[verdict->order[0]], LUCK_WARNS_AT);
}

/* How many losses past their expectation fail the overall test, if these trials have so many. */
static double failing_excess(struct tallies trials, double most)
{
    double least = 0;
    struct tallies cheated = trials;
    for (unsigned i = 0; i < BISECTIONS; i++) {
        double excess = (least + most) / 2;
        double share = excess / tally_total(trials.bands, TALLY_BANDS).expected_misses;
        for (size_t band = 0; band < TALLY_BANDS; band++) {
            const struct tally *honest = &trials.bands[band];
            cheated.bands[band].hits = honest->expected_hits + share * honest->expected_misses;
            cheated.bands[band].misses = (1 - share) * honest->expected_misses;
        }
        if (evidence_of(cheated.bands, TALLY_BANDS, 0) + log(OVERALL_SHARE) >= -log(LUCK_FAILS_AT))
            most = excess;
        else
            least = excess;
    }
    return most;
}

/* Each stolen round is one loss too many. */
static double hidden_share(const struct luck *luck, struct tallies trials)
{
    struct tally total = tally_total(trials.bands, TALLY_BANDS);
    double wins =
        fmin((double)luck->wins + total.hits - total.expected_hits, total.expected_misses);
    if (wins <= 0)
        return 1;
    double excess = failing_excess(trials, wins);
    double variance = excess;
    for (const struct tally *band = trials.bands; band < trials.bands + TALLY_BANDS; band++)
        if (band->hits + band->misses > 0)
            variance += band->expected_hits * band->expected_misses / (band->hits + band->misses);
    return fmin((excess + Z_90 * sqrt(variance)) / wins, 1);
}

static bool withdraw(struct luck_result *result)
{
    bool was_doubtful = luck_is_beyond(result, LUCK_WARNS_AT);
    text_free(&result->where);
    *result = (struct luck_result){0};
    return was_doubtful;
}

static bool looks_sorted(const struct luck *luck, const struct luck_log *whole)
{
    return !whole->is_in_order && (luck->turns == 1 || (luck->rises > 0) != (luck->falls > 0));
}

/* People export their wins, and sort by the payout. Neither is the house's doing, but each is only
 * believed where nothing in the log speaks against it. */
static void allow_for_editing(struct luck_verdict *verdict, const struct luck *luck,
                              const struct luck_log *whole)
{
    struct luck_result *results = verdict->results;
    for (enum luck_test test = LUCK_PLACES; test < LUCK_TESTS; test++)
        results[test].only_warns = luck->draws < FEWEST_REAL_DRAWS && !whole->is_real;
    bool has_only_wins = luck->wins == luck->rounds;
    verdict->is_selection =
        whole->is_extract || (has_only_wins && !whole->is_whole &&
                              luck_is_beyond(&results[LUCK_OVERALL], LUCK_WARNS_AT));
    if (verdict->is_selection) {
        for (enum luck_test test = 0; test < (whole->is_extract ? LUCK_TESTS : LUCK_PLACES); test++)
            withdraw(&results[test]);
    }
    /* Which rounds show their draw may go by how they ended. */
    if (verdict->is_selection || luck->hides_draws) {
        withdraw(&results[LUCK_CENSUS]);
        withdraw(&results[LUCK_ROLLS]);
    }
    if (looks_sorted(luck, whole)) {
        verdict->is_sorted = withdraw(&results[LUCK_STRETCH]);
        verdict->is_sorted |= withdraw(&results[LUCK_STREAK]);
    }
}

void luck_judge(struct luck_verdict *verdict, const struct luck *luck, const struct luck_log *whole)
{
    struct luck_result *results = verdict->results;
    *verdict = (struct luck_verdict){0};
    for (enum luck_test test = 0; test < LUCK_TESTS; test++)
        results[test] =
            (struct luck_result){.share = log(test == LUCK_OVERALL ? OVERALL_SHARE : OTHER_SHARE)};
    losses_judge(&luck->losses, whole->model, results);
    stretch_judge(&luck->stretch, &results[LUCK_STRETCH]);
    periods_judge(&luck->periods, &results[LUCK_PERIOD]);
    if (whole->is_in_order || (whole->ids_rise && !looks_sorted(luck, whole)))
        standing_judge(&luck->standing, &results[LUCK_STANDING]);
    players_judge(&luck->players, whole, results);
    boards_judge(&luck->boards, whole, results);
    census_judge(&luck->census, whole->model, &results[LUCK_CENSUS]);
    rolls_judge(&luck->rolls, looks_sorted(luck, whole), &results[LUCK_ROLLS]);
    allow_for_editing(verdict, luck, whole);
    for (enum luck_test test = 0; test < LUCK_TESTS; test++) {
        size_t at = test;
        for (; at > 0 && results[verdict->order[at - 1]].evidence < results[test].evidence; at--)
            verdict->order[at] = verdict->order[at - 1];
        verdict->order[at] = test;
    }
    struct tallies overall = losses_overall(&luck->losses);
    verdict->overall = tally_total(overall.bands, TALLY_BANDS);
    verdict->hidden_share = verdict->is_selection ? 1 : hidden_share(luck, overall);
}

void luck_verdict_clear(struct luck_verdict *verdict)
{
    for (enum luck_test test = 0; test < LUCK_TESTS; test++)
        text_free(&verdict->results[test].where);
}
