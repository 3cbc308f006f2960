#include "lib/audit/luck/players.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define PLAYER_BANDS 2

/* A round's trials, in little room. */
struct past_round {
    double expected_hits;
    uint8_t hits;
    uint8_t trials;
    uint8_t band;
};

struct player_luck {
    struct tally bands[PLAYER_BANDS];
    struct past_round past[STREAK_LENGTHS]; /* the latest first; empty before the first */
    bool is_winning;
    uint8_t streak;
};

void players_clear(struct players *players)
{
    free(players->items);
}

LUCK_HOT void players_take(struct players *players, const struct luck_round *round)
{
    if (round->player >= players->room)
        players->items = memory_extend(players->items, &players->room, round->player + 1,
                                       sizeof *players->items);
    struct player_luck *player = &players->items[round->player];
    const struct tally *whole = &round->whole;
    unsigned band = round->trials[0].band;
    tally_add(&player->bands[band * PLAYER_BANDS / TALLY_BANDS], whole);

    size_t streak = player->streak;
    struct two_ways *ways = players->streaks[player->is_winning];
#pragma GCC unroll 3
    for (size_t i = 0; i < STREAK_LENGTHS; i++)
        if (i < streak)
            tally_add(&ways[i].forwards.bands[band], whole);
    streak = round->is_won != player->is_winning ? 1 : streak + (streak < STREAK_LENGTHS);
    ways = players->streaks[round->is_won];
#pragma GCC unroll 3
    for (size_t i = 0; i < STREAK_LENGTHS; i++) {
        const struct past_round *past = &player->past[i];
        if (i < streak)
            LANES(ways[i].backwards.bands[past->band]) +=
                (tally_lanes){past->hits, past->trials - past->hits, past->expected_hits,
                              past->trials - past->expected_hits};
    }
    player->is_winning = round->is_won;
    player->streak = (uint8_t)streak;
    for (size_t i = STREAK_LENGTHS - 1; i > 0; i--)
        player->past[i] = player->past[i - 1];
    player->past[0] = (struct past_round){whole->expected_hits, (uint8_t)whole->hits,
                                          (uint8_t)round->count, (uint8_t)band};
}

static void judge_streaks(const struct players *players, bool is_in_order,
                          struct luck_result *result)
{
    static const char *const streaks[2][STREAK_LENGTHS] = {{"a loss", "two losses", "three losses"},
                                                           {"a win", "two wins", "three wins"}};
    for (size_t won = 0; won < 2; won++)
        for (size_t i = 0; i < STREAK_LENGTHS; i++)
            if (luck_weigh_two_ways(result, -log(2 * STREAK_LENGTHS), &players->streaks[won][i],
                                    is_in_order))
                text_format(&result->where, "just after %s", streaks[won][i]);
}

/* All players get the share of the last to come, as it is not known who that was. */
void players_judge(const struct players *players, const struct luck_log *whole,
                   struct luck_result results[LUCK_TESTS])
{
    size_t count = whole->player_names->count;
    double share = evidence_share((double)count);
    for (size_t i = 0; count > 1 && i < count && i < players->room; i++) {
        struct text *where =
            luck_weigh(&results[LUCK_PLAYER], share, players->items[i].bands, PLAYER_BANDS);
        if (where)
            text_format(where, "for the player \"%s\"",
                        (const char *)hashmap_key(whole->player_names, i));
    }
    judge_streaks(players, whole->is_in_order, &results[LUCK_STREAK]);
}
