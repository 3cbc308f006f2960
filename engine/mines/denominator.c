/* The carry's common denominator: a multiple of the denominator of every return that can be banked.
 *
 * A value is rtp * stake * total / left, so the work is to cover every weight that can be left. Any
 * common multiple is correct, and the quick ways to find one are tried first. A pay table simply
 * lists its denominators. */
#include "engine/mines/loaded.h"

#include "engine/money/estimate.h"
#include "engine/mines/lefts.h"
#include "engine/money/units.h"

#include <stdlib.h>

/* Up to this total, covering every whole number costs six words at most. */
#define SMALL_TOTAL 256
#define QUICK_BUDGET (INT64_C(1) << 14)
#define FULL_BUDGET (INT64_C(1) << 27)
/* A wider denominator gets no table of shares, to keep loading cheap. */
#define SHARE_TABLE_WORDS 24
/* Far above the error of the estimate that it shrinks. */
#define SAFETY_FACTOR (1 - 0x1p-40)

static double smallest_stake(const struct mines_engine_rules *rules)
{
    const struct mines_engine_units *smallest = &rules->stakes[0];
    for (size_t i = 1; i < rules->stake_count; i++) {
        if (units_compare(&rules->stakes[i], smallest) < 0) {
            smallest = &rules->stakes[i];
        }
    }
    return units_estimate(smallest);
}

/* With less than this left the value is over the cap, so it is closed or paid as the cap. */
static uint64_t lowest_left(const struct mines_engine_rules *rules,
                            const struct mines_engine_support *support)
{
    if (rules->cap_mode == MONEY_CAP_NONE) {
        return 1;
    }
    double cap = rules->cap.estimate;
    if (rules->cap_basis != MONEY_CAP_MULTIPLE) {
        cap /= smallest_stake(rules);
    }
    if (rules->cap_basis == MONEY_CAP_PROFIT) {
        cap += 1;
    }
    if (rules->rtp.estimate * SAFETY_FACTOR > cap) {
        return support->total;
    }
    uint64_t lowest = (uint64_t)(support->start_scale / cap * SAFETY_FACTOR);
    if (lowest > support->total) {
        return support->total;
    }
    return lowest == 0 ? 1 : lowest;
}

struct attempt {
    struct wide multiple;
    int64_t budget;
    bool overshoots; /* it may hold weights that no round can reach */
};

static enum mines_engine_lefts cover_support(struct attempt *attempt,
                                             const struct mines_engine_rules *rules,
                                             const struct mines_engine_support *support)
{
    struct wide *multiple = &attempt->multiple;
    if (support->kind == MINES_ENGINE_UNIFORM) {
        /* C(n, k) divides the least common multiple of 1 to n. */
        return mines_engine_cover_range(multiple, 1, rules->cells);
    }
    uint64_t lowest = lowest_left(rules, support);
    if (support->total <= SMALL_TOTAL) {
        return mines_engine_cover_range(multiple, lowest, support->total);
    }
    enum mines_engine_lefts outcome =
        mines_engine_cover_reachable(multiple, support, lowest, &attempt->budget);
    if (outcome != MINES_ENGINE_LEFTS_GAVE_UP) {
        return outcome;
    }
    attempt->overshoots = true;
    return mines_engine_cover_sums(multiple, support, lowest);
}

static enum mines_engine_lefts
cover_supports(struct attempt *attempt, const struct mines_engine_rules *rules, int64_t budget)
{
    enum mines_engine_lefts outcome = MINES_ENGINE_LEFTS_DONE;
    int64_t supports = 0;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        supports += rules->supports[hazards].total > 0;
    }
    wide_set(&attempt->multiple, 1);
    attempt->overshoots = false;
    for (unsigned hazards = 1; supports > 0 && outcome == MINES_ENGINE_LEFTS_DONE; hazards++) {
        const struct mines_engine_support *support = &rules->supports[hazards];
        if (support->total == 0) {
            continue;
        }
        /* An equal part of what remains, so that one hard support cannot starve the others. */
        attempt->budget = budget / supports;
        budget -= attempt->budget;
        outcome = cover_support(attempt, rules, support);
        budget += attempt->budget;
        supports = support->kind == MINES_ENGINE_UNIFORM ? 0 : supports - 1;
    }
    return outcome;
}

#define TOO_WIDE                                                                                   \
    "the carry's common denominator needs more than 8,192 bits; use smaller weights, a lower "     \
    "cap, multiplier rounding or another settlement"

static const char *cover_values(struct mines_engine_rules *rules)
{
    struct attempt attempt;
    enum mines_engine_lefts outcome = cover_supports(&attempt, rules, QUICK_BUDGET);
    if (outcome == MINES_ENGINE_LEFTS_TOO_WIDE && attempt.overshoots) {
        outcome = cover_supports(&attempt, rules, FULL_BUDGET);
    }
    if (outcome == MINES_ENGINE_LEFTS_NO_MEMORY) {
        return MINES_ENGINE_OUT_OF_MEMORY;
    }
    if (outcome != MINES_ENGINE_LEFTS_DONE) {
        return attempt.overshoots
                   ? "the support has too many states to show that the carry's common denominator "
                     "fits in 8,192 bits; use smaller weights, multiplier rounding or another "
                     "settlement"
                   : TOO_WIDE;
    }
    wide_multiply(&rules->denominator, &attempt.multiple, &rules->rtp.exact.den);
    return NULL;
}

