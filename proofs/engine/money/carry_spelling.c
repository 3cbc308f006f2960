// proves: engine/money/estimated.acsl
#define SHOW_ESTIMATED
#define SHOW_NUMBER
#include "engine/money/estimated.acsl"
