/* Playing on our own reference, and counting what each command exercises. */
#include "fuzz/mines/aim/aim.h"

#define NEAR_MISS 1e-12

size_t effort(const struct player *player, size_t full)
{
    return (full + player->thrift - 1) / player->thrift;
}

/* `player->before` holds the carry from before the command. */
static void count_settlement(struct player *player)
{
    const struct mines_ref *ref = player->ref;
    mines_ref_gross(ref, player->total, player->game->stake, player->game->banked);
    mpq_add(player->total, player->total, player->before);
    excess_of(player, player->total, player->total);
    if (mpq_sgn(player->total) == 0)
        plan_hit(player->plan, ref->settlement >= MINES_HALF_UP ? AIM_TIE : AIM_WHOLE_TOTAL);
    mpz_sub(mpq_numref(player->total), mpq_denref(player->total), mpq_numref(player->total));
    double miss = mpq_get_d(player->total);
    if (miss < NEAR_MISS)
        plan_hit(player->plan, AIM_NEAR_MISS);
    if (miss < player->closest_miss)
        player->closest_miss = miss;
}

static void count_cap(struct player *player, uint64_t revealed, bool banked)
{
    const struct mines_ref *ref = player->ref;
    const struct mines_ref_game *game = player->game;
    mines_ref_cap(ref, player->total, game->stake);
    int order = mpq_cmp(banked ? game->banked : game->value, player->total);
    if (order >= 0)
        plan_hit(player->plan, order == 0 ? AIM_CAP_ON : AIM_CAP_REACHED);
    for (unsigned cell = 0; banked && cell < ref->cells; cell++) {
        if (mines_ref_uncertain_at(ref, game->hazards, revealed, cell)) {
            plan_hit(player->plan, AIM_CAP_AUTO_BANK);
            return;
        }
    }
}

static void count_reveal(struct player *player, unsigned cell, uint64_t revealed, bool accepted)
{
    const struct mines_ref_game *game = player->game;
    if (!accepted) {
        if (mines_ref_is_uncertain(player->ref, game, cell))
            plan_hit(player->plan, AIM_CAP_REACHED);
        return;
    }
    bool banked = mpq_sgn(game->banked) > 0;
    if (!game->active)
        plan_hit(player->plan, banked ? AIM_AUTO_BANK : AIM_LOSS);
    if (banked)
        count_settlement(player);
    if (player->ref->cap_mode != MINES_CAP_NONE)
        count_cap(player, revealed | UINT64_C(1) << cell, banked);
}

bool play(struct player *player, struct mines_command command)
{
    bool was_active = player->game->active;
    uint64_t revealed = mines_ref_revealed(player->game);
    mpq_set(player->before, player->game->carry);
    bool accepted = mines_table_play(player->table, &command);
    plan_add(player->plan, &command);

    if (command.op == MINES_REVEAL)
        count_reveal(player, mines_cell_of(player->rules, command.cell), revealed, accepted);
    if (!accepted)
        plan_hit(player->plan, AIM_REFUSAL);
    else if (command.op == MINES_COLLECT)
        count_settlement(player);
    else if (command.op == MINES_RESTORE)
        plan_hit(player->plan, AIM_RESTORE);
    else if (command.op == MINES_RELOAD && was_active)
        plan_hit(player->plan, AIM_RELOAD);
    return accepted;
}

bool play_op(struct player *player, enum mines_op op)
{
    return play(player, (struct mines_command){.op = op});
}

void play_episode_with(struct player *player, struct amount balance)
{
    plan_episode(player->plan);
    play(player, mines_reset(balance));
}

bool play_to(struct player *player, const struct state *state, struct amount stake, uint64_t safe,
             uint64_t mined)
{
    uint64_t layout = mines_find_layout(player->ref, player->random, state->hazards,
                                        state->revealed | safe, mined);
    if (!layout || !play(player, mines_start(player->rules, state->hazards, stake, layout)))
        return false;
    /* In a random order, since rounding error depends on it. */
    uint64_t last = state->banks ? UINT64_C(1) << state->last : 0;
    for (uint64_t rest = state->revealed; rest;) {
        unsigned cell = mines_any_cell(player->random, rest == last ? last : rest & ~last);
        if (!play(player, mines_reveal(player->rules, cell)))
            return false;
        rest &= ~(UINT64_C(1) << cell);
    }
    return true;
}

void play_win(struct player *player, const struct win *win)
{
    play_to(player, &win->state, win->stake, 0, 0);
    if (player->game->active)
        play_op(player, MINES_COLLECT);
}

void play_loss(struct player *player)
{
    if (player->win_count == 0)
        return;
    const struct state start = {.hazards = player->wins[0].state.hazards};
    mpq_srcptr stake = player->ref->stakes[0];
    mpq_mul(player->total, player->ref->rtp, stake);
    uint64_t open = mines_ref_open_cells_at(player->ref, start.hazards, 0, stake, player->total);
    while (open) {
        unsigned cell = mines_any_cell(player->random, open);
        open &= ~(UINT64_C(1) << cell);
        if (play_to(player, &start, player->rules->stakes[0], 0, UINT64_C(1) << cell)) {
            play(player, mines_reveal(player->rules, cell));
            return;
        }
    }
}
