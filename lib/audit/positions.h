/* The reference's answers about positions, remembered in a table of fixed size. A long log asks
 * the same questions again and again. */
#ifndef LIB_AUDIT_POSITIONS_H
#define LIB_AUDIT_POSITIONS_H

#include "ref/mines/mines.h"

struct position {
    uint64_t weight;   /* of the layouts that are still consistent */
    double multiplier; /* after an open reveal */
    bool open;         /* the reveal that leads here is allowed (D1) */
    bool must_bank;    /* no choice is left (M9) */
};

struct positions;
struct positions *positions_new(const struct mines_ref *ref);
void positions_free(struct positions *positions);

/* The settings of the round in hand, which must be on offer. `stake` must outlast the round. */
struct position positions_start(struct positions *positions, unsigned hazards, mpq_srcptr stake);
/* Where an unrevealed cell leads, if it is safe, from a position that can be reached. */
struct position positions_after(struct positions *positions, uint64_t revealed, unsigned cell);
bool positions_in_support(struct positions *positions, uint64_t layout);
/* The value where this much weight is left. */
void positions_value(struct positions *positions, mpq_ptr value, uint64_t weight);

#endif
