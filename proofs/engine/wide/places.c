// proves: engine/wide/places.acsl
#define SHOW_PLACES
#include "engine/wide/places.acsl"
