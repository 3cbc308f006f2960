/* M2, M4 and D9: which layouts can be drawn, and how much weight is still consistent. */
#ifndef REF_MINES_SUPPORT_H
#define REF_MINES_SUPPORT_H

#include "ref/mines/types.h"

/* Takes any number. Everything else here needs a hazard count that is on offer. */
/*@ requires \valid_read(ref);
    assigns \nothing;
    ensures M1_hazards: \result != 0 <==> offers_hazards(ref, hazards); */
bool mines_ref_offers_hazards(const struct mines_ref *ref, unsigned hazards);

/* The layouts with this many hazards. A uniform support stores none, so its count is 0. */
/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result == ref->first[hazards + 1] - ref->first[hazards]; */
size_t mines_ref_layout_count(const struct mines_ref *ref, unsigned hazards);

/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result == ref->layouts + ref->first[hazards]; */
const struct mines_layout *mines_ref_layouts(const struct mines_ref *ref, unsigned hazards);

/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures M2_D9_in_support: \result != 0 <==> in_support(ref, hazards, layout); */
bool mines_ref_in_support(const struct mines_ref *ref, unsigned hazards, uint64_t layout);

/* The weight of the layouts in which every revealed cell is safe. */
/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures M4_D9_consistent_weight: \result == weight(ref, hazards, revealed); */
uint64_t mines_ref_weight(const struct mines_ref *ref, unsigned hazards, uint64_t revealed);

#endif
