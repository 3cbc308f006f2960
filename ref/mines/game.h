/* A wallet and its round. A command returns true when accepted; a refused one changes nothing.
 * Commands take any hazard count, amount, layout and cell. An amount passed to one must not be a
 * field of the same game. */
#ifndef REF_MINES_GAME_H
#define REF_MINES_GAME_H

#include "ref/mines/types.h"

/* Idle, with the rules' starting wallet and default controls. */
void mines_ref_game_init(const struct mines_ref *ref, struct mines_ref_game *game);
void mines_ref_game_clear(struct mines_ref_game *game);
/* Both are initialised. */
void mines_ref_game_copy(struct mines_ref_game *to, const struct mines_ref_game *from);

/* Both are 0 when idle. */
uint64_t mines_ref_revealed(const struct mines_ref_game *game);
uint64_t mines_ref_layout(const struct mines_ref_game *game);

/* No cell is open or uncertain when idle. */
uint64_t mines_ref_open_cells(const struct mines_ref *ref, const struct mines_ref_game *game);
bool mines_ref_is_open(const struct mines_ref *ref, const struct mines_ref_game *game,
                       unsigned cell);
bool mines_ref_is_uncertain(const struct mines_ref *ref, const struct mines_ref_game *game,
                            unsigned cell);

bool mines_ref_offers_stake(const struct mines_ref *ref, mpq_srcptr stake);

bool mines_ref_reset(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr balance);
/* Sets the controls without starting a round. */
bool mines_ref_choose(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                      mpq_srcptr stake);
bool mines_ref_start(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                     mpq_srcptr stake, uint64_t layout);
bool mines_ref_reveal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell);
bool mines_ref_collect(const struct mines_ref *ref, struct mines_ref_game *game);
bool mines_ref_restore(const struct mines_ref *ref, struct mines_ref_game *game);
bool mines_ref_reload(const struct mines_ref *ref, struct mines_ref_game *game);

#endif
