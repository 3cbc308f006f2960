/* The shortest description of what was paid: rules, and then their exceptions. */
#ifndef LIB_INFER_SEARCH_H
#define LIB_INFER_SEARCH_H

#include "lib/infer/terms.h"

/* The steps of multiplier rounding that are always tried, as how many of them make 1. The list
 * ends with 0. */
extern const unsigned long search_steps_in_one[];

/* Returns false when nothing fits even one payout. Refusals are not looked at. */
bool search_terms(struct terms *best, const struct evidence *evidence);

#endif
