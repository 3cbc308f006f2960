/* Long wallet histories of ordinary play, for what builds up and what nobody thought to aim at. */
#include "lib/games/mines/compare/aim/round.h"

#define LONG_HISTORY 24000
#define QUICK_HISTORY 1100
#define SHORT_HISTORY 200
#define SHORT_HISTORIES 120

static void play_idle(struct player *player)
{
    struct random *random = player->random;
    unsigned hazards = aim_any_hazards(player);
    if (random_one_in(random, 20))
        aim_play_op(player, (enum mines_op)(MINES_COLLECT + random_below(random, 3)));
    else if (!aim_play_to(player, &(struct state){.hazards = (uint8_t)hazards},
                          aim_any_stake(player), 0, 0))
        aim_play_op(player, MINES_RESTORE);
}

/* A lucky player sees the layout most of the time, and so goes deeper. */
static void play_active(struct player *player, bool lucky)
{
    struct random *random = player->random;
    uint64_t open = mines_session_open_cells(player->session);
    uint64_t safe = open & ~mines_ref_layout(player->game);
    if (random_one_in(random, 30))
        aim_play_op(player, random_one_in(random, 2) ? MINES_RELOAD : MINES_RESTORE);
    else if (random_one_in(random, 30))
        aim_play(player,
                 mines_reveal(player->rules, (unsigned)random_below(random, player->ref->cells)));
    else if (!open || random_one_in(random, 4))
        aim_play_op(player, MINES_COLLECT);
    else
        aim_play(
            player,
            mines_reveal(
                player->rules,
                mines_any_cell(random, lucky && safe && !random_one_in(random, 8) ? safe : open)));
}

static void play_on(struct player *player, size_t length, bool lucky)
{
    while (length--)
        if (player->game->active)
            play_active(player, lucky);
        else
            play_idle(player);
}

void aim_at_random(struct player *player)
{
    for (size_t i = 0; i < aim_effort(player, SHORT_HISTORIES); i++) {
        aim_play_episode_with(player, i % 2 ? player->plenty : aim_any_stake(player));
        play_on(player, SHORT_HISTORY, i % 4 == 1);
    }
    aim_play_episode_with(player, player->plenty);
    play_on(player, aim_effort(player, LONG_HISTORY), true);
}

/* Short rounds with no reset. A loss pays nothing and so shows little, so whichever round a build
 * counts up to is a win, and collected. Ordinary play follows. */
void aim_at_long_history(struct player *player)
{
    size_t length = aim_sized(player, QUICK_HISTORY, FULL_HISTORY);
    uint64_t compared = 0;
    aim_play_episode_for(player, player->modest, length);
    for (size_t made = 0; made < length && !player->plan->stopped; made++) {
        struct round round = aim_collected_round(player, random_one_in(player->random, 8) ? 2 : 1);
        round.stake = aim_small_stake(player);
        /* A closing cap may allow only the least stake. */
        bool started = aim_play_one_round(player, &round).started;
        round.stake = player->rules->money.stakes[0];
        if (started || aim_play_one_round(player, &round).started)
            aim_count_last(player, &compared);
    }
    play_on(player, SHORT_HISTORY, true);
    aim_keep_longest(player, &player->tally.history_rounds, &compared);
}
