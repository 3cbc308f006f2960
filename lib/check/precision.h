/* How finely a table is printed. Spreadsheets drop the zeros at a figure's end, so "2" among figures
 * of two decimals says 2.00. */
#ifndef LIB_CHECK_PRECISION_H
#define LIB_CHECK_PRECISION_H

#include "lib/check/printed.h"

struct precision {
    int places; /* the most that a fifth of the figures have */
    int digits; /* the most significant ones that any figure has */
};

/* Of `count` figures, `stride` bytes apart. */
struct precision precision_of(const struct printed *figures, size_t count, size_t stride);
/* Gives `held` the figure's value at the table's places, or at its own if it has more. `by_digits`
 * lets a large figure stop at the table's significant digits. */
void precision_hold(struct printed *held, const struct printed *figure, struct precision precision,
                    bool by_digits);

#endif
