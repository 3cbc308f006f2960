/* Keeping the highest dice of a plain pool. */
#include "lib/games/dice/fast/fast.h"

#include <stdlib.h>

/* The table so far, modulo 2^(64 size). Each true count fits, so what wraps round does no harm. */
struct horner {
    struct dice_pool pool;
    mp_limb_t *words;
    mp_size_t size;
    mpz_ptr binomials; /* row j of Pascal's triangle, up to its middle */
    mp_limb_t *term;
};

static void add_term(struct horner *horner, size_t total, bool subtracts)
{
    mp_limb_t *count = horner->words + total * (size_t)horner->size;
    if (total < horner->pool.length && subtracts)
        mpn_sub_n(count, count, horner->term, horner->size);
    else if (total < horner->pool.length)
        mpn_add_n(count, count, horner->term, horner->size);
}

/* Adds weight * x^(kt + j) * (1 - x^r)^j, where r faces are above t. */
static void add_numerator(struct horner *horner, mpz_srcptr weight, size_t t, size_t j)
{
    size_t r = horner->pool.sides - 1 - t;
    size_t first = horner->pool.kept * t + j;
    mp_size_t weight_size = (mp_size_t)mpz_size(weight);
    for (size_t m = 0; 2 * m <= j && (r > 0 || j == 0); m++) {
        mp_size_t size = (mp_size_t)mpz_size(&horner->binomials[m]);
        const mp_limb_t *binomial = mpz_limbs_read(&horner->binomials[m]);
        if (size > weight_size)
            mpn_mul(horner->term, binomial, size, mpz_limbs_read(weight), weight_size);
        else
            mpn_mul(horner->term, mpz_limbs_read(weight), weight_size, binomial, size);
        for (size += weight_size; size < horner->size; size++)
            horner->term[size] = 0;
        add_term(horner, first + m * r, m % 2);
        if (2 * m < j)
            add_term(horner, first + (j - m) * r, (j - m) % 2);
    }
}

/* Divides by 1 - x. There is nothing below total `first` yet. */
static void accumulate(struct horner *horner, size_t first)
{
    mp_size_t size = horner->size;
    mp_limb_t *last = horner->words + (horner->pool.length - 1) * (size_t)size;
    for (mp_limb_t *count = horner->words + first * (size_t)size; count < last; count += size)
        mpn_add_n(count + size, count + size, count, size);
}

/* From row j + 1 to row j, whose entries are each the one above less the one to the left. */
static void step_up_pascal(mpz_ptr row, size_t j)
{
    for (size_t m = 1; 2 * m <= j; m++)
        mpz_sub(&row[m], &row[m], &row[m - 1]);
}

/* t is the lowest kept face, and j dice are above it. at_most[t] counts the ways for the other
 * n - j to be at most t, with no more below t than are dropped. */
struct dice_table dice_keep_by_horner(struct dice_pool pool)
{
    size_t dropped = pool.dice - pool.kept;
    size_t size = dice_fast_words(pool.sides, pool.dice);
    struct dice_table table = dice_table_on_words(pool.length, pool.length, size);
    struct horner horner = {pool, table.words, (mp_size_t)size, dice_counts_new(pool.kept / 2 + 1),
                            dice_ref_allocate(3 * size + 2, sizeof(mp_limb_t))};
    mpz_ptr at_most = dice_counts_new(pool.sides);
    mpz_ptr too_many = dice_counts_new(pool.sides);
    mpz_t which_above;
    mpz_t which_below;
    mpz_t weight;
    mpz_inits(which_above, which_below, weight, NULL);
    for (size_t t = 0; t < pool.sides; t++) {
        mpz_ui_pow_ui(&at_most[t], t + 1, dropped);
        if (t + 1 < pool.sides)
            mpz_mul_ui(&too_many[t + 1], &at_most[t], t + 1);
    }
    for (size_t m = 0; 2 * m <= pool.kept; m++)
        mpz_bin_uiui(&horner.binomials[m], pool.kept, m);
    for (size_t j = pool.kept; j-- > 0;) {
        mpz_bin_uiui(which_above, pool.dice, j);
        mpz_bin_uiui(which_below, pool.dice - j - 1, dropped);
        step_up_pascal(horner.binomials, j);
        for (size_t t = 0; t < pool.sides; t++) {
            mpz_mul_ui(&at_most[t], &at_most[t], t + 1);
            mpz_submul(&at_most[t], which_below, &too_many[t]);
            mpz_mul(weight, which_above, &at_most[t]);
            add_numerator(&horner, weight, t, j);
        }
        if (j > 0)
            accumulate(&horner, j);
    }
    for (size_t i = 0; i < pool.length; i++)
        mpz_roinit_n(&table.counts[i], table.words + i * size, horner.size);
    mpz_clears(which_above, which_below, weight, NULL);
    dice_counts_free(at_most, pool.sides);
    dice_counts_free(too_many, pool.sides);
    dice_counts_free(horner.binomials, pool.kept / 2 + 1);
    free(horner.term);
    return table;
}

static void add_shifted(struct dice_table *table, const struct dice_table *part, size_t shift,
                        mpz_srcptr factor)
{
    for (size_t i = 0; i < part->length && shift + i < table->length; i++)
        mpz_addmul(&table->counts[shift + i], &part->counts[i], factor);
}

/* For few dropped dice: j of them are below face t, and the rest are a plain sum from t up. */
struct dice_table dice_keep_by_powers(struct dice_pool pool)
{
    struct dice_table table = dice_table_new(dice_axis_from_zero(pool.length));
    mpz_t below;
    mpz_init(below);
    for (size_t t = 0; t < pool.sides; t++) {
        mpz_set_ui(below, 1);
        for (size_t j = 0; j < pool.dice - pool.kept && mpz_sgn(below) != 0; j++) {
            struct dice_table rest = dice_fast_sum(pool.sides - t, pool.dice - j);
            add_shifted(&table, &rest, pool.kept * t, below);
            mpz_neg(below, below);
            if (t > 0)
                add_shifted(&table, &rest, pool.kept * (t - 1) + pool.dice - j, below);
            mpz_mul_si(below, below, -(long)(t * (pool.dice - j)));
            mpz_divexact_ui(below, below, j + 1);
            dice_table_free(&rest);
        }
    }
    mpz_clear(below);
    return table;
}
