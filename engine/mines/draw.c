/* From a uniform draw to a layout. */
#include "engine/mines/engine.h"

#include "engine/mines/loaded.h"
#include "engine/wide/word.h"

uint64_t mines_engine_total_weight(const struct mines_engine_rules *rules, unsigned hazards)
{
    return hazards < rules->cells ? rules->supports[hazards].total : 0;
}

/* C(cell, hazards) sets lie wholly below a cell, so the rank says whether that cell is taken. */
static uint64_t uniform_layout(const struct mines_engine_rules *rules, unsigned hazards,
                               uint64_t rank)
{
    uint64_t layout = 0;
    size_t row_length = rules->cells + 1;
    for (unsigned cell = rules->cells; cell-- > 0;) {
        uint64_t below = rules->binomials[hazards * row_length + cell];
        uint64_t taken = rank >= below;
        layout |= taken << cell;
        rank -= taken * below;
        hazards -= (unsigned)taken;
    }
    return layout;
}

static uint64_t weighted_layout(const struct mines_engine_support *support, uint64_t draw)
{
    size_t low = 0;
    size_t high = support->count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (draw < support->running_totals[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return support->layouts[low].cells;
}

uint64_t mines_engine_layout(const struct mines_engine_rules *rules, unsigned hazards,
                             uint64_t draw)
{
    if (draw >= mines_engine_total_weight(rules, hazards))
        return 0;
    const struct mines_engine_support *support = &rules->supports[hazards];
    if (support->kind == MINES_ENGINE_UNIFORM)
        return uniform_layout(rules, hazards, draw);
    if (support->kind == MINES_ENGINE_COUNTED)
        return support->layouts[draw].cells;
    return weighted_layout(support, draw);
}
