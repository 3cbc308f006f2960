/* Each operation on wide integers against GMP, on words that make carries, up to the capacity. */
#include "engine/wide/leading.h"
#include "engine/wide/wide.h"
#include "engine/wide/word.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/number.h"

#include <math.h>
#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = TAPE_RECORD};

/* Euclid's algorithm is slow, and so is decimal text. */
#define QUICK_WORDS 6
/* What engine/wide/near.acsl promises. */
#define RATIO_ERROR (7.375 * 0x1p-53)

struct operand {
    struct wide wide;
    mpz_t exact;
};

static uint64_t any_word(struct random *random)
{
    uint64_t power = word_bit((unsigned)random_next(random));
    const uint64_t half = UINT64_C(1) << WORD_HALF_BITS;
    const uint64_t edges[] = {0, 0, 1, 2, half, power, UINT64_MAX / 2 + 1};
    if (random_one_in(random, 3))
        return random_next(random) >> (random_one_in(random, 2) ? 0 : random_below(random, 64));
    return RANDOM_PICK(random, edges) - random_below(random, 2);
}

static void choose(struct operand *operand, struct tape *tape)
{
    const unsigned sizes[] = {0,
                              1,
                              1,
                              2,
                              2,
                              3,
                              3,
                              4,
                              5,
                              WORDS_APART + 1,
                              WORDS_APART + 2,
                              WORDS_APART + 3,
                              WIDE_WORDS / 2,
                              WIDE_WORDS - 1,
                              WIDE_WORDS};
    unsigned size = TAPE_PICK(tape, sizes);
    struct random random = tape_random(tape);
    uint64_t words[WIDE_WORDS];
    for (unsigned i = 0; i < size; i++)
        words[i] = any_word(&random);
    /* Words above the size may hold anything. */
    memset(&operand->wide, 1, sizeof operand->wide);
    wide_set_words(&operand->wide, words, size);
    integer_from_words(operand->exact, words, size);
}

static void require_equal(struct operand *result, const char *claim)
{
    mpz_t seen;
    mpz_init(seen);
    integer_from_words(seen, result->wide.word, result->wide.size);
    match_require(mpz_cmp(seen, result->exact) == 0 && result->wide.size == mpz_size(seen), claim);
    mpz_clear(seen);
}

static bool fits(const struct operand *result)
{
    return mpz_size(result->exact) <= WIDE_WORDS;
}

static void check_sums(struct operand *out, const struct operand *a, const struct operand *b)
{
    int order = mpz_cmp(a->exact, b->exact);
    match_require(wide_compare(&a->wide, &b->wide) == (order > 0) - (order < 0), "comparison");
    match_require(wide_is_odd(&a->wide) == mpz_odd_p(a->exact), "parity");
    mpz_add(out->exact, a->exact, b->exact);
    if (fits(out)) {
        wide_add(&out->wide, &a->wide, &b->wide);
        require_equal(out, "addition");
    }
    if (order >= 0) {
        mpz_sub(out->exact, a->exact, b->exact);
        wide_subtract(&out->wide, &a->wide, &b->wide);
        require_equal(out, "subtraction");
    }
}

static void check_products(struct operand *out, const struct operand *a, const struct operand *b,
                           struct random *random)
{
    mpz_mul(out->exact, a->exact, b->exact);
    if (fits(out)) {
        wide_multiply(&out->wide, &a->wide, &b->wide);
        require_equal(out, "multiplication");
    }
    uint64_t factor = any_word(random);
    uint64_t addend = any_word(random);
    mpz_mul_ui(out->exact, a->exact, factor);
    mpz_add_ui(out->exact, out->exact, addend);
    if (fits(out)) {
        wide_multiply_add(&out->wide, &a->wide, factor, addend);
        require_equal(out, "multiplication by a word");
    }
}

static void check_division(struct operand *out, struct operand *rest, const struct operand *a,
                           const struct operand *b)
{
    mpz_tdiv_qr(out->exact, rest->exact, a->exact, b->exact);
    wide_divide(&out->wide, &rest->wide, &a->wide, &b->wide);
    require_equal(out, "the quotient");
    require_equal(rest, "the remainder");
    if (a->wide.size > QUICK_WORDS && b->wide.size > QUICK_WORDS)
        return;
    mpz_gcd(out->exact, a->exact, b->exact);
    wide_gcd(&out->wide, &a->wide, &b->wide);
    require_equal(out, "the greatest common divisor");
}

static void check_ratio(const struct operand *a, const struct operand *b)
{
    double estimate = wide_ratio(&a->wide, &b->wide);
    if (a->wide.size > b->wide.size + WORDS_APART || b->wide.size > a->wide.size + WORDS_APART) {
        match_require(estimate == (a->wide.size > b->wide.size ? 0x1p576 : 0), "a vast ratio");
        return;
    }
    mpq_t ratio;
    mpq_init(ratio);
    mpq_set_num(ratio, a->exact);
    mpq_set_den(ratio, b->exact);
    /* GMP truncates, which adds two roundings. */
    double close = mpq_get_d(ratio);
    match_require(fabs(estimate - close) <= (RATIO_ERROR + 0x1p-52) * close, "a ratio's estimate");
    mpq_clear(ratio);
}

/* One more digit may take it past the capacity. */
static void check_text(struct operand *out, const struct operand *a, unsigned digit)
{
    char text[WIDE_TEXT_SIZE];
    struct wide_fraction read;
    mpz_mul_ui(out->exact, a->exact, 10);
    mpz_add_ui(out->exact, out->exact, digit);
    mpz_get_str(text, 10, out->exact);
    match_require(wide_fraction_parse(&read, text) == fits(out), "what fits is read");
    if (fits(out)) {
        out->wide = read.num;
        require_equal(out, "decimal text");
    }
    gmp_snprintf(text, sizeof text, "%u/%Zd", digit, a->exact);
    match_require(wide_fraction_parse(&read, text) == (a->wide.size > 0) &&
                      wide_compare(&read.den, &a->wide) == 0,
                  "a fraction is read, unless it divides by 0");
}

static void check_word(mpz_ptr exact, uint64_t word, uint64_t other)
{
    unsigned bits = 1 + (unsigned)(other % (WORD_BITS - 1));
    mpz_set_ui(exact, word);
    match_require(word_count_bits(word) == mpz_popcount(exact), "a count of bits");
    match_require(word == 0 || (word_lowest_bit(word) == mpz_scan1(exact, 0) &&
                                word_highest_bit(word) + 1 == mpz_sizeinbase(exact, 2)),
                  "the lowest bit, and the highest");
    match_require(word_gcd(word, other) == mpz_gcd_ui(NULL, exact, other), "a common divisor");
    match_require(word_hash(word, bits) >> bits == 0, "a hash fits its table");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct tape tape = {.data = data, .size = size};
    struct operand a;
    struct operand b;
    struct operand out;
    struct operand rest;
    mpz_inits(a.exact, b.exact, out.exact, rest.exact, NULL);
    tape_next(&tape);
    choose(&a, &tape);
    choose(&b, &tape);
    struct random random = tape_random(&tape);
    uint64_t word = any_word(&random);
    check_word(out.exact, word, any_word(&random));
    check_sums(&out, &a, &b);
    check_products(&out, &a, &b, &random);
    if (b.wide.size > 0) {
        check_division(&out, &rest, &a, &b);
        check_ratio(&a, &b);
    }
    if (a.wide.size <= QUICK_WORDS || random_one_in(&random, 8))
        check_text(&out, &a, (unsigned)random_below(&random, 10));
    mpz_clears(a.exact, b.exact, out.exact, rest.exact, NULL);
    return 0;
}
