/* Plays a game's plan against the build on one set of rules, in batches that can be sent ahead. */
#include "lib/harness/compare/trial.h"

#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/format.h"
#include "lib/io/memory.h"

#include <stdlib.h>

#define BATCH 4096
/* All play since the load is kept up to here, for a fault that counts rounds. */
#define REMEMBERED_COMMANDS 150000
/* A slow build is sent little ahead, so that the run can end when it must. */
#define FIRST_WINDOW 4
#define SECONDS_IN_A_WINDOW 0.25

static void announce_from(struct trial *trial, size_t first)
{
    const struct subject *subject = trial->duel.subject;
    double now = clock_seconds();
    double taken = now - trial->window_opened;
    if (taken < SECONDS_IN_A_WINDOW / 2 && trial->window < BATCH)
        trial->window *= 2;
    else if (taken > SECONDS_IN_A_WINDOW && trial->window > 1)
        trial->window /= 2;
    size_t waiting = trial->batch.count - first;
    size_t count = budget_steps_left(&trial->comparison->budget,
                                     waiting < trial->window ? waiting : trial->window);
    subject->announce(trial->duel.subject_session, script_at(&trial->batch, first), count);
    trial->announced = first + count;
    trial->window_opened = now;
}

/* Whether command `index` may be played. Questions were paid for when they were asked. */
static bool prepare_step(struct trial *trial, size_t index)
{
    struct budget *budget = &trial->comparison->budget;
    if (trial->asked)
        return true;
    if (!budget_allows_step(budget))
        return false;
    if (index >= trial->announced)
        announce_from(trial, index);
    budget->steps_sent++;
    return true;
}

static void tally_payout(struct trial *trial, struct pay_cell cell, bool parted)
{
    struct comparison *comparison = trial->comparison;
    const struct divergence *latest = &trial->duel.latest;
    /* A build that did not bank here has no payout to compare. */
    if (trial->rules_index > 0 || (parted && !comparison->game->fields[latest->field].pays))
        return;
    if (!comparison->payouts)
        comparison->payouts = memory_zeroed(1, sizeof *comparison->payouts);
    int direction = parted ? value_direction(&latest->exact.values[latest->field],
                                             &latest->seen.values[latest->field])
                           : 0;
    struct payout_tally *tallies[] = {&comparison->payouts->total,
                                      &comparison->payouts->cells[cell.hazards][cell.picks]};
    for (size_t i = 0; i < COUNT_OF(tallies); i++) {
        tallies[i]->compared++;
        tallies[i]->low += direction < 0;
        tallies[i]->high += direction > 0;
    }
}

/* `*next` moves past the marks of command `index`, and of those that were not compared. */
static void credit_marks(struct trial *trial, size_t *next, size_t index, bool parted)
{
    for (; *next < trial->mark_count && trial->marks[*next].command <= index; ++*next) {
        const struct mark *mark = &trial->marks[*next];
        if (mark->command == index && mark->counter)
            ++*mark->counter;
        else if (mark->command == index)
            tally_payout(trial, mark->cell, parted);
    }
}

static void suspect(struct trial *trial, enum outcome outcome, const struct place *place)
{
    trial->result->divergences++;
    trial->comparison->budget.found = true;
    suspects_add(&trial->suspects, &trial->duel, outcome, place);
}

static void suspect_news(struct trial *trial, struct history_faults *history,
                         const struct place *place)
{
    struct divergence *latest = &trial->duel.latest;
    size_t first_field = latest->field;
    for (uint64_t news = history_news(history, latest, &trial->batch); news; news &= news - 1) {
        latest->field = (size_t)__builtin_ctzll(news);
        suspect(trial, OUTCOME_DIVERGED, place);
    }
    latest->field = first_field;
}

