#include "lib/harness/duel.h"

void divergence_free(struct divergence *divergence)
{
    observation_free(&divergence->before);
    observation_free(&divergence->seen_before);
    observation_free(&divergence->exact);
    observation_free(&divergence->seen);
}

void divergence_copy(struct divergence *out, const struct divergence *divergence)
{
    out->step = divergence->step;
    out->field = divergence->field;
    out->problem = divergence->problem;
    observation_copy(&out->before, &divergence->before);
    observation_copy(&out->seen_before, &divergence->seen_before);
    observation_copy(&out->exact, &divergence->exact);
    observation_copy(&out->seen, &divergence->seen);
}

bool divergence_parts(const struct divergence *divergence, const struct script *script)
{
    return !script->game->goes_on || !script->game->goes_on(script->rules, divergence);
}

uint64_t history_news(struct history_faults *history, const struct divergence *divergence,
                      const struct script *script)
{
    const struct game *game = script->game;
    uint64_t differing = 0;
    uint64_t not_finite = 0;
    for (size_t i = divergence->field; i < game->field_count; i++) {
        const struct value *seen = &divergence->seen.values[i];
        if (!value_agrees(&game->fields[i], &divergence->exact.values[i], seen))
            *(seen->not_finite ? &not_finite : &differing) |= UINT64_C(1) << i;
    }
    uint64_t news = not_finite & ~history->told_not_finite;
    history->told_not_finite |= not_finite;
    if (history->parted)
        return news;
    history->parted = divergence_parts(divergence, script);
    news |= history->parted ? UINT64_C(1) << divergence->field : differing & ~history->told;
    history->told |= differing;
    return news;
}

static void forget_steps(struct duel *duel)
{
    duel->steps = duel->latest.step = 0;
    observation_reset(&duel->latest.before);
    observation_reset(&duel->latest.seen_before);
    observation_reset(&duel->latest.exact);
    observation_reset(&duel->latest.seen);
}

enum outcome duel_open(struct duel *duel, const struct game *game, const struct subject *subject,
                       const void *rules)
{
    duel_close(duel);
    forget_steps(duel);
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

bool duel_restart(struct duel *duel, const void *rules)
{
    if (!duel->subject || !duel->subject->restart || !duel->game->reference->restart)
        return false;
    forget_steps(duel);
    return duel->game->reference->restart(duel->reference_session, rules) &&
           duel->subject->restart(duel->subject_session, rules);
}

static bool agrees(struct duel *duel)
{
    const struct game *game = duel->game;
    struct divergence *latest = &duel->latest;
    latest->field =
        observation_difference(game->fields, game->field_count, &latest->exact, &latest->seen);
    return latest->field == game->field_count;
}

static void unpack(struct divergence *divergence)
{
    observation_unpack(&divergence->before);
    observation_unpack(&divergence->seen_before);
    observation_unpack(&divergence->exact);
    observation_unpack(&divergence->seen);
}

enum outcome duel_step(struct duel *duel, const void *command)
{
    const struct game *game = duel->game;
    struct divergence *latest = &duel->latest;
    if (duel->forgets) {
        observation_reset_first(&latest->exact, game->field_count);
        observation_reset_first(&latest->seen, game->field_count);
    } else {
        observation_retire(&latest->before, &latest->exact, game->field_count);
        observation_retire(&latest->seen_before, &latest->seen, game->field_count);
    }
    latest->step = duel->steps++;

    latest->exact.packs = latest->seen.packs = duel->packs;
    bool answered =
        game->reference->step(duel->reference_session, &latest->exact, command, &latest->problem) &&
        duel->subject->step(duel->subject_session, &latest->seen, command, &latest->problem);
    latest->exact.packs = latest->seen.packs = false;
    if (answered && game->weigh)
        game->weigh(duel->reference_session, command, &latest->exact, &latest->seen);
    if (answered && duel->packs && agrees(duel))
        return OUTCOME_AGREED;
    if (duel->packs)
        unpack(latest);
    if (!answered)
        return OUTCOME_BROKEN;
    return agrees(duel) ? OUTCOME_AGREED : OUTCOME_DIVERGED;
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
