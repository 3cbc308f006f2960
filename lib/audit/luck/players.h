/* Each player's losses, and those that follow a player's run of wins or of losses. */
#ifndef LIB_AUDIT_LUCK_PLAYERS_H
#define LIB_AUDIT_LUCK_PLAYERS_H

#include "lib/audit/luck/round.h"

#define STREAK_LENGTHS 3

/* Start from {0}. */
struct players {
    struct player_luck *items;
    size_t room;
    struct two_ways streaks[2][STREAK_LENGTHS]; /* of losses, and of wins; by length, less 1 */
};

void players_clear(struct players *players);
void players_take(struct players *players, const struct luck_round *round);
void players_judge(const struct players *players, const struct luck_log *whole,
                   struct luck_result results[LUCK_TESTS]);

#endif
