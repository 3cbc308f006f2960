/* Counts what each command exercises. A count is kept only if the build's answer is compared. */
#include "lib/games/mines/compare/aim/aim.h"

/* 1e-12 of a unit. */
#define NEAR_MISS_DIGITS 12

const struct event mines_compared_events[COMPARED_COUNT] = {
    [COMPARED_REFUSAL] = {"refusal", "D6", "no command was refused (D6)"},
    [COMPARED_LOSS] = {"loss", "M6", "no round was lost (M6)"},
    [COMPARED_AUTO_BANK] = {"auto_bank", "M9", "auto-bank never happened under these rules (M9)"},
    [COMPARED_RESTORE] = {"restore", "M13", "a restore was never allowed under these rules (M13)"},
    [COMPARED_RELOAD] = {"reload", "M15", "no round was reloaded (M15)"},
    [COMPARED_WHOLE_TOTAL] = {"whole_total", "M10",
                              "no total landed exactly on a whole unit (M10)"},
    [COMPARED_TIE] = {"rounding_tie", "D12",
                      "no return was an exact rounding tie under these rules (D12)"},
    [COMPARED_NEAR_MISS] = {"near_miss", "M10",
                            "no total missed a rounding boundary by less than 1e-12, so a "
                            "smaller epsilon would go unseen (M10)"},
    [COMPARED_CAP_REACHED] = {"cap_passed", "M7", "cap never reached under these rules (M7)"},
    [COMPARED_CAP_ON] = {"cap_on", "M7",
                         "no choice was worth exactly the cap under these rules (M7)"},
    [COMPARED_CAP_AUTO_BANK] = {"cap_auto_bank", "M9", "the cap never caused an auto-bank (M9)"},
};

void aim_want_events(struct player *player)
{
    const struct mines_ref *ref = player->ref;
    bool rounds = !ref->money.balance_shows_carry;
    const bool wanted[COMPARED_COUNT] = {
        [COMPARED_REFUSAL] = true,
        [COMPARED_LOSS] = true,
        [COMPARED_AUTO_BANK] = !ref->waits_for_collect,
        [COMPARED_RESTORE] = mpq_sgn(ref->money.restore_below) > 0,
        [COMPARED_RELOAD] = true,
        [COMPARED_WHOLE_TOTAL] = rounds && !aim_rounds_at_ties(&ref->money),
        [COMPARED_TIE] = aim_rounds_at_ties(&ref->money),
        [COMPARED_NEAR_MISS] = rounds,
        [COMPARED_CAP_REACHED] = ref->money.cap_mode != MONEY_CAP_NONE,
        [COMPARED_CAP_ON] = ref->money.cap_mode == MONEY_CAP_CLOSE,
        [COMPARED_CAP_AUTO_BANK] =
            ref->money.cap_mode == MONEY_CAP_CLOSE && !ref->waits_for_collect,
    };
    for (size_t event = 0; event < COMPARED_COUNT; event++)
        if (wanted[event])
            plan_want(player->plan, event);
}

static unsigned size_of(uint64_t cells)
{
    return (unsigned)__builtin_popcountll(cells);
}

static void tally_rounding(struct player *player)
{
    const struct money_ref *money = &player->ref->money;
    const struct mines_ref_game *game = player->game;
    mpq_ptr excess = player->excess;
    if (money->settlement == MONEY_CARRY) {
        mpq_div(excess, game->wallet.carry, money->unit);
    } else {
        money_ref_gross(money, excess, game->stake, game->banked);
        aim_excess_of(player, excess, excess);
    }
    if (mpq_sgn(excess) == 0)
        plan_hit(player->plan,
                 aim_rounds_at_ties(&player->ref->money) ? COMPARED_TIE : COMPARED_WHOLE_TOTAL);
    mpz_sub(mpq_numref(excess), mpq_denref(excess), mpq_numref(excess));
    double miss = mpq_get_d(excess);
    size_t digits = 0;
    while (digits + 1 < MISS_DIGITS && (miss *= 10) < 1)
        digits++;
    plan_count(player->plan, &player->tally.misses[digits]);
    if (digits >= NEAR_MISS_DIGITS)
        plan_hit(player->plan, COMPARED_NEAR_MISS);
}

static void tally_win(struct player *player, uint64_t revealed)
{
    struct pay_cell cell = {(uint8_t)player->game->hazards, (uint8_t)size_of(revealed)};
    plan_payout(player->plan, cell);
    plan_count(player->plan, &player->tally.won[cell.hazards][cell.picks]);
    if (!player->ref->money.balance_shows_carry)
        tally_rounding(player);
}

/* For a cell that is not open: whether nothing but the cap can have closed it. */
static bool closed_by_cap(const struct player *player, uint64_t revealed, unsigned cell)
{
    const struct mines_ref *ref = player->ref;
    unsigned hazards = player->game->hazards;
    return ref->money.cap_mode == MONEY_CAP_CLOSE &&
           mines_ref_allows_pick(ref, hazards, size_of(revealed)) &&
           mines_ref_uncertain_at(ref, hazards, revealed, cell);
}

static void tally_cap(struct player *player, uint64_t revealed)
{
    const struct mines_ref_game *game = player->game;
    int order = mpq_cmp(game->active ? game->value : game->banked, player->cap);
    if (order >= 0)
        plan_hit(player->plan, order == 0 ? COMPARED_CAP_ON : COMPARED_CAP_REACHED);
    for (unsigned cell = 0; !game->active && cell < player->ref->cells; cell++) {
        if (closed_by_cap(player, revealed, cell)) {
            plan_hit(player->plan, COMPARED_CAP_REACHED);
            plan_hit(player->plan, COMPARED_CAP_AUTO_BANK);
            return;
        }
    }
}

static void tally_reveal(struct player *player, unsigned cell, const struct before *before)
{
    const struct mines_ref_game *game = player->game;
    uint64_t revealed = before->revealed | UINT64_C(1) << cell;
    if (!game->active && mpq_sgn(game->banked) == 0) {
        plan_hit(player->plan, COMPARED_LOSS);
        plan_count(player->plan, &player->tally.lost[game->hazards][size_of(before->revealed)]);
        return;
    }
    if (!game->active) {
        plan_hit(player->plan, COMPARED_AUTO_BANK);
        tally_win(player, revealed);
    }
    if (player->ref->money.cap_mode != MONEY_CAP_NONE)
        tally_cap(player, revealed);
}

void aim_tally_command(struct player *player, const struct mines_command *command,
                       const struct before *before, bool accepted)
{
    unsigned cell = mines_cell_of(player->rules, command->cell);
    bool picks = command->op == MINES_REVEAL && !mines_command_is_stray(command);
    plan_count(player->plan, player->steps_compared);
    if (!accepted) {
        plan_hit(player->plan, COMPARED_REFUSAL);
        if (picks && before->active && closed_by_cap(player, before->revealed, cell))
            plan_hit(player->plan, COMPARED_CAP_REACHED);
    } else if (picks) {
        tally_reveal(player, cell, before);
    } else if (command->op == MINES_COLLECT && before->revealed) {
        tally_win(player, before->revealed);
    } else if (command->op == MINES_RESTORE) {
        plan_hit(player->plan, COMPARED_RESTORE);
    } else if (command->op == MINES_RELOAD && before->active) {
        plan_hit(player->plan, COMPARED_RELOAD);
    }
}
