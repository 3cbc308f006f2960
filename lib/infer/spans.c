#include "lib/infer/spans.h"

#include "lib/io/memory.h"
#include "ref/money/money.h"

#include <math.h>
#include <stdlib.h>

/* Covers our own rounding errors, and those of a build in doubles. */
#define BLUR 4e-15
#define MOST_DIGITS 17
#define BITS_IN_A_FRACTION_BAR 5

struct poll_end {
    double at;
    double change;
};

bool span_is_empty(struct span span)
{
    return !(span.low <= span.high);
}

bool spans_overlap(struct span a, struct span b)
{
    return !span_is_empty(a) && !span_is_empty(b) && a.low <= b.high && b.low <= a.high;
}

struct span span_over(struct span span, double divisor)
{
    if (span_is_empty(span))
        return span;
    return (struct span){(span.low - fabs(span.low) * BLUR) / divisor,
                         (span.high + fabs(span.high) * BLUR) / divisor};
}

struct span span_before_rounding(struct span span, double step, enum money_rounding mode)
{
    struct span steps = span_over(span, step);
    double first = ceil(steps.low);
    double last = floor(steps.high);
    if (span_is_empty(span) || first > last)
        return SPAN_EMPTY;
    double below = mode == MONEY_CEILING ? 1 : mode == MONEY_FLOOR || mode == MONEY_CARRY ? 0 : 0.5;
    return (struct span){(first - below) * step, (last + 1 - below) * step};
}

void poll_add(struct poll *poll, struct span span, double weight)
{
    if (span_is_empty(span))
        return;
    poll->ends = memory_reserve(poll->ends, &poll->capacity, poll->count + 2, sizeof *poll->ends);
    poll->ends[poll->count++] = (struct poll_end){span.low, weight};
    poll->ends[poll->count++] = (struct poll_end){span.high, -weight};
}

static int compare_ends(const void *left, const void *right)
{
    const struct poll_end *a = left;
    const struct poll_end *b = right;
    if (a->at != b->at)
        return a->at < b->at ? -1 : 1;
    return (a->change < b->change) - (a->change > b->change);
}

struct span poll_close(struct poll *poll)
{
    struct span best = SPAN_EMPTY;
    double most = 0;
    double weight = 0;
    if (poll->count > 0)
        qsort(poll->ends, poll->count, sizeof *poll->ends, compare_ends);
    for (size_t i = 0; i + 1 < poll->count; i++) {
        weight += poll->ends[i].change;
        if (poll->ends[i].change > 0 && weight > most - 1e-6) {
            most = weight;
            best = (struct span){poll->ends[i].at, poll->ends[i + 1].at};
        }
    }
    poll->count = 0;
    return best;
}

void poll_free(struct poll *poll)
{
    free(poll->ends);
}

void number_set_power_of_ten(mpq_ptr out, int exponent)
{
    mpq_set_ui(out, 1, 1);
    mpz_ui_pow_ui(exponent < 0 ? mpq_denref(out) : mpq_numref(out), 10, (unsigned)abs(exponent));
}

double number_bits(mpq_srcptr number)
{
    mpz_t digits;
    mpz_t ten;
    mpz_init(digits);
    mpz_init_set_ui(ten, 10);
    double bits = log2(mpz_get_d(mpq_numref(number)) + 1) + log2(mpz_get_d(mpq_denref(number))) +
                  BITS_IN_A_FRACTION_BAR;
    mpz_pow_ui(digits, ten, mpz_sizeinbase(mpq_denref(number), 2));
    mpz_mul(digits, digits, mpq_numref(number));
    if (mpz_divisible_p(digits, mpq_denref(number))) {
        mpz_divexact(digits, digits, mpq_denref(number));
        mpz_remove(digits, digits, ten);
        bits = fmin(bits, log2(10) * ceil(log10(mpz_get_d(digits) + 0.5)));
    }
    mpz_clears(digits, ten, NULL);
    return bits;
}

