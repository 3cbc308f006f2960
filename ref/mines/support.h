/* M2, M4 and D9: which layouts can be drawn, and how much weight is still consistent. */
#ifndef REF_MINES_SUPPORT_H
#define REF_MINES_SUPPORT_H

#include "ref/mines/types.h"

/* Takes any number. Everything else here needs a hazard count that is on offer. */
bool mines_ref_offers_hazards(const struct mines_ref *ref, unsigned hazards);

/* The layouts with this many hazards. A uniform support stores none, so its count is 0. */
size_t mines_ref_layout_count(const struct mines_ref *ref, unsigned hazards);
const struct mines_layout *mines_ref_layouts(const struct mines_ref *ref, unsigned hazards);

bool mines_ref_in_support(const struct mines_ref *ref, unsigned hazards, uint64_t layout);

/* The weight of the layouts in which every revealed cell is safe. */
uint64_t mines_ref_weight(const struct mines_ref *ref, unsigned hazards, uint64_t revealed);

#endif
