/* Commands that come too late or too often, and must change nothing. */
#include "lib/games/mines/compare/aim/round.h"

enum way { COLLECTED, LOST, LOST_AT_ONCE, RELOADED, PLAYED_OUT, WAYS };

/* Odd and even, since a fault may undo itself. A quick run leaves out the last. */
static const unsigned click_counts[] = {3, 12, 300};

static struct round small_round(struct player *player, unsigned picks)
{
    struct round round = aim_collected_round(player, picks);
    round.stake = aim_small_stake(player);
    return round;
}

/* A round that ends in this way, one late command so many times, another, and the same bet again. */
static void play_late(struct player *player, enum way way, enum afterthought first, unsigned times,
                      enum afterthought second)
{
    const struct round round = small_round(player, 1 + (unsigned)random_below(player->random, 2));
    struct round ended = round;
    if (way == LOST || way == LOST_AT_ONCE)
        ended.ending = END_LOSS;
    if (way == RELOADED)
        ended.ending = END_RELOAD;
    if (way == LOST_AT_ONCE || way == PLAYED_OUT)
        ended.picks = way == PLAYED_OUT ? MINES_MAX_CELLS : 0;
    aim_play_episode_for(player, round.stake, 2);
    struct played played = aim_play_one_round(player, &ended);
    while (times--)
        aim_play_afterthought(player, &played, first);
    aim_play_afterthought(player, &played, second);
    aim_play_one_round(player, &round);
}

static size_t click_count_kinds(const struct player *player)
{
    return COUNT_OF(click_counts) - (player->thrift > 1);
}

void aim_at_afterthoughts(struct player *player)
{
    for (enum way way = 0; way < WAYS; way++) {
        for (enum afterthought first = AFTER_COLLECT; first < AFTERTHOUGHTS; first++) {
            for (enum afterthought second = 0; second < AFTERTHOUGHTS; second++)
                play_late(player, way, first, 1, second);
            for (size_t i = 0; i < click_count_kinds(player); i++)
                play_late(player, way, first, click_counts[i], AFTER_NOTHING);
        }
    }
}

/* Before, between and after two picks. The round is won and then lost, as each hides some faults. */
static void repeat_slip(struct player *player, enum slip slip, unsigned times)
{
    for (unsigned after = 0; after <= 2; after++) {
        struct round round = small_round(player, 2);
        round.slip = slip;
        round.slip_after = after;
        round.slip_again = times - 1;
        aim_play_episode_for(player, round.stake, 2);
        aim_play_one_round(player, &round);
        round.ending = END_LOSS;
        aim_play_one_round(player, &round);
    }
}

void aim_at_repeated_slips(struct player *player)
{
    for (size_t i = 0; i < click_count_kinds(player); i++)
        for (enum slip slip = SLIP_DOUBLE_CLICK; slip < SLIPS; slip++)
            repeat_slip(player, slip, click_counts[i]);
}
