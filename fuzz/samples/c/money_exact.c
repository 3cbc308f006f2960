#include "money.h"

#include <gmp.h>
#include <stdlib.h>

struct money {
    mpq_t rtp, cap_multiple, cap, value, carry;
};

static void set_ratio(mpq_ptr out, uint64_t numerator, uint64_t denominator)
{
    mpq_set_ui(out, numerator, denominator);
    mpq_canonicalize(out);
}

struct money *money_new(struct assay_ratio rtp, struct assay_ratio cap_multiple)
{
    struct money *money = malloc(sizeof *money);
    if (!money)
        abort();
    mpq_inits(money->rtp, money->cap_multiple, money->cap, money->value, money->carry, NULL);
    set_ratio(money->rtp, (uint64_t)rtp.num, (uint64_t)rtp.den);
    set_ratio(money->cap_multiple, (uint64_t)cap_multiple.num, (uint64_t)cap_multiple.den);
    return money;
}

void money_free(struct money *money)
{
    mpq_clears(money->rtp, money->cap_multiple, money->cap, money->value, money->carry, NULL);
    free(money);
}

void money_start(struct money *money, int64_t stake)
{
    mpq_set_si(money->value, stake, 1);
    mpq_mul(money->cap, money->value, money->cap_multiple);
    mpq_mul(money->value, money->value, money->rtp);
}

bool money_within_cap(const struct money *money, uint64_t safe, uint64_t total)
{
    mpq_t next;
    mpq_init(next);
    set_ratio(next, safe, total);
    mpq_div(next, money->value, next);
    bool within = mpq_cmp(next, money->cap) <= 0;
    mpq_clear(next);
    return within;
}

void money_grow(struct money *money, uint64_t safe, uint64_t total)
{
    mpq_t chance;
    mpq_init(chance);
    set_ratio(chance, safe, total);
    mpq_div(money->value, money->value, chance);
    mpq_clear(chance);
}

int64_t money_settle(struct money *money)
{
    mpz_t coins;
    mpz_init(coins);
    mpq_add(money->carry, money->carry, money->value);
    mpz_fdiv_qr(coins, mpq_numref(money->carry), mpq_numref(money->carry),
                mpq_denref(money->carry));
    int64_t paid = mpz_get_si(coins);
    mpz_clear(coins);
    return paid;
}

void money_drop_carry(struct money *money)
{
    mpq_set_ui(money->carry, 0, 1);
}

double money_value(const struct money *money)
{
    return mpq_get_d(money->value);
}

double money_carry(const struct money *money)
{
    return mpq_get_d(money->carry);
}
