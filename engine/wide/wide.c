/* Wide integers: everything but division and text. */
#include "engine/wide/wide.h"

#include "engine/wide/require.h"
#include "engine/wide/word.h"

void wide_set(struct wide *out, uint64_t value)
{
    out->word[0] = value;
    out->size = value != 0;
}

void wide_set_words(struct wide *out, const uint64_t *words, unsigned count)
{
    unsigned size = words_used(words, count);
    WIDE_REQUIRE(size <= WIDE_WORDS);
    for (unsigned i = 0; i < size; i++)
        out->word[i] = words[i];
    out->size = size;
}

void wide_copy(struct wide *out, const struct wide *value)
{
    wide_set_words(out, value->word, value->size);
}

void wide_pad(struct wide *value, unsigned count)
{
    for (unsigned i = value->size; i < count; i++)
        value->word[i] = 0;
}

int wide_compare(const struct wide *a, const struct wide *b)
{
    return words_compare(a->word, a->size, b->word, b->size);
}

static uint64_t word_at(const struct wide *value, unsigned index)
{
    return index < value->size ? value->word[index] : 0;
}

/* Ends a result whose lower `size` words are in place. */
static void finish(struct wide *out, unsigned size, uint64_t top)
{
    if (top == 0) {
        out->size = words_used(out->word, size);
        return;
    }
    WIDE_REQUIRE(size < WIDE_WORDS);
    out->word[size] = top;
    out->size = size + 1;
}

void wide_add(struct wide *out, const struct wide *a, const struct wide *b)
{
    unsigned size = a->size > b->size ? a->size : b->size;
    uint64_t spill = 0;
    for (unsigned i = 0; i < size; i++) {
        uint64_t partial = word_at(a, i) + spill;
        uint64_t sum = partial + word_at(b, i);
        spill = partial < spill || sum < partial;
        out->word[i] = sum;
    }
    finish(out, size, spill);
}

void wide_add_word(struct wide *out, const struct wide *a, uint64_t b)
{
    unsigned size = a->size;
    uint64_t spill = b;
    for (unsigned i = 0; i < size; i++) {
        out->word[i] = a->word[i] + spill;
        spill = out->word[i] < spill;
    }
    finish(out, size, spill);
}

void wide_subtract(struct wide *out, const struct wide *a, const struct wide *b)
{
    unsigned size = a->size;
    WIDE_REQUIRE(b->size <= size);
    uint64_t borrow = 0;
    for (unsigned i = 0; i < size; i++) {
        uint64_t from = a->word[i];
        uint64_t taken = word_at(b, i) + borrow;
        borrow = taken < borrow || from < taken;
        out->word[i] = from - taken;
    }
    WIDE_REQUIRE(borrow == 0);
    finish(out, size, 0);
}

void wide_multiply_word(struct wide *out, const struct wide *a, uint64_t b)
{
    unsigned size = a->size;
    uint64_t spill = 0;
    for (unsigned i = 0; i < size; i++)
        out->word[i] = word_multiply_add(&spill, a->word[i], b, spill);
    finish(out, size, spill);
}

void wide_multiply(struct wide *out, const struct wide *a, const struct wide *b)
{
    if (b->size <= 1) {
        wide_multiply_word(out, a, word_at(b, 0));
        return;
    }
    uint64_t product[2 * WIDE_WORDS];
    for (unsigned i = 0; i < b->size; i++)
        product[i] = 0;
    for (unsigned i = 0; i < a->size; i++)
        product[i + b->size] = words_add_multiple(product + i, b->word, b->size, a->word[i]);
    wide_set_words(out, product, a->size + b->size);
}

double wide_ratio(const struct wide *num, const struct wide *den)
{
    WIDE_REQUIRE(den->size > 0);
    if (num->size == 0)
        return 0;
    double leading = words_leading(num->word, num->size) / words_leading(den->word, den->size);
    return words_rescale(leading, num->size, den->size);
}
