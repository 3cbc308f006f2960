/* How near a logged amount is to the exact one. */
#ifndef LIB_AUDIT_TOLERANCE_H
#define LIB_AUDIT_TOLERANCE_H

#include "lib/audit/context.h"

/* The largest of |logged - expected| / expected. */
struct deviation {
    mpq_t size;
    uint64_t line;
    struct text round;
};

/* Whether they are equal, or as good as that for amounts that are never rounded (D26). Those have
 * the error of the larger of `expected` and the `source` that it was worked out from. */
bool amounts_agree(const struct money_ref *money, mpq_srcptr logged, mpq_srcptr expected,
                   mpq_srcptr source);
/* Sets the size of the deviation, which is 0 where nothing is expected. Returns whether the amounts
 * agree, or are within the user's tolerance. */
bool deviation_measure(mpq_ptr size, const struct audit_context *context, mpq_srcptr logged,
                       mpq_srcptr expected, mpq_srcptr source);
/* Says so if a deviation is as small as the error of doubles. It takes a NULL message. */
void finding_say_drift(struct text *message, mpq_srcptr size);
void deviation_note(struct deviation *largest, const struct log_entry *entry, mpq_srcptr size);

#endif
