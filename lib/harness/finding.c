/* Recording a finding, and playing it again. */
#include "lib/harness/finding.h"

#include <string.h>

static enum severity severity_by_field(const struct game *game, const struct divergence *divergence)
{
    size_t field = divergence->field;
    int direction =
        value_direction(&divergence->exact.values[field], &divergence->seen.values[field]);
    if (!divergence->seen.values[field].present)
        return SEVERITY_MISBEHAVES;
    if (field == 0)
        return direction > 0 ? SEVERITY_ACCEPTS_ILLEGAL : SEVERITY_REFUSES_LEGAL;
    if (game->fields[field].pays)
        return direction < 0 ? SEVERITY_UNDERPAYS : SEVERITY_OVERPAYS;
    return SEVERITY_DISPLAY;
}

void finding_init_as(struct finding *finding, const struct script *script,
                     const struct divergence *divergence, struct diagnosis diagnosis,
                     enum severity severity)
{
    *finding = (struct finding){
        .script = {.game = script->game, .rules = script->rules},
        .outcome = OUTCOME_DIVERGED,
        .diagnosis = diagnosis,
        .severity = severity,
    };
    script_add_range(&finding->script, script, 0, script->count);
    divergence_copy(&finding->divergence, divergence);
    finding->divergence.step = script->count ? script->count - 1 : 0;
}

void finding_init(struct finding *finding, const struct script *script, const struct duel *duel,
                  enum outcome outcome)
{
    static const struct diagnosis broken = {"misbehaved", "protocol",
                                            "The build crashed, hung or broke the line protocol."};
    const struct game *game = script->game;
    const struct divergence *divergence = &finding->divergence;
    finding_init_as(finding, script, &duel->latest, broken, SEVERITY_MISBEHAVES);
    finding->outcome = outcome;
    if (outcome == OUTCOME_BROKEN)
        return;
    finding->severity = severity_by_field(game, divergence);
    if (game->judge)
        game->judge(finding);
    else
        finding->diagnosis = game->diagnose(&finding->script, divergence);
}

void finding_free(struct finding *finding)
{
    script_free(&finding->script);
    divergence_free(&finding->divergence);
    payment_free(finding->payment);
    text_free(&finding->figures);
    json_object_put(finding->suggested_rules);
    json_object_put(finding->house_rules);
    finding->payment = NULL;
    finding->suggested_rules = finding->house_rules = NULL;
}

bool finding_is_like(const struct finding *a, const struct finding *b)
{
    return a->outcome == b->outcome && a->severity == b->severity &&
           strcmp(a->diagnosis.kind, b->diagnosis.kind) == 0;
}

static enum outcome conclude(struct finding *finding, const struct script *script,
                             struct duel *duel, enum outcome outcome)
{
    if (outcome == OUTCOME_DIVERGED || outcome == OUTCOME_BROKEN) {
        struct script played = *script;
        played.count = duel->steps;
        finding_init(finding, &played, duel, outcome);
        finding->repeats = true;
    } else {
        *finding =
            (struct finding){.divergence.problem = duel->latest.problem, .diagnosis = {"", "", ""}};
    }
    duel_free(duel);
    return outcome;
}

enum outcome finding_check(struct finding *finding, const struct subject *subject,
                           const struct script *script)
{
    struct duel duel = {0};
    return conclude(finding, script, &duel, duel_play(&duel, subject, script));
}

/* Whether a step that diverged is the one to hold against `like`. It then names the field. */
static bool stands_for(const struct finding *like, struct divergence *latest,
                       const struct script *script)
{
    size_t field = like->divergence.field;
    bool diverged = like->outcome == OUTCOME_DIVERGED;
    if (diverged && like->divergence.seen.values[field].not_finite) {
        latest->field = field;
        return latest->seen.values[field].not_finite;
    }
    if (divergence_parts(latest, script))
        return diverged;
    latest->field = field;
    return diverged && latest->step + 1 == script->count &&
           !value_agrees(&script->game->fields[field], &latest->exact.values[field],
                         &latest->seen.values[field]);
}

enum outcome finding_recheck(struct finding *finding, const struct finding *like,
                             const struct subject *subject, const struct script *script,
                             const struct patience *patience)
{
    struct duel duel = {0};
    enum outcome outcome = duel_open(&duel, script->game, subject, script->rules);
    if (outcome == OUTCOME_AGREED && subject->announce)
        subject->announce(duel.subject_session, script->commands, script->count);
    for (size_t i = 0; outcome == OUTCOME_AGREED && i < script->count; i++) {
        outcome = duel_step(&duel, script_at(script, i));
        if (outcome == OUTCOME_DIVERGED && !stands_for(like, &duel.latest, script))
            outcome = OUTCOME_AGREED;
        if (patience && patience->is_over(patience->context))
            return conclude(finding, script, &duel, OUTCOME_AGREED);
    }
    return conclude(finding, script, &duel, outcome);
}
