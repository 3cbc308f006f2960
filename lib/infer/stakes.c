#include "lib/infer/oracle.h"

#include "lib/io/memory.h"

#include <math.h>

/* In steps: how far a range with no maximum is followed, and how far any is. */
#define OPEN_RANGE 10000000.0
#define LONGEST_RANGE 0x1p53

struct inquiry {
    const struct oracle *oracle;
    struct evidence *evidence;
    struct problem *problem;
    bool broke;
    mpq_t stake;
    mpq_t paid;
};

static uint64_t steps_in(mpq_srcptr stake, mpq_srcptr step)
{
    mpq_t steps;
    mpq_init(steps);
    mpq_div(steps, stake, step);
    double count = fmin(mpq_get_d(steps), LONGEST_RANGE);
    mpq_clear(steps);
    return (uint64_t)count;
}

void stake_range_of(struct stake_range *range, const struct money_ref *money)
{
    mpq_set(range->step, money->stake_step);
    range->least = steps_in(money->stakes[0], range->step);
    range->has_greatest = !money->stakes_have_no_max;
    range->greatest = range->has_greatest ? steps_in(money->stakes[1], range->step)
                                          : (uint64_t)fmax(OPEN_RANGE, 10 * (double)range->least);
}

void stake_range_at(mpq_ptr out, const struct stake_range *range, uint64_t steps)
{
    mpq_set_ui(out, steps, 1);
    mpq_mul(out, out, range->step);
}

static bool takes(struct inquiry *inquiry, uint64_t steps)
{
    struct evidence *evidence = inquiry->evidence;
    if (steps < evidence->stakes.least || steps > evidence->stakes.greatest)
        return false;
    stake_range_at(inquiry->stake, &evidence->stakes, steps);
    for (size_t i = 0; !inquiry->broke && i < evidence->cells.count; i++) {
        const struct evidence_cell *cell = evidence_cell(evidence, i);
        if (cell->steps > 1)
            continue;
        enum oracle_answer answer = inquiry->oracle->pay(inquiry->oracle->context, inquiry->paid,
                                                         cell, inquiry->stake, inquiry->problem);
        inquiry->broke = answer == ORACLE_BROKE;
        if (answer == ORACLE_PAYS)
            return true;
    }
    return false;
}

/* The last stake that is taken, on the way from one that is to `far`. */
static uint64_t find_edge(struct inquiry *inquiry, uint64_t taken, uint64_t far)
{
    if (takes(inquiry, far))
        return far;
    while (taken + 1 != far && far + 1 != taken) {
        uint64_t middle = (taken + far) / 2;
        *(takes(inquiry, middle) ? &taken : &far) = middle;
    }
    return taken;
}

/* 1, 2, 5, 10, 20, 25, 50, 100 and so on. */
static uint64_t round_number(unsigned index)
{
    static const uint64_t tenths[] = {10, 20, 25, 50};
    uint64_t number = tenths[index % COUNT_OF(tenths)];
    for (size_t tens = index / COUNT_OF(tenths); tens > 0; tens--)
        number *= 10;
    return number / 10;
}

static bool narrow_range(struct inquiry *inquiry)
{
    struct stake_range *range = &inquiry->evidence->stakes;
    uint64_t anchor = range->least;
    for (unsigned i = 0; !takes(inquiry, anchor); anchor = round_number(i++))
        if (anchor > range->greatest)
            return false;
    uint64_t step = 1;
    for (unsigned i = 0; step < anchor && (anchor % step != 0 || !(takes(inquiry, anchor + step) ||
                                                                   takes(inquiry, anchor - step)));)
        step = round_number(++i);
    step = step < anchor ? step : anchor;
    stake_range_at(inquiry->stake, range, step);
    mpq_set(range->step, inquiry->stake);
    range->least = (range->least + step - 1) / step;
    range->greatest /= step;
    uint64_t greatest = find_edge(inquiry, anchor / step, range->greatest);
    range->has_greatest |= greatest < range->greatest;
    range->greatest = greatest;
    range->least = find_edge(inquiry, anchor / step, range->least);
    return true;
}

bool oracle_find_stakes(const struct oracle *oracle, struct evidence *evidence,
                        struct problem *problem)
{
    struct inquiry inquiry = {.oracle = oracle, .evidence = evidence, .problem = problem};
    mpq_inits(inquiry.stake, inquiry.paid, NULL);
    stake_range_of(&evidence->stakes, evidence->model->money);
    bool found = narrow_range(&inquiry);
    mpq_clears(inquiry.stake, inquiry.paid, NULL);
    return !inquiry.broke &&
           (found || problem_set(problem, "the build pays for no first step, at any stake tried; "
                                          "check that it answers \"pay\" requests, and give its "
                                          "board and stakes with --rules"));
}
