#include "lib/audit/tolerance.h"

#include <math.h>

static void init_gap(mpq_ptr gap, mpq_srcptr logged, mpq_srcptr expected)
{
    mpq_init(gap);
    mpq_sub(gap, logged, expected);
    mpq_abs(gap, gap);
}

bool amounts_agree(const struct money_ref *money, mpq_srcptr logged, mpq_srcptr expected,
                   mpq_srcptr source)
{
    if (!money->balance_shows_carry)
        return mpq_equal(logged, expected);
    mpq_t gap;
    init_gap(gap, logged, expected);
    double distance = mpq_get_d(gap);
    mpq_clear(gap);
    return distance <= MODEL_UNROUNDED_UNITS * mpq_get_d(money->unit) ||
           distance <= MODEL_UNROUNDED_SHARE * fmax(mpq_get_d(expected), mpq_get_d(source));
}

bool amounts_are_close(const struct audit_context *context, mpq_srcptr logged, mpq_srcptr expected,
                       mpq_srcptr source)
{
    if (amounts_agree(context->model->money, logged, expected, source))
        return true;
    if (mpq_sgn(expected) <= 0)
        return false;
    mpq_t size;
    init_gap(size, logged, expected);
    mpq_div(size, size, expected);
    bool is_close = mpq_cmp(size, context->settings->tolerance) <= 0;
    mpq_clear(size);
    return is_close;
}

void deviation_note(struct deviation *largest, const struct log_entry *entry, mpq_srcptr logged,
                    mpq_srcptr expected)
{
    if (mpq_equal(logged, expected) || mpq_sgn(expected) <= 0)
        return;
    mpq_t size;
    init_gap(size, logged, expected);
    mpq_div(size, size, expected);
    if (mpq_cmp(size, largest->size) > 0) {
        mpq_swap(largest->size, size);
        largest->line = entry->line;
        text_clear(&largest->round);
        text_add_round_name(&largest->round, entry);
    }
    mpq_clear(size);
}
