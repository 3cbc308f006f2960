#include "lib/audit/luck/standing.h"

#include "lib/audit/luck/axis.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

enum { OWN_LEAD, COMMON_LEAD, AGE, RAISE, AXES };

struct standing_axes {
    struct sizes sizes[AXES];
};

struct player_standing {
    double gain;
    double rounds;
    double stake;
};

void standing_init(struct standing *standing)
{
    *standing = (struct standing){.axes = memory_zeroed(1, sizeof *standing->axes)};
}

void standing_clear(struct standing *standing)
{
    free(standing->axes);
    free(standing->players);
}

LUCK_HOT void standing_take(struct standing *standing, const struct luck_round *round)
{
    if (round->player >= standing->room)
        standing->players = memory_extend(standing->players, &standing->room, round->player + 1,
                                          sizeof *standing->players);
    struct player_standing *player = &standing->players[round->player];
    struct sizes *sizes = standing->axes->sizes;
    const struct tally *whole = &round->whole;
    unsigned band = round->trials[0].band;
    sizes_add(&sizes[AGE], ++player->rounds, band, whole);
    if (player->stake > 0)
        sizes_add(&sizes[RAISE], round->stake / player->stake, band, whole);
    for (size_t i = 0; i < round->count; i++) {
        const struct tally *tally = &round->trials[i].tally;
        double profit = round->stake * (round->trials[i].multiplier - 1);
        unsigned own = round->trials[i].band;
        if (player->gain + profit > 0)
            sizes_add(&sizes[OWN_LEAD], player->gain + profit, own, tally);
        if (standing->gain + profit > 0)
            sizes_add(&sizes[COMMON_LEAD], standing->gain + profit, own, tally);
    }
    player->stake = round->stake;
    player->gain += round->paid - round->stake;
    standing->gain += round->paid - round->stake;
}

void standing_judge(const struct standing *standing, struct luck_result *result)
{
    static const char *const leads[AXES] = {
        "for wins that would give the player a lead", "for wins that would give all players a lead",
        "when the player had a count of rounds", "with a ratio of the stake to the last"};
    for (size_t axis = 0; axis < AXES; axis++)
        sizes_weigh(result, -log(AXES), &standing->axes->sizes[axis], leads[axis]);
}
