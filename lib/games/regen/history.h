/* A timeline, played under one model or several side by side. */
#ifndef LIB_GAMES_REGEN_HISTORY_H
#define LIB_GAMES_REGEN_HISTORY_H

#include "lib/games/regen/model.h"
#include "lib/games/regen/timeline.h"

#define REGEN_MAX_POINTS_SHOWN 500000 /* moments times models */

struct regen_run {
    const struct regen_timeline *timeline;
    struct regen_session session;
    size_t next_event;
    size_t skipped;       /* events that the model refused, such as a potion when dead */
    size_t first_skipped; /* its line */
};

/* Fails if the model does not reach the character at some point. */
bool regen_run_start(struct regen_run *run, const struct regen_timeline *timeline,
                     const struct regen_named_rules *model, struct problem *problem);
/* Plays on through `time`, which never goes back. An event comes before a firing at its time (A1). */
void regen_run_to(struct regen_run *run, int64_t time);

/* The start, the end, each event, and each time that some model's HP or SP changes. */
struct regen_moment {
    int64_t time;
    size_t first_event;
    size_t end_event;
};

/* Start from {0}. */
struct regen_history {
    const struct regen_timeline *timeline;
    const struct regen_choice *choice;
    struct regen_run runs[REGEN_MAX_CHOSEN];
    struct regen_moment *moments;
    size_t count;
    size_t capacity;
    int64_t *points; /* by moment, then model, then enum regen_kind */
    size_t points_capacity;
    enum regen_reach reach[REGEN_MAX_CHOSEN][2];
};

bool regen_history_play(struct regen_history *history, const struct regen_timeline *timeline,
                        const struct regen_choice *choice, struct problem *problem);
void regen_history_free(struct regen_history *history);

static inline int64_t regen_history_at(const struct regen_history *history, size_t moment,
                                       size_t model, enum regen_kind kind)
{
    return history->points[(moment * history->choice->count + model) * 2 + kind];
}

/* Over the whole timeline, in which skills may come and go. */
enum regen_reach regen_timeline_reach(const struct regen_timeline *timeline,
                                      const struct regen_rules *rules, enum regen_kind kind);

void text_add_history(struct text *text, const struct regen_history *history);
void text_add_history_csv(struct text *text, const struct regen_history *history);
void text_add_history_svg(struct text *svg, const struct regen_history *history);
json_object *history_to_json(const struct regen_history *history);

#endif
