// proves: engine/money/fractions.acsl
#define SHOW_ROUNDING
#define SHOW_PRODUCTS
#include "engine/money/fractions.acsl"
