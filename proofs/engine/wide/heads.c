/* The facts of leading.acsl that are algebra. */
// proves: shifted_is_times halves made_of_one_word places_in_proportion scale_is_place far_apart
// proves: head_of_two_words head_of_one_word head_times_place ratio_of_heads ratio_of_nothing
// proves: ratio_beyond_scales ratio_of_few_words
#define SHOW_LEADING
#define SHOW_EXACT
#define SHOW_PRODUCTS
#include "engine/wide/leading.acsl"
