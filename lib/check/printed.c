#include "lib/check/printed.h"

#include "lib/io/memory.h"
#include "ref/money/rounding.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PERCENT_PLACES 2

const char *const printing_words[] = {"half-up", "half-even", "floor", "ceiling", NULL};

void printed_init(struct printed *printed)
{
    *printed = (struct printed){.present = false};
    mpq_inits(printed->value, printed->step, NULL);
}

void printed_clear(struct printed *printed)
{
    mpq_clears(printed->value, printed->step, NULL);
}

static bool is_blank(const char *field)
{
    static const char *const blanks[] = {"",    "-",  "--",   "\u2013", "\u2014",
                                         "n/a", "na", "#n/a", "n.a.",   "null"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (strcasecmp(field, blanks[i]) == 0)
            return true;
    return false;
}

void printed_set_places(struct printed *printed, int places)
{
    printed->places = places;
    mpq_set_ui(printed->step, 1, 1);
    mpz_ui_pow_ui(places > 0 ? mpq_denref(printed->step) : mpq_numref(printed->step), 10,
                  (unsigned long)abs(places));
}

bool printed_read(struct printed *printed, struct table *table, size_t column,
                  struct problem *problem)
{
    const char *field = table_field(table, column);
    struct number_style style;
    printed->present = !is_blank(field);
    if (!printed->present)
        return true;
    if (strlen(field) > PRINTED_MAX_LENGTH) {
        problem_set(problem, "past the limit of %d characters; shorten it", PRINTED_MAX_LENGTH);
        return table_blame(table, column, problem);
    }
    if (!table_number(printed->value, &style, table, column, problem))
        return false;
    if (mpq_sgn(printed->value) < 0) {
        problem_set(problem, "%s is negative; give 0 or more", field);
        return table_blame(table, column, problem);
    }
    printed->percent = style.percent;
    printed_set_places(printed, style.decimals + (style.percent ? PERCENT_PLACES : 0));
    if (strchr(field, '/'))
        mpq_set_ui(printed->step, 0, 1);
    return true;
}

void printed_as_percent(struct printed *printed)
{
    if (!printed->present || printed->percent)
        return;
    printed->percent = true;
    mpz_mul_ui(mpq_denref(printed->value), mpq_denref(printed->value), 100);
    mpq_canonicalize(printed->value);
    if (mpq_sgn(printed->step) > 0)
        printed_set_places(printed, printed->places + PERCENT_PLACES);
}

void printed_round(mpq_ptr out, const struct printed *printed, mpq_srcptr exact,
                   enum printing printing)
{
    static const enum money_rounding modes[PRINTING_COUNT] = {MONEY_HALF_UP, MONEY_HALF_EVEN,
                                                              MONEY_FLOOR, MONEY_CEILING};
    if (mpq_sgn(printed->step) == 0)
        mpq_set(out, exact);
    else
        money_ref_round(out, exact, printed->step, modes[printing]);
}

unsigned printed_printings(const struct printed *printed, mpq_srcptr exact)
{
    unsigned printings = 0;
    mpq_t rounded;
    mpq_init(rounded);
    for (enum printing printing = 0; printing < PRINTING_COUNT; printing++) {
        printed_round(rounded, printed, exact, printing);
        printings |= mpq_equal(rounded, printed->value) ? 1U << printing : 0;
    }
    mpq_clear(rounded);
    return printings;
}

void text_add_as_printed(struct text *text, const struct printed *printed, mpq_srcptr number)
{
    if (mpq_sgn(printed->step) == 0)
        text_add_fraction(text, number);
    else
        text_add_decimal(text, number, printed->places > 0 ? (unsigned)printed->places : 0);
}

bool count_read(uint64_t *out, struct table *table, size_t column, uint64_t max,
                struct problem *problem)
{
    mpq_t number;
    mpq_init(number);
    bool is_read = table_number(number, NULL, table, column, problem);
    if (is_read &&
        (!number_is_whole(number) || mpq_sgn(number) < 0 || mpq_cmp_ui(number, max, 1) > 0)) {
        problem_set(problem, "%.40s is not allowed; give a whole number from 0 to %" PRIu64,
                    table_field(table, column), max);
        is_read = table_blame(table, column, problem);
    }
    *out = mpz_get_ui(mpq_numref(number));
    mpq_clear(number);
    return is_read;
}
