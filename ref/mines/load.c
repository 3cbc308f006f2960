#include "ref/mines/load.h"

#include "ref/mines/settings.h"

/*@ predicate same_source{K, L}(struct mines_rules *rules) =
      \at(rules->support, K) == \at(rules->support, L) &&
      \at(rules->cells, K) == \at(rules->cells, L) &&
      \at(rules->layouts, K) == \at(rules->layouts, L) &&
      \at(rules->layout_count, K) == \at(rules->layout_count, L);

    predicate keeps_pays{K, L}(struct mines_ref *ref) =
      \at(ref->pays, K) == \at(ref->pays, L) &&
      (has_pays{K}(ref) ==> same_pays{K, L}(\at(ref->pays, K), \at(ref->pays, K)));

    lemma list_stays_valid{K, L}: \forall struct mines_layout *list, integer length;
      valid_list{K}(list, length) && same_layouts{K, L}(list, 0, length) &&
      \at(\valid_read(list + (0 .. length - 1)), L) ==> valid_list{L}(list, length);
*/

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    requires \exists integer k; offered(rules, k);
    assigns MODES(ref), HOUSE(ref), HAZARDS(ref);
    ensures same_source{Pre, Post}(rules);
    ensures holds_modes(rules, ref);
    ensures holds_house(rules, ref);
    ensures holds_hazards(rules, ref); */
static void fill_switches(struct mines_ref *ref, const struct mines_rules *rules)
{
    mines_ref_fill_house(ref, rules);
    mines_ref_fill_modes(ref, rules);
    //@ assert \forall integer k; offered{Pre}(rules, k) ==> offered(rules, k);
    mines_ref_fill_hazards(ref, rules);
}

/*@ requires valid_settings(rules) && \valid(ref) && \separated(ref, rules) && pays_apart(ref);
    assigns AMOUNTS(ref), MODES(ref), HOUSE(ref), PICKS(ref), HAZARDS(ref);
    ensures same_source{Pre, Post}(rules);
    ensures keeps_pays{Pre, Post}(ref);
    ensures holds_picks{Pre, Post}(rules, ref);
    ensures holds_house(rules, ref);
    ensures holds_rtp{Pre, Post}(rules, ref);
    ensures holds_money{Pre, Post}(&rules->money, &ref->money);
    ensures holds_modes(rules, ref);
    ensures holds_hazards(rules, ref);
    ensures prices_ok(ref);
    ensures money_ok(&ref->money); */
static void fill_settings(struct mines_ref *ref, const struct mines_rules *rules)
{
    mines_ref_fill_amounts(ref, rules);
    mines_ref_fill_picks(ref, rules);
    //@ assert \forall integer k; offered{Pre}(rules, k) ==> offered(rules, k);
    fill_switches(ref, rules);
}

/*@ requires valid_support(rules) && has_room(ref, rules, ref->layouts, room) && holds_modes(rules, ref);
    requires owns_pays(ref, room);
    assigns ref->first[0 .. MINES_MAX_CELLS + 1], ref->layouts[0 .. room - 1];
    assigns ref->binomials[0 .. MINES_MAX_CELLS];
    ensures ref->money.stake_count == \old(ref->money.stake_count);
    ensures keeps_pays{Pre, Post}(ref);
    ensures \result.status == MINES_REF_OK ==> support_ok(ref);
    ensures \result.status == MINES_REF_OK ==> holds_support(rules, ref);
    ensures \result.status == MINES_REF_EMPTY_SUPPORT ==> has_no_layout(ref, rules, \result.hazards); */
static struct mines_ref_outcome fill_support(struct mines_ref *ref, const struct mines_rules *rules,
                                             size_t room)
{
    if (ref->uniform)
        mines_ref_fill_binomials(ref);
    return mines_ref_fill_layouts(ref, rules, room);
}

struct mines_ref_outcome mines_ref_fill(struct mines_ref *ref, const struct mines_rules *rules,
                                        size_t room)
{
    fill_settings(ref, rules);
    //@ assert ref->layouts == \at(ref->layouts, Pre);
    /*@ assert rules->support == MINES_SUPPORT_LISTED ==>
          same_layouts{Pre, Here}(rules->layouts, 0, rules->layout_count); */
    //@ assert valid_support(rules);
    struct mines_ref_outcome outcome = fill_support(ref, rules, room);
    //@ assert keeps_pays{Pre, Here}(ref);
    //@ assert holds_pays{Pre, Here}(rules, ref);
    //@ assert holds_picks{Pre, Here}(rules, ref);
    //@ assert has_pays(ref) ==> is_pay_table(ref->pays, &ref->paid_picks[0]);
    //@ assert pays_ok(ref);
    return outcome;
}
