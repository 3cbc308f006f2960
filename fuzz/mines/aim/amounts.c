/* Choosing stakes, and the arithmetic that tells which are worth playing. */
#include "fuzz/mines/aim/aim.h"
#include "ref/exact/exact.h"

#include <string.h>

/* The last few convergents come closest. */
#define KEPT_CONVERGENTS 2

struct amount amount_plus_units(const struct player *player, struct amount amount, int64_t units)
{
    mpq_t sum;
    mpq_t step;
    mpq_inits(sum, step, NULL);
    amount_to_mpq(sum, &amount);
    mpq_set_si(step, units, 1);
    mpq_mul(step, step, player->ref->unit);
    mpq_add(sum, sum, step);
    amount_from_mpq(&amount, sum); /* it stays as it was if the sum is negative or too large */
    mpq_clears(sum, step, NULL);
    return amount;
}

unsigned any_hazards(struct player *player)
{
    uint64_t offered = 0;
    for (unsigned hazards = 1; hazards < player->rules->cells; hazards++)
        offered |= (uint64_t)player->rules->hazards_offered[hazards] << hazards;
    return mines_any_cell(player->random, offered);
}

struct amount any_stake(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    if (!rules->stakes_are_range || random_one_in(player->random, 4))
        return rules->stakes[random_below(player->random, rules->stake_count)];
    mpq_sub(player->total, player->ref->stakes[1], player->ref->stakes[0]);
    mpq_div(player->total, player->total, player->ref->unit);
    uint64_t span = mpz_fits_sint_p(mpq_numref(player->total))
                        ? mpz_get_ui(mpq_numref(player->total))
                        : INT32_MAX;
    return amount_plus_units(player, rules->stakes[0],
                             (int64_t)random_below(player->random, span + 1));
}

void state_value(const struct player *player, mpq_ptr out, const struct state *state,
                 mpq_srcptr stake)
{
    exact_ratio(out, mines_ref_weight(player->ref, state->hazards, 0), state->left);
    mpq_mul(out, out, player->ref->rtp);
    mpq_mul(out, out, stake);
}

void excess_of(const struct player *player, mpq_ptr out, mpq_srcptr total)
{
    mpq_div(out, total, player->ref->unit);
    if (player->ref->settlement >= MINES_HALF_UP) {
        mpz_mul_2exp(mpq_numref(out), mpq_numref(out), 1);
        mpz_add(mpq_numref(out), mpq_numref(out), mpq_denref(out));
        mpz_mul_2exp(mpq_denref(out), mpq_denref(out), 1);
    }
    mpz_fdiv_r(mpq_numref(out), mpq_numref(out), mpq_denref(out));
    mpq_canonicalize(out);
}

struct stake_list {
    const struct mines_ref *ref;
    struct amount *stakes;
    size_t count;
};

static void offer(struct stake_list *list, mpq_srcptr stake)
{
    struct amount *next = &list->stakes[list->count];
    if (!mines_ref_offers_stake(list->ref, stake) || !amount_from_mpq(next, stake))
        return;
    for (size_t i = 0; i < list->count; i++)
        if (memcmp(&list->stakes[i], next, sizeof *next) == 0)
            return;
    list->count++;
}

/* The least multiple of so many units that the range may hold, and the next. */
static void offer_multiples(struct stake_list *list, mpz_srcptr units)
{
    mpq_t step;
    mpq_t stake;
    mpq_inits(step, stake, NULL);
    mpq_set_z(step, units);
    mpq_mul(step, step, list->ref->unit);
    mines_ref_round(stake, list->ref->stakes[0], step, MINES_FLOOR);
    for (int i = 0; i < 2; i++) {
        mpq_add(stake, stake, step);
        offer(list, stake);
    }
    mpq_clears(step, stake, NULL);
}

/* n times a ratio is closest to a whole number when n is the denominator of a convergent of its
 * continued fraction, and exactly on one at the last. */
static void offer_convergents(struct stake_list *list, mpq_srcptr ratio)
{
    mpz_t kept[KEPT_CONVERGENTS]; /* the newest first */
    mpz_t top;
    mpz_t bottom;
    mpz_t next;
    mpq_t most;
    mpz_inits(kept[0], kept[1], top, bottom, next, NULL);
    mpq_init(most);
    mpq_div(most, list->ref->stakes[1], list->ref->unit);
    mpz_set_ui(kept[0], 1);
    mpz_set(top, mpq_denref(ratio));
    mpz_fdiv_r(bottom, mpq_numref(ratio), top);
    while (mpz_sgn(bottom) != 0) {
        mpz_fdiv_qr(next, top, top, bottom);
        mpz_swap(top, bottom);
        mpz_mul(next, next, kept[0]);
        mpz_add(next, next, kept[1]);
        if (mpq_cmp_z(most, next) < 0)
            break;
        mpz_swap(kept[1], kept[0]);
        mpz_swap(kept[0], next);
    }
    for (size_t i = 0; i < KEPT_CONVERGENTS && mpz_sgn(kept[i]) > 0; i++)
        offer_multiples(list, kept[i]);
    mpz_clears(kept[0], kept[1], top, bottom, next, NULL);
    mpq_clear(most);
}

static void offer_payout_cap(struct stake_list *list, mpq_srcptr multiplier)
{
    mpq_t stake;
    mpq_init(stake);
    mpq_div(stake, list->ref->cap, multiplier);
    mines_ref_round(stake, stake, list->ref->unit, MINES_FLOOR);
    offer(list, stake);
    mpq_add(stake, stake, list->ref->unit);
    offer(list, stake);
    mpq_clear(stake);
}

size_t telling_stakes(struct player *player, struct amount *stakes, const struct state *state)
{
    const struct mines_ref *ref = player->ref;
    memcpy(stakes, player->rules->stakes, ref->stake_count * sizeof *stakes);
    if (!ref->stakes_are_range)
        return ref->stake_count;
    struct stake_list list = {ref, stakes, ref->stake_count};
    offer(&list, ref->default_stake);

    mpq_t multiplier;
    mpq_init(multiplier);
    mpq_set_ui(player->total, 1, 1);
    state_value(player, multiplier, state, player->total);
    if (ref->cap_mode != MINES_CAP_NONE && ref->cap_basis == MINES_CAP_PAYOUT)
        offer_payout_cap(&list, multiplier);
    if (ref->rounds_multiplier)
        mines_ref_round(multiplier, multiplier, ref->multiplier_step, ref->multiplier_mode);
    /* A tie is a whole number of half units. */
    mpq_mul_2exp(multiplier, multiplier, ref->settlement >= MINES_HALF_UP);
    offer_convergents(&list, multiplier);
    mpq_clear(multiplier);
    return list.count;
}
