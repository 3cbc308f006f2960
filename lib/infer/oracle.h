/* A payout function, and the stakes that it takes. */
#ifndef LIB_INFER_ORACLE_H
#define LIB_INFER_ORACLE_H

#include "lib/infer/evidence.h"

enum oracle_answer {
    ORACLE_PAYS,
    ORACLE_REFUSES,
    ORACLE_NO_AMOUNT,
    ORACLE_NOTED, /* it has put whatever it saw in the evidence itself */
    ORACLE_BROKE,
};

struct oracle {
    void *context;
    enum oracle_answer (*pay)(void *context, mpq_ptr paid, const struct evidence_cell *cell,
                              mpq_srcptr stake, struct problem *problem);
};

/* For rules whose stakes are a range. */
void stake_range_of(struct stake_range *range, const struct money_ref *money);
void stake_range_at(mpq_ptr out, const struct stake_range *range, uint64_t steps);

/* Narrows the model's range of stakes to those that some first step takes. */
bool oracle_find_stakes(const struct oracle *oracle, struct evidence *evidence,
                        struct problem *problem);

/* Gathers evidence, in a model whose steps are alike. It goes on until the answers either side of
 * every rounding boundary agree with the best guess, or stop changing it. */
bool oracle_question(const struct oracle *oracle, struct evidence *evidence,
                     struct problem *problem);
/* The same, over the evidence's own range of stakes. */
bool oracle_question_range(const struct oracle *oracle, struct evidence *evidence,
                           struct problem *problem);

#endif