/* Once the two sides part, the rest of the episode is played but cannot be compared. */
static bool play_episode(struct trial *trial, struct place place, const struct episode *episode,
                         size_t *next_mark)
{
    struct history_faults history = {0};
    for (size_t i = place.first; i < episode->end; i++) {
        if (!prepare_step(trial, i))
            return false;
        enum outcome outcome = duel_step(&trial->duel, script_at(&trial->batch, i));
        place.end = i + 1;
        if (outcome == OUTCOME_BROKEN) {
            if (interrupt_asked())
                trial->comparison->budget.ending = ENDING_INTERRUPT;
            else
                suspect(trial, outcome, &place);
            return false;
        }
        if (episode->withdrawn)
            continue;
        bool compared = !history.parted;
        if (outcome == OUTCOME_DIVERGED)
            suspect_news(trial, &history, &place);
        trial->comparison->steps_unjudged += !compared;
        if (compared) {
            comparison_count_step(trial->comparison, trial->result, &trial->duel.latest);
            credit_marks(trial, next_mark, i, history.parted);
        }
    }
    return true;
}

static void play_batch(struct plan *plan)
{
    struct trial *trial = plan->trial;
    struct place place = {
        .play = &trial->batch, .first = trial->played, .is_question = trial->asked};
    place.recent = place.first > BATCH ? place.first - BATCH : 0;
    size_t last_episode = place.first;
    size_t next_mark = 0;
    trial->announced = trial->played;
    trial->window_opened = clock_seconds() - SECONDS_IN_A_WINDOW / 2;
    for (size_t i = 0; i < trial->episode_count; i++) {
        if (!play_episode(trial, place, &trial->episodes[i], &next_mark)) {
            plan->stopped = true;
            break;
        }
        last_episode = place.first;
        place.first = trial->episodes[i].end;
    }
    if (trial->duel.steps > REMEMBERED_COMMANDS)
        script_remove(&trial->batch, 0, last_episode);
    trial->played = trial->batch.count;
    trial->episode_count = trial->mark_count = 0;
}

static void end_episode(struct trial *trial)
{
    size_t begun =
        trial->episode_count ? trial->episodes[trial->episode_count - 1].end : trial->played;
    if (trial->batch.count > begun) {
        trial->episodes = memory_reserve(trial->episodes, &trial->episode_capacity,
                                         trial->episode_count + 1, sizeof *trial->episodes);
        trial->episodes[trial->episode_count++] =
            (struct episode){trial->batch.count, trial->withdrawn};
    }
    trial->withdrawn = false;
}

/* Loads the rules afresh. Returns whether play may begin. */
static bool load(struct trial *trial)
{
    struct comparison *comparison = trial->comparison;
    trial->batch.count = trial->played = 0;
    enum outcome outcome =
        duel_open(&trial->duel, comparison->game, &trial->relay.subject, trial->batch.rules);
    if (outcome != OUTCOME_AGREED && interrupt_asked()) {
        comparison->budget.ending = ENDING_INTERRUPT;
    } else if (outcome == OUTCOME_BROKEN) {
        suspect(trial, outcome, &(struct place){.play = &trial->batch});
    } else if (outcome == OUTCOME_REFUSED) {
        trial->result->refused = true;
        text_add_printable(&trial->result->refusal, trial->duel.latest.problem.message);
    }
    return outcome == OUTCOME_AGREED;
}

/* The answers are held to the rules that they led to, so that none goes unjudged. */
static void judge_answers(struct plan *plan)
{
    struct trial *trial = plan->trial;
    struct subject recorded = tape_subject(&trial->tape);
    duel_open(&trial->duel, trial->batch.game, &recorded, trial->batch.rules);
    play_batch(plan);
    duel_close(&trial->duel);
    tape_free(&trial->tape);
    trial->asked = false;
    plan->stopped = plan->stopped || !load(trial);
}

void plan_flush(struct plan *plan)
{
    end_episode(plan->trial);
    if (plan->trial->asked)
        judge_answers(plan);
    else if (!plan->stopped && plan->trial->episode_count)
        play_batch(plan);
}