static const char *cover_pays(struct mines_engine_rules *rules)
{
    struct wide *denominator = &rules->denominator;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        const struct mines_engine_support *support = &rules->supports[hazards];
        for (unsigned picks = 1; support->pays != NULL && picks <= support->last_pick; picks++) {
            struct wide_fraction missing;
            wide_set_words(&missing.num, support->pays[picks].exact.den, AMOUNT_WORDS);
            wide_copy(&missing.den, denominator);
            wide_reduce(&missing);
            wide_multiply(denominator, denominator, &missing.num);
            if (denominator->size > MINES_ENGINE_CARRY_WORDS) {
                return "the multipliers in pays need a common denominator of more than 8,192 bits; "
                       "use decimals, multiplier rounding or another settlement";
            }
        }
    }
    return NULL;
}

static void scale_ratio(struct mines_engine_ratio *ratio, const struct wide *denominator)
{
    struct wide zero;
    wide_divide(&ratio->scaled, &zero, denominator, &ratio->exact.den);
    wide_multiply(&ratio->scaled, &ratio->scaled, &ratio->exact.num);
    for (unsigned i = ratio->scaled.size; i < denominator->size; i++) {
        ratio->scaled.word[i] = 0;
    }
}

static bool build_pay_shares(struct mines_engine_support *support, const struct wide *denominator)
{
    size_t size = denominator->size;
    support->shares = calloc((support->last_pick + 1) * size, sizeof *support->shares);
    if (support->shares == NULL) {
        return false;
    }
    for (unsigned picks = 1; picks <= support->last_pick; picks++) {
        struct mines_engine_ratio pay;
        mines_engine_widen_amount(&pay.exact, &support->pays[picks].exact);
        scale_ratio(&pay, denominator);
        for (size_t i = 0; i < size; i++) {
            support->shares[picks * size + i] = pay.scaled.word[i];
        }
    }
    return true;
}

/* Entries for weights that cannot be left are never read. */
static bool build_shares(struct mines_engine_support *support,
                         const struct mines_engine_rules *rules)
{
    unsigned size = rules->denominator.size;
    support->shares = calloc((support->count + 1) * size, sizeof *support->shares);
    if (support->shares == NULL) {
        return false;
    }
    struct wide scale;
    wide_multiply_word(&scale, &rules->rtp.scaled, support->total);
    for (size_t left = 1; left <= support->count; left++) {
        struct wide share;
        wide_divide_word(&share, &scale, left);
        for (unsigned i = 0; i < size && i < share.size; i++) {
            support->shares[left * size + i] = share.word[i];
        }
    }
    return true;
}

static const char *scale_values(struct mines_engine_rules *rules)
{
    scale_ratio(&rules->rtp, &rules->denominator);
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        struct mines_engine_support *support = &rules->supports[hazards];
        if (support->kind == MINES_ENGINE_COUNTED && rules->denominator.size <= SHARE_TABLE_WORDS &&
            !build_shares(support, rules)) {
            return MINES_ENGINE_OUT_OF_MEMORY;
        }
        if (support->pays != NULL && !build_pay_shares(support, &rules->denominator)) {
            return MINES_ENGINE_OUT_OF_MEMORY;
        }
    }
    return NULL;
}

static const char *build_for_carry(struct mines_engine_rules *rules)
{
    struct wide *denominator = &rules->denominator;
    if (rules->rounds_multiplier) {
        wide_copy(denominator, &rules->step.exact.den);
    } else {
        const char *refusal = rules->has_pays ? cover_pays(rules) : cover_values(rules);
        if (refusal != NULL) {
            return refusal;
        }
    }
    if (rules->has_minimum) {
        wide_multiply(denominator, denominator, &rules->minimum.exact.den);
    }
    if (rules->cap_mode == MONEY_CAP_CLAMP) {
        wide_multiply(denominator, denominator, &rules->cap.exact.den);
        scale_ratio(&rules->cap, denominator);
    }
    if (denominator->size > MINES_ENGINE_CARRY_WORDS) {
        return TOO_WIDE;
    }
    if (rules->has_minimum) {
        scale_ratio(&rules->minimum, denominator);
    }
    if (rules->rounds_multiplier) {
        scale_ratio(&rules->step, denominator);
        return NULL;
    }
    return scale_values(rules);
}

const char *mines_engine_build_denominator(struct mines_engine_rules *rules)
{
    wide_set(&rules->denominator, 1);
    const char *refusal = rules->settlement == MONEY_CARRY ? build_for_carry(rules) : NULL;
    rules->denominator_leading = words_leading(rules->denominator.word, rules->denominator.size);
    return refusal;
}
