/* Totals on, just under and just over a boundary: where drift, an epsilon or a disturbed carry
 * changes a coin. */
#include "lib/games/mines/compare/aim/aim.h"

#include <stdlib.h>

#define SINGLE_WINS 6000
#define LANDING_ORDERS 3000
#define SHALLOW 4
#define REPEATED_WINS 60
#define MOST_REPEATS 200
#define HISTORIES 600

/* Something that must leave the carry alone, slipped in before a history's last win. */
enum interlude {
    NO_INTERLUDE,
    LOSS,
    RELOAD_IDLE,
    RELOAD_STARTED,
    RELOAD_WINNING,
    REFUSALS,
    RESTORE,
    INTERLUDES
};

static void play_interlude(struct player *player, enum interlude interlude, const struct win *next)
{
    struct state start = {.hazards = next->state.hazards};
    if (interlude == LOSS)
        aim_play_loss(player, player->rules->money.stakes[0]);
    if (interlude == RELOAD_STARTED || interlude == REFUSALS)
        aim_play_to(player, &start, next->stake, 0, 0);
    if (interlude == RELOAD_WINNING && !next->state.banks)
        aim_play_to(player, &next->state, next->stake, 0, 0);
    if (interlude == REFUSALS) {
        aim_play_op(player, MINES_COLLECT);
        aim_play_op(player, MINES_RESTORE);
        aim_play(player, mines_reveal(player->rules, player->rules->cells));
    }
    if (interlude >= RELOAD_IDLE && interlude <= REFUSALS)
        aim_play_op(player, MINES_RELOAD);
    aim_abandon_round(player);
    if (interlude == RESTORE && mpq_sgn(player->ref->money.restore_below) > 0) {
        aim_go_broke(player, MOST_REPEATS);
        aim_play_op(player, MINES_RESTORE);
    }
}

/* Just enough for every stake of a history, so that a restore is soon in reach. */
static struct amount stakes_of(struct player *player, const struct history *history)
{
    struct amount sum = amount_from_ratio(0, 1);
    for (size_t i = 0; i < history->length; i++)
        sum = aim_plus_times(sum, player->wins[history->wins[i]].stake, 1);
    return sum;
}

static void play_history(struct player *player, const struct history *history,
                         enum interlude interlude)
{
    aim_play_episode_with(player,
                          interlude == RESTORE ? stakes_of(player, history) : player->plenty);
    size_t first = random_below(player->random, history->length);
    for (size_t i = 0; i < history->length; i++) {
        const struct win *win = &player->wins[history->wins[(first + i) % history->length]];
        if (i + 1 == history->length)
            play_interlude(player, interlude, win);
        aim_play_win(player, win);
    }
}

/* A win of whole units that ends in an auto-bank takes the same near miss down that path. */
static void bank_whole_units(struct player *player)
{
    for (size_t i = 0; i < player->win_count; i++) {
        if (player->wins[i].state.banks && player->wins[i].excess == 0) {
            aim_play_win(player, &player->wins[i]);
            return;
        }
    }
}

static void play_histories(struct player *player)
{
    size_t count;
    struct history *histories = aim_find_histories(player, &count);
    size_t wanted = aim_effort(player, HISTORIES);
    const struct history *closest = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct history *history = &histories[i];
        if (history->gap < 0 && (!closest || history->gap > closest->gap))
            closest = history;
        if (history != closest && random_below(player->random, count) >= wanted)
            continue;
        play_history(player, history, NO_INTERLUDE);
        if (history->gap < 0)
            bank_whole_units(player);
        if (history->length > 1)
            play_history(player, history, (enum interlude)(1 + i % (INTERLUDES - 1)));
    }
    /* Every interlude, on a total that the least gain or loss would tip. */
    const struct history *landing = NULL;
    for (size_t i = 0; i < count && !landing; i++)
        landing = histories[i].gap == 0 ? &histories[i] : NULL;
    for (int interlude = LOSS; interlude < INTERLUDES && !player->plan->boundary; interlude++) {
        if (closest)
            play_history(player, closest, (enum interlude)interlude);
        if (landing)
            play_history(player, landing, (enum interlude)interlude);
    }
    free(histories);
}

static void play_singles(struct player *player)
{
    size_t wanted = aim_effort(player, SINGLE_WINS);
    size_t landings = aim_effort(player, SINGLE_WINS);
    for (size_t i = 0; i < player->win_count; i++) {
        const struct win *win = &player->wins[i];
        bool lands = win->excess == 0 && landings > 0;
        landings -= lands;
        if (lands || random_below(player->random, player->win_count) < wanted / 2) {
            aim_play_episode_with(player, player->plenty);
            aim_play_win(player, win);
        }
    }
}

/* Drift depends on the path, so a short round that lands on a boundary is tried by many. */
static void play_landing_orders(struct player *player)
{
    size_t left = aim_effort(player, LANDING_ORDERS);
    for (size_t i = 0; i < player->state_count && !player->ref->uniform; i++) {
        const struct state *state = &player->states[i];
        int depth = __builtin_popcountll(state->revealed);
        for (size_t j = 0; depth > 1 && depth <= SHALLOW && j < player->win_count; j++) {
            const struct win *win = &player->wins[j];
            if (win->excess || win->state.left != state->left ||
                win->state.hazards != state->hazards)
                continue;
            for (int order = 0; order < 2 * depth; order++) {
                if (left-- == 0)
                    return;
                aim_play_episode_with(player, player->plenty);
                aim_play_win(player, &(struct win){*state, win->stake, 0});
            }
        }
    }
}

/* The same win again and again, until its carries make a whole unit. */
static void play_repeats(struct player *player)
{
    size_t left = aim_effort(player, REPEATED_WINS);
    for (size_t i = 0; left && i < player->win_count; i++) {
        const struct win *win = &player->wins[i];
        uint64_t repeats = 2;
        while (repeats <= MOST_REPEATS && 0 - win->excess * repeats > repeats)
            repeats++;
        if (win->excess == 0 || repeats > MOST_REPEATS / (player->plan->boundary ? SHALLOW : 1))
            continue;
        left--;
        aim_play_episode_with(player, player->plenty);
        while (repeats--)
            aim_play_win(player, win);
    }
}

void aim_at_totals(struct player *player)
{
    play_singles(player);
    play_landing_orders(player);
    if (player->rules->money.balance_shows_carry)
        return; /* nothing is rounded, so a run of wins meets no boundary */
    play_histories(player);
    if (player->rules->money.settlement == MONEY_CARRY)
        play_repeats(player);
}
