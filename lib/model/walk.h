/* The one walk over the states of a round. It finds every stop, or place to bank: those of one
 * policy, or those of every strategy.
 *
 * Where each action has one outcome besides a loss, a player learns nothing in a round but "so far,
 * so good". A strategy is then a list of actions, or a mix of lists, and so the best and the worst
 * are among the stops. */
#ifndef LIB_MODEL_WALK_H
#define LIB_MODEL_WALK_H

#include "lib/io/hashmap.h"
#include "lib/model/policy.h"

#define MODEL_MAX_STATES 1000000
/* Work is counted in draws looked at, with flat charges for arithmetic. This much takes a second
 * or so. */
#define MODEL_WORK_LIMIT UINT64_C(1000000000)

/* It stands for all the states that are worth the same, by the nearest of them. */
struct model_stop {
    mpq_t chance; /* of banking here: under the policy, or for one who heads here */
    mpq_t multiplier;
    uint32_t node;
    bool is_open;
};

struct model_walk {
    /* Likeliest first. A search also lists the nearest ones that a closing cap shuts: those come
     * after all that it leaves open. */
    struct model_stop *stops;
    size_t count;
    struct hashmap nodes;
};

struct model_path {
    uint8_t actions[MODEL_MAX_STEPS];
    unsigned count;
};

/* With a policy, the round must start. With NULL, this searches every strategy: give it the least
 * stake that the stops will serve, at which a closing cap shuts the fewest, or no stake to ignore the
 * cap. Returns false past MODEL_MAX_STATES, or when `work` runs out. Free the walk either way. */
bool model_walk(struct model_walk *walk, const struct model_round *round,
                const struct model_policy *policy, uint64_t *work);
void model_walk_free(struct model_walk *walk);

/* After a search: how many of the first stops are open at this round's stake. */
size_t model_open_stops(const struct model_walk *walk, const struct model_round *round);
struct model_path model_stop_path(const struct model_walk *walk, const struct model_stop *stop);

#endif
