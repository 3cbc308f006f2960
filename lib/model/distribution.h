/* What a policy pays, exactly. */
#ifndef LIB_MODEL_DISTRIBUTION_H
#define LIB_MODEL_DISTRIBUTION_H

#include "lib/model/walk.h"

struct model_payout {
    mpq_t paid;   /* as model_paid gives it */
    mpq_t chance; /* above 0 */
};

struct model_distribution {
    struct model_payout *payouts; /* ascending, with a loss as 0 */
    size_t count;
    mpq_t rtp;
    mpq_t variance; /* of payout / stake */
    mpq_t hit_rate; /* the chance of a payout above 0 */
};

/* From a policy's walk at this stake, or at any other if the stake does not matter. */
void model_distribution_init(struct model_distribution *distribution,
                             const struct model_round *round, const struct model_walk *walk);
void model_distribution_clear(struct model_distribution *distribution);

/* Both steps. Returns false, with nothing to clear, when `work` runs out. */
bool model_follow(struct model_distribution *distribution, const struct model_round *round,
                  const struct model_policy *policy, uint64_t *work);

#endif
