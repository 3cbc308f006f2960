/* Which of a single draw's outcomes a round had, where the log may show only what it paid. */
#ifndef LIB_AUDIT_PRIZES_H
#define LIB_AUDIT_PRIZES_H

#include "lib/audit/replay.h"

/* For a round that starts. It sets the ending, the one step and the prizes, for the other two. */
void prizes_resolve(struct replay *replay, const struct audit_context *context,
                    struct positions *positions);

/* Whether another draw would have given the same prize, or none. */
bool prizes_fit(const struct replay *replay, model_draw draw);
/* The chance of the prize that the round got, or of none. */
double prizes_chance(const struct replay *replay);

#endif
