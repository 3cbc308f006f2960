/* One pool over many firings at once. A day costs a few dozen steps, not 172,800. */
#ifndef ENGINE_REGEN_GAUGE_H
#define ENGINE_REGEN_GAUGE_H

#include "engine/regen/plan.h"

struct regen_gauge {
    struct regen_plan plan;
    double points;
    double natural; /* for rAthena, the time of the last payout or block */
    double skill;
    double cadence;
};

/* `count` firings, `gap` apart, after the one at `from`. */
struct regen_firings {
    double from;
    double gap;
    double count;
};

/* The emulators' timers, and the Thai skills. `stamps` is rAthena's natural timer. */
void regen_gauge_fire(struct regen_gauge *gauge, struct regen_firings firings, bool stamps);
/* The accumulator's ticks `first` to `last`, counted from 1 at the reset. */
void regen_gauge_accumulate(struct regen_gauge *gauge, const struct regen_rules *rules,
                            double first, double last, bool alive);
/* A forum estimate. */
void regen_gauge_flow(struct regen_gauge *gauge, double ms);
void regen_gauge_add(struct regen_gauge *gauge, double points);

#endif
