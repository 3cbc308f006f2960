// proves: factor_goes_evenly
#include "engine/wide/factors.acsl"
