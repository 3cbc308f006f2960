#include "money.h"

#include <math.h>
#include <stdlib.h>

struct money {
    double rtp, cap_multiple, cap, value, carry;
};

struct money *money_new(struct assay_ratio rtp, struct assay_ratio cap_multiple)
{
    struct money *money = calloc(1, sizeof *money);
    if (!money)
        abort();
    money->rtp = (double)rtp.num / (double)rtp.den;
    money->cap_multiple = (double)cap_multiple.num / (double)cap_multiple.den;
    return money;
}

void money_free(struct money *money)
{
    free(money);
}

void money_start(struct money *money, int64_t stake)
{
    money->value = money->rtp * (double)stake;
    money->cap = money->cap_multiple * (double)stake;
}

bool money_within_cap(const struct money *money, uint64_t safe, uint64_t total)
{
    return money->value / ((double)safe / (double)total) <= money->cap;
}

void money_grow(struct money *money, uint64_t safe, uint64_t total)
{
    money->value /= (double)safe / (double)total;
}

int64_t money_settle(struct money *money)
{
    double total = money->value + money->carry;
    money->carry = total - floor(total);
    return (int64_t)floor(total);
}

void money_drop_carry(struct money *money)
{
    money->carry = 0;
}

double money_value(const struct money *money)
{
    return money->value;
}

double money_carry(const struct money *money)
{
    return money->carry;
}
