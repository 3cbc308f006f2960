/* Follows the policy through the reference one reveal at a time, keeping the chance that it picks
 * each set of cells. */
#include "app/simulate/expected.h"

#include "spec/io/memory.h"
#include "spec/io/number.h"

#include <stdlib.h>

/* Counted in layouts looked at, with a flat charge for each cell's arithmetic: a few seconds. */
#define WORK_LIMIT UINT64_C(1000000000)
#define WORK_PER_CELL 500

struct pick {
    uint64_t revealed;
    mpq_t chance; /* that the policy picks this set, if all of it is safe */
};

struct level {
    struct pick *picks;
    size_t count;
    size_t capacity;
};

struct walk {
    const struct mines_ref *ref;
    unsigned hazards;
    struct simulate_policy policy;
    mpq_t stake, survival, value, gross, paid, carry;
};

static void level_add(struct level *level, uint64_t revealed, mpq_srcptr chance)
{
    level->picks =
        memory_reserve(level->picks, &level->capacity, level->count + 1, sizeof *level->picks);
    struct pick *pick = &level->picks[level->count++];
    pick->revealed = revealed;
    mpq_init(pick->chance);
    mpq_set(pick->chance, chance);
}

static void level_free(struct level *level)
{
    for (size_t i = 0; i < level->count; i++) {
        mpq_clear(level->picks[i].chance);
    }
    free(level->picks);
}

static int by_revealed(const void *first, const void *second)
{
    uint64_t a = ((const struct pick *)first)->revealed;
    uint64_t b = ((const struct pick *)second)->revealed;
    return (a > b) - (a < b);
}

/* Joins the orders in which one set can be picked. */
static void level_merge(struct level *level)
{
    if (level->count == 0) {
        return;
    }
    qsort(level->picks, level->count, sizeof *level->picks, by_revealed);
    struct pick *last = level->picks;
    for (struct pick *pick = last + 1; pick < level->picks + level->count; pick++) {
        if (pick->revealed != last->revealed) {
            *++last = *pick;
            continue;
        }
        mpq_add(last->chance, last->chance, pick->chance);
        mpq_clear(pick->chance);
    }
    level->count = (size_t)(last - level->picks) + 1;
}

static void enter(struct walk *walk, uint64_t revealed)
{
    mpq_set_ui(walk->survival, mines_ref_weight(walk->ref, walk->hazards, revealed),
               mines_ref_weight(walk->ref, walk->hazards, 0));
    mpq_canonicalize(walk->survival);
    mpq_mul(walk->value, walk->ref->rtp, walk->stake);
    mpq_div(walk->value, walk->value, walk->survival);
}

static void bank(struct walk *walk, mpq_ptr sum, mpq_srcptr chance)
{
    mpq_set_ui(walk->paid, 0, 1);
    mpq_set_ui(walk->carry, 0, 1);
    mines_ref_gross(walk->ref, walk->gross, walk->stake, walk->value);
    mines_ref_settle(walk->ref, walk->paid, walk->carry, walk->gross);
    mpq_add(walk->paid, walk->paid, walk->carry);
    mpq_mul(walk->paid, walk->paid, walk->survival);
    mpq_mul(walk->paid, walk->paid, chance);
    mpq_add(sum, sum, walk->paid);
}

/* The cells that the policy may pick next, all equally likely. */
static uint64_t candidates(const struct walk *walk, uint64_t revealed)
{
    enum simulate_choice choice = walk->policy.choice;
    uint64_t open =
        mines_ref_open_cells_at(walk->ref, walk->hazards, revealed, walk->stake, walk->value);
    /* On a uniform board one cell is as good as another. */
    if (choice == SIMULATE_RANDOM && !walk->ref->uniform) {
        return open;
    }
    uint64_t best = 0;
    uint64_t best_weight = 0;
    for (; open != 0; open &= open - 1) {
        uint64_t cell = open & (0 - open);
        uint64_t weight = mines_ref_weight(walk->ref, walk->hazards, revealed | cell);
        if (best == 0 || (choice == SIMULATE_SAFEST && weight > best_weight) ||
            (choice == SIMULATE_RISKIEST && weight < best_weight)) {
            best = cell;
            best_weight = weight;
        }
    }
    return best;
}

static void follow(struct walk *walk, mpq_ptr sum, struct level *next, struct pick *pick,
                   bool collects)
{
    enter(walk, pick->revealed);
    if (collects || mines_ref_must_bank_at(walk->ref, walk->hazards, pick->revealed, walk->stake,
                                           walk->value)) {
        bank(walk, sum, pick->chance);
        return;
    }
    uint64_t cells = candidates(walk, pick->revealed);
    mpz_mul_ui(mpq_denref(pick->chance), mpq_denref(pick->chance),
               (unsigned)__builtin_popcountll(cells));
    mpq_canonicalize(pick->chance);
    for (; cells != 0; cells &= cells - 1) {
        level_add(next, pick->revealed | (cells & (0 - cells)), pick->chance);
    }
}

static bool sum_returns(struct walk *walk, mpq_ptr sum)
{
    uint64_t layouts = walk->ref->uniform ? 0 : mines_ref_layout_count(walk->ref, walk->hazards);
    uint64_t states_left = WORK_LIMIT / (walk->ref->cells * (layouts + WORK_PER_CELL));
    struct level level = {0};
    mpq_set_ui(sum, 1, 1);
    level_add(&level, 0, sum);
    mpq_set_ui(sum, 0, 1);
    for (unsigned picks = 0; level.count > 0 && level.count <= states_left; picks++) {
        struct level next = {0};
        states_left -= level.count;
        for (size_t i = 0; i < level.count; i++) {
            follow(walk, sum, &next, &level.picks[i], picks == walk->policy.picks);
        }
        level_merge(&next);
        level_free(&level);
        level = next;
    }
    bool is_complete = level.count == 0;
    level_free(&level);
    return is_complete;
}

bool simulate_expected_rtp(mpq_ptr rtp, const struct mines_ref *ref,
                           const struct simulate_request *request)
{
    if (ref->settlement == MINES_CARRY && !ref->rounds_multiplier &&
        ref->cap_mode != MINES_CAP_CLAMP) {
        mpq_set(rtp, ref->rtp); /* M16 */
        return true;
    }
    struct walk walk = {.ref = ref, .hazards = request->hazards, .policy = request->policy};
    mpq_inits(walk.stake, walk.survival, walk.value, walk.gross, walk.paid, walk.carry, NULL);
    amount_to_mpq(walk.stake, &request->stake);
    bool is_known = sum_returns(&walk, rtp);
    mpq_div(rtp, rtp, walk.stake);
    mpq_clears(walk.stake, walk.survival, walk.value, walk.gross, walk.paid, walk.carry, NULL);
    return is_known;
}
