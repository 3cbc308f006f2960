// proves: engine/money/fractions.acsl
#define SHOW_EXACT
#define SHOW_PRODUCTS
#include "engine/money/fractions.acsl"
