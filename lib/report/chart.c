#include "lib/report/chart.h"

#include "lib/io/memory.h"
#include "lib/report/page.h"

#include <math.h>

#define WIDTH 440
#define HEIGHT 250
#define LEFT 56
#define RIGHT 414
#define FILE_WIDTH 900
#define FILE_RIGHT 660
#define FILE_MARGIN 36
#define KEY_WIDTH 20
#define TOP 10
#define BOTTOM 206
#define LABEL_GAP 8
#define LINE_HEIGHT 18
#define CHARACTER_WIDTH 8
#define Y_STEPS 5
#define TIME_STEPS 8
#define MAX_MARKED_POINTS 64
/* A flat line is given this much of its own height as room. */
#define FLAT_MARGIN 0.01

struct scale {
    double low;
    double step;
    unsigned steps;
};

struct plot {
    struct text *out;
    const struct chart *chart;
    struct scale scale;
    bool is_file;
    int right;
};

/* A page has colours of its own, which follow its theme. */
static const char *const file_colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                           "#e69f00", "#56b4e9", "#333333"};

/* 1, 2 or 5 times a power of ten. */
static double round_step(double least)
{
    double step = pow(10, floor(log10(least)));
    return step * (least <= step ? 1 : least <= 2 * step ? 2 : least <= 5 * step ? 5 : 10);
}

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
    double low = chart->seconds ? 0 : INFINITY;
    double high = chart->seconds ? Y_STEPS : -INFINITY;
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
    double step = round_step((high - low) / Y_STEPS);
    low = floor(low / step) * step;
    return (struct scale){low, step, (unsigned)ceil((high - low) / step)};
}

/* The axis of a step chart spans at least a second. */
static double last_second(const struct chart *chart)
{
    return fmax(1, chart->seconds[chart->count - 1]);
}

static double x_at(const struct plot *plot, double seconds)
{
    return LEFT + seconds / last_second(plot->chart) * (plot->right - LEFT);
}

static double x_of(const struct plot *plot, size_t point)
{
    const struct chart *chart = plot->chart;
    if (chart->seconds)
        return x_at(plot, chart->seconds[point]);
    double share = chart->count > 1 ? (double)point / (double)(chart->count - 1) : 0.5;
    return LEFT + share * (plot->right - LEFT);
}

static double y_of(const struct plot *plot, double value)
{
    const struct scale *scale = &plot->scale;
    return BOTTOM - (value - scale->low) / (scale->step * scale->steps) * (BOTTOM - TOP);
}

static void add_label(struct text *svg, double x, double y, const char *anchor, const char *label)
{
    text_format(svg, "<text x=\"%.1f\" y=\"%.1f\" dy=\".35em\" text-anchor=\"%s\">", x, y, anchor);
    text_add_markup(svg, label);
    text_add(svg, "</text>");
}

static void add_tick(struct text *svg, double x, double y, const char *anchor, double value,
                     const char *suffix)
{
    struct text label = {0};
    text_format(&label, "%.10g%s", value, suffix);
    add_label(svg, x, y, anchor, label.bytes);
    text_free(&label);
}

static void add_y_axis(const struct plot *plot)
{
    const struct scale *scale = &plot->scale;
    for (unsigned i = 0; i <= scale->steps; i++) {
        double value = scale->low + i * scale->step;
        double y = y_of(plot, value);
        text_format(plot->out,
                    "<line x1=\"%d\" x2=\"%d\" y1=\"%.1f\" y2=\"%.1f\" stroke=\"#ddd\"/>", LEFT,
                    plot->right, y, y);
        add_tick(plot->out, LEFT - LABEL_GAP, y, "end", fabs(value) < scale->step / 2 ? 0 : value,
                 plot->chart->y_suffix);
    }
}

/* Leaves out labels that would touch. */
static void add_label_axis(const struct plot *plot)
{
    const struct chart *chart = plot->chart;
    size_t longest = 0;
    for (size_t i = 0; i < chart->count; i++)
        longest = chart->labels[i].length > longest ? chart->labels[i].length : longest;
    size_t stride =
        1 + (chart->count - 1) * (longest + 1) * CHARACTER_WIDTH / (size_t)(plot->right - LEFT);
    for (size_t i = 0; i < chart->count; i += stride)
        add_label(plot->out, x_of(plot, i), BOTTOM + 2 * LABEL_GAP, "middle",
                  text_string(&chart->labels[i]));
    add_label(plot->out, (LEFT + plot->right) / 2.0, BOTTOM + 2 * LINE_HEIGHT, "middle",
              chart->x_title);
}

static void add_time_axis(const struct plot *plot)
{
    const struct chart *chart = plot->chart;
    double step = round_step(last_second(chart) / TIME_STEPS);
    for (unsigned i = 0; i * step <= last_second(chart); i++)
        add_tick(plot->out, x_at(plot, i * step), BOTTOM + 2 * LABEL_GAP, "middle", i * step, " s");
    for (size_t i = 0; i < chart->event_count; i++) {
        text_format(plot->out,
                    "\n<g transform=\"translate(%.1f %d) rotate(90)\" font-size=\"10\">"
                    "<path d=\"M0 0h%d\" stroke=\"#aaa\" stroke-dasharray=\"2 3\"/>",
                    x_at(plot, chart->events[i].seconds), TOP, BOTTOM - TOP);
        add_label(plot->out, 0, -LABEL_GAP, "start", chart->events[i].label);
        text_add(plot->out, "</g>");
    }
}

