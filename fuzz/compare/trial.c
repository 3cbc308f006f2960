/* Plays a game's plan against the build on one set of rules, in batches that can be sent ahead. */
#include "fuzz/compare/comparison.h"
#include "fuzz/harness/plan.h"
#include "spec/io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BATCH 4096
/* By now, more play would only repeat what is known. */
#define ENOUGH_DIVERGENCES 3000

/* The shortest failing episode of one kind so far, and the play that led up to it. */
struct candidate {
    struct finding finding;
    struct script with_history;
    uint64_t occurrences;
};

struct trial {
    struct comparison *comparison;
    struct rules_result *result;
    struct duel duel;
    /* It begins with the last episode of the batch before, already played, as history. */
    struct script batch;
    size_t played;
    size_t *episode_ends;
    size_t episode_count;
    size_t episode_capacity;
    struct candidate *candidates;
    size_t candidate_count;
    size_t candidate_capacity;
};

static struct script slice(const struct script *script, size_t first, size_t end)
{
    struct script part = *script;
    part.commands = script_at(script, first);
    part.count = end - first;
    return part;
}

static struct candidate *candidate_for(struct trial *trial, const char *kind)
{
    for (size_t i = 0; i < trial->candidate_count; i++)
        if (strcmp(trial->candidates[i].finding.diagnosis.kind, kind) == 0)
            return &trial->candidates[i];
    trial->candidates = memory_reserve(trial->candidates, &trial->candidate_capacity,
                                       trial->candidate_count + 1, sizeof *trial->candidates);
    struct candidate *added = &trial->candidates[trial->candidate_count++];
    *added = (struct candidate){
        .with_history = {.game = trial->batch.game, .rules = trial->batch.rules}};
    return added;
}

static bool already_reported(struct comparison *comparison, const char *kind)
{
    for (size_t i = 0; i < comparison->finding_count; i++) {
        if (strcmp(comparison->findings[i].finding.diagnosis.kind, kind) == 0) {
            comparison->findings[i].occurrences++;
            return true;
        }
    }
    return false;
}

/* The episode runs from `first`, and failed just before `end`. */
static void record(struct trial *trial, enum outcome outcome, size_t first, size_t end)
{
    struct script episode = slice(&trial->batch, first, end);
    struct finding finding;
    finding_init(&finding, &episode, &trial->duel, outcome);
    trial->result->divergences++;
    struct candidate *candidate = already_reported(trial->comparison, finding.diagnosis.kind)
                                      ? NULL
                                      : candidate_for(trial, finding.diagnosis.kind);
    if (!candidate ||
        (candidate->occurrences++ && candidate->finding.script.count <= episode.count)) {
        finding_free(&finding);
        return;
    }
    finding_free(&candidate->finding);
    candidate->finding = finding;
    /* A crash loses the replies in the build's buffers, so its cause may lie further on. */
    candidate->with_history.count = 0;
    script_add_range(&candidate->with_history, &trial->batch, 0,
                     outcome == OUTCOME_BROKEN ? trial->batch.count : end);
}

/* After a divergence the two sides differ, so the rest of the episode is played and ignored. */
static bool play_episode(struct trial *trial, size_t first, size_t end)
{
    bool agreeing = true;
    for (size_t i = first; i < end; i++) {
        enum outcome outcome = duel_step(&trial->duel, script_at(&trial->batch, i));
        if (outcome == OUTCOME_BROKEN) {
            record(trial, outcome, first, i + 1);
            return false;
        }
        if (agreeing)
            comparison_count_step(trial->comparison, &trial->duel.latest);
        if (agreeing && outcome == OUTCOME_DIVERGED) {
            record(trial, outcome, first, i + 1);
            agreeing = false;
        }
    }
    return true;
}

