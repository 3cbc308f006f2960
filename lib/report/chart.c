#include "lib/report/chart.h"

#include "lib/report/page.h"

#include <math.h>

#define WIDTH 440
#define HEIGHT 250
#define LEFT 56
#define RIGHT 414
#define TOP 10
#define BOTTOM 206
#define LABEL_GAP 8
#define LINE_HEIGHT 18
#define CHARACTER_WIDTH 8
#define Y_STEPS 5
#define MAX_MARKED_POINTS 64
/* A flat line is given this much of its own height as room. */
#define FLAT_MARGIN 0.01

struct scale {
    double low;
    double step;
    unsigned steps;
};

static void widen(double *low, double *high, const double *values, size_t count)
{
    for (size_t i = 0; values != NULL && i < count; i++) {
        if (isfinite(values[i])) {
            *low = fmin(*low, values[i]);
            *high = fmax(*high, values[i]);
        }
    }
}

static struct scale scale_of(const struct chart *chart)
{
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < chart->series_count; i++) {
        widen(&low, &high, chart->series[i].values, chart->count);
        widen(&low, &high, chart->series[i].lows, chart->count);
    }
    if (low > high)
        return (struct scale){0, 1, 1};
    if (high - low <= fabs(high) * FLAT_MARGIN * FLAT_MARGIN) {
        double margin = high == 0 ? 1 : fabs(high) * FLAT_MARGIN;
        low -= margin;
        high += margin;
    }
    double least_step = (high - low) / Y_STEPS;
    double step = pow(10, floor(log10(least_step)));
    step *= least_step <= step ? 1 : least_step <= 2 * step ? 2 : least_step <= 5 * step ? 5 : 10;
    low = floor(low / step) * step;
    return (struct scale){low, step, (unsigned)ceil((high - low) / step)};
}

static double x_of(const struct chart *chart, size_t point)
{
    double share = chart->count > 1 ? (double)point / (double)(chart->count - 1) : 0.5;
    return LEFT + share * (RIGHT - LEFT);
}

static double y_of(const struct scale *scale, double value)
{
    return BOTTOM - (value - scale->low) / (scale->step * scale->steps) * (BOTTOM - TOP);
}

static void add_label(struct text *html, double x, double y, const char *anchor, const char *label)
{
    text_format(html, "<text x=\"%.1f\" y=\"%.1f\" dy=\".35em\" text-anchor=\"%s\">", x, y, anchor);
    text_add_markup(html, label);
    text_add(html, "</text>");
}

static void add_y_axis(struct text *html, const struct chart *chart, const struct scale *scale)
{
    struct text label = {0};
    for (unsigned i = 0; i <= scale->steps; i++) {
        double value = scale->low + i * scale->step;
        double y = y_of(scale, value);
        text_format(html, "<line x1=\"%d\" x2=\"%d\" y1=\"%.1f\" y2=\"%.1f\"/>", LEFT, RIGHT, y, y);
        text_clear(&label);
        text_format(&label, "%g%s", fabs(value) < scale->step / 2 ? 0 : value, chart->y_suffix);
        add_label(html, LEFT - LABEL_GAP, y, "end", label.bytes);
    }
    text_free(&label);
}

/* Leaves out labels that would touch. */
static void add_x_axis(struct text *html, const struct chart *chart)
{
    size_t longest = 0;
    for (size_t i = 0; i < chart->count; i++)
        longest = chart->labels[i].length > longest ? chart->labels[i].length : longest;
    size_t stride = 1 + (chart->count - 1) * (longest + 1) * CHARACTER_WIDTH / (RIGHT - LEFT);
    for (size_t i = 0; i < chart->count; i += stride)
        add_label(html, x_of(chart, i), BOTTOM + 2 * LABEL_GAP, "middle",
                  text_string(&chart->labels[i]));
    add_label(html, (LEFT + RIGHT) / 2.0, BOTTOM + 2 * LINE_HEIGHT, "middle", chart->x_title);
}

static void add_points(struct text *html, const struct chart *chart, const struct scale *scale,
                       const double *values, bool backwards)
{
    for (size_t i = 0; i < chart->count; i++) {
        size_t point = backwards ? chart->count - 1 - i : i;
        if (isfinite(values[point]))
            text_format(html, "%.1f,%.1f ", x_of(chart, point), y_of(scale, values[point]));
    }
}

static void add_marks(struct text *html, const struct chart *chart, const struct scale *scale,
                      const double *values)
{
    for (size_t i = 0; chart->count <= MAX_MARKED_POINTS && i < chart->count; i++) {
        if (!isfinite(values[i]))
            continue;
        text_format(html, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2\"><title>", x_of(chart, i),
                    y_of(scale, values[i]));
        text_add_markup(html, text_string(&chart->labels[i]));
        text_format(html, ": %g", values[i]);
        text_add_markup(html, chart->y_suffix);
        text_add(html, "</title></circle>");
    }
}

static void add_series(struct text *html, const struct chart *chart, const struct scale *scale,
                       size_t index)
{
    const struct chart_series *series = &chart->series[index];
    text_format(html,
                "\n<g style=\"color:var(--s%zu)\" stroke=\"currentColor\" fill=\"currentColor\">",
                index % CHART_COLOURS);
    if (series->lows != NULL) {
        text_add(html, "<polygon fill-opacity=\".14\" stroke-width=\"1.2\" points=\"");
        add_points(html, chart, scale, series->values, false);
        add_points(html, chart, scale, series->lows, true);
        text_add(html, "\"/>");
    } else {
        /* Dashes let a line show through another that lies on top of it. */
        text_format(html, "<polyline fill=\"none\" stroke-width=\"2\"%s points=\"",
                    index % 2 ? " stroke-dasharray=\"6 5\"" : "");
        add_points(html, chart, scale, series->values, false);
        text_add(html, "\"/>");
        add_marks(html, chart, scale, series->values);
    }
    text_add(html, "</g>");
}

void text_add_chart(struct text *html, const struct chart *chart)
{
    struct scale scale = scale_of(chart);
    text_add(html, "<figure>");
    page_element(html, "figcaption", "", chart->title);
    text_add(html, "<div class=\"legend\">");
    for (size_t i = 0; i < chart->series_count; i++) {
        text_format(html, "<span><i style=\"background:var(--s%zu)\"></i>", i % CHART_COLOURS);
        text_add_markup(html, chart->series[i].name);
        text_add(html, "</span>");
    }
    text_format(html, "</div>\n<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"", WIDTH,
                HEIGHT);
    text_add_markup(html, chart->title);
    text_add(html, "\">");
    add_y_axis(html, chart, &scale);
    add_x_axis(html, chart);
    for (size_t i = 0; i < chart->series_count; i++)
        add_series(html, chart, &scale, i);
    text_add(html, "</svg></figure>\n");
}
