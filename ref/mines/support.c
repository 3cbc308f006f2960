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

bool mines_ref_in_support(const struct mines_ref *ref, unsigned hazards, uint64_t layout)
{
    if (ref->uniform)
        return (ref->cells == MINES_MAX_CELLS || layout >> ref->cells == 0) &&
               mines_ref_size(layout, ref->cells) == hazards;
    for (size_t i = ref->first[hazards]; i < ref->first[hazards + 1]; i++)
        if (ref->layouts[i].cells == layout)
            return true;
    return false;
}

uint64_t mines_ref_weight(const struct mines_ref *ref, unsigned hazards, uint64_t revealed)
{
    if (ref->uniform)
        return ref->binomials[ref->cells - mines_ref_size(revealed, ref->cells)][hazards];
    uint64_t weight = 0;
    for (size_t i = ref->first[hazards]; i < ref->first[hazards + 1]; i++)
        weight += (ref->layouts[i].cells & revealed) == 0 ? ref->layouts[i].weight : 0;
    return weight;
}
