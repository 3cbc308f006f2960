#include "engine/mines/exact.h"

#include "engine/mines/loaded.h"
#include "engine/mines/pays.h"
#include "engine/money/units.h"
#include "engine/wide/require.h"

static void multiplier_at(struct wide_fraction *out, const struct mines_engine *game,
                          unsigned picks, uint64_t left)
{
    if (game->round.support->pays != NULL) {
        mines_engine_widen_amount(out, &pays_entry(&game->round, picks)->exact);
        return;
    }
    const struct wide_fraction *rtp = &game->rules->rtp.exact;
    wide_multiply_word(&out->num, &rtp->num, game->round.support->total);
    wide_multiply_word(&out->den, &rtp->den, left);
}

static void multiply_by_stake(struct wide_fraction *ratio, const struct mines_engine *game)
{
    struct wide stake;
    units_widen(&stake, &game->round.stake);
    wide_multiply(&ratio->num, &ratio->num, &stake);
}

static void add_stake(struct wide_fraction *units, const struct mines_engine *game)
{
    struct wide stake;
    units_widen(&stake, &game->round.stake);
    wide_multiply(&stake, &stake, &units->den);
    wide_add(&units->num, &units->num, &stake);
}

static void copy_fraction(struct wide_fraction *out, const struct wide_fraction *value)
{
    wide_copy(&out->num, &value->num);
    wide_copy(&out->den, &value->den);
}

static void cap_in_units(struct wide_fraction *out, const struct mines_engine *game)
{
    copy_fraction(out, &game->rules->cap.exact);
    if (game->rules->cap_basis == MONEY_CAP_MULTIPLE) {
        multiply_by_stake(out, game);
    } else if (game->rules->cap_basis == MONEY_CAP_PROFIT) {
        add_stake(out, game);
    }
}

static bool exceeds(const struct wide_fraction *a, const struct wide_fraction *b)
{
    struct wide first;
    struct wide second;
    wide_multiply(&first, &a->num, &b->den);
    wide_multiply(&second, &b->num, &a->den);
    return wide_compare(&first, &second) > 0;
}

bool mines_engine_exact_within_cap(const struct mines_engine *game, uint64_t left)
{
    struct wide_fraction value;
    struct wide_fraction cap;
    multiplier_at(&value, game, game->round.picks + 1, left);
    multiply_by_stake(&value, game);
    cap_in_units(&cap, game);
    return !exceeds(&value, &cap);
}

/* `against_half` compares the fractional part with one half. */
static bool rounds_up(enum money_rounding mode, int against_half, bool floor_is_odd)
{
    if (mode == MONEY_HALF_UP) {
        return against_half >= 0;
    }
    if (mode == MONEY_HALF_EVEN) {
        return against_half > 0 || (against_half == 0 && floor_is_odd);
    }
    return false;
}

static void round_to_whole(struct wide *whole, const struct wide_fraction *value,
                           enum money_rounding mode)
{
    struct wide rest;
    wide_divide(whole, &rest, &value->num, &value->den);
    if (mode == MONEY_CEILING) {
        wide_add_word(whole, whole, rest.size > 0);
        return;
    }
    wide_add(&rest, &rest, &rest);
    bool is_odd = whole->size > 0 && whole->word[0] % 2 == 1;
    if (rounds_up(mode, wide_compare(&rest, &value->den), is_odd)) {
        wide_add_word(whole, whole, 1);
    }
}

static void round_multiplier(struct wide_fraction *multiplier,
                             const struct mines_engine_rules *rules)
{
    const struct wide_fraction *step = &rules->step.exact;
    struct wide steps;
    wide_multiply(&multiplier->num, &multiplier->num, &step->den);
    wide_multiply(&multiplier->den, &multiplier->den, &step->num);
    round_to_whole(&steps, multiplier, rules->multiplier_mode);
    wide_multiply(&multiplier->num, &steps, &step->num);
    wide_copy(&multiplier->den, &step->den);
}

static void clamp_to_cap(struct wide_fraction *gross, const struct mines_engine *game)
{
    struct wide_fraction cap;
    cap_in_units(&cap, game);
    if (exceeds(gross, &cap)) {
        copy_fraction(gross, &cap);
    }
}

void mines_engine_exact_return(const struct mines_engine *game, struct wide_fraction *gross)
{
    multiplier_at(gross, game, game->round.picks, game->round.left);
    if (game->rules->rounds_multiplier) {
        round_multiplier(gross, game->rules);
    }
    if (game->rules->has_minimum && exceeds(&game->rules->minimum.exact, gross)) {
        copy_fraction(gross, &game->rules->minimum.exact);
    }
    multiply_by_stake(gross, game);
    if (game->rules->cap_mode == MONEY_CAP_CLAMP) {
        clamp_to_cap(gross, game);
    }
}

/* M10. Loading chose the denominator so that every return is a whole number over it. */
static void settle_with_carry(struct mines_engine *game, struct wide *paid,
                              const struct wide_fraction *gross)
{
    const struct wide *denominator = &game->rules->denominator;
    struct wide sum;
    struct wide carry;
    wide_multiply(&sum, &gross->num, denominator);
    wide_divide(&sum, &carry, &sum, &gross->den);
    WIDE_REQUIRE(carry.size == 0);
    wide_set_words(&carry, game->carry, denominator->size);
    wide_add(&sum, &sum, &carry);
    wide_divide(paid, &carry, &sum, denominator);
    for (unsigned i = 0; i < denominator->size; i++) {
        game->carry[i] = i < carry.size ? carry.word[i] : 0;
    }
}

void mines_engine_exact_settle(struct mines_engine *game, struct wide *paid)
{
    struct wide_fraction gross;
    mines_engine_exact_return(game, &gross);
    if (game->rules->settlement == MONEY_CARRY) {
        settle_with_carry(game, paid, &gross);
    } else {
        round_to_whole(paid, &gross, game->rules->settlement);
    }
}
