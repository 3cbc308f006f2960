/* Whether the draws that a board shows are even, and independent of each other and of earlier play.
 *
 * Only the part of a draw that the round did not meet is tested, given the part that it did. So it
 * does not matter which rounds show theirs. Where draws have weights, only repeats are tested. */
#ifndef LIB_AUDIT_LUCK_BOARDS_H
#define LIB_AUDIT_LUCK_BOARDS_H

#include "lib/audit/luck/round.h"

struct boards {
    struct board_tallies *tallies;
    struct shown_round *last_by_player;
    size_t player_room;
};

void boards_init(struct boards *boards);
void boards_clear(struct boards *boards);
/* For a round that shows a draw, with its chance, and that of the part which was played. */
void boards_take(struct boards *boards, const struct luck_round *round, double draw_chance,
                 double play_chance);
void boards_judge(const struct boards *boards, const struct luck_log *whole,
                  struct luck_result results[LUCK_TESTS]);

#endif
