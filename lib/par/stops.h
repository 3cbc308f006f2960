/* Every place where a round can be banked, by dynamic programming over the states of the board.
 *
 * A player learns nothing in a round but "safe", so a strategy is a list of cells and a point at
 * which to collect, or a mix of such lists. What one returns depends only on the weight of the
 * layouts left at its end. The best and the worst strategy are therefore among the stops. */
#ifndef LIB_PAR_STOPS_H
#define LIB_PAR_STOPS_H

#include "lib/simulate/expected.h"

#define PAR_MAX_STATES 1000000

/* Cells to reveal, in order. */
struct par_path {
    uint8_t cells[MINES_MAX_CELLS];
    unsigned count;
};

struct par_stop {
    uint64_t weight;
    uint32_t before; /* the state that `cell` was revealed in */
    uint8_t cell;
    uint8_t picks;
};

struct par_stops {
    /* One for each weight, in descending order, by a shortest path. A closing cap may shut the
     * lighter ones; the path to any other is legal. */
    struct par_stop *items;
    size_t count;
    struct par_stop *states;
};

/* `round` has the least stake that the stops will serve, at which a closing cap shuts the fewest.
 * Returns false past PAR_MAX_STATES, or when `work` runs out. Free the stops either way. */
bool par_stops_find(struct par_stops *stops, const struct simulate_round *round, uint64_t *work);
void par_stops_free(struct par_stops *stops);

struct par_path par_stop_path(const struct par_stops *stops, const struct par_stop *stop);
/* M7: whether the reveal that leaves this weight is open. */
bool par_weight_is_open(const struct simulate_round *round, uint64_t weight);

#endif
