#include "lib/check/precision.h"

#include "lib/io/memory.h"

#include <stdlib.h>

/* So that a few slips of the finger do not set the precision of all the rest. */
#define ONE_IN 5

/* Of the figure, written without its point. */
static int count_digits(const struct printed *figure, int *end_zeros)
{
    mpq_t whole;
    mpz_t ten;
    mpq_init(whole);
    mpz_init_set_ui(ten, 10);
    mpq_div(whole, figure->value, figure->step);
    mpz_ptr rest = mpq_numref(whole);
    int digits = *end_zeros = mpz_sgn(rest) ? (int)mpz_remove(rest, rest, ten) : 0;
    for (; mpz_sgn(rest); digits++)
        mpz_tdiv_q(rest, rest, ten);
    mpq_clear(whole);
    mpz_clear(ten);
    return digits;
}

/* The zeros of 5,148,000 may only fill places. Those of 2.00 are meant. */
static int last_meant_place(const struct printed *figure, int end_zeros)
{
    return figure->places > 0 ? figure->places : figure->places - end_zeros;
}

static int descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

struct precision precision_of(const struct printed *figures, size_t count, size_t stride)
{
    struct precision precision = {0};
    int *places = memory_zeroed(count + 1, sizeof *places);
    size_t decimals = 0;
    for (size_t i = 0; i < count; i++) {
        const struct printed *figure = (const void *)((const char *)figures + i * stride);
        if (mpq_sgn(figure->step) == 0 || mpq_sgn(figure->value) == 0)
            continue;
        int end_zeros;
        int digits = count_digits(figure, &end_zeros);
        digits -= figure->places - last_meant_place(figure, end_zeros);
        precision.digits = digits > precision.digits ? digits : precision.digits;
        places[decimals++] = figure->places;
    }
    qsort(places, decimals, sizeof *places, descending);
    precision.places = places[decimals > 0 ? (decimals - 1) / ONE_IN : 0];
    free(places);
    return precision;
}

void precision_hold(struct printed *held, const struct printed *figure, struct precision precision,
                    bool by_digits)
{
    mpq_set(held->value, figure->value);
    if (mpq_sgn(figure->step) == 0) {
        mpq_set(held->step, figure->step);
        return;
    }
    int places = figure->places > precision.places ? figure->places : precision.places;
    if (by_digits && mpq_sgn(figure->value) > 0) {
        int end_zeros;
        int last = precision.digits - count_digits(figure, &end_zeros) + figure->places;
        places = last < places ? last : places;
    }
    printed_set_places(held, places);
}
