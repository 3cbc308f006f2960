/* M7 and D10: whether the stake can change what a player may do. */
#ifndef REF_MINES_ALIKE_H
#define REF_MINES_ALIKE_H

#include "ref/mines/types.h"

/*@ predicate stakes_choose_alike{L}(struct mines_ref *ref) =
      ref->money.cap_mode != MONEY_CAP_CLOSE || ref->money.cap_basis == MONEY_CAP_MULTIPLE;
*/

/* If so, every stake has the same open cells and auto-banks: proofs/mines/scaling.c. */
/*@ requires \valid_read(ref);
    assigns \nothing;
    ensures M7_D10_alike: \result != 0 <==> stakes_choose_alike(ref); */
bool mines_ref_stakes_choose_alike(const struct mines_ref *ref);

#endif
