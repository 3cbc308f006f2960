// proves: engine/wide/products.acsl
#define SHOW_PRODUCTS
#include "engine/wide/products.acsl"
