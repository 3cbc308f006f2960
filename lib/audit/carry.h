/* What is known of a wallet's carry (M10).
 *
 * After a faulty round the build's carry could be anything below one unit. Guessing wrong would
 * make every few later wins look a unit off, so the audit keeps the range of carries that could
 * still be right. Each win narrows it, and a payout that none of them explains is a new fault. */
#ifndef LIB_AUDIT_CARRY_H
#define LIB_AUDIT_CARRY_H

#include "lib/model/model.h"

struct carry {
    mpq_t best; /* exact, unless in doubt */
    bool in_doubt;
    mpq_t low; /* in doubt, it is from low up to, but without, high */
    mpq_t high;
};

void carry_init(struct carry *carry);
void carry_clear(struct carry *carry);
/* It does nothing under rules that keep no carry. */
void carry_doubt(struct carry *carry, const struct money_ref *money);

/* Each keeps the carries that agree with the log, and moves `best` among them. When none does, it
 * returns false, and the caller doubts the carry afresh. The first is for a carry in doubt. */
bool carry_follow_payout(struct carry *carry, const struct money_ref *money, mpq_srcptr gross,
                         mpq_srcptr paid);
bool carry_follow_reading(struct carry *carry, mpq_srcptr reading, mpq_srcptr slack);

#endif
