// proves: engine/wide/near.acsl
// wp: -wp-prover z3-doubles
#define SHOW_NEAR
#define SHOW_EXACT
#include "engine/wide/near.acsl"
