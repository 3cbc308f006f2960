#include "lib/games/dice/fast/fast.h"

#include <stdlib.h>

/* A long product costs about this many short ones for each count of its result. */
#define PACKING_STEPS 40

size_t dice_fast_words(size_t sides, size_t dice)
{
    if ((size_t)(GMP_NUMB_BITS - __builtin_clzll(sides)) * dice <= GMP_NUMB_BITS)
        return 1;
    mpz_t ways;
    mpz_init(ways);
    mpz_ui_pow_ui(ways, sides, dice);
    size_t size = mpz_size(ways);
    mpz_clear(ways);
    return size;
}

/* With n dice of s sides, (m+1) a[m+1] = (m+n) a[m] - (ns+s-1-m) a[m+1-s] + (ns-n+s-m) a[m-s].
 * Counts rise to the middle, so each needs at most one word more than the last. */
struct dice_table dice_fast_sum(size_t sides, size_t dice)
{
    size_t length = dice * (sides - 1) + 1;
    size_t half = (length + 1) / 2;
    size_t stride = dice_fast_words(sides, dice) + 1;
    struct dice_table table = dice_table_on_words(length, half, stride);
    mp_size_t size = 1;
    table.words[0] = 1;
    for (size_t m = 0; m < half; m++) {
        mp_limb_t *count = table.words + m * stride;
        mp_limb_t *next = count + stride;
        size += count[size] != 0;
        mpz_roinit_n(&table.counts[m], count, size);
        table.counts[length - 1 - m] = table.counts[m];
        if (m + 1 == half)
            break;
        next[size] = mpn_mul_1(next, count, size, m + dice);
        if (m >= sides)
            next[size] += mpn_addmul_1(next, count - sides * stride, size, length - 1 + sides - m);
        if (m + 1 >= sides)
            next[size] -=
                mpn_submul_1(next, next - sides * stride, size, dice * sides + sides - 1 - m);
        mpn_divexact_1(next, next, size + 1, m + 1);
    }
    return table;
}

/* From the derivative of p^n: m p[0] a[m] is the sum of (k(n+1) - m) p[k] a[m-k]. */
struct dice_table dice_fast_power(const struct dice_table *die, size_t dice)
{
    struct dice_table table = dice_table_new(dice_axis_from_zero(dice * (die->length - 1) + 1));
    mpz_t factor;
    mpz_init(factor);
    mpz_pow_ui(table.counts, die->counts, dice);
    for (size_t m = 1; m < table.length; m++) {
        mpz_ptr count = &table.counts[m];
        for (size_t k = 1; k <= m && k < die->length; k++) {
            mpz_mul_si(factor, &die->counts[k], (long)(k * (dice + 1)) - (long)m);
            mpz_addmul(count, factor, count - k);
        }
        mpz_mul_ui(factor, die->counts, m);
        mpz_divexact(count, count, factor);
    }
    mpz_clear(factor);
    return table;
}

static size_t widest(const struct dice_table *table)
{
    size_t size = 1;
    for (size_t i = 0; i < table->length; i++)
        size = mpz_size(&table->counts[i]) > size ? mpz_size(&table->counts[i]) : size;
    return size;
}

/* The table as one long number, with `slot` words for each total. */
static mp_limb_t *pack(mp_size_t *size, const struct dice_table *table, int64_t step, size_t slot)
{
    size_t stride = slot * (size_t)(table->axis.step / step);
    *size = (mp_size_t)((table->length - 1) * stride + slot);
    mp_limb_t *words = dice_ref_allocate((size_t)*size, sizeof *words);
    for (size_t i = 0; i < table->length; i++)
        mpn_copyi(words + i * stride, mpz_limbs_read(&table->counts[i]),
                  (mp_size_t)mpz_size(&table->counts[i]));
    return words;
}

/* Slots so wide that nothing carries between them make one product the whole convolution. */
static struct dice_table add_packed(struct dice_axis axis, size_t length,
                                    const struct dice_table *a, const struct dice_table *b)
{
    size_t slot = widest(a) + widest(b) + 1;
    mp_size_t a_size;
    mp_size_t b_size;
    mp_limb_t *a_words = pack(&a_size, a, axis.step, slot);
    mp_limb_t *b_words = pack(&b_size, b, axis.step, slot);
    struct dice_table table = dice_table_on_words(length, length + 1, slot);
    if (a_size >= b_size)
        mpn_mul(table.words, a_words, a_size, b_words, b_size);
    else
        mpn_mul(table.words, b_words, b_size, a_words, a_size);
    for (size_t i = 0; i < length; i++)
        mpz_roinit_n(&table.counts[i], table.words + i * slot, (mp_size_t)slot);
    table.axis = axis;
    free(a_words);
    free(b_words);
    return table;
}

struct dice_table dice_fast_add(struct dice_axis axis, struct dice_table *a, struct dice_table *b,
                                uint64_t *work)
{
    (void)work;
    size_t length = (size_t)((axis.high - axis.low) / axis.step) + 1;
    size_t smaller = widest(a) < widest(b) ? widest(a) : widest(b);
    if (a->length * b->length * smaller > length * PACKING_STEPS * (smaller > 1 ? 4 : 1))
        return add_packed(axis, length, a, b);
    struct dice_table table = dice_table_new(axis);
    for (size_t i = 0; i < a->length; i++)
        for (size_t j = 0; j < b->length; j++)
            mpz_addmul(dice_table_at(&table, dice_table_total(a, i) + dice_table_total(b, j)),
                       &a->counts[i], &b->counts[j]);
    return table;
}
