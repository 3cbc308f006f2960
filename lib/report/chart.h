/* Line, band and step charts in SVG, for the page of page.h or as a file of their own. */
#ifndef LIB_REPORT_CHART_H
#define LIB_REPORT_CHART_H

#include "lib/io/text.h"

#define CHART_COLOURS 6

struct chart_series {
    const char *name;
    const double *values; /* one for each point; a point that is not finite is left out */
    const double *lows;   /* optional: shades a band from these up to the values */
    bool dashed;          /* in a step chart; other lines are dashed by turns */
};

struct chart_event {
    double seconds;
    const char *label;
};

/* Every string is escaped. */
struct chart {
    const char *title;
    const char *x_title;
    const char *y_suffix;      /* such as "%" */
    const struct text *labels; /* of the points, which are evenly spaced */
    const double *seconds;     /* or else their times: it is then a step chart of counts, from 0 */
    size_t count;
    const struct chart_series *series; /* colours repeat; one with no name only takes its colour */
    size_t series_count;
    const struct chart_event *events; /* in a step chart, each is an upright line */
    size_t event_count;
};

/* A <figure>, with its caption and legend. */
void text_add_chart(struct text *html, const struct chart *chart);
/* An SVG file: the charts one above another, on white, and then the note. */
void text_add_chart_file(struct text *svg, const char *title, const struct chart *charts,
                         size_t count, const char *note);

#endif
