/* Whether draws that lie on a scale, such as rolls and slots, are spread over it by their chances,
 * and are independent of the player's last one. Start from {0}. */
#ifndef LIB_AUDIT_LUCK_ROLLS_H
#define LIB_AUDIT_LUCK_ROLLS_H

#include "lib/audit/luck/round.h"

#define ROLL_PARTS 64
#define ROLL_DISTANCES 4

struct rolls {
    uint64_t count;
    uint64_t parts[ROLL_PARTS];
    uint64_t pairs;
    uint64_t near[2][ROLL_DISTANCES]; /* to the last one, and to its mirror image */
    double *last_by_player;           /* 0 before the first */
    size_t room;
};

void rolls_clear(struct rolls *rolls);
/* Returns a point of the draw's span, which in honest play is uniform between 0 and 1. */
double rolls_take(struct rolls *rolls, const struct luck_round *round);
void rolls_judge(const struct rolls *rolls, bool is_sorted, struct luck_result *result);

#endif