static void add_points(const struct plot *plot, const double *values, bool backwards)
{
    for (size_t i = 0; i < plot->chart->count; i++) {
        size_t point = backwards ? plot->chart->count - 1 - i : i;
        if (isfinite(values[point]))
            text_format(plot->out, "%.1f,%.1f ", x_of(plot, point), y_of(plot, values[point]));
    }
}

static void add_steps(const struct plot *plot, const double *values)
{
    text_format(plot->out, "<path fill=\"none\" d=\"M%.1f %.1f", x_of(plot, 0),
                y_of(plot, values[0]));
    for (size_t i = 1; i < plot->chart->count; i++)
        if (values[i] != values[i - 1])
            text_format(plot->out, "H%.1fV%.1f", x_of(plot, i), y_of(plot, values[i]));
    text_format(plot->out, "H%.1f\"/>", x_of(plot, plot->chart->count - 1));
}

static void add_marks(const struct plot *plot, const double *values)
{
    const struct chart *chart = plot->chart;
    for (size_t i = 0; chart->count <= MAX_MARKED_POINTS && i < chart->count; i++) {
        if (!isfinite(values[i]))
            continue;
        text_format(plot->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\" stroke=\"none\"><title>",
                    x_of(plot, i), y_of(plot, values[i]));
        text_add_markup(plot->out, text_string(&chart->labels[i]));
        text_format(plot->out, ": %g", values[i]);
        text_add_markup(plot->out, chart->y_suffix);
        text_add(plot->out, "</title></circle>");
    }
}

/* A file has its legend beside the plot, and this series on the given row. */
static void add_series(const struct plot *plot, size_t index, int row)
{
    struct text *out = plot->out;
    const struct chart_series *series = &plot->chart->series[index];
    /* Dashes let a line show through another that lies on top of it. */
    bool dashed = plot->chart->seconds ? series->dashed : index % 2 && !series->lows;
    if (plot->is_file)
        text_format(out, "\n<g color=\"%s\"", file_colours[index % COUNT_OF(file_colours)]);
    else
        text_format(out, "\n<g style=\"color:var(--s%zu)\"", index % CHART_COLOURS);
    text_format(out, " stroke=\"currentColor\" fill=\"currentColor\" stroke-width=\"2\"%s>",
                dashed ? " stroke-dasharray=\"6 5\"" : "");
    if (plot->chart->seconds) {
        add_steps(plot, series->values);
    } else if (series->lows) {
        text_add(out, "<polygon fill-opacity=\".14\" stroke-width=\"1.2\" points=\"");
        add_points(plot, series->values, false);
        add_points(plot, series->lows, true);
        text_add(out, "\"/>");
    } else {
        text_add(out, "<polyline fill=\"none\" points=\"");
        add_points(plot, series->values, false);
        text_add(out, "\"/>");
        add_marks(plot, series->values);
    }
    int x = plot->right + LINE_HEIGHT;
    int y = TOP + row * LINE_HEIGHT;
    if (plot->is_file)
        text_format(out, "<path d=\"M%d %dh%d\"/>", x, y, KEY_WIDTH);
    text_add(out, "</g>");
    if (plot->is_file)
        add_label(out, x + KEY_WIDTH + LABEL_GAP, y, "start", series->name);
}

static void add_plot(struct text *out, const struct chart *chart, bool is_file)
{
    struct plot plot = {out, chart, scale_of(chart), is_file, is_file ? FILE_RIGHT : RIGHT};
    add_y_axis(&plot);
    if (chart->seconds)
        add_time_axis(&plot);
    else
        add_label_axis(&plot);
    int row = 0;
    for (size_t i = 0; i < chart->series_count; i++)
        if (chart->series[i].name)
            add_series(&plot, i, row++);
}

void text_add_chart(struct text *html, const struct chart *chart)
{
    text_add(html, "<figure>");
    page_element(html, "figcaption", "", chart->title);
    text_add(html, "<div class=\"legend\">");
    for (size_t i = 0; i < chart->series_count; i++) {
        if (!chart->series[i].name)
            continue;
        text_format(html, "<span><i style=\"background:var(--s%zu)\"></i>", i % CHART_COLOURS);
        text_add_markup(html, chart->series[i].name);
        text_add(html, "</span>");
    }
    text_format(html, "</div>\n<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"", WIDTH,
                HEIGHT);
    text_add_markup(html, chart->title);
    text_add(html, "\">");
    add_plot(html, chart, false);
    text_add(html, "</svg></figure>\n");
}

void text_add_chart_file(struct text *svg, const char *title, const struct chart *charts,
                         size_t count, const char *note)
{
    size_t bottom = count * (HEIGHT + FILE_MARGIN);
    text_format(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %zu\" role=\"img\" "
                "font-family=\"sans-serif\" font-size=\"12\" fill=\"#444\">\n",
                FILE_WIDTH, bottom + LINE_HEIGHT);
    page_element(svg, "title", "", title);
    text_add(svg, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    for (size_t i = 0; i < count; i++) {
        text_format(svg, "<g transform=\"translate(%d %zu)\">", LINE_HEIGHT,
                    FILE_MARGIN + i * (HEIGHT + FILE_MARGIN));
        add_label(svg, 0, TOP - LINE_HEIGHT, "start", charts[i].title);
        add_plot(svg, &charts[i], true);
        text_add(svg, "</g>\n");
    }
    add_label(svg, LINE_HEIGHT + LEFT, (double)bottom, "start", note);
    text_add(svg, "\n</svg>\n");
}
