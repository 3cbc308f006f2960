#define SHOW_CELLS
#define SHOW_CHOICES
#define SHOW_COUNTING
#include "ref/mines/support.h"

#include "ref/mines/cells.h"

bool mines_ref_offers_hazards(const struct mines_ref *ref, unsigned hazards)
{
    return hazards <= MINES_MAX_CELLS && ref->hazards_offered[hazards];
}

size_t mines_ref_layout_count(const struct mines_ref *ref, unsigned hazards)
{
    return ref->first[hazards + 1] - ref->first[hazards];
}

const struct mines_layout *mines_ref_layouts(const struct mines_ref *ref, unsigned hazards)
{
    return ref->layouts + ref->first[hazards];
}

/*@ requires from <= to && \valid_read(layouts + (0 .. to - 1));
    assigns \nothing;
    ensures \result != 0 <==> among(layouts, from, to, layout); */
static bool is_listed(const struct mines_layout *layouts, size_t from, size_t to, uint64_t layout)
{
    /*@ loop invariant from <= i <= to && !among(layouts, from, i, layout);
        loop assigns i;
        loop variant to - i; */
    for (size_t i = from; i < to; i++)
        if (layouts[i].cells == layout)
            return true;
    return false;
}

bool mines_ref_in_support(const struct mines_ref *ref, unsigned hazards, uint64_t layout)
{
    if (ref->uniform)
        return mines_ref_on_board(layout, ref->cells) &&
               mines_ref_size(layout, ref->cells) == hazards;
    return is_listed(ref->layouts, ref->first[hazards], ref->first[hazards + 1], layout);
}

/*@ requires from <= to <= MINES_MAX_LAYOUTS;
    requires \valid_read(layouts + (0 .. to - 1)) && weights_ok(layouts, to);
    assigns \nothing;
    ensures M4_D9_sum_of_weights: \result == listed_weight(layouts, from, to, revealed); */
static uint64_t sum_weights(const struct mines_layout *layouts, size_t from, size_t to,
                            uint64_t revealed)
{
    uint64_t sum = 0;
    /*@ loop invariant from <= i <= to && sum <= i * MINES_MAX_WEIGHT;
        loop invariant M4_D9_sum_so_far: sum == listed_weight(layouts, from, i, revealed);
        loop assigns i, sum;
        loop variant to - i; */
    for (size_t i = from; i < to; i++) {
        uint64_t weight = layouts[i].weight;
        sum += (layouts[i].cells & revealed) == 0 ? weight : 0;
    }
    return sum;
}

uint64_t mines_ref_weight(const struct mines_ref *ref, unsigned hazards, uint64_t revealed)
{
    if (ref->uniform)
        return ref->binomials[ref->cells - mines_ref_size(revealed, ref->cells)].choose[hazards];
    return sum_weights(ref->layouts, ref->first[hazards], ref->first[hazards + 1], revealed);
}
