/* Dropping a dice from the bottom of a plain pool and b from the top. Times (1 - x)^n, the table is
 *
 *   the sum over P + Q = n and faces u <= v of  C(n,P) (-1)^Q x^(u(P-a) + (v+1)(Q-b)) A(u,P) B(v,Q)
 *
 * where A and B have degrees a and b. Each is packed into one integer, at x = 2^(64 slot), so a
 * pair of faces costs one short product. */
#include "lib/games/dice/fast/fast.h"

#include <stdlib.h>

/* One end of the pool. Its polynomial for a face with f faces beyond it is the sum over i < dropped
 * of C(dice, i) f^i basis[i], or `alone` when f is 0. */
struct end {
    size_t dropped;
    mpz_ptr basis;
    mpz_t alone;
    mpz_ptr by_face; /* by f */
};

struct pairs {
    struct dice_pool pool;
    size_t slot;
    size_t margin; /* slots before total 0, and after the last, for products that overhang */
    size_t size;
    mp_limb_t *sums[2]; /* of the positive and the negative products */
    struct end low;
    struct end high;
};

static void times_x(mpz_ptr out, mpz_srcptr in, size_t power, size_t slot)
{
    mpz_mul_2exp(out, in, power * slot * GMP_NUMB_BITS);
}

/* At the bottom, basis[i] is (1-x)^i (1 - x^(a-i)). At the top it is (x-1)^i (x^(b-i) - 1). */
static void end_init(struct end *end, size_t dropped, bool is_top, const struct pairs *pairs)
{
    *end = (struct end){.dropped = dropped,
                        .basis = dice_counts_new(dropped),
                        .by_face = dice_counts_new(pairs->pool.sides)};
    mpz_t power;
    mpz_t shifted;
    mpz_init_set_ui(power, 1);
    mpz_inits(shifted, end->alone, NULL);
    times_x(end->alone, power, is_top ? dropped : 0, pairs->slot);
    for (size_t i = 0; i < dropped; i++) {
        times_x(shifted, power, dropped - i, pairs->slot);
        mpz_sub(&end->basis[i], is_top ? shifted : power, is_top ? power : shifted);
        times_x(shifted, power, 1, pairs->slot);
        mpz_sub(power, is_top ? shifted : power, is_top ? power : shifted);
    }
    mpz_clears(power, shifted, NULL);
}

static void end_clear(struct end *end, size_t sides)
{
    dice_counts_free(end->basis, end->dropped);
    dice_counts_free(end->by_face, sides);
    mpz_clear(end->alone);
}

static void end_fill(struct end *end, size_t dice, size_t sides)
{
    mpz_t term;
    mpz_init(term);
    mpz_set(end->by_face, end->alone);
    for (size_t f = 1; f < sides; f++)
        mpz_set_ui(&end->by_face[f], 0);
    for (size_t i = end->dropped; i-- > 0;) {
        mpz_bin_uiui(term, dice, i);
        mpz_mul(term, term, &end->basis[i]);
        for (size_t f = 1; f < sides; f++) {
            mpz_mul_ui(&end->by_face[f], &end->by_face[f], f);
            mpz_add(&end->by_face[f], &end->by_face[f], term);
        }
    }
    mpz_clear(term);
}

/* Terms outside the table cancel, or are never read. */
static void add_pairs(struct pairs *pairs, size_t lower)
{
    struct dice_pool pool = pairs->pool;
    int64_t low_power = (int64_t)lower - (int64_t)pool.drop_low;
    int64_t high_power = (int64_t)pool.kept - low_power;
    mpz_t product;
    mpz_init(product);
    for (size_t u = 0; u < pool.sides; u++) {
        for (size_t v = u; v < pool.sides; v++) {
            int64_t place =
                (int64_t)u * low_power + (int64_t)(v + 1) * high_power + (int64_t)pairs->margin;
            if (place < 0 || (size_t)place >= pool.length + pairs->margin)
                continue;
            mpz_mul(product, &pairs->low.by_face[u], &pairs->high.by_face[pool.sides - 1 - v]);
            size_t start = (size_t)place * pairs->slot;
            mp_limb_t *sum = pairs->sums[mpz_sgn(product) < 0] + start;
            if (mpz_sgn(product) != 0)
                mpn_add(sum, sum, (mp_size_t)(pairs->size - start), mpz_limbs_read(product),
                        (mp_size_t)mpz_size(product));
        }
    }
    mpz_clear(product);
}

