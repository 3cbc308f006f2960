/* The arithmetic of choosing stakes and balances. */
#include "lib/games/mines/compare/aim/aim.h"

#define MOST_RANDOM_STEPS (INT64_C(1) << 62)

static struct amount plus_multiple(struct amount amount, mpq_srcptr step, int64_t times)
{
    mpq_t sum;
    mpq_t added;
    mpq_inits(sum, added, NULL);
    amount_to_mpq(sum, &amount);
    mpq_set_si(added, times, 1);
    mpq_mul(added, added, step);
    mpq_add(sum, sum, added);
    amount_from_mpq(&amount, sum); /* it stays as it was if the sum is negative or too large */
    mpq_clears(sum, added, NULL);
    return amount;
}

struct amount aim_plus_units(const struct player *player, struct amount amount, int64_t units)
{
    return plus_multiple(amount, player->ref->money.unit, units);
}

struct amount aim_plus_steps(const struct player *player, struct amount amount, int64_t steps)
{
    return plus_multiple(amount, player->ref->money.stake_step, steps);
}

struct amount aim_plus_times(struct amount amount, struct amount added, size_t times)
{
    mpq_t step;
    mpq_init(step);
    amount_to_mpq(step, &added);
    amount = plus_multiple(amount, step, (int64_t)times);
    mpq_clear(step);
    return amount;
}

struct amount aim_stake_up_to(const struct player *player, struct amount limit)
{
    mpq_t most;
    mpq_init(most);
    amount_to_mpq(most, amount_compare(&limit, &player->top) < 0 ? &limit : &player->top);
    struct amount stake = aim_stake_within(&player->ref->money, most);
    mpq_clear(most);
    return stake;
}

struct amount aim_all_in_stake(const struct player *player)
{
    struct amount balance = player->top;
    amount_from_mpq(&balance, player->game->wallet.balance);
    return aim_stake_up_to(player, balance);
}

bool aim_fits_adapter(const struct amount *amount)
{
    for (size_t i = 1; i < AMOUNT_WORDS; i++)
        if (amount->num[i] || amount->den[i])
            return false;
    return amount->num[0] <= INT64_MAX && amount->den[0] <= INT64_MAX;
}

double aim_in_units(const struct mines_ref *ref, mpq_srcptr amount)
{
    return mpq_get_d(amount) / mpq_get_d(ref->money.unit);
}

unsigned aim_any_hazards(struct player *player)
{
    uint64_t offered = 0;
    for (unsigned hazards = 1; hazards < player->rules->cells; hazards++)
        offered |= (uint64_t)player->rules->hazards_offered[hazards] << hazards;
    return mines_any_cell(player->random, offered);
}

unsigned aim_hazards_for(struct player *player, unsigned picks)
{
    uint64_t deep_enough = 0;
    for (unsigned hazards = 1; hazards < player->rules->cells; hazards++)
        if (player->deepest[hazards] > 0 && player->deepest[hazards] >= picks)
            deep_enough |= UINT64_C(1) << hazards;
    return deep_enough ? mines_any_cell(player->random, deep_enough) : 0;
}

struct amount aim_any_stake(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    if (!rules->money.stakes_are_range)
        return rules->money.stakes[random_below(player->random, rules->money.stake_count)];
    if (random_one_in(player->random, 4))
        return random_one_in(player->random, 2) ? rules->money.stakes[0] : player->top;
    mpq_t span;
    mpq_init(span);
    amount_to_mpq(span, &player->top);
    mpq_sub(span, span, player->ref->money.stakes[0]);
    mpq_div(span, span, player->ref->money.stake_step);
    int64_t steps = mpz_cmp_si(mpq_numref(span), MOST_RANDOM_STEPS) < 0
                        ? mpz_get_si(mpq_numref(span))
                        : MOST_RANDOM_STEPS;
    mpq_clear(span);
    /* Half the time every order of size is as likely, so that small stakes come up too. */
    if (random_one_in(player->random, 2))
        steps >>= random_between(player->random, 0, 63 - __builtin_clzll((uint64_t)steps | 1));
    return aim_plus_steps(player, rules->money.stakes[0], random_between(player->random, 0, steps));
}

struct amount aim_round_stake(struct player *player)
{
    const struct stakes *round = &player->round_stakes;
    const struct amount *stake = &round->items[random_below(player->random, round->count)];
    return amount_compare(stake, &player->top) <= 0 ? *stake : aim_stake_up_to(player, *stake);
}

struct amount aim_small_stake(struct player *player)
{
    struct amount stake = aim_round_stake(player);
    while (amount_compare(&stake, &player->modest) > 0)
        stake = aim_round_stake(player);
    return stake;
}

void aim_state_value(const struct player *player, mpq_ptr out, const struct state *state,
                     mpq_srcptr stake)
{
    mines_ref_multiplier(player->ref, out, state->hazards, state->revealed);
    mpq_mul(out, out, stake);
}

void aim_excess_of(const struct player *player, mpq_ptr out, mpq_srcptr total)
{
    mpq_div(out, total, player->ref->money.unit);
    if (player->ref->money.settlement == MONEY_CEILING)
        mpq_neg(out, out);
    if (aim_rounds_at_ties(&player->ref->money)) {
        mpz_mul_2exp(mpq_numref(out), mpq_numref(out), 1);
        mpz_add(mpq_numref(out), mpq_numref(out), mpq_denref(out));
        mpz_mul_2exp(mpq_denref(out), mpq_denref(out), 1);
    }
    mpz_fdiv_r(mpq_numref(out), mpq_numref(out), mpq_denref(out));
    mpq_canonicalize(out);
}
