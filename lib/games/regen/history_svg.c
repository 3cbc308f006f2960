/* A history as two step charts, HP over SP. */
#include "lib/games/regen/duration.h"
#include "lib/games/regen/history.h"
#include "lib/io/memory.h"
#include "lib/report/chart.h"

#include <stdlib.h>

#define MOST_EVENTS_DRAWN 24

void text_add_history_svg(struct text *svg, const struct regen_history *history)
{
    const struct regen_timeline *timeline = history->timeline;
    size_t count = history->count;
    size_t models = history->choice->count;
    size_t drawn = timeline->event_count <= MOST_EVENTS_DRAWN ? timeline->event_count : 0;
    double *seconds = memory_zeroed(count, sizeof *seconds);
    double *points = memory_zeroed(2 * models * count, sizeof *points);
    struct text names[2][REGEN_MAX_CHOSEN] = {0};
    struct chart_series series[2][REGEN_MAX_CHOSEN] = {0};
    struct chart_event events[2][MOST_EVENTS_DRAWN];
    struct chart charts[2];
    for (size_t i = 0; i < count; i++)
        seconds[i] = (double)history->moments[i].time / MS_PER_SECOND;
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        for (size_t i = 0; i < drawn; i++)
            events[kind][i] =
                (struct chart_event){(double)timeline->events[i].time / MS_PER_SECOND,
                                     kind == REGEN_HP ? timeline->events[i].words.bytes : ""};
        for (size_t model = 0; model < models; model++) {
            if (history->reach[model][kind] == REACH_NONE)
                continue;
            bool is_least = history->reach[model][kind] == REACH_LEAST;
            double *values = points + (kind * models + model) * count;
            for (size_t i = 0; i < count; i++)
                values[i] = (double)regen_history_at(history, i, model, kind);
            text_format(&names[kind][model], "%s%s", history->choice->models[model].name,
                        is_least ? " (at least)" : "");
            series[kind][model] = (struct chart_series){
                .name = names[kind][model].bytes, .values = values, .dashed = is_least};
        }
        charts[kind] = (struct chart){.title = kind == REGEN_HP ? "HP" : "SP",
                                      .y_suffix = "",
                                      .seconds = seconds,
                                      .count = count,
                                      .series = series[kind],
                                      .series_count = models,
                                      .events = events[kind],
                                      .event_count = drawn};
    }
    text_add_chart_file(svg, "HP and SP over time", charts, COUNT_OF(charts), regen_caveat);
    for (size_t model = 0; model < models; model++) {
        text_free(&names[REGEN_HP][model]);
        text_free(&names[REGEN_SP][model]);
    }
    free(seconds);
    free(points);
}
