#include "lib/audit/luck/stretch.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Holding a ratio down only gives evidence away. */
#define MOST_RATIO 1e100

/* What each rival multiplies the odds of a loss by. */
static const double rival_odds[STRETCH_RIVALS] = {1.25, 1.6, 2.5, 6, 40, 0.625, 0.25, 0.025};
static const double even_odds[STRETCH_RIVALS] = {1, 1, 1, 1, 1, 1, 1, 1};

/* Rivals are worked on four at a time. */
#define GROUP (sizeof(tally_lanes) / sizeof(double))
typedef int64_t lane_bits __attribute__((vector_size(sizeof(tally_lanes)), aligned(8), may_alias));
#define CHOOSE(mask, yes, no) (((lane_bits)(yes) & (mask)) | ((lane_bits)(no) & ~(mask)))

/* `fresh` has all bits set for each rival whose stretch starts here. */
static void restart(void *marks, const lane_bits *fresh, const void *mark)
{
    int64_t bits;
    memcpy(&bits, mark, sizeof bits);
    *(lane_bits *)marks = CHOOSE(*fresh, bits + (lane_bits){0}, *(lane_bits *)marks);
}

static void note_best(struct stretch *stretch, uint64_t line)
{
    const struct stretch_starts *starts = &stretch->starts;
    for (size_t rival = 0; rival < STRETCH_RIVALS; rival++) {
        if (stretch->ratios[rival] < stretch->best_ratio)
            continue;
        stretch->best_ratio = stretch->ratios[rival];
        stretch->best_start =
            (struct stretch_mark){starts->lines[rival],
                                  {starts->hits[rival], starts->misses[rival],
                                   starts->expected_hits[rival], starts->expected_misses[rival]}};
        stretch->best_end = (struct stretch_mark){line, stretch->total};
    }
}

LUCK_HOT void stretch_take(struct stretch *stretch, const struct luck_round *round)
{
    const tally_lanes ones = {1, 1, 1, 1};
    const tally_lanes most = MOST_RATIO * ones;
    const double *odds = round->whole.hits > 0 ? rival_odds : even_odds;
    struct stretch_starts *starts = &stretch->starts;
    lane_bits are_best = {0};
#pragma GCC unroll 2
    for (size_t first = 0; first < STRETCH_RIVALS; first += GROUP) {
        tally_lanes divisors = ones;
        for (size_t i = 0; i < round->count; i++) {
            const struct tally *trial = &round->trials[i].tally;
            divisors *= trial->expected_misses + trial->expected_hits * LANES(rival_odds[first]);
        }
        tally_lanes ratios = LANES(stretch->ratios[first]);
        lane_bits fresh = ratios <= ones;
        restart(&starts->lines[first], &fresh, &round->line);
        restart(&starts->hits[first], &fresh, &stretch->total.hits);
        restart(&starts->misses[first], &fresh, &stretch->total.misses);
        restart(&starts->expected_hits[first], &fresh, &stretch->total.expected_hits);
        restart(&starts->expected_misses[first], &fresh, &stretch->total.expected_misses);
        ratios = (tally_lanes)CHOOSE(fresh, ones, ratios) * (LANES(odds[first]) / divisors);
        LANES(stretch->ratios[first]) = ratios = (tally_lanes)CHOOSE(ratios < most, ratios, most);
        are_best |= ratios >= stretch->best_ratio;
    }
    stretch->rounds++;
    tally_add(&stretch->total, &round->whole);
    if (are_best[0] | are_best[1] | are_best[2] | are_best[3])
        note_best(stretch, round->line);
}

/* Each round begins a case. All get the share of the last, as it is not known which came first. */
void stretch_judge(const struct stretch *stretch, struct luck_result *result)
{
    if (stretch->rounds == 0)
        return;
    struct tally from = stretch->best_start.before;
    struct tally to = stretch->best_end.before;
    struct text *where =
        luck_offer(result, evidence_share((double)stretch->rounds) - log(STRETCH_RIVALS),
                   log(stretch->best_ratio),
                   (struct tally){to.hits - from.hits, to.misses - from.misses,
                                  to.expected_hits - from.expected_hits,
                                  to.expected_misses - from.expected_misses});
    if (where)
        text_format(where, "from line %" PRIu64 " to line %" PRIu64, stretch->best_start.line,
                    stretch->best_end.line);
}
