#include "lib/games/regen/history.h"

#include "lib/io/memory.h"
#include "ref/regen/channels.h"

#include <stdlib.h>
#include <string.h>

bool regen_run_start(struct regen_run *run, const struct regen_timeline *timeline,
                     const struct regen_named_rules *model, struct problem *problem)
{
    *run = (struct regen_run){.timeline = timeline, .session.rules = model->rules};
    if (!regen_model_takes(model, &timeline->start.character, problem))
        return false;
    for (const struct regen_timed_command *event = timeline->events;
         run->next_event < timeline->event_count; run->next_event++, event++)
        if (!regen_model_takes(model, &event->command.character, problem))
            return problem_at(problem, "line %zu", event->line);
    run->next_event = 0;
    return regen_session_play(&run->session, &timeline->start) ||
           problem_set(
               problem,
               "the start is above the maximum HP or SP; lower it, or raise --max-hp or --max-sp");
}

static void wait_until(struct regen_run *run, int64_t time)
{
    int64_t ms = time - run->session.game.state.clock.now;
    if (ms > 0)
        regen_session_play(&run->session, &(struct regen_command){.op = REGEN_WAIT, .ms = ms});
}

void regen_run_to(struct regen_run *run, int64_t time)
{
    const struct regen_timeline *timeline = run->timeline;
    for (; run->next_event < timeline->event_count; run->next_event++) {
        const struct regen_timed_command *event = &timeline->events[run->next_event];
        if (event->time > time)
            break;
        /* The estimates have no firings to come before. */
        wait_until(run, event->time - !regen_ref_is_forum(run->session.rules));
        if (!regen_session_play(&run->session, &event->command) && run->skipped++ == 0)
            run->first_skipped = event->line;
    }
    wait_until(run, time);
}

static int64_t next_change(const struct regen_run *run)
{
    const struct regen_ref_game *game = &run->session.game;
    if (!regen_ref_is_forum(run->session.rules))
        return game->state.clock.due;
    if (game->state.sp.points == game->who.sp.maximum || game->state.hp.points == 0)
        return REGEN_MAX_TIME;
    struct regen_channel channel = regen_ref_forum(run->session.rules, game->who, 1);
    int64_t wait = (channel.cost - game->state.sp.natural + channel.gain - 1) / channel.gain;
    return game->state.clock.now + (wait > 1 ? wait : 1);
}

static void record(struct regen_history *history, int64_t time)
{
    size_t width = 2 * history->choice->count;
    struct regen_moment moment = {time, history->runs[0].next_event, 0};
    history->points = memory_reserve(history->points, &history->points_capacity,
                                     (history->count + 1) * width, sizeof *history->points);
    int64_t *points = history->points + history->count * width;
    for (size_t i = 0; i < history->choice->count; i++) {
        regen_run_to(&history->runs[i], time);
        for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++)
            points[2 * i + kind] = regen_session_pool(&history->runs[i].session, kind).points;
    }
    moment.end_event = history->runs[0].next_event;
    if (time > 0 && time < history->timeline->end && moment.first_event == moment.end_event &&
        memcmp(points, points - width, width * sizeof *points) == 0)
        return;
    history->moments =
        memory_reserve(history->moments, &history->capacity, history->count + 1, sizeof moment);
    history->moments[history->count++] = moment;
}

enum regen_reach regen_timeline_reach(const struct regen_timeline *timeline,
                                      const struct regen_rules *rules, enum regen_kind kind)
{
    enum regen_reach reach = regen_reach(rules, &timeline->start.character, kind);
    for (size_t i = 0; i < timeline->event_count; i++)
        if (regen_reach(rules, &timeline->events[i].command.character, kind) != reach)
            return REACH_LEAST;
    return reach;
}

bool regen_history_play(struct regen_history *history, const struct regen_timeline *timeline,
                        const struct regen_choice *choice, struct problem *problem)
{
    history->timeline = timeline;
    history->choice = choice;
    for (size_t i = 0; i < choice->count; i++) {
        if (!regen_run_start(&history->runs[i], timeline, &choice->models[i], problem))
            return false;
        for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++)
            history->reach[i][kind] =
                regen_timeline_reach(timeline, &choice->models[i].rules, kind);
    }
    for (int64_t time = 0; history->count * choice->count < REGEN_MAX_POINTS_SHOWN;) {
        record(history, time);
        if (time == timeline->end)
            return true;
        size_t event = history->runs[0].next_event;
        time = event < timeline->event_count ? timeline->events[event].time : timeline->end;
        for (size_t i = 0; i < choice->count; i++)
            time = next_change(&history->runs[i]) < time ? next_change(&history->runs[i]) : time;
    }
    return problem_set(
        problem, "past the limit of %d rows times models; end it sooner, or name fewer models",
        REGEN_MAX_POINTS_SHOWN);
}

void regen_history_free(struct regen_history *history)
{
    free(history->moments);
    free(history->points);
}
