#include "ref/exact/exact.h"

_Static_assert(sizeof(unsigned long) == sizeof(uint64_t), "GMP's _ui calls must take 64 bits");

#define WORD_BITS 64

static void from_words(mpz_ptr out, const uint64_t *words)
{
    mpz_set_ui(out, 0);
    for (unsigned i = AMOUNT_WORDS; i > 0; i--) {
        mpz_mul_2exp(out, out, WORD_BITS);
        mpz_add_ui(out, out, words[i - 1]);
    }
}

static void rational_from_words(mpq_ptr out, const uint64_t *words)
{
    mpz_t whole;
    mpz_init(whole);
    from_words(whole, words);
    mpq_set_z(out, whole);
    mpz_clear(whole);
}

void exact_from_amount(mpq_ptr out, const struct amount *amount)
{
    mpq_t den;
    mpq_init(den);
    rational_from_words(den, amount->den);
    rational_from_words(out, amount->num);
    mpq_div(out, out, den);
    mpq_clear(den);
}

void exact_ratio(mpq_ptr out, uint64_t num, uint64_t den)
{
    mpq_t divisor;
    mpq_init(divisor);
    mpq_set_ui(divisor, den, 1);
    mpq_set_ui(out, num, 1);
    mpq_div(out, out, divisor);
    mpq_clear(divisor);
}

void exact_floor(mpz_ptr out, mpq_srcptr x)
{
    mpz_t den;
    mpz_init(den);
    mpq_get_den(den, x);
    mpq_get_num(out, x);
    mpz_fdiv_q(out, out, den);
    mpz_clear(den);
}

static bool is_whole(mpq_srcptr x)
{
    mpz_t below;
    mpz_init(below);
    exact_floor(below, x);
    bool whole = mpq_cmp_z(x, below) == 0;
    mpz_clear(below);
    return whole;
}

bool exact_is_multiple(mpq_srcptr x, mpq_srcptr step)
{
    mpq_t steps;
    mpq_init(steps);
    mpq_div(steps, x, step);
    bool whole = is_whole(steps);
    mpq_clear(steps);
    return whole;
}
