/* A known-bad Mines engine: plain doubles, written as the rules read. The sweep and the targets
 * must catch the three faults that spec/mines.md lists for it. It plays only rules of the
 * published kind: whole coins, a carry, and no cap but a closing multiple. */
#ifndef FUZZ_MINES_CONTROL_H
#define FUZZ_MINES_CONTROL_H

#include "fuzz/driver/match.h"
#include "lib/games/mines/mines.h"

enum mines_control_fault {
    MINES_FAULT_SHORT_ROUND,
    MINES_FAULT_SHORT_CARRY,
    MINES_FAULT_CAP_CLOSED,
    MINES_FAULT_COUNT
};

/* A session of the control. Copy it to branch a history. */
struct mines_doubles {
    struct mines_session *session; /* lends its layouts and stakes; nothing is played on it */
    bool active;
    unsigned hazards;
    uint64_t layout;
    uint64_t revealed;
    double stake;
    double value;
    double balance;
    double carry;
};

extern const struct subject mines_doubles_subject;
extern const struct control mines_control;

#endif
