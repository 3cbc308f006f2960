/* What the reference has said about positions in a round, so that it need not work one out twice.
 * By the invariant game_ok, a live round's value is its stake times the multiplier of its hazard count
 * and revealed cells. Only the reference's answers are kept. */
#ifndef LIB_GAMES_MINES_POSITIONS_H
#define LIB_GAMES_MINES_POSITIONS_H

#include "ref/mines/mines.h"

/* For one set of rules, on one thread. */
struct mines_positions;

/* With NULL, new ones. Otherwise the same, with one more holder. */
struct mines_positions *mines_positions_hold(struct mines_positions *positions);
void mines_positions_release(struct mines_positions *positions);

struct mines_choices {
    uint64_t open;
    bool must_bank;
};

/* For a hazard count on offer, revealed cells that leave some layout, and a stake above 0. */
struct mines_choices mines_positions_choices(struct mines_positions *positions,
                                             const struct mines_ref *ref, unsigned hazards,
                                             uint64_t revealed, mpq_srcptr stake);

/* As mines_ref_start, mines_ref_open_cells and mines_ref_reveal, which is all they do if `positions` is NULL. */
bool mines_positions_start(struct mines_positions *positions, const struct mines_ref *ref,
                           struct mines_ref_game *game, unsigned hazards, mpq_srcptr stake,
                           uint64_t layout);
uint64_t mines_positions_open(struct mines_positions *positions, const struct mines_ref *ref,
                              const struct mines_ref_game *game);
bool mines_positions_reveal(struct mines_positions *positions, const struct mines_ref *ref,
                            struct mines_ref_game *game, unsigned cell);

#endif
