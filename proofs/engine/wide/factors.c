// proves: factor_of_product factor_of_sum factor_basics remainder_keeps_factors
#define SHOW_FACTORS
#include "engine/wide/factors.acsl"