static void offer(struct numbers *numbers, mpq_srcptr number)
{
    if (mpq_sgn(number) <= 0 || numbers->count == SPAN_MAX_NUMBERS)
        return;
    for (size_t i = 0; i < numbers->count; i++)
        if (mpq_equal(numbers->items[i], number))
            return;
    size_t at = numbers->count++;
    mpq_init(numbers->items[at]);
    mpq_set(numbers->items[at], number);
    for (; at > 0 && number_bits(number) < number_bits(numbers->items[at - 1]); at--)
        mpq_swap(numbers->items[at], numbers->items[at - 1]);
}

/* The fraction with the least terms from `low` to `high`, both of which it spoils. */
static void simplest_fraction(mpq_ptr out, mpq_ptr low, mpq_ptr high)
{
    mpq_t whole;
    mpq_init(whole);
    mpz_cdiv_q(mpq_numref(whole), mpq_numref(low), mpq_denref(low));
    mpq_set_ui(out, 0, 1);
    if (mpq_cmp(whole, high) > 0) {
        mpz_sub_ui(mpq_numref(whole), mpq_numref(whole), 1);
        mpq_sub(low, low, whole);
        mpq_sub(high, high, whole);
        mpq_inv(low, low);
        mpq_inv(high, high);
        simplest_fraction(out, high, low);
        mpq_inv(out, out);
    }
    mpq_add(out, out, whole);
    mpq_clear(whole);
}

/* Either end of a span may be just out of it, so the next length of decimal is offered too. */
void numbers_init(struct numbers *numbers, struct span span)
{
    numbers->count = 0;
    if (span_is_empty(span) || !(span.high > 0) || !isfinite(span.high))
        return;
    mpq_t low, high, middle, step, number;
    mpq_inits(low, high, middle, step, number, NULL);
    span.low = fmax(span.low, span.high * 1e-9);
    mpq_set_d(low, span.low);
    mpq_set_d(high, span.high);
    mpq_set_d(middle, (span.low + span.high) / 2);
    int largest = (int)floor(log10(span.high));
    for (int exponent = largest, lengths = 0; lengths < 2 && exponent > largest - MOST_DIGITS;
         exponent--) {
        number_set_power_of_ten(step, exponent);
        money_ref_round(number, low, step, MONEY_CEILING);
        if (mpq_cmp(number, high) > 0)
            continue;
        if (lengths++ == 0) {
            offer(numbers, number);
            money_ref_round(number, high, step, MONEY_FLOOR);
            offer(numbers, number);
        }
        money_ref_round(number, middle, step, MONEY_HALF_UP);
        offer(numbers, number);
    }
    /* A stray payout can push a span just off a round number. */
    for (int exponent = largest - 1; exponent >= largest - 3; exponent--) {
        number_set_power_of_ten(step, exponent);
        money_ref_round(number, middle, step, MONEY_HALF_UP);
        offer(numbers, number);
    }
    simplest_fraction(number, low, high);
    offer(numbers, number);
    double margin = (span.high - span.low) / 8;
    mpq_set_d(low, span.low + margin);
    mpq_set_d(high, span.high - margin);
    simplest_fraction(number, low, high);
    offer(numbers, number);
    mpq_clears(low, high, middle, step, number, NULL);
}

void numbers_clear(struct numbers *numbers)
{
    for (size_t i = 0; i < numbers->count; i++)
        mpq_clear(numbers->items[i]);
}

bool span_simplest(mpq_ptr out, struct span span)
{
    struct numbers numbers;
    numbers_init(&numbers, span);
    bool found = false;
    for (size_t i = 0; !found && i < numbers.count; i++) {
        double number = mpq_get_d(numbers.items[i]);
        found = spans_overlap(span_over(span, 1), (struct span){number, number});
        mpq_set(out, numbers.items[i]);
    }
    numbers_clear(&numbers);
    return found;
}
