#include "lib/games/mines/pay.h"

#include "lib/games/mines/board.h"

static bool on_board(unsigned cells, unsigned hazards, unsigned picks)
{
    return hazards > 0 && hazards < cells && picks > 0 && picks <= cells - hazards;
}

bool mines_offers_payout(const struct mines_ref *ref, unsigned hazards, unsigned picks,
                         mpq_srcptr stake)
{
    if (!ref->uniform || !on_board(ref->cells, hazards, picks) ||
        !mines_ref_offers_hazards(ref, hazards) || !money_ref_offers_stake(&ref->money, stake) ||
        !mines_ref_allows_pick(ref, hazards, picks - 1))
        return false;
    if (ref->money.cap_mode != MONEY_CAP_CLOSE)
        return true;
    /* Only a pay table can fall, and so close a pick before one that it would allow. */
    bool open = true;
    mpq_t value;
    mpq_init(value);
    for (unsigned made = ref->pays ? 0 : picks - 1; open && made < picks; made++) {
        mines_ref_multiplier(ref, value, hazards, mines_all_cells(made));
        mpq_mul(value, value, stake);
        open = mines_ref_open_at(ref, hazards, mines_all_cells(made), stake, value, made);
    }
    mpq_clear(value);
    return open;
}

bool mines_payout_at(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks,
                     mpq_srcptr stake)
{
    if (!mines_offers_payout(ref, hazards, picks, stake))
        return false;
    mpq_t paid;
    mpq_init(paid);
    mines_ref_multiplier(ref, paid, hazards, mines_all_cells(picks));
    money_ref_payout(&ref->money, paid, stake, paid);
    mpq_swap(out, paid);
    mpq_clear(paid);
    return true;
}

bool mines_pay_by_round(void *game, mines_play_command *play, const struct mines_rules *rules,
                        const struct mines_command *pay)
{
    unsigned hazards = (unsigned)pay->hazards;
    unsigned picks = (unsigned)pay->picks;
    if (rules->support != MINES_SUPPORT_UNIFORM || !on_board(rules->cells, hazards, picks) ||
        pay->negative)
        return false;
    uint64_t last_cells = mines_all_cells(hazards) << (rules->cells - hazards);
    struct mines_command reset = mines_reset(pay->amount);
    struct mines_command start = mines_start(rules, hazards, pay->amount, last_cells);
    bool active = false;
    bool accepted = play(game, &active, &reset) && play(game, &active, &start);
    for (unsigned cell = 0; accepted && cell < picks; cell++) {
        struct mines_command reveal = mines_reveal(rules, cell);
        accepted = play(game, &active, &reveal);
    }
    if (accepted && active)
        accepted = play(game, &active, &(struct mines_command){.op = MINES_COLLECT});
    return accepted;
}
