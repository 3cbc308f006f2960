/* Turning money rules into exact numbers. */
#ifndef REF_MONEY_LOAD_H
#define REF_MONEY_LOAD_H

#include "ref/money/types.h"

#ifdef __FRAMAC__
#include "spec/money/rules.acsl"
#endif

/* Nothing points into the rules afterwards. Their wallet need not be in whole units yet, so that a
 * reader can ask about the keys that it has so far. */
/*@ requires valid_amounts(rules) && \valid(money) && \separated(money, rules);
    assigns MONEY(money);
    ensures terms_ok(money) && stakes_ok(money) && can_be_freed(money);
    ensures ready_for_use: \old(whole_wallet(rules)) ==> defaults_ok(money);
    ensures holds_terms{Pre, Post}(rules, money) && holds_defaults{Pre, Post}(rules, money);
    ensures M1_stakes: holds_stakes{Pre, Post}(rules, money);
    ensures D21_D24_bounds: holds_bounds{Pre, Post}(rules, money);
    ensures D10_D11_D12_D21_D24_D26_switches: holds_switches{Pre, Post}(rules, money); */
void money_ref_load(struct money_ref *money, const struct money_rules *rules);

/*@ requires \valid(money) && can_be_freed(money);
    assigns TERMS(money), BOUNDS(money), DEFAULTS(money), STAKES(money);
    ensures !live(&money->unit[0]); */
void money_ref_free(struct money_ref *money);

#endif
