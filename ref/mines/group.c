/* The layouts of one hazard count, for layouts.h. */
#define SHOW_SUPPORT
#include "ref/mines/cells.h"
#include "ref/mines/layouts.h"
#include "ref/mines/primes.h"

/*@ requires from <= room <= MINES_MAX_LAYOUTS && \valid(out + (0 .. room - 1));
    requires valid_list(list, length) && cells <= MINES_MAX_CELLS;
    requires \separated(out + (0 .. room - 1), list + (0 .. length - 1));
    assigns out[from .. room - 1];
    ensures from <= \result <= room + 1;
    ensures D9_exactly_those_listed:
      \result <= room ==> copies(out, from, \result, hazards, cells, list, length); */
static size_t copy_listed(struct mines_layout *out, size_t from, size_t room,
                          const struct mines_layout *list, size_t length, unsigned cells,
                          unsigned hazards)
{
    size_t to = from;
    /*@ loop invariant j <= length && from <= to <= room;
        loop invariant same_layouts{Pre, Here}(list, 0, length);
        loop invariant D9_none_wrong: \forall integer i; from <= i < to ==>
          size(out[i].cells, cells) == hazards && weighs{Pre}(list, j, out[i].cells, out[i].weight);
        loop invariant D9_none_missing: \forall integer i;
          0 <= i < j && size(\at(list[i].cells, Pre), cells) == hazards ==>
          among(out, from, to, \at(list[i].cells, Pre));
        loop invariant D9_none_twice: none_twice(out, from, to);
        loop assigns j, to, out[from .. room - 1];
        loop variant length - j; */
    for (size_t j = 0; j < length; j++) {
        uint64_t layout = list[j].cells;
        uint64_t weight = list[j].weight;
        if (mines_ref_size(layout, cells) != hazards)
            continue;
        if (to == room)
            return room + 1;
        out[to].cells = layout;
        out[to].weight = weight;
        //@ assert same_layouts{LoopCurrent, Here}(out, from, to);
        to++;
    }
    return to;
}

size_t mines_ref_append_group(struct mines_layout *out, size_t from, size_t room,
                              const struct mines_rules *rules, unsigned hazards)
{
    size_t to = 0;
    if (rules->support == MINES_SUPPORT_LISTED) {
        to = copy_listed(out, from, room, rules->layouts, rules->layout_count, rules->cells,
                         hazards);
        //@ assert rules->layout_count == \at(rules->layout_count, Pre);
        //@ assert same_layouts{Pre, Here}(rules->layouts, 0, rules->layout_count);
    } else {
        to = mines_ref_prime_layouts(out, from, room, rules->cells, hazards, rules->prime_count);
    }
    //@ assert same_layouts{Pre, Here}(out, 0, from);
    return to;
}
