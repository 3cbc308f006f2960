/* The wallet as exact fractions of money, going out and coming back in. */
#include "engine/mines/engine.h"

#include "engine/mines/loaded.h"
#include "engine/mines/payout.h"
#include "engine/money/units.h"

/* An imported balance leaves the top word free for winnings. */
#define IMPORTED_UNITS_WORDS (MINES_ENGINE_UNITS_WORDS - 1)

static void units_to_money(struct wide_fraction *amount, const struct mines_engine_rules *rules)
{
    struct wide_fraction unit;
    mines_engine_widen_amount(&unit, &rules->unit);
    wide_multiply(&amount->num, &amount->num, &unit.num);
    wide_multiply(&amount->den, &amount->den, &unit.den);
    wide_reduce(amount);
}

static void whole_units_to_money(struct wide_fraction *out, const struct mines_engine_units *units,
                                 const struct mines_engine_rules *rules)
{
    units_widen(&out->num, units);
    wide_set(&out->den, 1);
    units_to_money(out, rules);
}

void mines_engine_exact_balance(const struct mines_engine *game, struct wide_fraction *out)
{
    whole_units_to_money(out, &game->balance, game->rules);
}

void mines_engine_last_payout(const struct mines_engine *game, struct wide_fraction *out)
{
    whole_units_to_money(out, &game->last.paid, game->rules);
}

void mines_engine_exact_carry(const struct mines_engine *game, struct wide_fraction *out)
{
    wide_set_words(&out->num, game->carry, game->rules->denominator.size);
    wide_copy(&out->den, &game->rules->denominator);
    units_to_money(out, game->rules);
}

void mines_engine_shown_balance(const struct mines_engine *game, struct wide_fraction *out)
{
    const struct mines_engine_rules *rules = game->rules;
    if (!rules->balance_shows_carry) {
        mines_engine_exact_balance(game, out);
        return;
    }
    struct wide carry;
    wide_set_words(&carry, game->carry, rules->denominator.size);
    units_widen(&out->num, &game->balance);
    wide_multiply(&out->num, &out->num, &rules->denominator);
    wide_add(&out->num, &out->num, &carry);
    wide_copy(&out->den, &rules->denominator);
    units_to_money(out, rules);
}

/* Money as units, in lowest terms. False for terms that no wallet could have exported. */
static bool money_to_units(struct wide_fraction *out, const struct wide_fraction *money,
                           const struct mines_engine_rules *rules)
{
    unsigned most = WIDE_WORDS - AMOUNT_WORDS;
    if (money->num.size > most || money->den.size > most || money->den.size == 0) {
        return false;
    }
    wide_copy(&out->num, &money->num);
    wide_copy(&out->den, &money->den);
    mines_engine_divide_by_unit(out, &rules->unit);
    wide_reduce(out);
    return true;
}

static bool import_balance(struct wide *units, const struct wide_fraction *balance,
                           const struct mines_engine_rules *rules)
{
    struct wide_fraction count;
    if (!money_to_units(&count, balance, rules)) {
        return false;
    }
    wide_copy(units, &count.num);
    return count.den.size == 1 && count.den.word[0] == 1 && units->size <= IMPORTED_UNITS_WORDS;
}

static bool import_carry(struct wide *numerator, const struct wide_fraction *carry,
                         const struct mines_engine_rules *rules)
{
    struct wide_fraction part;
    struct wide rest;
    if (!money_to_units(&part, carry, rules) || wide_compare(&part.num, &part.den) >= 0) {
        return false;
    }
    wide_divide(numerator, &rest, &rules->denominator, &part.den);
    wide_multiply(numerator, numerator, &part.num);
    return rest.size == 0;
}

bool mines_engine_import_wallet(struct mines_engine *game, const struct wide_fraction *balance,
                                const struct wide_fraction *carry)
{
    static const struct amount nothing = {.den = {1}};
    struct wide units;
    struct wide numerator;
    if (!import_balance(&units, balance, game->rules) ||
        !import_carry(&numerator, carry, game->rules)) {
        return false;
    }
    mines_engine_reset(game, &nothing);
    mines_engine_units_from_wide(&game->balance, &units);
    for (unsigned i = 0; i < numerator.size; i++) {
        game->carry[i] = numerator.word[i];
    }
    mines_engine_refresh_carry(game);
    return true;
}
