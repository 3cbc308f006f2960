/* Evidence from rounds played on a running server. */
#ifndef LIB_INFER_SERVER_H
#define LIB_INFER_SERVER_H

#include "lib/infer/evidence.h"
#include "lib/probe/seat.h"

/* For EVIDENCE_ROUNDS, in a model whose steps are alike. It plays at most `rounds`: first all over
 * the game, and then at the rounding boundaries of its likeliest wins. */
bool evidence_play_server(struct evidence *evidence, struct seat *seat, uint64_t rounds,
                          struct problem *problem);

#endif
