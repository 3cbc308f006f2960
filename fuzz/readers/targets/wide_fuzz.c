/* The engine's reader of saved fractions, and its arithmetic on what is read, against GMP. */
#include "engine/wide/leading.h"
#include "engine/wide/wide.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/number.h"

#include <string.h>

static bool equals(const struct wide *value, mpz_srcptr number)
{
    mpz_t seen;
    mpz_init(seen);
    integer_from_words(seen, value->word, value->size);
    bool equal = mpz_cmp(seen, number) == 0 && value->size == mpz_size(number);
    mpz_clear(seen);
    return equal;
}

static void check_division(const struct wide_fraction *fraction, mpq_srcptr number)
{
    struct wide quotient;
    struct wide rest;
    mpz_t exact_quotient;
    mpz_t exact_rest;
    mpz_inits(exact_quotient, exact_rest, NULL);
    mpz_tdiv_qr(exact_quotient, exact_rest, mpq_numref(number), mpq_denref(number));
    wide_divide(&quotient, &rest, &fraction->num, &fraction->den);
    match_require(equals(&quotient, exact_quotient) && equals(&rest, exact_rest), "division");
    wide_multiply(&quotient, &quotient, &fraction->den);
    wide_add(&quotient, &quotient, &rest);
    match_require(equals(&quotient, mpq_numref(number)), "multiplication undoes division");
    match_require(fraction->num.size > 0 || wide_ratio(&fraction->num, &fraction->den) == 0,
                  "the estimate of zero is zero");
    mpz_clears(exact_quotient, exact_rest, NULL);
}

static void check_fraction(struct wide_fraction *fraction, const char *string)
{
    mpq_t number;
    mpq_init(number);
    match_require(mpq_set_str(number, string, 10) == 0 &&
                      equals(&fraction->num, mpq_numref(number)) &&
                      equals(&fraction->den, mpq_denref(number)),
                  "a fraction reads as it does in GMP");
    check_division(fraction, number);

    char written[WIDE_TEXT_SIZE];
    struct text expected = {0};
    mpq_canonicalize(number);
    text_add_fraction(&expected, number);
    wide_reduce(fraction);
    match_require(wide_fraction_format(written, fraction) == expected.length &&
                      strcmp(written, expected.bytes) == 0,
                  "a fraction reduces and prints as it does in GMP");
    text_free(&expected);
    mpq_clear(number);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {0};
    struct wide_fraction fraction;
    text_add_bytes(&text, (const char *)data, size);
    if (wide_fraction_parse(&fraction, text_string(&text)))
        check_fraction(&fraction, text_string(&text));
    text_free(&text);
    return 0;
}
