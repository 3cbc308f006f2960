/* The converting and printing half of number.h. */
#include "lib/io/format.h"
#include "lib/io/memory.h"
#include "lib/io/number.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define READABLE_PLACES 10
#define READABLE_FRACTION_BITS 128

_Static_assert(sizeof(unsigned long) == sizeof(uint64_t), "GMP's _ui functions must take 64 bits");
_Static_assert(GMP_NUMB_BITS == 64, "our words serve as GMP's limbs");

static bool export_words(uint64_t *words, mpz_srcptr number)
{
    if (mpz_sizeinbase(number, 2) > AMOUNT_WORDS * sizeof *words * CHAR_BIT)
        return false;
    mpz_export(words, NULL, -1, sizeof *words, 0, 0, number);
    return true;
}

bool amount_from_mpq(struct amount *out, mpq_srcptr number)
{
    struct amount amount = {0};
    if (mpq_sgn(number) < 0 || !export_words(amount.num, mpq_numref(number)) ||
        !export_words(amount.den, mpq_denref(number)))
        return false;
    *out = amount;
    return true;
}

void integer_from_words(mpz_ptr out, const uint64_t *words, size_t count)
{
    mpz_t view;
    mpz_set(out, mpz_roinit_n(view, (const mp_limb_t *)words, (mp_size_t)count));
}

mpq_srcptr amount_view(mpq_ptr view, const struct amount *amount)
{
    mpz_roinit_n(mpq_numref(view), (const mp_limb_t *)amount->num, AMOUNT_WORDS);
    mpz_roinit_n(mpq_denref(view), (const mp_limb_t *)amount->den, AMOUNT_WORDS);
    return view;
}

void amount_to_mpq(mpq_ptr out, const struct amount *amount)
{
    integer_from_words(mpq_numref(out), amount->num, AMOUNT_WORDS);
    integer_from_words(mpq_denref(out), amount->den, AMOUNT_WORDS);
}

struct amount amount_from_ratio(uint64_t numerator, uint64_t denominator)
{
    mp_limb_t limb = numerator;
    uint64_t common = numerator ? mpn_gcd_1(&limb, 1, denominator) : denominator;
    return (struct amount){{numerator / common}, {denominator / common}};
}

int amount_compare(const struct amount *a, const struct amount *b)
{
    mpq_t left;
    mpq_t right;
    return mpq_cmp(amount_view(left, a), amount_view(right, b));
}

bool amount_is_multiple(const struct amount *amount, const struct amount *step)
{
    mpq_t number;
    mpq_t divisor;
    return number_is_multiple(amount_view(number, amount), amount_view(divisor, step));
}

bool number_is_whole(mpq_srcptr number)
{
    return mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

bool number_is_multiple(mpq_srcptr number, mpq_srcptr step)
{
    return mpz_divisible_p(mpq_numref(number), mpq_numref(step)) &&
           mpz_divisible_p(mpq_denref(step), mpq_denref(number));
}

/* The digits of |number|, with a point before the last `places` of them. */
static void add_digits(struct text *text, mpz_srcptr number, size_t places)
{
    if (places == 0 && mpz_cmpabs_ui(number, LONG_MAX) <= 0) {
        text_add_integer(text, (int64_t)mpz_get_ui(number));
        return;
    }
    char *buffer = memory_zeroed(mpz_sizeinbase(number, 10) + 2, 1);
    const char *digits = mpz_get_str(buffer, 10, number) + (mpz_sgn(number) < 0);
    size_t length = strlen(digits);
    size_t whole = length > places ? length - places : 0;
    text_add_bytes(text, whole ? digits : "0", whole ? whole : 1);
    text_add(text, places ? "." : "");
    for (size_t i = length; i < places; i++)
        text_add(text, "0");
    text_add(text, digits + whole);
    free(buffer);
}

void text_add_fraction(struct text *text, mpq_srcptr number)
{
    text_add(text, mpq_sgn(number) < 0 ? "-" : "");
    add_digits(text, mpq_numref(number), 0);
    if (!number_is_whole(number)) {
        text_add(text, "/");
        add_digits(text, mpq_denref(number), 0);
    }
}

void text_add_decimal(struct text *text, mpq_srcptr number, unsigned places)
{
    /* floor(x + 1/2) is (floor(2x) + 1) / 2 */
    mpz_t scaled;
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, 10, places);
    mpz_mul(scaled, scaled, mpq_numref(number));
    mpz_abs(scaled, scaled);
    mpz_mul_2exp(scaled, scaled, 1);
    mpz_fdiv_q(scaled, scaled, mpq_denref(number));
    mpz_add_ui(scaled, scaled, 1);
    mpz_fdiv_q_2exp(scaled, scaled, 1);
    text_add(text, mpq_sgn(number) < 0 && mpz_sgn(scaled) ? "-" : "");
    add_digits(text, scaled, places);
    mpz_clear(scaled);
}

/* How many decimals write the number exactly; UINT_MAX when none do. */
static unsigned exact_places(mpq_srcptr number)
{
    mpz_t rest;
    mpz_t five;
    mpz_init(rest);
    mpz_init_set_ui(five, 5);
    mp_bitcnt_t twos = mpz_scan1(mpq_denref(number), 0);
    mpz_fdiv_q_2exp(rest, mpq_denref(number), twos);
    mp_bitcnt_t fives = mpz_remove(rest, rest, five);
    bool ends = mpz_cmp_ui(rest, 1) == 0;
    mpz_clears(rest, five, NULL);
    return ends ? (unsigned)(twos > fives ? twos : fives) : UINT_MAX;
}

void text_add_exact(struct text *text, mpq_srcptr number)
{
    unsigned places = number_is_whole(number) ? UINT_MAX : exact_places(number);
    if (places == UINT_MAX)
        text_add_fraction(text, number);
    else
        text_add_decimal(text, number, places);
}

/* Enough decimals that a number close to a whole one does not print as that. */
static unsigned telling_places(mpq_srcptr number)
{
    mpz_t gap;
    mpz_t other;
    mpz_inits(gap, other, NULL);
    mpz_fdiv_r(gap, mpq_numref(number), mpq_denref(number));
    mpz_sub(other, mpq_denref(number), gap);
    mpz_fdiv_q(gap, mpq_denref(number), mpz_cmp(gap, other) < 0 ? gap : other);
    size_t places = mpz_sizeinbase(gap, 10) + 1;
    mpz_clears(gap, other, NULL);
    return places > READABLE_PLACES ? (unsigned)places : READABLE_PLACES;
}

void text_add_readable(struct text *text, mpq_srcptr number)
{
    if (exact_places(number) <= 2 * READABLE_PLACES) {
        text_add_exact(text, number);
        return;
    }
    bool short_fraction = mpz_sizeinbase(mpq_denref(number), 2) <= READABLE_FRACTION_BITS;
    if (short_fraction)
        text_add_fraction(text, number);
    text_add(text, short_fraction ? " (" : "about ");
    text_add_decimal(text, number, telling_places(number));
    text_add(text, short_fraction ? ")" : "");
}

void text_add_digits(struct text *text, double number, int most)
{
    char digits[sizeof "-1.2345678901234567e-308"];
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
        format_into(digits, sizeof digits, "%.*g", precision, number);
        if (precision >= most || format_read_double(digits, NULL) == number)
            break;
    }
    text_add(text, digits);
}

void text_add_double(struct text *text, double number)
{
    text_add_digits(text, number, DBL_DECIMAL_DIG);
}
