/* Losses by how things stood before the round: who was ahead, how long the player had played, and
 * whether the stake had gone up. The rows must be oldest first. */
#ifndef LIB_AUDIT_LUCK_STANDING_H
#define LIB_AUDIT_LUCK_STANDING_H

#include "lib/audit/luck/round.h"

struct standing {
    struct standing_axes *axes;
    struct player_standing *players;
    size_t room;
    double gain; /* of all players */
};

void standing_init(struct standing *standing);
void standing_clear(struct standing *standing);
void standing_take(struct standing *standing, const struct luck_round *round);
void standing_judge(const struct standing *standing, struct luck_result *result);

#endif
