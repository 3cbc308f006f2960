#include "ref/mines/settings.h"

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

/*@ requires \valid_read(rules) && valid_prices(rules) && \valid(ref);
    assigns PRICES(ref);
    ensures holds_prices{Pre, Post}(rules, ref); */
static void fill_prices(struct mines_ref *ref, const struct mines_rules *rules)
{
    init_amount(ref->rtp, &rules->rtp, true);
    init_amount(ref->cap, &rules->cap, rules->cap_mode != MINES_CAP_NONE);
    init_amount(ref->unit, &rules->unit, true);
    init_amount(ref->multiplier_step, &rules->multiplier_step, rules->rounds_multiplier);
}

/*@ requires \valid_read(rules) && valid_bounds(rules) && \valid(ref);
    assigns BOUNDS(ref);
    ensures D21_D24_bounds: holds_bounds{Pre, Post}(rules, ref); */
static void fill_bounds(struct mines_ref *ref, const struct mines_rules *rules)
{
    init_amount(ref->stake_step, rules->has_stake_step ? &rules->stake_step : &rules->unit, true);
    init_amount(ref->min_multiplier, &rules->min_multiplier, rules->has_min_multiplier);
}

/*@ requires \valid_read(rules) && valid_defaults(rules) && \valid(ref);
    assigns DEFAULTS(ref);
    ensures holds_defaults{Pre, Post}(rules, ref); */
static void fill_defaults(struct mines_ref *ref, const struct mines_rules *rules)
{
    init_amount(ref->default_stake, &rules->default_stake, true);
    init_amount(ref->wallet_start, &rules->wallet_start, true);
    init_amount(ref->restore_below, &rules->restore_below, true);
    init_amount(ref->restore_to, &rules->restore_to, true);
}

/*@ requires \valid_read(rules) && valid_stakes(rules) && \valid(ref);
    assigns STAKES(ref);
    ensures holds_stakes{Pre, Post}(rules, ref); */
static void fill_stakes(struct mines_ref *ref, const struct mines_rules *rules)
{
    /*@ loop invariant i <= rules->stake_count;
        loop invariant \forall integer j; 0 <= j < i ==>
          live(&ref->stakes[j][0]) && Q(&ref->stakes[j][0]) == amount_of{Pre}(&rules->stakes[j]);
        loop assigns i, STAKES(ref);
        loop variant rules->stake_count - i; */
    for (size_t i = 0; i < rules->stake_count; i++)
        init_amount(ref->stakes[i], &rules->stakes[i], true);
}

void mines_ref_fill_amounts(struct mines_ref *ref, const struct mines_rules *rules)
{
    fill_stakes(ref, rules);
    fill_prices(ref, rules);
    fill_bounds(ref, rules);
    fill_defaults(ref, rules);
}

void mines_ref_fill_modes(struct mines_ref *ref, const struct mines_rules *rules)
{
    ref->cells = rules->cells;
    ref->uniform = rules->support == MINES_SUPPORT_UNIFORM;
    ref->cap_mode = rules->cap_mode;
    ref->cap_basis = rules->cap_basis;
    ref->stakes_are_range = rules->stakes_are_range;
    ref->stake_count = rules->stake_count;
    ref->settlement = rules->settlement;
    ref->rounds_multiplier = rules->rounds_multiplier;
    ref->multiplier_mode = rules->multiplier_mode;
}

void mines_ref_fill_house(struct mines_ref *ref, const struct mines_rules *rules)
{
    ref->stakes_have_no_max = rules->stakes_have_no_max;
    ref->balance_shows_carry = rules->balance_shows_carry;
    ref->has_min_multiplier = rules->has_min_multiplier;
    ref->opening_value = rules->opening_value;
    ref->collect_unplayed = rules->collect_unplayed;
    ref->reload_resumes = rules->reload_resumes;
    ref->waits_for_collect = rules->waits_for_collect;
    ref->second_start_forfeits = rules->second_start_forfeits;
}

void mines_ref_fill_picks(struct mines_ref *ref, const struct mines_rules *rules)
{
    /*@ loop invariant hazards <= MINES_MAX_CELLS + 1;
        loop invariant D22_D23_so_far: \forall integer k; 0 <= k < hazards ==>
          ref->paid_picks[k] == \at(rules->paid_picks[k], Pre) &&
          ref->max_picks[k] == \at(rules->max_picks[k], Pre);
        loop assigns hazards, PICKS(ref);
        loop variant MINES_MAX_CELLS + 1 - hazards; */
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        ref->paid_picks[hazards] = rules->paid_picks[hazards];
        ref->max_picks[hazards] = rules->max_picks[hazards];
    }
}

void mines_ref_fill_hazards(struct mines_ref *ref, const struct mines_rules *rules)
{
    const unsigned none = MINES_MAX_CELLS + 1;
    unsigned lowest = none;
    /*@ loop invariant hazards <= none && (lowest == none || offered{Pre}(rules, lowest));
        loop invariant \forall integer k; 0 <= k < hazards ==>
          ref->hazards_offered[k] == \at(rules->hazards_offered[k], Pre) &&
          (offered{Pre}(rules, k) ==> lowest <= k);
        loop assigns hazards, lowest, ref->hazards_offered[0 .. MINES_MAX_CELLS];
        loop variant none - hazards; */
    for (unsigned hazards = 0; hazards < none; hazards++) {
        bool is_offered = rules->hazards_offered[hazards];
        ref->hazards_offered[hazards] = is_offered;
        if (is_offered && hazards < lowest)
            lowest = hazards;
    }
    ref->default_hazards = lowest;
}
