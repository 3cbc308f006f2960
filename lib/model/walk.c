/* States are visited once each, nearest first. So a search comes to each by a path that a limit on
 * steps allows if any is, and a policy has come to one by every way before it goes on. */
#include "lib/model/walk.h"

#include "lib/io/memory.h"

#include <stdlib.h>

#define WORK_PER_ACTION 500

struct node {
    model_state state;
    uint32_t before; /* the node that `action` was taken in */
    uint8_t action;
    uint8_t steps;
    mpq_t share; /* under a policy: the chance that it chooses actions that lead here */
};

struct walker {
    struct model_walk *walk;
    const struct model_round *round;
    const struct model_policy *policy;
    struct hashmap stops; /* by worth_key */
    uint64_t work;        /* of the node in hand */
};

static struct node *node_at(const struct model_walk *walk, size_t number)
{
    return hashmap_value(&walk->nodes, number);
}

static bool is_within_cap(const struct model_round *round, const struct model_stop *stop)
{
    if (!round->stake)
        return true;
    mpq_t value;
    mpq_init(value);
    money_ref_at_multiplier(value, round->stake, stop->multiplier);
    bool is_within = money_ref_within_cap(round->model->money, round->stake, value);
    mpq_clear(value);
    return is_within;
}

static struct model_stop *stop_for(struct walker *walker, size_t number)
{
    const struct model_round *round = walker->round;
    model_state state = node_at(walker->walk, number)->state;
    uint64_t key = round->model->worth_key(round, state);
    struct model_stop *stop = hashmap_find(&walker->stops, &key);
    if (stop)
        return stop;
    stop = hashmap_add(&walker->stops, &key);
    mpq_inits(stop->chance, stop->multiplier, NULL);
    stop->node = (uint32_t)number;
    mpq_set_ui(stop->chance, walker->policy ? 0 : 1, 1);
    round->model->multiplier(round, stop->multiplier, state);
    stop->is_open = walker->policy || is_within_cap(round, stop);
    return stop;
}

static struct node *add_node(struct walker *walker, model_state key, struct node arrival)
{
    struct node *node = hashmap_add(&walker->walk->nodes, &key);
    *node = arrival;
    if (walker->policy)
        mpq_init(node->share);
    return node;
}

static void take(struct walker *walker, uint32_t number, uint64_t actions,
                 const model_state *canonical)
{
    const struct model_round *round = walker->round;
    const struct node from = *node_at(walker->walk, number);
    for (; actions != 0; actions &= actions - 1) {
        uint8_t action = (uint8_t)__builtin_ctzll(actions);
        model_state next;
        for (size_t i = 0;
             (next = round->model->outcome(round, from.state, action, i)) != MODEL_LOST; i++) {
            model_state key = canonical[action] ? canonical[action] : next;
            struct node *node = hashmap_find(&walker->walk->nodes, &key);
            if (!node)
                node = add_node(walker, key,
                                (struct node){.state = next,
                                              .before = number,
                                              .action = action,
                                              .steps = (uint8_t)(from.steps + 1)});
            if (walker->policy)
                mpq_add(node->share, node->share, from.share);
        }
    }
}

/* Returns the actions that the policy goes on with, and leaves the node's share as that of each. */
static uint64_t follow(struct walker *walker, size_t number)
{
    const struct model_round *round = walker->round;
    struct node *node = node_at(walker->walk, number);
    if (node->steps == walker->policy->steps || !round->model->has_choice(round, node->state)) {
        struct model_stop *stop = stop_for(walker, number);
        mpq_add(stop->chance, stop->chance, node->share);
        return 0;
    }
    uint64_t actions = round->model->choose(round, node->state, walker->policy->choice);
    mpz_mul_ui(mpq_denref(node->share), mpq_denref(node->share),
               (unsigned)__builtin_popcountll(actions));
    mpq_canonicalize(node->share);
    return actions;
}

static void visit(struct walker *walker, uint32_t number)
{
    const struct model_round *round = walker->round;
    model_state canonical[MODEL_MAX_ACTIONS] = {0};
    uint64_t actions = 0;
    if (walker->policy)
        actions = follow(walker, number);
    else if (number == 0 || stop_for(walker, number)->is_open)
        actions = round->model->survey(round, node_at(walker->walk, number)->state, canonical,
                                       &walker->work);
    take(walker, number, actions, canonical);
}

static bool visit_all(struct walker *walker, uint64_t *work)
{
    const struct model *model = walker->round->model;
    const struct hashmap *nodes = &walker->walk->nodes;
    uint64_t per_node = model->support(model, walker->round->setting).cost;
    struct node *start = add_node(walker, MODEL_START, (struct node){.state = MODEL_START});
    if (walker->policy) {
        per_node = model->actions.count * (per_node + WORK_PER_ACTION);
        mpq_set_ui(start->share, 1, 1);
    }
    for (uint32_t number = 0; number < nodes->count; number++) {
        if (nodes->count > MODEL_MAX_STATES || (nodes->count - number) * per_node > *work)
            return false;
        walker->work = per_node;
        visit(walker, number);
        if (walker->work > *work)
            return false;
        *work -= walker->work;
    }
    return true;
}

static int likeliest_then_nearest(const void *first, const void *second)
{
    const struct model_stop *a = first;
    const struct model_stop *b = second;
    int order = mpq_cmp(b->chance, a->chance);
    return order != 0 ? order : (a->node > b->node) - (a->node < b->node);
}

static void weigh_stops(struct model_walk *walk, const struct model_round *round)
{
    mpq_t reach;
    mpq_init(reach);
    for (struct model_stop *stop = walk->stops; stop < walk->stops + walk->count; stop++) {
        round->model->reach(round, reach, node_at(walk, stop->node)->state);
        mpq_mul(stop->chance, stop->chance, reach);
    }
    mpq_clear(reach);
    qsort(walk->stops, walk->count, sizeof *walk->stops, likeliest_then_nearest);
}

bool model_walk(struct model_walk *walk, const struct model_round *round,
                const struct model_policy *policy, uint64_t *work)
{
    *walk = (struct model_walk){
        .nodes = {.key_size = sizeof(model_state), .value_size = sizeof(struct node)}};
    struct walker walker = {
        .walk = walk,
        .round = round,
        .policy = policy,
        .stops = {.key_size = sizeof(uint64_t), .value_size = sizeof(struct model_stop)}};
    bool is_complete = visit_all(&walker, work);
    for (size_t i = 0; policy && i < walk->nodes.count; i++)
        mpq_clear(node_at(walk, i)->share);
    walk->count = walker.stops.count;
    walk->stops = memory_copy(walker.stops.values, walk->count, sizeof *walk->stops);
    hashmap_free(&walker.stops);
    if (is_complete && walk->count > 0)
        weigh_stops(walk, round);
    return is_complete;
}

void model_walk_free(struct model_walk *walk)
{
    for (size_t i = 0; i < walk->count; i++)
        mpq_clears(walk->stops[i].chance, walk->stops[i].multiplier, NULL);
    free(walk->stops);
    hashmap_free(&walk->nodes);
    *walk = (struct model_walk){0};
}

size_t model_open_stops(const struct model_walk *walk, const struct model_round *round)
{
    size_t count = 0;
    while (count < walk->count && is_within_cap(round, &walk->stops[count]))
        count++;
    return count;
}

struct model_path model_stop_path(const struct model_walk *walk, const struct model_stop *stop)
{
    const struct node *node = node_at(walk, stop->node);
    struct model_path path = {.count = node->steps};
    for (; node->steps > 0; node = node_at(walk, node->before))
        path.actions[node->steps - 1] = node->action;
    return path;
}
