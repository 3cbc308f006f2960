/* Ranges of a number, in doubles. They only propose values: the reference judges each exactly. */
#ifndef LIB_INFER_SPANS_H
#define LIB_INFER_SPANS_H

#include "lib/io/number.h"
#include "spec/money/rules.h"

#define SPAN_MAX_NUMBERS 10

/* It holds both ends, and is empty when `low` is above `high`. */
struct span {
    double low;
    double high;
};
#define SPAN_EMPTY ((struct span){1, 0})

bool span_is_empty(struct span span);
bool spans_overlap(struct span a, struct span b);
struct span span_over(struct span span, double divisor);
/* The values that round to a multiple of `step` within the span. */
struct span span_before_rounding(struct span span, double step, enum money_rounding mode);

/* Start from {0}. */
struct poll {
    struct poll_end *ends;
    size_t count;
    size_t capacity;
};

void poll_add(struct poll *poll, struct span span, double weight);
/* The highest stretch that the most weight agrees on. It empties the poll. */
struct span poll_close(struct poll *poll);
void poll_free(struct poll *poll);

/* The numbers above 0 that a person might have written, in or beside a span. Simplest first. */
struct numbers {
    mpq_t items[SPAN_MAX_NUMBERS];
    size_t count;
};

void numbers_init(struct numbers *numbers, struct span span);
void numbers_clear(struct numbers *numbers);
/* The first of those that is in the span itself, if there is one. */
bool span_simplest(mpq_ptr out, struct span span);
/* About how many bits it takes to write. */
double number_bits(mpq_srcptr number);
void number_set_power_of_ten(mpq_ptr out, int exponent);

#endif
