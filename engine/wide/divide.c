/* Wide division: schoolbook long division on a divisor shifted until its top bit is set. */
#include "engine/wide/wide.h"

#include "engine/wide/require.h"
#include "engine/wide/word.h"

uint64_t wide_divide_word(struct wide *quotient, const struct wide *a, uint64_t b)
{
    WIDE_REQUIRE(b != 0);
    unsigned size = a->size;
    uint64_t remainder = 0;
    for (unsigned i = size; i > 0; i--)
        quotient->word[i - 1] = word_divide(&remainder, remainder, a->word[i - 1], b);
    quotient->size = words_used(quotient->word, size);
    return remainder;
}

/* Writes value * factor in one word more than the value has. */
static void scale_up(uint64_t out[WIDE_WORDS + 1], const struct wide *value, uint64_t factor)
{
    uint64_t spill = 0;
    for (unsigned i = 0; i < value->size; i++)
        out[i] = word_multiply_add(&spill, value->word[i], factor, spill);
    out[value->size] = spill;
}

/* Divides the size + 1 words at `rest`, leaving the remainder there. The guess from the top words
 * is never too low, and at most 2 too high. */
static uint64_t next_digit(uint64_t *rest, const uint64_t *divisor, unsigned size)
{
    uint64_t top = divisor[size - 1];
    uint64_t digit = UINT64_MAX;
    if (rest[size] < top) {
        uint64_t unused = 0;
        digit = word_divide(&unused, rest[size], rest[size - 1], top);
    }
    rest[size] -= words_subtract_multiple(rest, divisor, size, digit);
    while (rest[size] != 0) {
        rest[size] += words_add_multiple(rest, divisor, size, 1);
        digit--;
    }
    return digit;
}

static void divide_long(struct wide *quotient, struct wide *remainder, const struct wide *a,
                        const struct wide *b)
{
    unsigned size = b->size;
    unsigned digits = a->size - size + 1;
    uint64_t factor = word_bit(WORD_BITS - 1 - word_highest_bit(b->word[size - 1]));
    uint64_t rest[WIDE_WORDS + 1];
    uint64_t divisor[WIDE_WORDS + 1];
    scale_up(rest, a, factor);
    scale_up(divisor, b, factor);
    for (unsigned i = digits; i > 0; i--)
        quotient->word[i - 1] = next_digit(rest + i - 1, divisor, size);
    quotient->size = words_used(quotient->word, digits);
    wide_set_words(remainder, rest, size);
    wide_divide_word(remainder, remainder, factor);
}

void wide_divide(struct wide *quotient, struct wide *remainder, const struct wide *a,
                 const struct wide *b)
{
    WIDE_REQUIRE(b->size > 0);
    if (a->size < b->size) {
        wide_copy(remainder, a);
        wide_set(quotient, 0);
    } else if (b->size == 1) {
        wide_set(remainder, wide_divide_word(quotient, a, b->word[0]));
    } else {
        divide_long(quotient, remainder, a, b);
    }
}

void wide_gcd(struct wide *out, const struct wide *a, const struct wide *b)
{
    struct wide pair[2];
    struct wide quotient;
    wide_copy(&pair[0], a);
    wide_copy(&pair[1], b);
    unsigned larger = 0;
    while (pair[1 - larger].size > 0) {
        wide_divide(&quotient, &pair[larger], &pair[larger], &pair[1 - larger]);
        larger = 1 - larger;
    }
    wide_copy(out, &pair[larger]);
}

void wide_reduce(struct wide_fraction *fraction)
{
    struct wide common;
    struct wide zero;
    wide_gcd(&common, &fraction->num, &fraction->den);
    wide_divide(&fraction->num, &zero, &fraction->num, &common);
    wide_divide(&fraction->den, &zero, &fraction->den, &common);
}
