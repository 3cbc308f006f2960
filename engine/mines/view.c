/* What a round looks like from outside. No decision rests on the doubles made here. */
#include "engine/mines/engine.h"

#include "engine/mines/estimate.h"
#include "engine/mines/loaded.h"
#include "engine/mines/survey.h"
#include "engine/wide/word.h"

static double value_at(const struct mines_engine *game, uint64_t left)
{
    return game->round.scale / estimate_weight(left) * game->rules->unit_estimate;
}

uint64_t mines_engine_open(const struct mines_engine *game)
{
    return game->active ? game->round.open : 0;
}

double mines_engine_value(const struct mines_engine *game)
{
    return game->active ? value_at(game, game->round.left) : 0;
}

double mines_engine_carry(const struct mines_engine *game)
{
    return game->carry_estimate * game->rules->unit_estimate;
}

static enum mines_engine_cell_state cell_state(const struct mines_engine_round *round,
                                               unsigned cell, uint64_t safe)
{
    if ((round->revealed & word_bit(cell)) != 0) {
        return MINES_ENGINE_CELL_REVEALED;
    }
    if ((round->open & word_bit(cell)) != 0) {
        return MINES_ENGINE_CELL_OPEN;
    }
    return safe == 0 ? MINES_ENGINE_CELL_CERTAIN_HAZARD : MINES_ENGINE_CELL_OVER_CAP;
}

bool mines_engine_cells(const struct mines_engine *game,
                        struct mines_engine_cell cells[MINES_MAX_CELLS])
{
    if (!game->active) {
        return false;
    }
    uint64_t safe[MINES_MAX_CELLS];
    mines_engine_safe_weights(game, safe);
    for (unsigned cell = 0; cell < game->rules->cells; cell++) {
        cells[cell] = (struct mines_engine_cell){
            .state = cell_state(&game->round, cell, safe[cell]),
            .safe_weight = safe[cell],
            .chance = estimate_weight(safe[cell]) / estimate_weight(game->round.left),
            .next_value = safe[cell] == 0 ? 0 : value_at(game, safe[cell]),
        };
    }
    return true;
}
