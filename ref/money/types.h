/* The data of money. Read it freely; change it only through the functions. */
#ifndef REF_MONEY_TYPES_H
#define REF_MONEY_TYPES_H

#include "spec/money/rules.h"

#include <gmp.h>

/* One set of money rules, ready for use. Fields mean what they do in `struct money_rules`. */
struct money_ref {
    enum money_cap_mode cap_mode;
    enum money_cap_basis cap_basis;
    mpq_t cap;

    mpq_t unit;
    bool stakes_are_range;
    size_t stake_count;
    mpq_t stakes[MONEY_MAX_STAKES];
    mpq_t default_stake;
    bool stakes_have_no_max;
    mpq_t stake_step; /* the unit, when the rules give none */

    enum money_rounding settlement;
    bool balance_shows_carry;
    bool rounds_multiplier;
    enum money_rounding multiplier_mode;
    mpq_t multiplier_step;
    bool has_min_multiplier;
    mpq_t min_multiplier;

    mpq_t wallet_start;
    mpq_t restore_below;
    mpq_t restore_to;
};

/* Copy it with money_ref_wallet_copy, never with `=`. */
struct money_wallet {
    mpq_t balance;
    mpq_t carry;
};

#ifdef __FRAMAC__
#include "spec/money/wallet.acsl"
#endif

#endif
