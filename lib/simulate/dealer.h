/* The sampler for a game that has none of its own, and one action. It has the model deal each round,
 * and counts where the rounds end; the reference prices each ending once. */
#ifndef LIB_SIMULATE_DEALER_H
#define LIB_SIMULATE_DEALER_H

#include "lib/model/sampler.h"

extern const struct model_sampler simulate_dealer;

#endif
