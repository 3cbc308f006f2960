/* A scene's payout, as the causes of money take it. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/compare/explain/scene.h"

static uint64_t cell_mask(const struct scene *scene, const struct mines_command *reveal)
{
    unsigned cell = mines_cell_of(scene->session->rules, reveal->cell);
    return reveal->op == MINES_REVEAL && cell < MINES_MAX_CELLS ? UINT64_C(1) << cell : 0;
}

/* Only a uniform board has one next multiplier. */
static void read_place(struct paid_case *payout, const struct mines_ref *ref, unsigned hazards,
                       uint64_t revealed, uint64_t last_pick)
{
    unsigned picks = (unsigned)__builtin_popcountll(revealed);
    unsigned most = ref->pays ? ref->paid_picks[hazards] : ref->cells - hazards;
    payout->cell = (struct pay_cell){(uint8_t)hazards, (uint8_t)picks};
    mines_ref_multiplier(ref, payout->previous, hazards, revealed & ~last_pick);
    if (ref->uniform && picks < most)
        mines_ref_multiplier(ref, payout->next, hazards, mines_all_cells(picks + 1));
}

static void read_round(struct paid_case *payout, const struct scene *scene)
{
    const struct mines_ref *ref = &scene->session->ref;
    uint64_t revealed = mines_ref_revealed(&scene->before);
    uint64_t last_pick = 0;
    if (scene_banked(scene))
        revealed |= cell_mask(scene, scene->command);
    for (size_t i = scene->script->count; i > 0 && !last_pick; i--)
        last_pick = cell_mask(scene, script_at(scene->script, i - 1)) & revealed;
    read_place(payout, ref, scene->before.hazards, revealed, last_pick);
    mpq_set(payout->stake, scene->before.stake);
    mpq_div(payout->multiplier, scene->session->game.banked, payout->stake);
    if (!ref->money.balance_shows_carry)
        mpq_set(payout->carry, scene->before.wallet.carry);
    money_ref_shown_balance(&ref->money, payout->exact, &scene->session->game.wallet);
    money_ref_shown_balance(&ref->money, payout->seen, &scene->before.wallet);
    mpq_sub(payout->exact, payout->exact, payout->seen);
}

static void read_request(struct paid_case *payout, const struct scene *scene)
{
    const struct mines_ref *ref = &scene->session->ref;
    const struct mines_command *pay = scene->command;
    uint64_t revealed = mines_all_cells((unsigned)pay->picks);
    read_place(payout, ref, (unsigned)pay->hazards, revealed, UINT64_C(1) << (pay->picks - 1));
    amount_to_mpq(payout->stake, &pay->amount);
    mines_ref_multiplier(ref, payout->multiplier, (unsigned)pay->hazards, revealed);
    mpq_set(payout->exact, scene->divergence->exact.values[MINES_FIELD_PAID].items[0]);
}

void scene_payout(struct paid_case *payout, const struct scene *scene)
{
    struct till till = mines_till(scene->divergence);
    paid_case_init(payout);
    (scene->command->op == MINES_PAY ? read_request : read_round)(payout, scene);
    till_read_payout(payout, till, &scene->session->ref.money);
    payout->carry_was_shown = till_showed_right(till, &mines_game, MINES_FIELD_CARRY);
}

struct tariff mines_tariff(const struct mines_ref *ref)
{
    return (struct tariff){&ref->money, ref->pays ? NULL : ref->rtp};
}
