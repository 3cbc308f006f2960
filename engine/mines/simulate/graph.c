/* Every state that a random policy can reach, so that a round is a walk through a table. */
#include "engine/mines/simulate/plan.h"

#include "engine/mines/loaded.h"
#include "engine/wide/word.h"

#include <stdlib.h>

#define MAX_STATES (UINT32_C(1) << 16)
#define MAX_ENDINGS (UINT32_C(1) << 15)
#define MAX_MOVES (UINT32_C(1) << MOVE_TARGET_BITS)
#define SLOT_BITS 17
/* On a weighted support each state costs a scan of its layouts. */
#define MAX_SCANNED_LAYOUTS (UINT64_C(1) << 26)

struct slot {
    uint64_t
        revealed; /* 0 when free: only the start has nothing revealed, and no move leads there */
    mines_simulate_move arrival;
};

struct builder {
    struct mines_simulate_plan *plan;
    struct mines_engine game;
    uint32_t state_count;
    uint32_t state_limit;
    uint32_t move_count;
    uint32_t ending_count;
    struct slot slots[1 << SLOT_BITS];
};

static struct slot *find_slot(struct builder *builder, uint64_t revealed)
{
    uint64_t index = word_hash(revealed, SLOT_BITS);
    while (builder->slots[index].revealed != 0 && builder->slots[index].revealed != revealed)
        index = (index + 1) % (1 << SLOT_BITS);
    return &builder->slots[index];
}

/* The move that leads back reveals a cell again, which is known to be safe. */
static mines_simulate_move add_ending(struct builder *builder)
{
    struct mines_simulate_plan *plan = builder->plan;
    const struct mines_engine_round *round = &builder->game.round;
    uint32_t ending = builder->ending_count++;
    plan->endings[ending] = round->left;
    plan->moves[ending] = move_to(ending, 0) | word_lowest_bit(round->revealed);
    plan->depth = round->picks > plan->depth ? round->picks : plan->depth;
    return move_to(ending, 0);
}

/* Adds the game's state and all that follows from it. `arrival` becomes the move that leads here,
 * less its cell. */
/* NOLINTNEXTLINE(misc-no-recursion): one level a reveal */
static bool add_state(struct builder *builder, mines_simulate_move *arrival, bool goes_on)
{
    struct mines_simulate_plan *plan = builder->plan;
    const struct mines_engine_round here = builder->game.round;
    if (builder->state_count++ == builder->state_limit || builder->ending_count == MAX_ENDINGS)
        return false;
    if (!goes_on) {
        *arrival = add_ending(builder);
        return true;
    }
    uint32_t next = builder->move_count;
    builder->move_count += word_count_bits(here.open);
    if (builder->move_count > MAX_MOVES)
        return false;
    *arrival = move_to(next, word_count_bits(here.open));
    for (uint64_t open = here.open; open != 0; open &= open - 1) {
        unsigned cell = word_lowest_bit(open);
        struct slot *slot = find_slot(builder, here.revealed | word_bit(cell));
        if (slot->revealed == 0) {
            slot->revealed = here.revealed | word_bit(cell);
            builder->game.round = here;
            if (!add_state(builder, &slot->arrival,
                           mines_simulate_advance(plan, &builder->game, cell)))
                return false;
        }
        plan->moves[next++] = slot->arrival | cell;
    }
    return true;
}

static uint32_t state_limit(const struct mines_engine_support *support)
{
    uint64_t affordable = MAX_SCANNED_LAYOUTS / (support->count + 1);
    return affordable < MAX_STATES ? (uint32_t)affordable : MAX_STATES;
}

bool mines_simulate_build_graph(struct mines_simulate_plan *plan)
{
    struct builder *builder = calloc(1, sizeof *builder);
    plan->endings = calloc(MAX_ENDINGS, sizeof *plan->endings);
    plan->moves = calloc(MAX_MOVES, sizeof *plan->moves);
    bool built = builder != NULL && plan->endings != NULL && plan->moves != NULL;
    if (built) {
        builder->plan = plan;
        builder->game = plan->start;
        builder->state_limit = state_limit(plan->start.round.support);
        builder->ending_count = 1;
        builder->move_count = MAX_ENDINGS; /* endings come first */
        built = add_state(builder, &plan->opening, true);
    }
    free(builder);
    return built;
}
