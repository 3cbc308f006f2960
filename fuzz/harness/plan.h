/* How a game's `play` hands aimed commands to compare.
 *
 * Play is cut into episodes. An episode's first command must put the game into a known state,
 * whatever came before, so that the episode stands alone as a finding. Keep them short. A game
 * that needs the state to choose its next command runs a reference of its own. */
#ifndef FUZZ_HARNESS_PLAN_H
#define FUZZ_HARNESS_PLAN_H

#include "fuzz/harness/random.h"
#include "spec/io/problem.h"

#include <stddef.h>

struct plan {
    struct random random; /* the only source of choice, so that a seed repeats the run */
    bool quick;           /* aim at a few seconds for a script, in all */
    bool boundary;        /* these rules are generated, and one of several: play less */
    bool stopped;         /* the build broke, or fails too often: more play is ignored */
    struct trial *trial;
};

/* Ends the episode in hand, and starts another. */
void plan_episode(struct plan *plan);
void plan_add(struct plan *plan, const void *command);
/* Counts one of the game's aims. One that is wanted and never hit is reported as unexercised. */
void plan_want(struct plan *plan, size_t aim);
void plan_hit(struct plan *plan, size_t aim);
/* A line for the report about what these rules did or did not get. */
PRINTF_LIKE(2) void plan_note(struct plan *plan, const char *format, ...);

#endif
