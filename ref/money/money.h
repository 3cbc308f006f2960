/* The exact reference for money, whatever the game. Include this header alone.
 *
 *   load.h      load a `struct money_rules` into a `struct money_ref`
 *   stakes.h    the stakes on offer, and the cap at each
 *   payout.h    from a banked value to coins: rounding, the minimum, a clamp and settlement
 *   wallet.h    a balance and its carry, and all that changes them
 *
 * Every mpq argument is initialised by the caller. A loaded `struct money_ref` never changes, so
 * threads may share it. */
#ifndef REF_MONEY_MONEY_H
#define REF_MONEY_MONEY_H

#include "ref/money/load.h"
#include "ref/money/payout.h"
#include "ref/money/stakes.h"
#include "ref/money/wallet.h"

#endif
