/* The carry's common denominator: a multiple of the denominator of every return that can be banked.
 *
 * A value is rtp * stake * total / left, so the work is to cover every weight that can be left. Any
 * common multiple is correct, and the quick ways to find one are tried first. A pay table simply
 * lists its denominators. */
#include "engine/mines/lefts.h"

#include <stdlib.h>

/* Up to this total, covering every whole number costs six words at most. */
#define SMALL_TOTAL 256
#define QUICK_BUDGET (INT64_C(1) << 14)
#define FULL_BUDGET (INT64_C(1) << 27)
/* A wider denominator gets no table of shares, to keep loading cheap. */
#define SHARE_TABLE_WORDS 24

/* With less than this left the value is over the cap, so it is closed or paid as the cap. */
static uint64_t lowest_left(const struct mines_engine_rules *rules,
                            const struct mines_engine_support *support)
{
    if (rules->money.rules.cap_mode == MONEY_CAP_NONE)
        return 1;
    struct wide_fraction cap;
    struct wide lowest;
    struct wide rest;
    money_engine_cap_multiplier(&rules->money, &cap);
    wide_multiply_word(&lowest, &rules->rtp.exact.num, support->total);
    wide_multiply(&lowest, &lowest, &cap.den);
    wide_multiply(&cap.num, &cap.num, &rules->rtp.exact.den);
    wide_divide(&lowest, &rest, &lowest, &cap.num);
    if (lowest.size == 0)
        return 1;
    return lowest.size > 1 || lowest.word[0] > support->total ? support->total : lowest.word[0];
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
    if (support->total <= SMALL_TOTAL)
        return mines_engine_cover_range(multiple, lowest, support->total);
    enum mines_engine_lefts outcome =
        mines_engine_cover_reachable(multiple, support, lowest, &attempt->budget);
    if (outcome != MINES_ENGINE_LEFTS_GAVE_UP)
        return outcome;
    attempt->overshoots = true;
    return mines_engine_cover_sums(multiple, support, lowest);
}

static enum mines_engine_lefts
cover_supports(struct attempt *attempt, const struct mines_engine_rules *rules, int64_t budget)
{
    enum mines_engine_lefts outcome = MINES_ENGINE_LEFTS_DONE;
    int64_t supports = 0;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        supports += rules->supports[hazards].total > 0;
    wide_set(&attempt->multiple, 1);
    attempt->overshoots = false;
    for (unsigned hazards = 1; supports > 0 && outcome == MINES_ENGINE_LEFTS_DONE; hazards++) {
        const struct mines_engine_support *support = &rules->supports[hazards];
        if (support->total == 0)
            continue;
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
    if (outcome == MINES_ENGINE_LEFTS_TOO_WIDE && attempt.overshoots)
        outcome = cover_supports(&attempt, rules, FULL_BUDGET);
    if (outcome == MINES_ENGINE_LEFTS_NO_MEMORY)
        return MINES_ENGINE_OUT_OF_MEMORY;
    if (outcome != MINES_ENGINE_LEFTS_DONE) {
        return attempt.overshoots
                   ? "the support has too many states to show that the carry's common denominator "
                     "fits in 8,192 bits; use smaller weights, multiplier rounding or another "
                     "settlement"
                   : TOO_WIDE;
    }
    wide_multiply(&attempt.multiple, &attempt.multiple, &rules->rtp.exact.den);
    return money_engine_cover(&rules->money, &attempt.multiple) ? NULL : TOO_WIDE;
}

static const char *cover_pays(struct mines_engine_rules *rules)
{
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        const struct mines_engine_support *support = &rules->supports[hazards];
        for (unsigned picks = 1; support->pays != NULL && picks <= support->last_pick; picks++) {
            struct wide denominator;
            wide_set_words(&denominator, support->pays[picks].exact.den, AMOUNT_WORDS);
            if (!money_engine_cover(&rules->money, &denominator)) {
                return "the multipliers in pays need a common denominator of more than 8,192 bits; "
                       "use decimals, multiplier rounding or another settlement";
            }
        }
    }
    return NULL;
}

static bool build_pay_shares(struct mines_engine_support *support, const struct money_engine *money)
{
    size_t size = money->denominator.size;
    support->shares = calloc((support->last_pick + 1) * size, sizeof *support->shares);
    if (support->shares == NULL)
        return false;
    for (unsigned picks = 1; picks <= support->last_pick; picks++) {
        struct money_ratio pay;
        money_widen(&pay.exact, &support->pays[picks].exact);
        money_engine_share(money, &pay.share, &pay.exact);
        for (size_t i = 0; i < size; i++)
            support->shares[picks * size + i] = pay.share.word[i];
    }
    return true;
}

/* Entries for weights that cannot be left are never read. */
static bool build_shares(struct mines_engine_support *support,
                         const struct mines_engine_rules *rules)
{
    unsigned size = rules->money.denominator.size;
    support->shares = calloc((support->count + 1) * size, sizeof *support->shares);
    if (support->shares == NULL)
        return false;
    struct wide scale;
    wide_multiply_word(&scale, &rules->rtp.share, support->total);
    for (size_t left = 1; left <= support->count; left++) {
        struct wide share;
        wide_divide_word(&share, &scale, left);
        for (unsigned i = 0; i < size && i < share.size; i++)
            support->shares[left * size + i] = share.word[i];
    }
    return true;
}

static const char *share_values(struct mines_engine_rules *rules)
{
    money_engine_share(&rules->money, &rules->rtp.share, &rules->rtp.exact);
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        struct mines_engine_support *support = &rules->supports[hazards];
        if (support->kind == MINES_ENGINE_COUNTED &&
            rules->money.denominator.size <= SHARE_TABLE_WORDS && !build_shares(support, rules))
            return MINES_ENGINE_OUT_OF_MEMORY;
        if (support->pays != NULL && !build_pay_shares(support, &rules->money))
            return MINES_ENGINE_OUT_OF_MEMORY;
    }
    return NULL;
}

const char *mines_engine_build_denominator(struct mines_engine_rules *rules)
{
    if (!money_engine_needs_shares(&rules->money))
        return money_engine_finish(&rules->money) ? NULL : TOO_WIDE;
    const char *refusal = rules->has_pays ? cover_pays(rules) : cover_values(rules);
    if (refusal != NULL)
        return refusal;
    return money_engine_finish(&rules->money) ? share_values(rules) : TOO_WIDE;
}
