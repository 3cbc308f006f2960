/* A history as two step plots, HP over SP. */
#include "lib/games/regen/duration.h"
#include "lib/games/regen/history.h"
#include "lib/io/memory.h"

#include <inttypes.h>

enum { WIDTH = 900, LEFT = 80, PLOT_WIDTH = 600, PLOT_HEIGHT = 220, TOP = 40, GAP = 70, LINE = 18 };
enum { HEIGHT = TOP + 2 * (PLOT_HEIGHT + GAP), MOST_TICKS = 8, MOST_LABELLED_EVENTS = 24 };

static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#333333"};

struct panel {
    const struct regen_history *history;
    enum regen_kind kind;
    int top;
    int64_t most;
};

static double x_of(const struct panel *panel, int64_t time)
{
    int64_t end = panel->history->timeline->end;
    return LEFT + PLOT_WIDTH * (double)time / (double)(end > 0 ? end : 1);
}

static double y_of(const struct panel *panel, int64_t points)
{
    return panel->top + PLOT_HEIGHT * (1 - (double)points / (double)panel->most);
}

/* 1, 2 or 5 times a power of ten. */
static int64_t tick_step(int64_t range)
{
    static const int64_t digits[] = {1, 2, 5};
    int64_t power = 1;
    for (size_t i = 0;; i++) {
        if (digits[i % COUNT_OF(digits)] * power * MOST_TICKS >= range)
            return digits[i % COUNT_OF(digits)] * power;
        power *= (i + 1) % COUNT_OF(digits) ? 1 : 10;
    }
}

static void add_axes(struct text *svg, const struct panel *panel)
{
    int64_t end = panel->history->timeline->end;
    text_format(svg, "<text x=\"12\" y=\"%d\" font-weight=\"bold\">%s</text>\n", panel->top - LINE,
                panel->kind == REGEN_HP ? "HP" : "SP");
    for (int64_t points = 0; points <= panel->most; points += tick_step(panel->most))
        text_format(svg,
                    "<path d=\"M%d %.1fh%d\" stroke=\"#ddd\"/><text x=\"%d\" y=\"%.1f\" "
                    "text-anchor=\"end\">%" PRId64 "</text>\n",
                    LEFT, y_of(panel, points), PLOT_WIDTH, LEFT - 6, y_of(panel, points) + 4,
                    points);
    for (int64_t time = 0; time <= end; time += tick_step(end)) {
        text_format(svg, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">", x_of(panel, time),
                    panel->top + PLOT_HEIGHT + LINE);
        text_add_seconds(svg, time);
        text_add(svg, " s</text>\n");
    }
}

static void add_events(struct text *svg, const struct panel *panel)
{
    const struct regen_timeline *timeline = panel->history->timeline;
    for (size_t i = 0; i < timeline->event_count && timeline->event_count <= MOST_LABELLED_EVENTS;
         i++) {
        double x = x_of(panel, timeline->events[i].time);
        text_format(svg, "<path d=\"M%.1f %dv%d\" stroke=\"#aaa\" stroke-dasharray=\"2 3\"/>", x,
                    panel->top, PLOT_HEIGHT);
        if (panel->kind != REGEN_HP)
            continue;
        text_format(
            svg,
            "<text transform=\"translate(%.1f %d) rotate(90)\" font-size=\"10\" fill=\"#666\">",
            x + 3, panel->top);
        text_add_markup(svg, timeline->events[i].words.bytes);
        text_add(svg, "</text>\n");
    }
}

static void add_model(struct text *svg, const struct panel *panel, size_t model, int legend_y)
{
    const struct regen_history *history = panel->history;
    bool is_least = history->reach[model][panel->kind] == REACH_LEAST;
    text_format(svg,
                "<path fill=\"none\" stroke-width=\"1.8\" stroke=\"%s\"%s d=\"M%d %dh20M%d %.1f",
                colours[model % COUNT_OF(colours)], is_least ? " stroke-dasharray=\"5 3\"" : "",
                LEFT + PLOT_WIDTH + 12, legend_y - 4, LEFT,
                y_of(panel, regen_history_at(history, 0, model, panel->kind)));
    for (size_t moment = 1; moment < history->count; moment++) {
        int64_t points = regen_history_at(history, moment, model, panel->kind);
        if (points != regen_history_at(history, moment - 1, model, panel->kind))
            text_format(svg, "H%.1fV%.1f", x_of(panel, history->moments[moment].time),
                        y_of(panel, points));
    }
    text_format(svg, "H%d\"/>\n<text x=\"%d\" y=\"%d\">", LEFT + PLOT_WIDTH, LEFT + PLOT_WIDTH + 38,
                legend_y);
    text_add_markup(svg, history->choice->models[model].name);
    text_add(svg, is_least ? " (at least)</text>\n" : "</text>\n");
}

void text_add_history_svg(struct text *svg, const struct regen_history *history)
{
    text_format(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" role=\"img\" "
                "font-family=\"sans-serif\" font-size=\"12\">\n<title>HP and SP over time</title>\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                WIDTH, HEIGHT);
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        struct panel panel = {history, kind, TOP + (int)kind * (PLOT_HEIGHT + GAP), 1};
        for (size_t i = kind; i < 2 * history->count * history->choice->count; i += 2)
            panel.most = history->points[i] > panel.most ? history->points[i] : panel.most;
        add_axes(svg, &panel);
        add_events(svg, &panel);
        int legend_y = panel.top;
        for (size_t model = 0; model < history->choice->count; model++)
            if (history->reach[model][kind] != REACH_NONE)
                add_model(svg, &panel, model, legend_y += LINE);
    }
    text_format(svg, "<text x=\"%d\" y=\"%d\" fill=\"#666\">%s</text>\n</svg>\n", LEFT,
                HEIGHT - LINE, regen_caveat);
}
