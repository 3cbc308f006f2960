#ifndef ENGINE_MONEY_TYPES_H
#define ENGINE_MONEY_TYPES_H

#include "engine/wide/types.h"
#include "spec/money/rules.h"

#include <stdint.h>

#define MONEY_UNITS_WORDS 16
#define MONEY_CARRY_WORDS 128

/* Laid out as a struct wide is. Zero has word[0] == 0. */
struct money_units {
    unsigned size;
    uint64_t word[MONEY_UNITS_WORDS];
};

struct money_ratio {
    struct wide_fraction exact;
    double estimate;
    struct wide share; /* under carry settlement: see money_engine_share */
};

struct money_engine {
    struct money_rules rules;
    double unit_estimate;
    struct money_ratio cap; /* a multiple, or units */
    struct money_ratio step;
    struct money_ratio minimum;

    struct wide denominator; /* every carry is a whole number over this */

    struct money_units wallet_start;
    struct money_units restore_below; /* rounded up */
    struct money_units restore_to;
    struct money_units stake_step;
    struct money_units stakes[MONEY_MAX_STAKES];
};

struct money_stake {
    double estimate;
    double cap; /* the estimate of its cap, in units */
    struct money_units units;
};

struct money_engine_wallet {
    struct money_units balance;
    double carry_estimate;             /* derived afresh from `carry` */
    uint64_t carry[MONEY_CARRY_WORDS]; /* over the common denominator */
};

#endif
