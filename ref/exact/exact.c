#define SHOW_EXACT
#include "ref/exact/exact.h"

#define WORD_BITS 64

_Static_assert(sizeof(unsigned long) == sizeof(uint64_t), "GMP's _ui calls must take 64 bits");
_Static_assert(AMOUNT_WORDS == 4, "set_words reads four words");

/*@ requires z_out(number);
    assigns number->z_handle;
    ensures z_out(number) && Z(number) == \old(Z(number)) * 0x10000000000000000 + word; */
static void append_word(mpz_ptr number, uint64_t word)
{
    mpz_mul_2exp(number, number, WORD_BITS);
    mpz_add_ui(number, number, word);
}

/*@ requires q_out(out) && \valid_read(words + (0 .. AMOUNT_WORDS - 1));
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == from_words(words); */
static void set_words(mpq_ptr out, const uint64_t *words)
{
    if (words[3] == 0 && words[2] == 0 && words[1] == 0) {
        mpq_set_ui(out, words[0], 1);
        return;
    }
    mpz_t whole;
    mpz_init(whole);
    append_word(whole, words[3]);
    append_word(whole, words[2]);
    append_word(whole, words[1]);
    append_word(whole, words[0]);
    mpq_set_z(out, whole);
    mpz_clear(whole);
}

void exact_from_amount(mpq_ptr out, const struct amount *amount)
{
    mpq_t den;
    mpq_init(den);
    set_words(den, amount->den);
    set_words(out, amount->num);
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
    //@ assert Z(out) <= \at(Q(x), Pre) < Z(out) + 1;
}

/*@ requires q_out(out) && q_in(x) && q_in(step) && Q(step) > 0 && \separated(out, step);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == \old(steps(\floor(over(Q(x), Q(step))), Q(step))); */
static void whole_steps_in(mpq_ptr out, mpq_srcptr x, mpq_srcptr step)
{
    mpz_t count;
    mpz_init(count);
    mpq_div(out, x, step);
    exact_floor(count, out);
    mpq_set_z(out, count);
    mpq_mul(out, out, step);
    mpz_clear(count);
}

bool exact_is_multiple(mpq_srcptr x, mpq_srcptr step)
{
    mpq_t whole;
    mpq_init(whole);
    whole_steps_in(whole, x, step);
    bool nothing_over = mpq_cmp(whole, x) == 0;
    mpq_clear(whole);
    return nothing_over;
}
