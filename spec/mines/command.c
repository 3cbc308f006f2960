#include "spec/mines/command.h"

unsigned mines_cell_of(const struct mines_rules *rules, int64_t label)
{
    bool on_board = label >= rules->first_label && label - rules->first_label < rules->cells;
    return on_board ? (unsigned)(label - rules->first_label) : MINES_MAX_CELLS;
}

bool mines_layout_of(uint64_t *mask, const struct mines_rules *rules,
                     const struct mines_command *start)
{
    *mask = 0;
    for (size_t i = 0; i < start->layout_size; i++) {
        unsigned cell = mines_cell_of(rules, start->layout[i]);
        if (cell == MINES_MAX_CELLS || (*mask >> cell & 1))
            return false;
        *mask |= UINT64_C(1) << cell;
    }
    return true;
}

struct mines_command mines_reset(struct amount balance)
{
    return (struct mines_command){.op = MINES_RESET, .amount = balance};
}

struct mines_command mines_start(const struct mines_rules *rules, unsigned hazards,
                                 struct amount stake, uint64_t layout)
{
    struct mines_command start = {.op = MINES_START, .hazards = (int32_t)hazards, .amount = stake};
    for (unsigned cell = 0; cell < MINES_MAX_CELLS && layout >> cell; cell++)
        if (layout >> cell & 1)
            start.layout[start.layout_size++] = (int8_t)(cell + rules->first_label);
    return start;
}

struct mines_command mines_reveal(const struct mines_rules *rules, unsigned cell)
{
    return (struct mines_command){.op = MINES_REVEAL, .cell = (int32_t)(cell + rules->first_label)};
}

struct mines_command mines_pay(unsigned hazards, unsigned picks, struct amount stake)
{
    return (struct mines_command){
        .op = MINES_PAY, .hazards = (int32_t)hazards, .picks = (int32_t)picks, .amount = stake};
}
