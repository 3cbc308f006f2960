#include "lib/harness/compare/suspects.h"

#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/memory.h"

#include <stdlib.h>

/* A diagnosis costs more than a step. Past these counts of one sort, only a sample gets one. */
#define ALL_PAYMENTS_DIAGNOSED 50000
#define ALL_OTHERS_DIAGNOSED 2000
#define SAMPLED_ONE_IN 50
/* Of the time that one finding may take. */
#define SHARE_FOR_THE_CAUSE 0.4

struct suspect {
    struct reported_finding reported;
    struct script history; /* the play that led up to it */
    size_t recent;
};

static struct suspect *suspect_like(struct suspects *suspects, const struct finding *finding)
{
    for (size_t i = 0; i < suspects->count; i++)
        if (finding_is_like(&suspects->items[i].reported.finding, finding))
            return &suspects->items[i];
    suspects->items = memory_reserve(suspects->items, &suspects->capacity, suspects->count + 1,
                                     sizeof *suspects->items);
    struct suspect *added = &suspects->items[suspects->count++];
    *added = (struct suspect){
        .reported.rules_index = suspects->rules_index,
        .history = {.game = finding->script.game, .rules = finding->script.rules},
    };
    return added;
}

static bool is_better_example(const struct finding *finding, const struct finding *than)
{
    if (payment_is_faint(finding->payment) != payment_is_faint(than->payment))
        return payment_is_faint(than->payment);
    return finding->script.count < than->script.count;
}

/* Whether this difference is to be diagnosed. `*sampled` says that others like it are not. */
static bool is_diagnosed(struct suspects *suspects, const struct divergence *latest,
                         const struct script *play, bool *sampled)
{
    size_t field = latest->field;
    int direction = value_direction(&latest->exact.values[field], &latest->seen.values[field]);
    bool is_payment = play->game->fields[field].pays && divergence_parts(latest, play);
    uint64_t met = ++suspects->met[field][direction + 1];
    *sampled = met > (is_payment ? ALL_PAYMENTS_DIAGNOSED : ALL_OTHERS_DIAGNOSED);
    return !*sampled || met % SAMPLED_ONE_IN == 1;
}

void suspects_add(struct suspects *suspects, const struct duel *duel, enum outcome outcome,
                  const struct place *place)
{
    bool sampled = false;
    if (outcome == OUTCOME_DIVERGED &&
        !is_diagnosed(suspects, &duel->latest, place->play, &sampled))
        return;
    struct script episode = script_part(place->play, place->first, place->end);
    struct finding finding;
    finding_init(&finding, &episode, duel, outcome);

    struct reported_finding *reported = comparison_find(suspects->comparison, &finding);
    struct suspect *suspect = reported ? NULL : suspect_like(suspects, &finding);
    reported = reported ? reported : &suspect->reported;
    reported->undercounted |= sampled;
    if (finding.payment && !place->is_question && reported->rules_index == suspects->rules_index)
        reach_add(&reported->reach, finding.payment);
    bool first = reported->occurrences++ == 0;
    if (!suspect || (!first && !is_better_example(&finding, &reported->finding))) {
        finding_free(&finding);
        return;
    }
    finding_free(&reported->finding);
    reported->finding = finding;
    /* A crash loses the replies in the build's buffers, so its cause may lie further on. */
    suspect->history.count = 0;
    suspect->recent = place->recent;
    script_add_range(&suspect->history, place->play, 0,
                     outcome == OUTCOME_BROKEN ? place->play->count : place->end);
}

static bool is_past(void *deadline)
{
    return interrupt_forced() || clock_seconds() > *(double *)deadline;
}

static void retry_with(struct finding *finding, const struct script *history,
                       const struct subject *build, const struct patience *patience)
{
    if (finding->repeats || history->count <= finding->script.count ||
        patience->is_over(patience->context))
        return;
    struct finding longer;
    finding_recheck(&longer, finding, build, history, patience);
    if (finding_is_like(&longer, finding)) {
        finding_free(finding);
        *finding = longer;
        finding_shrink_within(finding, build, patience);
    } else {
        finding_free(&longer);
    }
}

/* Falls back on ever more history when the episode does not fail by itself. */
static void shrink(struct suspect *suspect, const struct subject *build, double deadline)
{
    double now = clock_seconds();
    double until = now + (deadline - now) * (1 - SHARE_FOR_THE_CAUSE);
    const struct patience patience = {is_past, &until};
    struct finding *finding = &suspect->reported.finding;
    struct script recent = script_part(&suspect->history, suspect->recent, suspect->history.count);
    finding_shrink_within(finding, build, &patience);
    retry_with(finding, &recent, build, &patience);
    if (suspect->recent > 0)
        retry_with(finding, &suspect->history, build, &patience);
    const struct game *game = finding->script.game;
    until = deadline;
    if (game->confirm && finding->outcome == OUTCOME_DIVERGED)
        game->confirm(finding, build, &patience);
}

static void merge(struct reported_finding *into, struct reported_finding *more)
{
    into->occurrences += more->occurrences;
    into->undercounted |= more->undercounted;
    if (into->rules_index == more->rules_index) {
        reach_merge(&into->reach, more->reach);
        more->reach = NULL;
    }
    reported_finding_free(more);
}

static int order_suspects(const void *a, const void *b)
{
    return harm_order(&((const struct suspect *)a)->reported,
                      &((const struct suspect *)b)->reported);
}

void suspects_report(struct suspects *suspects, const struct subject *build,
                     json_object *house_rules)
{
    struct comparison *comparison = suspects->comparison;
    if (suspects->count)
        qsort(suspects->items, suspects->count, sizeof *suspects->items, order_suspects);
    comparison->shrinking = true;
    for (size_t i = 0; i < suspects->count; i++) {
        struct suspect *suspect = &suspects->items[i];
        struct finding *finding = &suspect->reported.finding;
        shrink(suspect, build, budget_shrink_deadline(&comparison->budget, suspects->count - i));
        finding->stated_rules = comparison->results[suspects->rules_index].rules;
        finding->house_rules = json_object_get(house_rules);
        struct reported_finding *known = comparison_find(comparison, finding);
        if (known)
            merge(known, &suspect->reported);
        else
            comparison_add_finding(comparison, &suspect->reported);
        script_free(&suspect->history);
    }
    comparison->shrinking = false;
    free(suspects->items);
}
