/* A win and a loss at each hazard count and depth: every entry of the pay table. */
#include "lib/games/mines/compare/aim/round.h"

/* Of the rounds at one depth, when each round stake is played there. */
#define LOSSES_AMONG 4

/* The states of one hazard count and depth. */
struct group {
    const struct state *states;
    size_t count;
    unsigned hazards;
    unsigned depth;
};

static unsigned depth_of(const struct state *state)
{
    return (unsigned)__builtin_popcountll(state->revealed);
}

/* Start from {0}. */
static bool next_group(const struct player *player, struct group *group)
{
    size_t first = group->states ? (size_t)(group->states - player->states) + group->count : 0;
    if (first == player->state_count || player->plan->stopped)
        return false;
    const struct state *states = &player->states[first];
    *group = (struct group){states, 0, states->hazards, depth_of(states)};
    while (first + group->count < player->state_count &&
           states[group->count].hazards == group->hazards &&
           depth_of(&states[group->count]) == group->depth)
        group->count++;
    return true;
}

/* Where it is `risky`, one that still has a choice, or else NULL. */
static const struct state *any_state(struct player *player, const struct group *group, bool risky)
{
    size_t first = random_below(player->random, group->count);
    for (size_t i = 0; i < group->count; i++) {
        const struct state *state = &group->states[(first + i) % group->count];
        if (!risky || !state->banks)
            return state;
    }
    return NULL;
}

/* The largest that the cap leaves alone, so that the multiplier's last digits show. */
static struct amount largest_stake(struct player *player, const struct state *state)
{
    struct amount limit = player->top;
    mpq_t multiplier;
    mpq_t capped;
    mpq_inits(multiplier, capped, NULL);
    mines_ref_multiplier(player->ref, multiplier, state->hazards, state->revealed);
    if (aim_stake_at_cap(&player->ref->money, capped, multiplier))
        limit = aim_stake_within(&player->ref->money, capped);
    mpq_clears(multiplier, capped, NULL);
    return aim_stake_up_to(player, limit);
}

static bool win_at(struct player *player, const struct state *state, struct amount stake)
{
    aim_play_episode_for(player, stake, 1);
    bool reached = aim_play_to(player, state, stake, 0, 0);
    if (player->game->active)
        aim_play_op(player, MINES_COLLECT);
    return reached;
}

void aim_at_wins(struct player *player)
{
    struct amount least = player->rules->money.stakes[0];
    for (struct group group = {0}; next_group(player, &group);) {
        const struct state *state = any_state(player, &group, false);
        if (group.depth > 0 && !win_at(player, state, largest_stake(player, state)))
            win_at(player, state, least);
    }
}

void aim_at_small_wins(struct player *player)
{
    struct amount least = player->rules->money.stakes[0];
    for (struct group group = {0}; next_group(player, &group);) {
        const struct state *state = any_state(player, &group, false);
        if (group.depth > 0 && !win_at(player, state, aim_small_stake(player)))
            win_at(player, state, least);
        if (group.depth > 0)
            aim_play_op(player, MINES_COLLECT);
    }
}

static bool lose_at(struct player *player, const struct state *state, struct amount stake)
{
    aim_play_episode_for(player, stake, 1);
    if (!aim_play_loss_after(player, state, stake))
        return false;
    aim_play_op(player, MINES_COLLECT);
    return true;
}

void aim_at_losses(struct player *player)
{
    for (struct group group = {0}; next_group(player, &group);) {
        const struct state *state = any_state(player, &group, true);
        if (state && !lose_at(player, state, aim_round_stake(player)))
            lose_at(player, state, player->rules->money.stakes[0]);
    }
}

void aim_at_stakes_by_depth(struct player *player)
{
    const struct stakes *stakes = &player->round_stakes;
    /* A quick run keeps to the depth at which most rounds are banked. */
    for (struct group group = {0}; next_group(player, &group);) {
        if (group.depth == 0 || (player->quick && group.depth > 1))
            continue;
        for (size_t i = 0; i < stakes->count; i++) {
            win_at(player, any_state(player, &group, false), stakes->items[i]);
            const struct state *risky = any_state(player, &group, true);
            if (risky && random_one_in(player->random, LOSSES_AMONG))
                lose_at(player, risky, stakes->items[i]);
        }
    }
}
