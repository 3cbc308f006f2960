/* The carry's common denominator, and the share of it that each ratio makes. */
#include "engine/money/money.h"

#include "engine/money/fractions.acsl"

/*@ requires \valid(multiple) && wide_ok(multiple) && wide_ok(factor) && \separated(multiple, factor);
    assigns *multiple;
    ensures wide_ok(multiple) &&
      wide_of(multiple) == \old(product(wide_of(multiple), wide_of(factor)));
    ensures keeps_factors: has_factors(wide_of(multiple), \old(wide_of(multiple))) &&
      is_factor(\old(wide_of(factor)), wide_of(multiple)); */
static void take_factor(struct wide *multiple, const struct wide *factor)
{
    /*@ assert \let x = wide_of(multiple); \let y = wide_of(factor);
          euclid_step(product(x, y), y, x, 0) && euclid_step(product(y, x), x, y, 0); */
    wide_multiply(multiple, multiple, factor);
}

bool money_engine_cover(struct money_engine *money, const struct wide *denominator)
{
    struct wide_fraction missing;
    wide_copy(&missing.num, denominator);
    wide_copy(&missing.den, &money->denominator);
    wide_reduce(&missing);
    /*@ assert \let a = wide_of{Pre}(denominator); \let b = \at(wide_of(&money->denominator), Pre);
          \let c = wide_of(&missing.num); \let d = wide_of(&missing.den);
          cross_multiplies(a, b, c, d) && cross_multiplies(c, d, a, b) &&
          euclid_step(product(d, a), a, d, 0); */
    take_factor(&money->denominator, &missing.num);
    return money->denominator.size <= MONEY_CARRY_WORDS;
}

void money_engine_share(const struct money_engine *money, struct wide *share,
                        const struct wide_fraction *ratio)
{
    unsigned size = money->denominator.size;
    struct wide zero;
    wide_divide(share, &zero, &money->denominator, &ratio->den);
    /*@ assert \let d = \at(wide_of(&money->denominator), Pre); \let b = \at(wide_of(&ratio->den), Pre);
          is_factor(b, d) ==> goes_evenly(d, b, wide_of(share), wide_of(&zero)) &&
          makes_share(wide_of(share), \at(wide_of(&ratio->num), Pre), b, d); */
    wide_multiply(share, share, &ratio->num);
    wide_pad(share, size);
    /*@ assert \let d = \at(wide_of(&money->denominator), Pre);
          is_factor(\at(wide_of(&ratio->den), Pre), d) ==>
          is_share(number(&share->word[0], size), fraction_of{Pre}(ratio), d, size); */
}

/*@ predicate is_covered{L}(struct money_engine *money, struct money_ratio *ratio) =
      is_factor(wide_of(&ratio->exact.den), wide_of(&money->denominator));
    predicate covers_terms{L}(struct money_engine *money) =
      (money->rules.rounds_multiplier != 0 ==> is_covered(money, &money->step)) &&
      (money->rules.has_min_multiplier != 0 ==> is_covered(money, &money->minimum)) &&
      (money->rules.cap_mode == MONEY_CAP_CLAMP ==> is_covered(money, &money->cap));
    predicate keeps_share{K, L}(struct money_engine *money, struct money_ratio *ratio) =
      \let words = \at(&ratio->share.word[0], K);
      same_number{K, L}(words, words, \at(money->denominator.size, K)) &&
      fraction_of{K}(\at(&ratio->exact, K)) == fraction_of{L}(\at(&ratio->exact, L)) &&
      \at(wide_of(&money->denominator), K) == \at(wide_of(&money->denominator), L);
*/

/*@ requires \valid(multiple) && wide_ok(multiple) && wide_of(multiple) > 0;
    requires \separated(multiple, ratio) && (is_paid != 0 ==> fraction_ok(ratio));
    assigns *multiple;
    ensures wide_ok(multiple) && wide_of(multiple) > 0;
    ensures has_factors(wide_of(multiple), \old(wide_of(multiple)));
    ensures is_paid != 0 ==> is_factor(\old(wide_of(&ratio->den)), wide_of(multiple)); */
static void cover_term(struct wide *multiple, const struct wide_fraction *ratio, bool is_paid)
{
    if (is_paid)
        take_factor(multiple, &ratio->den);
}

/*@ requires \valid(money) && exact_terms_ok(money) && has_denominator(money);
    assigns money->denominator;
    ensures wide_ok(&money->denominator) && wide_of(&money->denominator) > 0 && covers_terms(money);
    ensures has_factors(wide_of(&money->denominator), \old(wide_of(&money->denominator))); */
static void cover_terms(struct money_engine *money)
{
    const struct money_rules *rules = &money->rules;
    cover_term(&money->denominator, &money->step.exact, rules->rounds_multiplier);
    cover_term(&money->denominator, &money->minimum.exact, rules->has_min_multiplier);
    cover_term(&money->denominator, &money->cap.exact, rules->cap_mode == MONEY_CAP_CLAMP);
}

/*@ requires \valid_read(money) && has_denominator(money);
    requires \valid(ratio) && \separated(ratio, &money->denominator);
    requires is_paid != 0 ==> fraction_ok(&ratio->exact) && is_covered(money, ratio);
    assigns ratio->share;
    ensures is_paid != 0 ==> has_share(money, ratio); */
static void share_term(const struct money_engine *money, struct money_ratio *ratio, bool is_paid)
{
    if (is_paid)
        money_engine_share(money, &ratio->share, &ratio->exact);
}

/*@ requires \valid(money) && exact_terms_ok(money) && has_denominator(money) && covers_terms(money);
    assigns money->step.share, money->minimum.share, money->cap.share;
    ensures has_shares(money); */
static void share_terms(struct money_engine *money)
{
    const struct money_rules *rules = &money->rules;
    share_term(money, &money->step, rules->rounds_multiplier);
    //@ ghost Step:;
    share_term(money, &money->minimum, rules->has_min_multiplier);
    //@ ghost Minimum:;
    share_term(money, &money->cap, rules->cap_mode == MONEY_CAP_CLAMP);
    //@ assert keeps_share{Step, Here}(money, &money->step);
    //@ assert keeps_share{Minimum, Here}(money, &money->minimum);
}

bool money_engine_finish(struct money_engine *money)
{
    if (money->rules.settlement != MONEY_CARRY)
        return true;
    cover_terms(money);
    if (money->denominator.size > MONEY_CARRY_WORDS)
        return false;
    share_terms(money);
    return true;
}
