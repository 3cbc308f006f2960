/* The distinct ways to be paid: one state for each value, at each telling stake. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/hashmap.h"
#include "lib/io/memory.h"

#define MOST_WINS 20000
#define SHORT_WINS 64
#define LANDING_STAKES 16

static bool pays(const struct player *player, struct win *win, mpq_srcptr multiplier)
{
    const struct mines_ref *ref = player->ref;
    mpq_t stake;
    mpq_t total;
    mpq_t cap;
    mpq_inits(stake, total, cap, NULL);
    amount_to_mpq(stake, &win->stake);
    mpq_mul(total, multiplier, stake);
    money_ref_cap(&ref->money, cap, stake);
    bool open = ref->money.cap_mode != MONEY_CAP_CLOSE || mpq_cmp(total, cap) <= 0;
    money_ref_gross(&ref->money, total, stake, total);
    aim_excess_of(player, total, total);
    mpz_mul_2exp(mpq_numref(total), mpq_numref(total), 64);
    mpz_fdiv_q(mpq_numref(total), mpq_numref(total), mpq_denref(total));
    win->excess = mpz_get_ui(mpq_numref(total));
    mpq_clears(stake, total, cap, NULL);
    return open;
}

static void add_wins(struct player *player, const struct state *state)
{
    mpq_t multiplier;
    mpq_init(multiplier);
    mines_ref_multiplier(player->ref, multiplier, state->hazards, state->revealed);
    struct stakes stakes = {.money = &player->ref->money};
    aim_stakes_add_telling(&stakes, multiplier);
    aim_stakes_add_landings(&stakes, player->random, multiplier,
                            aim_effort(player, LANDING_STAKES));
    player->wins = memory_reserve(player->wins, &player->win_capacity,
                                  player->win_count + stakes.count, sizeof *player->wins);
    for (size_t i = 0; i < stakes.count; i++) {
        struct win *win = &player->wins[player->win_count];
        *win = (struct win){*state, stakes.items[i], 0};
        player->win_count +=
            amount_compare(&win->stake, &player->top) <= 0 && pays(player, win, multiplier);
    }
    aim_stakes_free(&stakes);
    mpq_clear(multiplier);
}

void aim_find_wins(struct player *player)
{
    player->win_count = 0;
    struct hashmap seen = {.key_size = sizeof(uint64_t[3])};
    for (size_t i = 0; i < player->state_count && player->win_count < MOST_WINS; i++) {
        const struct state *state = &player->states[i];
        uint64_t value[3] = {state->left, state->hazards, state->banks};
        if (state->revealed && hashmap_add_if_new(&seen, value))
            add_wins(player, state);
    }
    hashmap_free(&seen);
}

const struct win *aim_carrying_win(struct player *player)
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
