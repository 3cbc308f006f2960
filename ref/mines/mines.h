/* The exact Mines reference. Include this header alone: it brings ref/money/money.h.
 *
 *   load.h     load a `struct mines_rules` into a `struct mines_ref`
 *   game.h     a wallet and its round, and the commands
 *   support.h  layouts and their weights
 *   odds.h     values and open cells, at any position
 *   alike.h    whether the stake can change the choices
 *   pays.h     the pay table, and the limits on picks
 *   shown.h    the value that a player sees
 *
 * Cells are indexed from 0, and bit c of a mask stands for cell c. Every mpq argument is
 * initialised by the caller. A loaded `struct mines_ref` never changes, so threads may share it. */
#ifndef REF_MINES_MINES_H
#define REF_MINES_MINES_H

#include "ref/mines/alike.h"
#include "ref/mines/game.h"
#include "ref/mines/load.h"
#include "ref/mines/odds.h"
#include "ref/mines/pays.h"
#include "ref/mines/shown.h"
#include "ref/mines/support.h"
#include "ref/money/money.h"

#endif
