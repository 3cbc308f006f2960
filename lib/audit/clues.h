/* Signs that a log was misunderstood, and is not wrong in itself: its units, its order, its labels,
 * or when it takes a balance. */
#ifndef LIB_AUDIT_CLUES_H
#define LIB_AUDIT_CLUES_H

#include "lib/audit/payouts.h"

#define MINOR_SCALES 4

struct clues {
    uint64_t rounds;
    bool has_fractions;
    uint64_t suspects; /* rounds whose stake or payout failed */
    uint64_t scale_fits[MINOR_SCALES];
    mpq_t scales[MINOR_SCALES];
    uint64_t off_the_board;
    uint64_t other_labelling; /* of those, with the one label that the other numbering adds */
    uint64_t balances_seen;
    uint64_t balances_before; /* rounds whose balance follows from the round before alone */
    mpq_t carried_forward;
    uint64_t descents; /* of the rounds' numbers */
    uint64_t last_number;
    struct occurrences unknown_outcomes;
};

void clues_init(struct clues *clues, mpq_srcptr unit);
void clues_clear(struct clues *clues);
void clues_gather(struct clues *clues, const struct audit_context *context,
                  const struct replay *replay, struct payment payment);
/* For a log that fails, before any other warning. */
void clues_suggest_causes(const struct clues *clues, const struct audit_context *context);
void clues_warn(const struct clues *clues, const struct audit_context *context);

#endif
