/* What draws trust of GMP, beyond gmp.h. */
#include "gmp_choose.h"
