/* The names of policies (M17, D8). */
#ifndef LIB_SIMULATE_POLICY_H
#define LIB_SIMULATE_POLICY_H

#include "engine/mines/simulate/simulate.h"
#include "lib/io/text.h"

/* "safest-N", "riskiest-N", "first-N", "random-N", "low-N" or "high-N", in any letter case. */
bool simulate_policy_read(struct simulate_policy *policy, const char *name,
                          struct problem *problem);
/* Its general name: "riskiest-1" for "low-1". */
void text_add_simulate_policy(struct text *text, struct simulate_policy policy);

#endif
