#include "engine/family/engine.h"

/* Terms that differ by this many words at most have a ratio between 2^-256 and 2^256. */
#define MOST_WORDS_APART 3

static const char too_fine[] = "the carry's common denominator would pass 8,192 bits";

const char *family_engine_load(struct family_engine *engine, const struct money_rules *rules)
{
    const char *refusal = money_engine_load(&engine->money, rules);
    engine->wallet.balance = engine->money.wallet_start;
    return refusal;
}

const char *family_engine_admit(struct family_engine *engine, const struct wide_fraction *exact)
{
    unsigned num = exact->num.size;
    unsigned den = exact->den.size;
    if (num > MONEY_UNITS_WORDS || den > MONEY_UNITS_WORDS)
        return "a multiplier's numerator or denominator passes 1,024 bits";
    if (num > den + MOST_WORDS_APART || den > num + MOST_WORDS_APART)
        return "a multiplier is above about 2^192, or below 2^-192";
    if (money_engine_needs_shares(&engine->money) &&
        !money_engine_cover(&engine->money, &exact->den))
        return too_fine;
    return NULL;
}

const char *family_engine_finish(struct family_engine *engine)
{
    return money_engine_finish(&engine->money) ? NULL : too_fine;
}

void family_prize_set(struct family_prize *prize, const struct wide_fraction *exact)
{
    prize->estimate = wide_ratio(&exact->num, &exact->den);
    money_units_from_wide(&prize->num, &exact->num);
    money_units_from_wide(&prize->den, &exact->den);
}

void family_prize_exact(struct wide_fraction *exact, const struct family_prize *prize)
{
    money_units_widen(&exact->num, &prize->num);
    money_units_widen(&exact->den, &prize->den);
}

void family_scale(struct wide_fraction *ratio, const struct wide *num, const struct wide *den)
{
    wide_multiply(&ratio->num, &ratio->num, num);
    wide_multiply(&ratio->den, &ratio->den, den);
}

static bool allows(struct family_engine *engine, const struct money_stake *stake,
                   const struct family_prize *prize)
{
    if (engine->money.rules.cap_mode != MONEY_CAP_CLOSE)
        return true;
    enum money_side side = money_engine_against_cap(stake, prize->estimate);
    if (side != MONEY_IN_DOUBT)
        return side == MONEY_BELOW;
    struct wide_fraction exact;
    engine->cap_fallbacks++;
    family_prize_exact(&exact, prize);
    return money_engine_exact_within_cap(&engine->money, stake, &exact);
}

bool family_engine_allows(struct family_engine *engine, const struct family_prize *prize)
{
    return allows(engine, &engine->stake, prize);
}

bool family_engine_stake(struct family_engine *engine, const struct amount *stake,
                         const struct family_prize *prize)
{
    struct money_stake placed;
    if (!money_engine_read_stake(&engine->money, &placed, &engine->wallet, stake) ||
        !allows(engine, &placed, prize))
        return false;
    engine->stake = placed;
    money_units_subtract(&engine->wallet.balance, &placed.units);
    return true;
}

void family_engine_win(struct family_engine *engine, const struct family_prize *prize)
{
    const struct money_engine *money = &engine->money;
    struct wide_fraction exact;
    struct wide share;
    struct money_units paid;
    if (prize->num.size == 0)
        return;
    family_prize_exact(&exact, prize);
    if (money_engine_needs_shares(money))
        money_engine_share(money, &share, &exact);
    if (money_engine_bank(money, &engine->wallet, &paid, &engine->stake, prize->estimate,
                          share.word))
        return;
    engine->settlement_fallbacks++;
    money_engine_exact_bank(money, &engine->wallet, &paid, &engine->stake, &exact);
}
