// proves: words_leading words_estimate words_ratio wide_ratio
// wp: -wp-prover z3-doubles-simplex
#define SHOW_NEAR
#include "engine/wide/leading.h"
