// proves: engine/wide/number.acsl
#define SHOW_NUMBER
#include "engine/wide/number.acsl"
