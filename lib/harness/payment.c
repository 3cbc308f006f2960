#include "lib/harness/payment.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define MULTIPLIER_PLACES 6

void paid_case_init(struct paid_case *payout)
{
    *payout = (struct paid_case){0};
    mpq_inits(payout->stake, payout->multiplier, payout->previous, payout->next, payout->carry,
              payout->exact, payout->seen, NULL);
}

void paid_case_clear(struct paid_case *payout)
{
    mpq_clears(payout->stake, payout->multiplier, payout->previous, payout->next, payout->carry,
               payout->exact, payout->seen, NULL);
}

struct payment *payment_new(void)
{
    struct payment *payment = memory_zeroed(1, sizeof *payment);
    mpq_inits(payment->stake, payment->multiplier, payment->exact, payment->seen, NULL);
    return payment;
}

struct payment *payment_of(const struct paid_case *payout)
{
    struct payment *payment = payment_new();
    payment->cell = payout->cell;
    mpq_set(payment->stake, payout->stake);
    mpq_set(payment->multiplier, payout->multiplier);
    mpq_set(payment->exact, payout->exact);
    mpq_set(payment->seen, payout->seen);
    return payment;
}

void payment_free(struct payment *payment)
{
    if (!payment)
        return;
    mpq_clears(payment->stake, payment->multiplier, payment->exact, payment->seen, NULL);
    text_free(&payment->mode);
    free(payment);
}

bool payment_is_faint(const struct payment *payment)
{
    return payment && payment->faint;
}

json_object *payment_to_json(const struct payment *payment)
{
    mpq_t paid_multiplier;
    mpq_init(paid_multiplier);
    mpq_div(paid_multiplier, payment->seen, payment->stake);
    json_object *root = json_object_new_object();
    if (payment->cell.hazards) {
        json_add_integer(root, "hazards", payment->cell.hazards);
        json_add_integer(root, "picks", payment->cell.picks);
    } else {
        json_add_text(root, "mode", text_string(&payment->mode));
    }
    json_add_amount(root, "stake", payment->stake);
    json_add_amount(root, "expected", payment->exact);
    json_add_amount(root, "observed", payment->seen);
    json_add_amount(root, "multiplier", payment->multiplier);
    json_add_amount(root, "observed_multiplier", paid_multiplier);
    mpq_clear(paid_multiplier);
    return root;
}

/* "1.125x", or "about 1.285714x". */
static void add_multiplier(struct text *text, mpq_srcptr multiplier)
{
    struct text digits = {0};
    struct problem problem;
    mpq_t shown;
    mpq_init(shown);
    text_add_decimal(&digits, multiplier, MULTIPLIER_PLACES);
    number_read(shown, digits.bytes, &problem);
    text_add(text, mpq_equal(shown, multiplier) ? "" : "about ");
    text_add_exact(text, shown);
    text_add(text, "x");
    mpq_clear(shown);
    text_free(&digits);
}

void text_add_payment(struct text *text, const struct payment *payment)
{
    mpq_t paid_multiplier;
    mpq_init(paid_multiplier);
    mpq_div(paid_multiplier, payment->seen, payment->stake);
    text_add_readable(text, payment->seen);
    text_add(text, " (");
    add_multiplier(text, paid_multiplier);
    text_add(text, ") where the rules pay ");
    text_add_readable(text, payment->exact);
    text_add(text, ", for a stake of ");
    text_add_readable(text, payment->stake);
    if (mpq_sgn(payment->multiplier) > 0) {
        text_add(text, " at ");
        add_multiplier(text, payment->multiplier);
    }
    if (payment->cell.hazards) {
        text_format(text, ", with %u hazard%s and %u pick%s.", payment->cell.hazards,
                    payment->cell.hazards == 1 ? "" : "s", payment->cell.picks,
                    payment->cell.picks == 1 ? "" : "s");
    } else {
        text_add(text, ", in the mode \"");
        text_add_line(text, text_string(&payment->mode));
        text_add(text, "\".");
    }
    mpq_clear(paid_multiplier);
}

static void widen(struct reach **reach, mpq_srcptr least, mpq_srcptr greatest, mpq_srcptr error)
{
    bool first = !*reach;
    if (first) {
        *reach = memory_zeroed(1, sizeof **reach);
        mpq_inits((*reach)->least_stake, (*reach)->greatest_stake, (*reach)->largest_error, NULL);
    }
    if (first || mpq_cmp(least, (*reach)->least_stake) < 0)
        mpq_set((*reach)->least_stake, least);
    if (mpq_cmp(greatest, (*reach)->greatest_stake) > 0)
        mpq_set((*reach)->greatest_stake, greatest);
    if (mpq_cmp(error, (*reach)->largest_error) > 0)
        mpq_set((*reach)->largest_error, error);
}

void reach_add(struct reach **reach, const struct payment *payment)
{
    mpq_t error;
    mpq_init(error);
    mpq_sub(error, payment->seen, payment->exact);
    mpq_abs(error, error);
    widen(reach, payment->stake, payment->stake, error);
    (*reach)->count++;
    if (payment->cell.hazards)
        (*reach)->picks[payment->cell.hazards] |= UINT64_C(1) << payment->cell.picks;
    (*reach)->harm += mpq_get_d(error) / fmax(mpq_get_d(payment->exact), mpq_get_d(payment->stake));
    mpq_clear(error);
}

void reach_merge(struct reach **reach, struct reach *more)
{
    if (!more)
        return;
    widen(reach, more->least_stake, more->greatest_stake, more->largest_error);
    (*reach)->count += more->count;
    (*reach)->harm += more->harm;
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++)
        (*reach)->picks[hazards] |= more->picks[hazards];
    reach_free(more);
}

void reach_free(struct reach *reach)
{
    if (reach)
        mpq_clears(reach->least_stake, reach->greatest_stake, reach->largest_error, NULL);
    free(reach);
}

size_t reach_cells(const struct reach *reach)
{
    size_t cells = 0;
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++)
        cells += (size_t)__builtin_popcountll(reach->picks[hazards]);
    return cells;
}
