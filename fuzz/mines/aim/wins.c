/* The distinct ways to be paid: one state for each value, at each telling stake. */
#include "fuzz/mines/aim/aim.h"
#include "spec/io/memory.h"

#include <stdlib.h>

#define MOST_WINS 20000
#define SHORT_WINS 64

static bool pays(struct player *player, struct win *win)
{
    const struct mines_ref *ref = player->ref;
    mpq_ptr stake = player->before;
    mpq_ptr total = player->total;
    amount_to_mpq(stake, &win->stake);
    state_value(player, total, &win->state, stake);
    if (ref->cap_mode == MINES_CAP_CLOSE) {
        mpq_ptr cap = player->table->amount;
        mines_ref_cap(ref, cap, stake);
        if (mpq_cmp(total, cap) > 0)
            return false;
    }
    mines_ref_gross(ref, total, stake, total);
    excess_of(player, total, total);
    mpz_mul_2exp(mpq_numref(total), mpq_numref(total), 64);
    mpz_fdiv_q(mpq_numref(total), mpq_numref(total), mpq_denref(total));
    win->excess = mpz_get_ui(mpq_numref(total));
    mpq_set_ui(total, 0, 1);
    return true;
}

static bool same_value(const struct state *a, const struct state *b)
{
    return a->left == b->left && a->hazards == b->hazards && a->banks == b->banks;
}

/* Records a state in a table of those seen, unless one of the same value is there. */
static bool first_of_value(const struct state **seen, size_t size, const struct state *state)
{
    struct random hash = {state->left * MINES_MAX_CELLS + state->hazards};
    size_t at = random_below(&hash, size);
    while (seen[at] && !same_value(seen[at], state))
        at = at + 1 < size ? at + 1 : 0;
    if (seen[at])
        return false;
    seen[at] = state;
    return true;
}

void find_wins(struct player *player)
{
    size_t size = 2 * player->state_count + 1;
    const struct state **seen = memory_zeroed(size, sizeof(const struct state *));
    for (size_t i = 0; i < player->state_count && player->win_count < MOST_WINS; i++) {
        const struct state *state = &player->states[i];
        if (!state->revealed || !first_of_value(seen, size, state))
            continue;
        struct amount stakes[MINES_MAX_STAKES];
        size_t count = telling_stakes(player, stakes, state);
        player->wins = memory_reserve(player->wins, &player->win_capacity,
                                      player->win_count + count, sizeof *player->wins);
        for (size_t j = 0; j < count; j++) {
            struct win *win = &player->wins[player->win_count];
            *win = (struct win){*state, stakes[j], 0};
            player->win_count += pays(player, win);
        }
    }
    free(seen);
}

const struct win *carrying_win(struct player *player)
{
    size_t count = player->win_count < SHORT_WINS ? player->win_count : SHORT_WINS;
    const struct win *best = NULL;
    /* The largest of a few, so that counting the carry where it does not belong shows. */
    for (size_t tries = 0; count && tries < SHORT_WINS; tries++) {
        const struct win *win = &player->wins[random_below(player->random, count)];
        if (!best || win->excess > best->excess)
            best = win;
        if (best->excess > UINT64_MAX / 2)
            break;
    }
    return best;
}
