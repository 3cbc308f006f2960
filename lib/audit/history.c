#include "lib/audit/history.h"

#include <string.h>

static struct history_point point_of(const struct totals *totals)
{
    double staked = mpq_get_d(totals->staked);
    struct band band = totals_band(totals);
    return (struct history_point){totals->rounds, mpq_get_d(totals->paid) - staked,
                                  (band.expected - 1) * staked,
                                  (band.high - band.expected) * staked};
}

void history_note(struct history *history, const struct totals *totals)
{
    if (totals->rounds % (UINT64_C(1) << history->doublings) != 0)
        return;
    if (totals->rounds >> history->doublings == HISTORY_POINTS) {
        for (size_t i = 0; i < HISTORY_POINTS / 2; i++)
            history->points[i] = history->points[2 * i];
        history->doublings++;
    }
    history->points[totals->rounds >> history->doublings] = point_of(totals);
}

size_t history_list(struct history_point points[HISTORY_POINTS + 1], const struct history *history,
                    const struct totals *totals)
{
    size_t count = (size_t)(totals->rounds >> history->doublings) + 1;
    memcpy(points, history->points, count * sizeof *points);
    if (points[count - 1].rounds < totals->rounds)
        points[count++] = point_of(totals);
    return count;
}
