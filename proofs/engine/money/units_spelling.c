// proves: engine/money/units.acsl
#define SHOW_NUMBER
#define SHOW_UNITS
#include "engine/money/units.acsl"
