/* For one way of rounding: where the RTP, the cap and the minimum must lie to fit the most. */
#ifndef LIB_INFER_SKETCH_H
#define LIB_INFER_SKETCH_H

#include "lib/infer/spans.h"
#include "lib/infer/terms.h"

#define CAP_BASES (MONEY_CAP_PROFIT + 1)

struct sketch {
    struct span rtp; /* empty for a pay table */
    struct span caps[CAP_BASES];
    struct span minimum;
    enum money_cap_basis likeliest_basis;
    double least_misfit; /* in bits, of the payouts that no numbers in these spans explain */
};

/* It looks at the terms' settlement, unit and multiplier rounding. With `cells` it sketches a pay
 * table, and fills in a span for each cell's multiplier. */
struct sketch sketch_terms(const struct terms *terms, const struct evidence *evidence,
                           struct span *cells);
/* The span of the RTP, or those of the cells, if the terms' own cap is right. */
struct span sketch_under_cap(const struct terms *terms, const struct evidence *evidence,
                             struct span *cells);
/* The least misfit of a few of the cases, which is quick to find. */
double sketch_glance(const struct terms *terms, const struct evidence *evidence);

#endif
