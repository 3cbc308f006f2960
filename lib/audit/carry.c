#include "lib/audit/carry.h"

#include "lib/io/number.h"

void carry_init(struct carry *carry)
{
    carry->in_doubt = false;
    mpq_inits(carry->best, carry->low, carry->high, NULL);
}

void carry_clear(struct carry *carry)
{
    mpq_clears(carry->best, carry->low, carry->high, NULL);
}

void carry_doubt(struct carry *carry, mpq_srcptr unit)
{
    carry->in_doubt = true;
    mpq_set_ui(carry->low, 0, 1);
    mpq_set(carry->high, unit);
}

static bool narrow(struct carry *carry, mpq_srcptr low, mpq_srcptr high)
{
    if (mpq_cmp(carry->low, low) < 0)
        mpq_set(carry->low, low);
    if (mpq_cmp(carry->high, high) > 0)
        mpq_set(carry->high, high);
    if (mpq_cmp(carry->low, carry->high) >= 0)
        return false;
    if (mpq_cmp(carry->best, carry->low) < 0 || mpq_cmp(carry->best, carry->high) >= 0)
        mpq_set(carry->best, carry->low);
    return true;
}

/* A carry pays this much when carry + gross - paid is from 0 up to one unit. */
bool carry_explains_payout(struct carry *carry, mpq_srcptr gross, mpq_srcptr paid, mpq_srcptr unit)
{
    mpq_t least;
    mpq_t past;
    mpq_inits(least, past, NULL);
    mpq_sub(least, paid, gross);
    mpq_add(past, least, unit);
    bool explained = number_is_multiple(paid, unit) && narrow(carry, least, past);
    if (explained) {
        mpq_sub(carry->low, carry->low, least);
        mpq_sub(carry->high, carry->high, least);
        mpq_sub(carry->best, carry->best, least);
    }
    mpq_clears(least, past, NULL);
    return explained;
}

bool carry_explains_reading(struct carry *carry, mpq_srcptr reading, mpq_srcptr slack)
{
    mpq_t low;
    mpq_t high;
    mpq_inits(low, high, NULL);
    mpq_sub(low, reading, slack);
    mpq_add(high, reading, slack);
    bool explained = narrow(carry, low, high);
    mpq_clears(low, high, NULL);
    return explained;
}
