/* Turning rules into a table that is ready to play. */
#ifndef REF_MINES_LOAD_H
#define REF_MINES_LOAD_H

#include "ref/mines/layouts.h"
#include "ref/mines/types.h"

/* The rules must be valid, as spec/mines/rules.h describes; nothing points into them afterwards.
 * On failure there is nothing to free, and *faulty_hazards (which may be NULL) is the hazard count
 * at which the support was empty or grew too large. */
enum mines_ref_status mines_ref_load(struct mines_ref *ref, unsigned *faulty_hazards,
                                     const struct mines_rules *rules);
void mines_ref_free(struct mines_ref *ref);

/*@ predicate pays_apart{L}(struct mines_ref *ref) =
      has_pays(ref) ==> \separated(ref->pays + (0 .. MINES_PAY_SLOTS - 1), ref);

    predicate owns_pays{L}(struct mines_ref *ref, integer room) = has_pays(ref) ==>
      \valid_read(ref->pays + (0 .. MINES_PAY_SLOTS - 1)) && pays_apart(ref) &&
      \separated(ref->pays + (0 .. MINES_PAY_SLOTS - 1), ref->layouts + (0 .. room - 1));
*/

/* All of mines_ref_load but allocating ref->layouts, which has `room` places, and ref->pays, which
 * is a copy of the rules' pay table. */
/*@ requires valid_settings(rules) && valid_support(rules) && has_room(ref, rules, ref->layouts, room);
    requires valid_pays(rules) && holds_pays{Pre, Pre}(rules, ref) && owns_pays(ref, room);
    assigns AMOUNTS(ref), MODES(ref), HOUSE(ref), PICKS(ref), HAZARDS(ref);
    assigns ref->first[0 .. MINES_MAX_CELLS + 1], ref->layouts[0 .. room - 1];
    assigns ref->binomials[0 .. MINES_MAX_CELLS];
    ensures ready_to_play: \result.status == MINES_REF_OK ==> loaded(ref);
    ensures holds_rtp{Pre, Post}(rules, ref);
    ensures M1_D21_D24_money: holds_money{Pre, Post}(&rules->money, &ref->money);
    ensures M1_hazards: holds_modes(rules, ref) && holds_hazards(rules, ref);
    ensures D22_D23_picks: holds_picks{Pre, Post}(rules, ref);
    ensures D22_pay_table: holds_pays{Pre, Post}(rules, ref);
    ensures D15_D16_D17_D18_D19_switches: holds_house(rules, ref);
    ensures M2_D9_support: \result.status == MINES_REF_OK ==> holds_support(rules, ref);
    ensures M2_truly_empty: \result.status == MINES_REF_EMPTY_SUPPORT ==>
      has_no_layout(ref, rules, \result.hazards); */
struct mines_ref_outcome mines_ref_fill(struct mines_ref *ref, const struct mines_rules *rules,
                                        size_t room);

#endif
