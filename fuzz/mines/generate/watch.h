/* What events.c and house_events.c share. */
#ifndef FUZZ_MINES_GENERATE_WATCH_H
#define FUZZ_MINES_GENERATE_WATCH_H

#include "fuzz/mines/generate/events.h"
#include "lib/games/mines/mines.h"

/* "Just" below or above a cap or a minimum, as a share of it. */
#define NEAR_LIMIT 1e-6

/* One command, and what the reference held before it. */
struct watch {
    struct match *match;
    const struct mines_ref *ref;
    const struct mines_ref_game *game;
    bool was_active;
    uint64_t was_revealed;
    uint64_t was_layout;
    mpq_srcptr old_balance;
    mpq_srcptr old_carry;
    mpq_ptr scratch;
    mpq_ptr edge; /* scratch too */
    double *cap;  /* roughly, at the stake of the last start */
};

static inline void count_if(const struct watch *watch, bool happened, enum mines_event event)
{
    if (happened)
        match_event(watch->match, event);
}

/* `distance` is a share of the limit, and 0 only on it. */
static inline void count_side(const struct watch *watch, double distance, enum mines_event below)
{
    if (distance > -NEAR_LIMIT && distance < NEAR_LIMIT)
        match_event(watch->match, (size_t)below + (distance >= 0) + (distance > 0));
}

/* The house rules' part in a command. */
void mines_watch_house(const struct watch *watch, const struct mines_command *command,
                       bool accepted);
/* For a value that is being banked, once its multiplier is rounded. Raises it to the minimum. */
void mines_watch_minimum(const struct watch *watch, mpq_ptr value);

#endif
