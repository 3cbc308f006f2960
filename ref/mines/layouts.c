#include "ref/mines/layouts.h"

/*@ predicate filled_below{L}(struct mines_ref *ref, struct mines_rules *rules, integer hazards) =
      rules->support != MINES_SUPPORT_UNIFORM ==>
      \forall integer k; offered(rules, k) && k < hazards ==> holds_group(rules, ref, k);

    predicate ordered_to{L}(struct mines_ref *ref, integer hazards) =
      \forall integer j, k; 0 <= j <= k <= hazards ==> ref->first[j] <= ref->first[k];

    predicate filling{L}(struct mines_ref *ref, struct mines_rules *rules, integer room, integer hazards) =
      valid_support(rules) && has_room(ref, rules, ref->layouts, room) && ordered_to(ref, hazards) &&
      ref->first[hazards] <= room && weights_ok(ref->layouts, ref->first[hazards]) &&
      filled_below(ref, rules, hazards);

    // What is already stored, and the rules' own list, are as they were.
    predicate kept{K, L}(struct mines_ref *ref, struct mines_rules *rules, integer hazards) =
      (\forall integer k; 0 <= k <= hazards ==> \at(ref->first[k], K) == \at(ref->first[k], L)) &&
      same_layouts{K, L}(\at(ref->layouts, K), 0, \at(ref->first[hazards], K)) &&
      \at(rules->layout_count, K) == \at(rules->layout_count, L) &&
      (\at(rules->support, K) == MINES_SUPPORT_LISTED ==>
        same_layouts{K, L}(\at(rules->layouts, K), 0, \at(rules->layout_count, K)));
*/

/*@ requires hazards <= MINES_MAX_CELLS && filling(ref, rules, room, hazards);
    requires rules->support != MINES_SUPPORT_UNIFORM;
    assigns ref->layouts[0 .. room - 1];
    ensures filling(ref, rules, room, hazards) && ref->first[hazards] <= \result;
    ensures \result <= room ==> weights_ok(ref->layouts, \result) &&
      is_support(ref->layouts, ref->first[hazards], \result, hazards, SOURCE_OF(rules)); */
static size_t open_group(struct mines_ref *ref, const struct mines_rules *rules, size_t room,
                         unsigned hazards)
{
    size_t end = mines_ref_append_group(ref->layouts, ref->first[hazards], room, rules, hazards);
    //@ assert kept{Pre, Here}(ref, rules, hazards);
    //@ assert valid_support(rules);
    //@ assert filled_below(ref, rules, hazards);
    return end;
}

/*@ requires hazards <= MINES_MAX_CELLS && filling(ref, rules, room, hazards);
    requires ref->first[hazards] <= end <= room && weights_ok(ref->layouts, end);
    requires rules->support != MINES_SUPPORT_UNIFORM && offered(rules, hazards) ==>
      ref->first[hazards] < end &&
      is_support(ref->layouts, ref->first[hazards], end, hazards, SOURCE_OF(rules));
    assigns ref->first[hazards + 1];
    ensures filling(ref, rules, room, hazards + 1); */
static void close_group(struct mines_ref *ref, unsigned hazards, size_t end)
/*@ ghost (const struct mines_rules *rules, size_t room) */
{
    ref->first[hazards + 1] = end;
    //@ assert kept{Pre, Here}(ref, rules, hazards) && same_layouts{Pre, Here}(ref->layouts, 0, end);
    //@ assert valid_support(rules);
    //@ assert filled_below(ref, rules, hazards);
    //@ assert filled_below(ref, rules, hazards + 1);
}

struct mines_ref_outcome mines_ref_fill_layouts(struct mines_ref *ref,
                                                const struct mines_rules *rules, size_t room)
{
    ref->first[0] = 0;
    //@ assert rules->layout_count == \at(rules->layout_count, Pre);
    /*@ assert rules->support == MINES_SUPPORT_LISTED ==>
          same_layouts{Pre, Here}(rules->layouts, 0, rules->layout_count); */
    /*@ loop invariant hazards <= MINES_MAX_CELLS + 1 && filling(ref, rules, room, hazards);
        loop assigns hazards, ref->first[1 .. MINES_MAX_CELLS + 1], ref->layouts[0 .. room - 1];
        loop variant MINES_MAX_CELLS + 1 - hazards; */
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        size_t end = ref->first[hazards];
        if (rules->hazards_offered[hazards] && rules->support != MINES_SUPPORT_UNIFORM) {
            end = open_group(ref, rules, room, hazards);
            if (end > room)
                return (struct mines_ref_outcome){MINES_REF_TOO_MANY_LAYOUTS, hazards};
            if (end == ref->first[hazards])
                return (struct mines_ref_outcome){MINES_REF_EMPTY_SUPPORT, hazards};
        }
        close_group(ref, hazards, end) /*@ ghost (rules, room) */;
    }
    return (struct mines_ref_outcome){MINES_REF_OK, 0};
}
