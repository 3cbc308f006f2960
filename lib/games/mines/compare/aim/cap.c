/* The choices closest to the cap on either side, with and without a carry. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define STATES_SEARCHED 30000
#define CHOICES_PLAYED 400
#define FEWEST_CHOICES 8
/* No cap is tested by a choice worth less than this share of it. */
#define FAR_BELOW 0.5

struct choice {
    const struct state *state;
    struct amount stake;
    unsigned cell;
    double excess; /* the value that it leads to, over the cap, less 1 */
    uint64_t shuffle;
};

struct choices {
    struct choice *items;
    size_t count;
    size_t capacity;
};

static int by_closeness(const void *a, const void *b)
{
    const struct choice *x = a;
    const struct choice *y = b;
    if (fabs(x->excess) != fabs(y->excess))
        return fabs(x->excess) < fabs(y->excess) ? -1 : 1;
    return (x->shuffle > y->shuffle) - (x->shuffle < y->shuffle);
}

/* Sorts, and drops all but the closest, so that memory stays small. */
static void keep_closest(struct choices *choices, size_t kept)
{
    if (choices->count)
        qsort(choices->items, choices->count, sizeof *choices->items, by_closeness);
    if (choices->count > kept)
        choices->count = kept;
}

static void add_choice(struct choices *side, struct choice choice)
{
    if (side->count >= 4 * CHOICES_PLAYED)
        keep_closest(side, CHOICES_PLAYED);
    side->items = memory_reserve(side->items, &side->capacity, side->count + 1, sizeof choice);
    side->items[side->count++] = choice;
}

/* `sides` holds the choices below, on and above the cap. */
static void weigh(struct player *player, struct choices sides[3], const struct state *state,
                  unsigned cell)
{
    const struct mines_ref *ref = player->ref;
    mpq_t multiplier;
    mpq_t stake;
    mpq_t cap;
    mpq_t excess;
    mpq_inits(multiplier, stake, cap, excess, NULL);
    mines_ref_multiplier(ref, multiplier, state->hazards, state->revealed | UINT64_C(1) << cell);
    struct stakes stakes = {.money = &ref->money};
    if (ref->money.cap_basis != MONEY_CAP_MULTIPLE ||
        mpq_get_d(multiplier) >= FAR_BELOW * mpq_get_d(ref->money.cap))
        aim_stakes_add_telling(&stakes, multiplier);
    for (size_t i = 0; i < stakes.count; i++) {
        amount_to_mpq(stake, &stakes.items[i]);
        money_ref_cap(&ref->money, cap, stake);
        mpq_mul(excess, multiplier, stake);
        mpq_sub(excess, excess, cap);
        mpq_div(excess, excess, cap);
        if (mpq_get_d(excess) >= -FAR_BELOW)
            add_choice(&sides[1 + mpq_sgn(excess)],
                       (struct choice){state, stakes.items[i], cell, mpq_get_d(excess),
                                       random_next(player->random)});
    }
    aim_stakes_free(&stakes);
    mpq_clears(multiplier, stake, cap, excess, NULL);
}

static void find_choices(struct player *player, struct choices sides[3])
{
    const struct mines_ref *ref = player->ref;
    size_t stride =
        1 + player->state_count / (MINES_MAX_CELLS + aim_effort(player, STATES_SEARCHED));
    for (size_t i = 0; i < player->state_count; i += stride) {
        const struct state *state = &player->states[i];
        if (!mines_ref_allows_pick(ref, state->hazards,
                                   (unsigned)__builtin_popcountll(state->revealed)))
            continue;
        for (uint64_t rest = mines_all_cells(ref->cells) & ~state->revealed; rest;) {
            unsigned cell = mines_any_cell(player->random, rest);
            if (mines_ref_uncertain_at(ref, state->hazards, state->revealed, cell))
                weigh(player, sides, state, cell);
            /* On a uniform board one cell stands for all. */
            rest = ref->uniform ? 0 : rest & ~(UINT64_C(1) << cell);
        }
    }
}

static void play_choice(struct player *player, const struct choice *choice, bool with_carry,
                        bool safe)
{
    uint64_t cell = UINT64_C(1) << choice->cell;
    aim_play_episode_with(player, aim_plus_times(player->plenty, choice->stake, 1));
    if (with_carry && player->win_count)
        aim_play_win(player, aim_carrying_win(player));
    aim_play_to(player, choice->state, choice->stake, safe ? cell : 0, safe ? 0 : cell);
    aim_play(player, mines_reveal(player->rules, choice->cell));
    aim_play_op(player, MINES_COLLECT);
}

void aim_at_cap(struct player *player)
{
    if (player->ref->money.cap_mode == MONEY_CAP_NONE)
        return;
    struct choices sides[3] = {{0}};
    find_choices(player, sides);
    for (struct choices *side = sides; side < sides + COUNT_OF(sides); side++) {
        keep_closest(side, FEWEST_CHOICES + aim_effort(player, CHOICES_PLAYED));
        for (size_t i = 0; i < side->count; i++) {
            play_choice(player, &side->items[i], false, true);
            play_choice(player, &side->items[i], true, true);
            play_choice(player, &side->items[i], i % 2, false);
        }
        free(side->items);
    }
}
