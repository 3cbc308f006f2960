#include "engine/mines/payout.h"

void mines_engine_exact_multiplier(const struct mines_engine *game, struct wide_fraction *out,
                                   unsigned picks, uint64_t left)
{
    const struct mines_engine_support *support = game->round.support;
    if (support->pays != NULL) {
        money_widen(out, &mines_engine_pay(support, picks)->exact);
        return;
    }
    wide_multiply_word(&out->num, &game->rules->rtp.exact.num, support->total);
    wide_multiply_word(&out->den, &game->rules->rtp.exact.den, left);
}

bool mines_engine_exact_within_cap(const struct mines_engine *game, uint64_t left)
{
    struct wide_fraction multiplier;
    mines_engine_exact_multiplier(game, &multiplier, game->round.picks + 1, left);
    return money_engine_exact_within_cap(&game->rules->money, &game->round.stake, &multiplier);
}

/* From the support's table if it has one, and otherwise worked out in `room`. */
static const uint64_t *find_share(const struct mines_engine *game, struct wide *room)
{
    const struct mines_engine_support *support = game->round.support;
    unsigned size = game->rules->money.denominator.size;
    if (support->shares != NULL) {
        uint64_t row = support->pays != NULL ? game->round.picks : game->round.left;
        return support->shares + row * size;
    }
    if (money_engine_needs_shares(&game->rules->money)) {
        wide_multiply_word(room, &game->rules->rtp.share, support->total);
        wide_divide_word(room, room, game->round.left);
        wide_pad(room, size);
    }
    return room->word;
}

void mines_engine_settle(struct mines_engine *game)
{
    const struct money_engine *money = &game->rules->money;
    const struct mines_engine_round *round = &game->round;
    struct wide room;
    double estimate = mines_engine_multiplier(round->support, round->picks, round->left);
    if (money_engine_bank(money, &game->wallet, &game->last.paid, &round->stake, estimate,
                          find_share(game, &room)))
        return;
    struct wide_fraction multiplier;
    game->settlement_fallbacks++;
    mines_engine_exact_multiplier(game, &multiplier, round->picks, round->left);
    money_engine_exact_bank(money, &game->wallet, &game->last.paid, &round->stake, &multiplier);
}
