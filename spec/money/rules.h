/* The money rules of a game, as plain data. spec/rules-files.md gives the meaning of each field. */
#ifndef SPEC_MONEY_RULES_H
#define SPEC_MONEY_RULES_H

#include "spec/amount.h"

#include <stdbool.h>
#include <stddef.h>

#define MONEY_MAX_STAKES 256

enum money_cap_mode { MONEY_CAP_NONE, MONEY_CAP_CLOSE, MONEY_CAP_CLAMP };
enum money_cap_basis { MONEY_CAP_MULTIPLE, MONEY_CAP_PAYOUT, MONEY_CAP_PROFIT };
enum money_rounding { MONEY_CARRY, MONEY_FLOOR, MONEY_HALF_UP, MONEY_HALF_EVEN, MONEY_CEILING };

struct money_rules {
    enum money_cap_mode cap_mode;
    enum money_cap_basis cap_basis;
    struct amount cap; /* above 0, unless there is no cap */

    struct amount unit; /* above 0 */
    /* A range has stake_count 2: its minimum, then its maximum. Every stake is above 0 and a whole
     * number of units. */
    bool stakes_are_range;
    size_t stake_count;
    struct amount stakes[MONEY_MAX_STAKES];
    struct amount default_stake;
    bool stakes_have_no_max;  /* a range only, whose second stake then repeats the first */
    bool has_stake_step;      /* a range only; without it, the step is the unit */
    struct amount stake_step; /* a whole number of units, above 1; the minimum is a multiple */

    enum money_rounding settlement;
    bool balance_shows_carry; /* "settlement": "none", which is otherwise MONEY_CARRY */
    bool rounds_multiplier;
    enum money_rounding multiplier_mode; /* never MONEY_CARRY when rounds_multiplier is set */
    struct amount multiplier_step;       /* above 0 when rounds_multiplier is set */
    bool has_min_multiplier;
    struct amount min_multiplier; /* above 0 when has_min_multiplier is set */

    struct amount wallet_start; /* a whole number of units */
    struct amount restore_below;
    struct amount restore_to; /* a whole number of units */
};

#endif
