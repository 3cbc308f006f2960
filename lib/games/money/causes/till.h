/* The money that a build showed at one step, against the reference's. */
#ifndef LIB_GAMES_MONEY_CAUSES_TILL_H
#define LIB_GAMES_MONEY_CAUSES_TILL_H

#include "lib/games/money/causes/causes.h"

struct till {
    const struct divergence *divergence;
    size_t field;
    bool is_balance; /* and not a payout by itself */
};

/* How much more this step gave the player than the rules do. Earlier drift does not count. False
 * if the build showed no amount. */
bool till_error(mpq_ptr out, struct till till);
/* Whether that is no more than doubles can lose, so that play can go on. */
bool till_drifts(struct till till, const struct amount *unit);
void till_judge_drift(struct finding *finding, struct till till, const struct money_ref *money);
/* Fills in what the build paid, for a payout that has its exact amount. The build showed one. */
void till_read_payout(struct paid_case *payout, struct till till, const struct money_ref *money);
/* Whether the build showed the right value of a field before this step. */
bool till_showed_right(struct till till, const struct game *game, size_t field);

/* For a field that is NaN or null. */
void till_judge_not_a_number(struct finding *finding);

#endif
