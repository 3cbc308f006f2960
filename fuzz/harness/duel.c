#include "fuzz/harness/duel.h"

void divergence_free(struct divergence *divergence)
{
    observation_free(&divergence->before);
    observation_free(&divergence->exact);
    observation_free(&divergence->seen);
}

enum outcome duel_open(struct duel *duel, const struct game *game, const struct subject *subject,
                       const void *rules)
{
    duel_close(duel);
    duel->steps = duel->latest.step = 0;
    observation_reset(&duel->latest.before);
    observation_reset(&duel->latest.exact);
    observation_reset(&duel->latest.seen);

    const struct subject *reference = game->reference;
    struct problem *problem = &duel->latest.problem;
    duel->game = game;
    if (reference->open(reference->context, &duel->reference_session, rules, problem) !=
        SUBJECT_READY)
        return OUTCOME_REFUSED;
    enum subject_status status =
        subject->open(subject->context, &duel->subject_session, rules, problem);
    if (status != SUBJECT_READY) {
        reference->close(duel->reference_session);
        return status == SUBJECT_REFUSED ? OUTCOME_REFUSED : OUTCOME_BROKEN;
    }
    duel->subject = subject;
    return OUTCOME_AGREED;
}

enum outcome duel_step(struct duel *duel, const void *command)
{
    const struct game *game = duel->game;
    struct divergence *latest = &duel->latest;
    /* A swap, so that no number is ever owned twice. */
    struct observation oldest = latest->before;
    latest->before = latest->exact;
    latest->exact = oldest;
    observation_reset(&latest->exact);
    observation_reset(&latest->seen);
    latest->step = duel->steps++;

    if (!game->reference->step(duel->reference_session, &latest->exact, command,
                               &latest->problem) ||
        !duel->subject->step(duel->subject_session, &latest->seen, command, &latest->problem))
        return OUTCOME_BROKEN;
    latest->field =
        observation_difference(game->fields, game->field_count, &latest->exact, &latest->seen);
    return latest->field == game->field_count ? OUTCOME_AGREED : OUTCOME_DIVERGED;
}

void duel_close(struct duel *duel)
{
    if (!duel->subject)
        return;
    duel->game->reference->close(duel->reference_session);
    duel->subject->close(duel->subject_session);
    duel->subject = NULL;
}

void duel_free(struct duel *duel)
{
    duel_close(duel);
    divergence_free(&duel->latest);
}

enum outcome duel_play(struct duel *duel, const struct subject *subject,
                       const struct script *script)
{
    enum outcome outcome = duel_open(duel, script->game, subject, script->rules);
    if (outcome == OUTCOME_AGREED && subject->announce)
        subject->announce(duel->subject_session, script->commands, script->count);
    for (size_t i = 0; outcome == OUTCOME_AGREED && i < script->count; i++)
        outcome = duel_step(duel, script_at(script, i));
    duel_close(duel);
    return outcome;
}
