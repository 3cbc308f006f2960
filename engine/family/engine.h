/* What the engines of draws and ladders share: a wallet that is paid by multipliers. Each double is
 * only made here and handed to engine/money, which takes every decision on it. */
#ifndef ENGINE_FAMILY_ENGINE_H
#define ENGINE_FAMILY_ENGINE_H

#include "engine/money/money.h"

/* A multiplier, with its exact terms in a tenth of the room that a wide fraction takes. */
struct family_prize {
    double estimate;
    struct money_units num;
    struct money_units den;
};

struct family_engine {
    struct money_engine money;
    struct money_engine_wallet wallet;
    struct money_stake stake; /* of the latest round */
    uint64_t cap_fallbacks;
    uint64_t settlement_fallbacks;
};

/*@ logic real prize_of{L}(struct family_prize *prize) =
      over(units_of(&prize->num), units_of(&prize->den));

    predicate has_prize{L}(struct family_prize *prize) =
      \valid_read(prize) && units_ok(&prize->num) && is_some(&prize->den);

    predicate prize_is_estimated{L}(struct family_prize *prize) =
      has_prize(prize) && is_multiplier(prize->estimate, prize_of(prize));
*/

/* The three stages of loading, on a zeroed struct. Each returns NULL, or the reason to refuse the
 * rules. The second takes each multiplier that a round can bank, in lowest terms. */
const char *family_engine_load(struct family_engine *engine, const struct money_rules *rules);
const char *family_engine_admit(struct family_engine *engine, const struct wide_fraction *exact);
const char *family_engine_finish(struct family_engine *engine);

/* For a multiplier that was admitted, or one between two that were. */
/*@ requires \valid(prize) && fraction_ok(exact) && \separated(prize, exact);
    assigns *prize;
    ensures has_prize(prize) && prize_of(prize) == \old(fraction_of(exact));
    ensures estimates: 0x1p-256 <= \old(fraction_of(exact)) <= 0x1p317 ==>
      is_multiplier(prize->estimate, \old(fraction_of(exact))); */
void family_prize_set(struct family_prize *prize, const struct wide_fraction *exact);

/*@ requires \valid(exact) && has_prize(prize) && \separated(exact, prize);
    assigns *exact;
    exits \false;
    ensures fraction_ok(exact) && is_short(exact) && fraction_of(exact) == \old(prize_of(prize)); */
void family_prize_exact(struct wide_fraction *exact, const struct family_prize *prize);

/* Multiplies by num / den, and leaves the result unreduced. */
void family_scale(struct wide_fraction *ratio, const struct wide *num, const struct wide *den);

/* Deducts a stake if it is on offer and within the balance, and the cap allows it this prize. */
bool family_engine_stake(struct family_engine *engine, const struct amount *stake,
                         const struct family_prize *prize);
/* These two are for the stake that was deducted last. */
bool family_engine_allows(struct family_engine *engine, const struct family_prize *prize);
void family_engine_win(struct family_engine *engine, const struct family_prize *prize);

#endif
