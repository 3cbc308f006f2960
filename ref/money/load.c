#include "ref/money/load.h"

#include "ref/exact/exact.h"

/* An amount that the rules do not use may be blank, and becomes 0. */
/*@ requires \valid(out) && \valid_read(amount) && (used != 0 ==> is_amount(amount));
    assigns out->q_handle;
    ensures live(out) && Q(out) == (used != 0 ? amount_of(amount) : 0.0); */
static void init_amount(mpq_ptr out, const struct amount *amount, bool used)
{
    mpq_init(out);
    if (used)
        exact_from_amount(out, amount);
}

/*@ requires \valid_read(rules) && valid_terms(rules) && \valid(money);
    assigns TERMS(money);
    ensures holds_terms{Pre, Post}(rules, money); */
static void fill_terms(struct money_ref *money, const struct money_rules *rules)
{
    init_amount(money->cap, &rules->cap, rules->cap_mode != MONEY_CAP_NONE);
    init_amount(money->unit, &rules->unit, true);
    init_amount(money->multiplier_step, &rules->multiplier_step, rules->rounds_multiplier);
}

/*@ requires \valid_read(rules) && valid_bounds(rules) && \valid(money);
    assigns BOUNDS(money);
    ensures D21_D24_bounds: holds_bounds{Pre, Post}(rules, money); */
static void fill_bounds(struct money_ref *money, const struct money_rules *rules)
{
    init_amount(money->stake_step, rules->has_stake_step ? &rules->stake_step : &rules->unit, true);
    init_amount(money->min_multiplier, &rules->min_multiplier, rules->has_min_multiplier);
}

/*@ requires \valid_read(rules) && valid_defaults(rules) && \valid(money);
    assigns DEFAULTS(money);
    ensures holds_defaults{Pre, Post}(rules, money); */
static void fill_defaults(struct money_ref *money, const struct money_rules *rules)
{
    init_amount(money->default_stake, &rules->default_stake, true);
    init_amount(money->wallet_start, &rules->wallet_start, true);
    init_amount(money->restore_below, &rules->restore_below, true);
    init_amount(money->restore_to, &rules->restore_to, true);
}

/*@ requires \valid_read(rules) && valid_stakes(rules) && \valid(money);
    assigns STAKES(money);
    ensures holds_stakes{Pre, Post}(rules, money); */
static void fill_stakes(struct money_ref *money, const struct money_rules *rules)
{
    /*@ loop invariant i <= rules->stake_count;
        loop invariant \forall integer j; 0 <= j < i ==>
          live(&money->stakes[j][0]) && Q(&money->stakes[j][0]) == amount_of{Pre}(&rules->stakes[j]);
        loop assigns i, STAKES(money);
        loop variant rules->stake_count - i; */
    for (size_t i = 0; i < rules->stake_count; i++)
        init_amount(money->stakes[i], &rules->stakes[i], true);
}

/*@ requires \valid_read(rules) && \valid(money) && \separated(money, rules);
    assigns SWITCHES(money);
    ensures holds_switches{Pre, Post}(rules, money); */
static void fill_switches(struct money_ref *money, const struct money_rules *rules)
{
    money->cap_mode = rules->cap_mode;
    money->cap_basis = rules->cap_basis;
    money->stakes_are_range = rules->stakes_are_range;
    money->stake_count = rules->stake_count;
    money->stakes_have_no_max = rules->stakes_have_no_max;
    money->settlement = rules->settlement;
    money->balance_shows_carry = rules->balance_shows_carry;
    money->rounds_multiplier = rules->rounds_multiplier;
    money->multiplier_mode = rules->multiplier_mode;
    money->has_min_multiplier = rules->has_min_multiplier;
}

void money_ref_load(struct money_ref *money, const struct money_rules *rules)
{
    fill_stakes(money, rules);
    fill_terms(money, rules);
    fill_bounds(money, rules);
    fill_defaults(money, rules);
    fill_switches(money, rules);
}

void money_ref_free(struct money_ref *money)
{
    /*@ loop invariant i <= money->stake_count;
        loop invariant \forall integer j; i <= j < money->stake_count ==> live(&money->stakes[j][0]);
        loop assigns i, STAKES(money);
        loop variant money->stake_count - i; */
    for (size_t i = 0; i < money->stake_count; i++)
        mpq_clear(money->stakes[i]);
    mpq_clear(money->cap);
    mpq_clear(money->unit);
    mpq_clear(money->multiplier_step);
    mpq_clear(money->stake_step);
    mpq_clear(money->min_multiplier);
    mpq_clear(money->default_stake);
    mpq_clear(money->wallet_start);
    mpq_clear(money->restore_below);
    mpq_clear(money->restore_to);
}
