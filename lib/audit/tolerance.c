#include "lib/audit/tolerance.h"

#define USUAL_DRIFT 1e-12
#define LARGEST_DRIFT 1e-9

#include <math.h>

bool amounts_agree(const struct money_ref *money, mpq_srcptr logged, mpq_srcptr expected,
                   mpq_srcptr source)
{
    if (!money->balance_shows_carry)
        return mpq_equal(logged, expected);
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, logged, expected);
    double distance = fabs(mpq_get_d(gap));
    mpq_clear(gap);
    return distance <= MODEL_UNROUNDED_UNITS * mpq_get_d(money->unit) ||
           distance <= MODEL_UNROUNDED_SHARE * fmax(mpq_get_d(expected), mpq_get_d(source));
}

bool deviation_measure(mpq_ptr size, const struct audit_context *context, mpq_srcptr logged,
                       mpq_srcptr expected, mpq_srcptr source)
{
    mpq_set_ui(size, 0, 1);
    if (mpq_sgn(expected) > 0 && !mpq_equal(logged, expected)) {
        mpq_sub(size, logged, expected);
        mpq_abs(size, size);
        mpq_div(size, size, expected);
        if (mpq_cmp(size, context->settings->tolerance) <= 0)
            return true;
    }
    return amounts_agree(context->model->money, logged, expected, source);
}

void finding_say_drift(struct text *message, mpq_srcptr size)
{
    double share = mpq_get_d(size);
    if (message && share > 0 && share <= LARGEST_DRIFT)
        text_format(message,
                    "; that is a drift of %.2g, as from doubles, which --tolerance %s allows",
                    share, share <= USUAL_DRIFT ? "1e-12" : "1e-9");
}

void deviation_note(struct deviation *largest, const struct log_entry *entry, mpq_srcptr size)
{
    if (mpq_cmp(size, largest->size) <= 0)
        return;
    mpq_set(largest->size, size);
    largest->line = entry->line;
    text_clear(&largest->round);
    text_add_round_name(&largest->round, entry);
}
