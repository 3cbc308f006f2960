/* Finding the reachable states, and touring them. They are found at the least stake, which a payout
 * cap hinders least. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/hashmap.h"
#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

#define MOST_STATES 250000
/* Below this many, every state is visited even in a quick run. */
#define FEW_STATES 64
#define SAMPLED_STATES 12000
#define TOURED_SAMPLES 6000
#define ROUNDS_IN_EPISODE 3

static struct mines_choices choices_at(struct player *player, unsigned hazards, uint64_t revealed)
{
    return mines_positions_choices(player->session->positions, player->ref, hazards, revealed,
                                   player->ref->money.stakes[0]);
}

static struct state make_state(struct player *player, unsigned hazards, uint64_t revealed,
                               unsigned last)
{
    return (struct state){revealed, mines_ref_weight(player->ref, hazards, revealed),
                          (uint8_t)hazards, (uint8_t)last,
                          choices_at(player, hazards, revealed).must_bank};
}

static void add_state(struct player *player, struct state state)
{
    player->states = memory_reserve(player->states, &player->state_capacity,
                                    player->state_count + 1, sizeof *player->states);
    player->states[player->state_count++] = state;
}

static uint64_t open_cells(struct player *player, const struct state *state)
{
    if (state->banks && !player->ref->waits_for_collect)
        return 0;
    return choices_at(player, state->hazards, state->revealed).open;
}

/* Breadth first, until the list holds `limit`. Returns whether that was all of them. */
static bool search(struct player *player, struct hashmap *seen, size_t first, size_t limit)
{
    for (size_t at = first; at < player->state_count; at++) {
        struct state from = player->states[at];
        for (uint64_t open = open_cells(player, &from); open; open &= open - 1) {
            unsigned cell = mines_any_cell(NULL, open);
            uint64_t revealed = from.revealed | UINT64_C(1) << cell;
            if (player->state_count >= limit)
                return false;
            if (hashmap_add_if_new(seen, &revealed))
                add_state(player, make_state(player, from.hazards, revealed, cell));
        }
    }
    return true;
}

/* Random paths to the end of a round, so that every depth is there. */
static void wander(struct player *player, struct hashmap *seen, size_t first, size_t steps)
{
    for (size_t taken = 0; taken < steps; taken++) {
        struct state state = player->states[first];
        for (uint64_t open; (open = open_cells(player, &state)); taken++) {
            unsigned cell = mines_any_cell(player->random, open);
            state = make_state(player, state.hazards, state.revealed | UINT64_C(1) << cell, cell);
            if (hashmap_add_if_new(seen, &state.revealed))
                add_state(player, state);
        }
    }
}

static int by_depth(const void *a, const void *b)
{
    const struct state *left = a;
    const struct state *right = b;
    int deeper = __builtin_popcountll(left->revealed) - __builtin_popcountll(right->revealed);
    if (deeper || left->hazards != right->hazards)
        return deeper ? deeper : left->hazards - right->hazards;
    return (left->revealed > right->revealed) - (left->revealed < right->revealed);
}

/* Searches up to `limit` states in all or, with `samples`, about so many for each hazard count. */
static bool gather(struct player *player, size_t limit, size_t samples)
{
    bool complete = true;
    player->state_count = 0;
    for (unsigned hazards = 1; hazards < player->ref->cells && (complete || samples); hazards++) {
        if (!player->ref->hazards_offered[hazards])
            continue;
        struct state start = make_state(player, hazards, 0, 0);
        if (start.banks)
            continue; /* D5 */
        size_t first = player->state_count;
        struct hashmap seen = {.key_size = sizeof start.revealed};
        add_state(player, start);
        if (!search(player, &seen, first, samples ? first + samples / 2 : limit)) {
            complete = false;
            wander(player, &seen, first, samples / 2);
        }
        hashmap_free(&seen);
    }
    return complete;
}

static void find_depths(struct player *player)
{
    memset(player->deepest, 0, sizeof player->deepest);
    memset(player->risky_depths, 0, sizeof player->risky_depths);
    for (size_t i = 0; i < player->state_count; i++) {
        const struct state *state = &player->states[i];
        int depth = __builtin_popcountll(state->revealed);
        if (depth == 0)
            player->all_weight[state->hazards] = state->left;
        player->deepest[state->hazards] = (uint8_t)depth;
        player->risky_depths[state->hazards] |= (uint64_t)!state->banks << depth;
    }
}

void aim_find_states(struct player *player)
{
    size_t offered = 0;
    for (unsigned hazards = 1; hazards < player->ref->cells; hazards++)
        offered += player->ref->hazards_offered[hazards];
    bool samples_only = player->quick || player->plan->boundary;
    size_t limit = FEW_STATES + aim_effort(player, samples_only ? TOURED_SAMPLES : MOST_STATES);
    player->all_states = gather(player, limit, 0);
    if (!player->all_states)
        gather(player, 0, 4 + aim_effort(player, SAMPLED_STATES) / (offered ? offered : 1));
    if (player->state_count)
        qsort(player->states, player->state_count, sizeof *player->states, by_depth);
    find_depths(player);
}

/* Collecting there shows a fault even in a build that reports nothing but its balance. */
static void visit(struct player *player, const struct state *state, uint64_t *visited)
{
    const struct mines_rules *rules = player->rules;
    struct amount stake =
        mines_ref_stakes_choose_alike(player->ref) ? aim_any_stake(player) : rules->money.stakes[0];
    if (aim_play_to(player, state, stake, 0, 0))
        aim_count_last(player, visited);
    if (!player->game->active)
        return;
    uint64_t closed = mines_all_cells(rules->cells) & ~state->revealed &
                      ~mines_session_open_cells(player->session);
    for (; closed; closed &= closed - 1)
        aim_play(player, mines_reveal(rules, mines_any_cell(NULL, closed)));
    aim_play_op(player, MINES_COLLECT);
    aim_abandon_round(player);
}

void aim_at_states(struct player *player)
{
    size_t count = player->state_count;
    size_t toured = aim_effort(player, TOURED_SAMPLES);
    uint64_t visited = 0;
    if (player->all_states || toured > count)
        toured = count;
    for (size_t i = 0; i < toured && !player->plan->stopped; i++) {
        if (i % ROUNDS_IN_EPISODE == 0)
            aim_play_episode_with(player, player->plenty);
        visit(player, &player->states[i * count / toured], &visited);
    }
    aim_keep_longest(player, &player->tally.states, &visited);
}
