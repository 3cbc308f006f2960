/* The facts of factors.acsl that are algebra. */
// proves: no_copy_and_one copies_grow copies_of_copies copies_add copies_subtract factor_cancels
#define SHOW_EXACT
#define SHOW_FACTORS
#define SHOW_PRODUCTS
#include "engine/wide/factors.acsl"
