/* A Mines request, as plain data. It holds labels as they were sent, on the board or not. */
#ifndef SPEC_MINES_COMMAND_H
#define SPEC_MINES_COMMAND_H

#include "spec/mines/rules.h"

enum mines_op {
    MINES_RESET,
    MINES_START,
    MINES_REVEAL,
    MINES_COLLECT,
    MINES_RESTORE,
    MINES_RELOAD,
    MINES_PAY
};

struct mines_command {
    enum mines_op op;
    int32_t hazards; /* start and pay */
    int32_t cell;    /* reveal */
    int32_t picks;   /* pay */
    /* Unless it is 0, it is sent in place of a reveal's cell or a start's hazards. It is no 32-bit
     * integer, so the request is malformed. */
    double stray;
    bool negative;        /* the amount was sent with a minus sign, which no rules allow */
    struct amount amount; /* the stake of a start or a pay, or the balance of a reset */
    uint8_t layout_size;  /* start */
    int8_t layout[MINES_MAX_CELLS];
};

/* The cell with this label, or MINES_MAX_CELLS when it is off the board. */
unsigned mines_cell_of(const struct mines_rules *rules, int64_t label);
/* Returns false when the layout repeats a label or has one off the board. */
bool mines_layout_of(uint64_t *mask, const struct mines_rules *rules,
                     const struct mines_command *start);

struct mines_command mines_reset(struct amount balance);
struct mines_command mines_start(const struct mines_rules *rules, unsigned hazards,
                                 struct amount stake, uint64_t layout);
struct mines_command mines_reveal(const struct mines_rules *rules, unsigned cell);
struct mines_command mines_pay(unsigned hazards, unsigned picks, struct amount stake);

#endif