static void play_batch(struct plan *plan)
{
    struct trial *trial = plan->trial;
    const struct subject *subject = trial->comparison->subject;
    if (subject->announce)
        subject->announce(trial->duel.subject_session, script_at(&trial->batch, trial->played),
                          trial->batch.count - trial->played);
    size_t first = trial->played;
    size_t last_episode = first;
    for (size_t i = 0; i < trial->episode_count && !plan->stopped; i++) {
        plan->stopped = !play_episode(trial, first, trial->episode_ends[i]);
        last_episode = first;
        first = trial->episode_ends[i];
    }
    script_remove(&trial->batch, 0, last_episode);
    trial->played = trial->batch.count;
    trial->episode_count = 0;
    if (!plan->stopped && trial->result->divergences >= ENOUGH_DIVERGENCES) {
        plan_note(plan, "Stopped early, after %d divergences.", ENOUGH_DIVERGENCES);
        plan->stopped = true;
    }
    if (trial->comparison->progress)
        trial->comparison->progress(trial->comparison);
}

void plan_episode(struct plan *plan)
{
    struct trial *trial = plan->trial;
    size_t begun =
        trial->episode_count ? trial->episode_ends[trial->episode_count - 1] : trial->played;
    if (plan->stopped || trial->batch.count == begun)
        return;
    trial->episode_ends = memory_reserve(trial->episode_ends, &trial->episode_capacity,
                                         trial->episode_count + 1, sizeof *trial->episode_ends);
    trial->episode_ends[trial->episode_count++] = trial->batch.count;
    if (trial->batch.count - trial->played >= BATCH)
        play_batch(plan);
}

void plan_add(struct plan *plan, const void *command)
{
    if (!plan->stopped)
        script_add(&plan->trial->batch, command);
}

void plan_want(struct plan *plan, size_t aim)
{
    plan->trial->comparison->wanted[aim] = true;
}

void plan_hit(struct plan *plan, size_t aim)
{
    plan->trial->comparison->hits[aim] += !plan->stopped;
}

void plan_note(struct plan *plan, const char *format, ...)
{
    char note[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    if (!plan->stopped)
        text_format(&plan->trial->result->notes, "%s\n", note);
}

/* Falls back on the longer history when the episode does not fail by itself. */
static void shrink(struct candidate *candidate, const struct subject *subject)
{
    struct finding *finding = &candidate->finding;
    finding_shrink(finding, subject);
    if (finding->repeats)
        return;
    struct finding longer;
    if (finding_check(&longer, subject, &candidate->with_history) == finding->outcome &&
        strcmp(longer.diagnosis.kind, finding->diagnosis.kind) == 0) {
        finding_free(finding);
        *finding = longer;
        finding_shrink(finding, subject);
    } else {
        finding_free(&longer);
    }
}

static void play_plan(struct trial *trial)
{
    struct comparison *comparison = trial->comparison;
    struct plan plan = {
        .random = {comparison->seed + (comparison->result_count - 1) * UINT32_MAX},
        .quick = comparison->quick,
        .boundary = trial->result->generated,
        .trial = trial,
    };
    comparison->game->play(&plan, trial->result->rules);
    plan_episode(&plan);
    if (!plan.stopped && trial->episode_count)
        play_batch(&plan);
    trial->result->refused = trial->result->steps == 0 && trial->candidate_count == 0;
}

void trial_run(struct comparison *comparison)
{
    struct rules_result *result = &comparison->results[comparison->result_count - 1];
    struct trial trial = {comparison, result,
                          .batch = {.game = comparison->game, .rules = result->rules}};
    enum outcome outcome =
        duel_open(&trial.duel, comparison->game, comparison->subject, result->rules);
    if (outcome == OUTCOME_AGREED) {
        play_plan(&trial);
    } else if (outcome == OUTCOME_BROKEN) {
        struct finding finding;
        finding_init(&finding, &trial.batch, &trial.duel, outcome);
        comparison_add_finding(comparison, &finding, 1);
    } else {
        result->refused = true;
        text_add_printable(&result->refusal, trial.duel.latest.problem.message);
    }
    duel_free(&trial.duel);

    for (size_t i = 0; i < trial.candidate_count; i++) {
        struct candidate *candidate = &trial.candidates[i];
        shrink(candidate, comparison->subject);
        comparison_add_finding(comparison, &candidate->finding, candidate->occurrences);
        script_free(&candidate->with_history);
    }
    free(trial.candidates);
    free(trial.episode_ends);
    script_free(&trial.batch);
}
