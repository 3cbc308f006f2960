/* M2 and D9: the part of loading that lays out the support. */
#ifndef REF_MINES_LAYOUTS_H
#define REF_MINES_LAYOUTS_H

#include "ref/mines/types.h"

#ifdef __FRAMAC__
#include "spec/mines/rules.acsl"
#endif

/*@ predicate has_room{L}(struct mines_ref *ref, struct mines_rules *rules, struct mines_layout *a,
                          integer room) =
      room <= MINES_MAX_LAYOUTS && \valid(ref) && \valid(a + (0 .. room - 1)) &&
      \separated(ref, rules, a + (0 .. room - 1)) &&
      (rules->support == MINES_SUPPORT_LISTED ==>
        \separated(ref, a + (0 .. room - 1), rules->layouts + (0 .. rules->layout_count - 1)));

    // An empty list is the whole support of a hazard count that is on offer.
    predicate has_no_layout{L}(struct mines_ref *ref, struct mines_rules *rules, integer k) =
      offered(rules, k) && rules->support != MINES_SUPPORT_UNIFORM &&
      is_support(ref->layouts, ref->first[k], ref->first[k], k, SOURCE_OF(rules));
*/

/* Appends the layouts with this many hazards. Returns the index after the last, or room + 1. */
/*@ requires valid_support(rules) && rules->support != MINES_SUPPORT_UNIFORM;
    requires from <= room <= MINES_MAX_LAYOUTS && \valid(out + (0 .. room - 1));
    requires weights_ok(out, from) && \separated(rules, out + (0 .. room - 1));
    requires rules->support == MINES_SUPPORT_LISTED ==>
      \separated(out + (0 .. room - 1), rules->layouts + (0 .. rules->layout_count - 1));
    assigns out[from .. room - 1];
    ensures from <= \result <= room + 1;
    ensures \result <= room ==> weights_ok(out, \result);
    ensures M2_D9_group: \result <= room ==> is_support(out, from, \result, hazards, SOURCE_OF(rules)); */
size_t mines_ref_append_group(struct mines_layout *out, size_t from, size_t room,
                              const struct mines_rules *rules, unsigned hazards);

/* Fills ref->layouts, which has `room` places, and ref->first. */
/*@ requires valid_support(rules) && has_room(ref, rules, ref->layouts, room);
    assigns ref->first[0 .. MINES_MAX_CELLS + 1], ref->layouts[0 .. room - 1];
    ensures \result.status == MINES_REF_OK ==>
      groups_ok(ref) && stored(ref) <= room && weights_ok(ref->layouts, stored(ref));
    ensures M2_D9_every_group: \result.status == MINES_REF_OK ==> holds_support(rules, ref);
    ensures M2_truly_empty: \result.status == MINES_REF_EMPTY_SUPPORT ==>
      has_no_layout(ref, rules, \result.hazards); */
struct mines_ref_outcome mines_ref_fill_layouts(struct mines_ref *ref,
                                                const struct mines_rules *rules, size_t room);

/*@ requires \valid(ref);
    assigns ref->binomials[0 .. MINES_MAX_CELLS];
    ensures D9_binomials: binomials_ok(ref); */
void mines_ref_fill_binomials(struct mines_ref *ref);

#endif
