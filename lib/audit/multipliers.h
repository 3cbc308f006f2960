/* The multipliers that a log shows. They are displayed reals: the money is judged apart, exactly. */
#ifndef LIB_AUDIT_MULTIPLIERS_H
#define LIB_AUDIT_MULTIPLIERS_H

#include "lib/audit/replay.h"

/* For a round that shows one, or a list of them. */
void multipliers_check_round(const struct audit_context *context, const struct replay *replay);

#endif
