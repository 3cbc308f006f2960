/* Line and band charts as inline SVG, for the page of page.h. */
#ifndef LIB_REPORT_CHART_H
#define LIB_REPORT_CHART_H

#include "lib/io/text.h"

#define CHART_COLOURS 6

struct chart_series {
    const char *name;
    const double *values; /* one for each label; a point that is not finite is left out */
    const double *lows;   /* optional: shades a band from these up to the values */
};

/* Every string is escaped. */
struct chart {
    const char *title;
    const char *x_title;
    const char *y_suffix;      /* such as "%" */
    const struct text *labels; /* of the points, which are evenly spaced */
    size_t count;
    const struct chart_series *series; /* colours repeat after CHART_COLOURS */
    size_t series_count;
};

/* A <figure>, with its caption and legend. */
void text_add_chart(struct text *html, const struct chart *chart);

#endif