/* A slot whose top bit is set is negative, and has borrowed one from the next. */
static void unpack(struct dice_table *table, struct pairs *pairs, mpz_srcptr factor)
{
    mp_size_t slot = (mp_size_t)pairs->slot;
    mp_limb_t *words = pairs->sums[0];
    mp_limb_t borrowed = 0;
    mpn_sub_n(words, words, pairs->sums[1], (mp_size_t)pairs->size);
    for (size_t i = 0; i < pairs->margin + table->length; i++, words += slot) {
        borrowed = mpn_add_1(words, words, slot, borrowed);
        bool is_negative = words[slot - 1] >> (GMP_NUMB_BITS - 1);
        borrowed |= is_negative;
        if (i < pairs->margin || mpn_zero_p(words, slot))
            continue;
        if (is_negative)
            mpn_neg(words, words, slot);
        mpz_t term;
        mpz_addmul(&table->counts[i - pairs->margin], factor,
                   mpz_roinit_n(term, words, is_negative ? -slot : slot));
    }
    mpn_zero(pairs->sums[0], (mp_size_t)pairs->size);
    mpn_zero(pairs->sums[1], (mp_size_t)pairs->size);
}

/* The coefficients of an end's polynomial add up, without their signs, to no more than this. */
static void bound_end(mpz_ptr bound, struct dice_pool pool, size_t dropped)
{
    mpz_t term;
    mpz_init_set_ui(term, 2);
    mpz_set_ui(bound, 1);
    for (size_t i = 0; i < dropped; i++) {
        mpz_add(bound, bound, term);
        mpz_mul_ui(term, term, 2 * (pool.sides - 1) * (pool.dice - i));
        mpz_divexact_ui(term, term, i + 1);
    }
    mpz_clear(term);
}

static size_t slot_for(struct dice_pool pool)
{
    mpz_t low;
    mpz_t high;
    mpz_inits(low, high, NULL);
    bound_end(low, pool, pool.drop_low);
    bound_end(high, pool, pool.drop_high);
    mpz_mul(low, low, high);
    mpz_mul_ui(low, low, pool.sides * (pool.sides + 1)); /* each pair, and room for a sign */
    size_t slot = mpz_size(low);
    mpz_clears(low, high, NULL);
    return slot;
}

struct dice_table dice_keep_by_pairs(struct dice_pool pool)
{
    struct dice_table table = dice_table_new(dice_axis_from_zero(pool.length));
    struct pairs pairs = {.pool = pool, .slot = slot_for(pool), .margin = pool.dice - pool.kept};
    pairs.size = (pool.length + 2 * pairs.margin + 1) * pairs.slot;
    for (size_t sign = 0; sign < 2; sign++)
        pairs.sums[sign] = dice_ref_allocate(pairs.size, sizeof(mp_limb_t));
    end_init(&pairs.low, pool.drop_low, false, &pairs);
    end_init(&pairs.high, pool.drop_high, true, &pairs);
    mpz_t factor;
    mpz_init(factor);
    for (size_t lower = 0; lower <= pool.dice; lower++) {
        end_fill(&pairs.low, lower, pool.sides);
        end_fill(&pairs.high, pool.dice - lower, pool.sides);
        add_pairs(&pairs, lower);
        mpz_bin_uiui(factor, pool.dice, lower);
        if ((pool.dice - lower) % 2)
            mpz_neg(factor, factor);
        unpack(&table, &pairs, factor);
    }
    for (size_t pass = 0; pass < pool.dice; pass++)
        for (size_t i = 1; i < pool.length; i++)
            mpz_add(&table.counts[i], &table.counts[i], &table.counts[i - 1]);
    mpz_clear(factor);
    end_clear(&pairs.low, pool.sides);
    end_clear(&pairs.high, pool.sides);
    free(pairs.sums[0]);
    free(pairs.sums[1]);
    return table;
}
