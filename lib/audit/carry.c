#include "lib/audit/carry.h"

void carry_init(struct carry *carry)
{
    carry->in_doubt = false;
    mpq_inits(carry->best, carry->low, carry->high, NULL);
}

void carry_clear(struct carry *carry)
{
    mpq_clears(carry->best, carry->low, carry->high, NULL);
}

void carry_doubt(struct carry *carry, const struct money_ref *money)
{
    carry->in_doubt = model_keeps_carry(money);
    mpq_set_ui(carry->low, 0, 1);
    mpq_set(carry->high, money->unit);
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

/* Only a carry within a unit of paid - gross could pay this much. The reference says if it does. */
bool carry_follow_payout(struct carry *carry, const struct money_ref *money, mpq_srcptr gross,
                         mpq_srcptr paid)
{
    mpq_t least;
    mpq_t past;
    mpq_t settled;
    mpq_inits(least, past, settled, NULL);
    mpq_sub(least, paid, gross);
    mpq_add(past, least, money->unit);
    bool is_possible = narrow(carry, least, past);
    if (is_possible) {
        money_ref_settle(money, settled, carry->best, gross);
        mpq_sub(carry->low, carry->low, least);
        mpq_sub(carry->high, carry->high, least);
    }
    bool fits = is_possible && mpq_equal(settled, paid);
    mpq_clears(least, past, settled, NULL);
    return fits;
}

bool carry_follow_reading(struct carry *carry, mpq_srcptr reading, mpq_srcptr slack)
{
    mpq_t low;
    mpq_t high;
    mpq_inits(low, high, NULL);
    mpq_sub(low, reading, slack);
    mpq_add(high, reading, slack);
    bool fits = carry->in_doubt ? narrow(carry, low, high)
                                : mpq_cmp(low, carry->best) <= 0 && mpq_cmp(carry->best, high) <= 0;
    mpq_clears(low, high, NULL);
    return fits;
}