void plan_episode(struct plan *plan)
{
    struct trial *trial = plan->trial;
    end_episode(trial);
    if (!trial->asked && trial->batch.count - trial->played >= BATCH)
        plan_flush(plan);
}

void plan_add(struct plan *plan, const void *command)
{
    if (!plan->stopped)
        script_add(&plan->trial->batch, command);
}

const void *plan_reference(const struct plan *plan)
{
    const struct duel *duel = &plan->trial->duel;
    return duel->subject ? duel->reference_session : NULL;
}

static void add_mark(struct plan *plan, uint64_t *counter, struct pay_cell cell)
{
    struct trial *trial = plan->trial;
    if (plan->stopped || trial->batch.count == trial->played)
        return;
    trial->marks = memory_reserve(trial->marks, &trial->mark_capacity, trial->mark_count + 1,
                                  sizeof *trial->marks);
    trial->marks[trial->mark_count++] = (struct mark){trial->batch.count - 1, counter, cell};
}

void plan_count(struct plan *plan, uint64_t *counter)
{
    add_mark(plan, counter, (struct pay_cell){0});
}

void plan_hit(struct plan *plan, size_t event)
{
    plan_count(plan, &plan->trial->comparison->hits[event]);
}

void plan_payout(struct plan *plan, struct pay_cell cell)
{
    add_mark(plan, NULL, cell);
}

void plan_want(struct plan *plan, size_t event)
{
    plan->trial->comparison->wanted[event] = true;
}

static void add_line(struct text *lines, const char *format, va_list arguments)
{
    char line[512];
    format_list(line, sizeof line, format, arguments);
    text_format(lines, "%s\n", line);
}

void plan_note(struct plan *plan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(&plan->trial->notes, format, arguments);
    va_end(arguments);
}

void plan_gap(struct plan *plan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(&plan->trial->gaps, format, arguments);
    va_end(arguments);
}

static void swap_texts(struct text *a, struct text *b)
{
    struct text held = *a;
    *a = *b;
    *b = held;
}

static void play_plan(struct trial *trial, bool quick, bool budgeted)
{
    struct comparison *comparison = trial->comparison;
    struct rules_result *result = trial->result;
    bool again = result->steps > 0;
    struct plan plan = {
        .random = {comparison->seed + trial->rules_index * UINT32_MAX + again},
        .quick = quick,
        .boundary = result->generated,
        .budgeted = budgeted,
        .typed = comparison->typed,
        .trial = trial,
    };
    const struct game *game = comparison->game;
    (comparison->payouts_only ? game->aim_payouts : game->aim)(&plan, result->rules);
    plan_flush(&plan);
    result->cut_short = plan.stopped;
    result->refused |= !plan.stopped && result->steps == 0;
    /* A finished first pass says more than a part of the second. */
    if (!again || !plan.stopped) {
        swap_texts(&result->notes, &trial->notes);
        swap_texts(&result->gaps, &trial->gaps);
    }
}

void trial_run(struct comparison *comparison, size_t rules_index, bool quick, bool budgeted)
{
    struct rules_result *result = &comparison->results[rules_index];
    struct trial trial = {
        .comparison = comparison,
        .result = result,
        .rules_index = rules_index,
        .suspects = {.comparison = comparison, .rules_index = rules_index},
        .batch = {.game = comparison->game, .rules = result->rules},
        .duel = {.packs = comparison->subject == comparison->game->engine},
        .window = FIRST_WINDOW,
    };
    relay_init(&trial.relay, comparison, result->rules);
    if (load(&trial))
        play_plan(&trial, quick, budgeted);
    else
        result->cut_short = !result->refused;
    duel_free(&trial.duel);
    suspects_report(&trial.suspects, &trial.relay.subject, trial.house_rules);

    if (!result->house_rules)
        result->house_rules = json_object_get(trial.house_rules);
    json_object_put(trial.house_rules);
    text_free(&trial.notes);
    text_free(&trial.gaps);
    free(trial.episodes);
    free(trial.marks);
    script_free(&trial.batch);
}
