/* D15: the value that a player is shown. Nothing here changes what a round pays. */
#ifndef REF_MINES_SHOWN_H
#define REF_MINES_SHOWN_H

#include "ref/mines/state.h"

/* 0 when idle. */
/*@ requires \valid_read(ref) && initialised(game) && q_out(out);
    assigns out->q_handle;
    ensures D15_shown_value: q_out(out) && Q(out) == \old(shown_value(ref, game)); */
void mines_ref_shown_value(const struct mines_ref *ref, mpq_ptr out,
                           const struct mines_ref_game *game);

#endif
