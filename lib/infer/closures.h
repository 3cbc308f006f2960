/* Why a payout function refuses some cases: a closing cap, or a limit on steps. */
#ifndef LIB_INFER_CLOSURES_H
#define LIB_INFER_CLOSURES_H

#include "lib/infer/spans.h"
#include "lib/infer/terms.h"

#define CLOSURES_NO_LIMIT UINT8_MAX

struct closures {
    /* By setting. It is 0 for one that is never offered. */
    uint8_t most_steps[MODEL_MAX_ACTIONS + 1];
    struct span cap; /* the closing caps that fit as well as the one chosen */
};

/* It may give the terms a closing cap. Refusals that are left unexplained become FIT_WRONG. */
void closures_find(struct closures *closures, struct terms *terms, const struct evidence *evidence,
                   uint8_t *fits);

#endif
