/* Follows the policy through the reference one reveal at a time, keeping the chance that it picks
 * each set of cells. */
#include "lib/simulate/expected.h"

#include "lib/io/memory.h"
#include "lib/io/number.h"
#include "ref/exact/exact.h"

#include <stdlib.h>

#define WORK_PER_CELL 500

struct simulate_round simulate_round_of(const struct mines_ref *ref, unsigned hazards,
                                        mpq_srcptr stake)
{
    return (struct simulate_round){ref, hazards, stake, mines_ref_weight(ref, hazards, 0)};
}

bool simulate_stake_matters(const struct mines_ref *ref)
{
    return ref->money.cap_mode == MONEY_CAP_CLOSE && ref->money.cap_basis != MONEY_CAP_MULTIPLE;
}

bool simulate_keeps_carry(const struct mines_ref *ref)
{
    return ref->money.settlement == MONEY_CARRY && !ref->money.balance_shows_carry;
}

bool simulate_round_starts(const struct simulate_round *round)
{
    mpq_t value;
    mpq_init(value);
    mines_ref_opening_value(round->ref, value, round->stake);
    bool is_stuck = mines_ref_must_bank_at(round->ref, round->hazards, 0, round->stake, value);
    mpq_clear(value);
    return !is_stuck;
}

/* On a uniform board each pick lowers the weight, so the weight tells how many there were. */
static uint64_t cells_leaving(const struct simulate_round *round, uint64_t weight)
{
    uint64_t revealed = 0;
    while (mines_ref_weight(round->ref, round->hazards, revealed) > weight)
        revealed = revealed << 1 | 1;
    return revealed;
}

void simulate_round_value(const struct simulate_round *round, mpq_ptr value, uint64_t weight)
{
    if (round->ref->pays != NULL) {
        mines_ref_multiplier(round->ref, value, round->hazards, cells_leaving(round, weight));
    } else {
        exact_ratio(value, round->total, weight);
        mpq_mul(value, value, round->ref->rtp);
    }
    mpq_mul(value, value, round->stake);
}

void simulate_round_paid(const struct simulate_round *round, mpq_ptr paid, mpq_srcptr value)
{
    mpq_t gross;
    mpq_t carry;
    mpq_inits(gross, carry, NULL);
    money_ref_gross(&round->ref->money, gross, round->stake, value);
    mpq_set_ui(paid, 0, 1);
    money_ref_settle(&round->ref->money, paid, carry, gross);
    mpq_add(paid, paid, carry);
    mpq_clears(gross, carry, NULL);
}

static void chances_add(struct simulate_chances *chances, uint64_t key, mpq_srcptr chance)
{
    chances->items = memory_reserve(chances->items, &chances->capacity, chances->count + 1,
                                    sizeof *chances->items);
    struct simulate_chance *item = &chances->items[chances->count++];
    item->key = key;
    mpq_init(item->chance);
    mpq_set(item->chance, chance);
}

void simulate_chances_free(struct simulate_chances *chances)
{
    for (size_t i = 0; i < chances->count; i++)
        mpq_clear(chances->items[i].chance);
    free(chances->items);
    *chances = (struct simulate_chances){0};
}

static int by_key(const void *first, const void *second)
{
    uint64_t a = ((const struct simulate_chance *)first)->key;
    uint64_t b = ((const struct simulate_chance *)second)->key;
    return (a > b) - (a < b);
}

/* Sorts, and adds up the chances that share a key. */
static void chances_merge(struct simulate_chances *chances)
{
    if (chances->count == 0)
        return;
    qsort(chances->items, chances->count, sizeof *chances->items, by_key);
    struct simulate_chance *last = chances->items;
    for (struct simulate_chance *item = last + 1; item < chances->items + chances->count; item++) {
        if (item->key != last->key) {
            *++last = *item;
            continue;
        }
        mpq_add(last->chance, last->chance, item->chance);
        mpq_clear(item->chance);
    }
    chances->count = (size_t)(last - chances->items) + 1;
}

struct walk {
    const struct simulate_round *round;
    struct simulate_policy policy;
    struct simulate_chances *endings;
    mpq_t value;
};

/* The cells that the policy may pick next, all equally likely. */
static uint64_t candidates(const struct walk *walk, uint64_t revealed)
{
    const struct simulate_round *round = walk->round;
    enum simulate_choice choice = walk->policy.choice;
    uint64_t open =
        mines_ref_open_cells_at(round->ref, round->hazards, revealed, round->stake, walk->value);
    /* On a uniform board one cell is as good as another. */
    if (round->ref->uniform || choice == SIMULATE_FIRST)
        return open & (0 - open);
    if (choice == SIMULATE_RANDOM)
        return open;
    uint64_t best = 0;
    uint64_t best_weight = 0;
    for (; open != 0; open &= open - 1) {
        uint64_t cell = open & (0 - open);
        uint64_t weight = mines_ref_weight(round->ref, round->hazards, revealed | cell);
        if (best == 0 ||
            (choice == SIMULATE_SAFEST ? weight > best_weight : weight < best_weight)) {
            best = cell;
            best_weight = weight;
        }
    }
    return best;
}

/* The key of `pick` is its revealed cells. */
static void follow(struct walk *walk, struct simulate_chances *next, struct simulate_chance *pick,
                   bool collects)
{
    const struct simulate_round *round = walk->round;
    uint64_t weight = mines_ref_weight(round->ref, round->hazards, pick->key);
    simulate_round_value(round, walk->value, weight);
    if (collects ||
        mines_ref_must_bank_at(round->ref, round->hazards, pick->key, round->stake, walk->value)) {
        chances_add(walk->endings, weight, pick->chance);
        return;
    }
    uint64_t cells = candidates(walk, pick->key);
    mpz_mul_ui(mpq_denref(pick->chance), mpq_denref(pick->chance),
               (unsigned)__builtin_popcountll(cells));
    mpq_canonicalize(pick->chance);
    for (; cells != 0; cells &= cells - 1)
        chances_add(next, pick->key | (cells & (0 - cells)), pick->chance);
}

bool simulate_endings(struct simulate_chances *endings, const struct simulate_round *round,
                      struct simulate_policy policy, uint64_t *work)
{
    uint64_t layouts = mines_ref_layout_count(round->ref, round->hazards);
    uint64_t work_per_state = round->ref->cells * (layouts + WORK_PER_CELL);
    struct walk walk = {.round = round, .policy = policy, .endings = endings};
    struct simulate_chances level = {0};
    *endings = (struct simulate_chances){0};
    mpq_init(walk.value);
    mpq_set_ui(walk.value, 1, 1);
    chances_add(&level, 0, walk.value);
    for (unsigned picks = 0; level.count > 0 && level.count <= *work / work_per_state; picks++) {
        struct simulate_chances next = {0};
        *work -= level.count * work_per_state;
        for (size_t i = 0; i < level.count; i++)
            follow(&walk, &next, &level.items[i], picks == policy.picks);
        chances_merge(&next);
        simulate_chances_free(&level);
        level = next;
    }
    bool is_complete = level.count == 0;
    simulate_chances_free(&level);
    mpq_clear(walk.value);
    if (is_complete)
        chances_merge(endings);
    else
        simulate_chances_free(endings);
    return is_complete;
}

/* Amounts come in ascending order. */
static void add_payout(struct simulate_distribution *distribution, mpq_srcptr paid,
                       mpq_srcptr chance)
{
    if (mpq_sgn(chance) == 0)
        return;
    struct simulate_payout *payout = &distribution->payouts[distribution->count];
    if (distribution->count > 0 && mpq_equal(payout[-1].paid, paid)) {
        mpq_add(payout[-1].chance, payout[-1].chance, chance);
        return;
    }
    distribution->count++;
    mpq_inits(payout->paid, payout->chance, NULL);
    mpq_set(payout->paid, paid);
    mpq_set(payout->chance, chance);
}

static void chance_of_banking(mpq_ptr out, const struct simulate_chance *ending, uint64_t total)
{
    exact_ratio(out, ending->key, total);
    mpq_mul(out, out, ending->chance);
}

static void add_payouts(struct simulate_distribution *distribution,
                        const struct simulate_round *round, const struct simulate_chances *endings)
{
    mpq_t paid;
    mpq_t chance;
    mpq_t lost;
    mpq_inits(paid, chance, lost, NULL);
    mpq_set_ui(lost, 1, 1);
    for (size_t i = 0; i < endings->count; i++) {
        chance_of_banking(chance, &endings->items[i], round->total);
        mpq_sub(lost, lost, chance);
    }
    add_payout(distribution, paid, lost);
    for (size_t i = endings->count; i-- > 0;) {
        chance_of_banking(chance, &endings->items[i], round->total);
        simulate_round_value(round, paid, endings->items[i].key);
        simulate_round_paid(round, paid, paid);
        add_payout(distribution, paid, chance);
    }
    mpq_clears(paid, chance, lost, NULL);
}

static void add_moments(struct simulate_distribution *distribution, mpq_srcptr stake)
{
    mpq_t multiple;
    mpq_t term;
    mpq_inits(multiple, term, NULL);
    for (size_t i = 0; i < distribution->count; i++) {
        const struct simulate_payout *payout = &distribution->payouts[i];
        mpq_div(multiple, payout->paid, stake);
        mpq_mul(term, multiple, payout->chance);
        mpq_add(distribution->rtp, distribution->rtp, term);
        mpq_mul(term, term, multiple);
        mpq_add(distribution->variance, distribution->variance, term);
        if (mpq_sgn(multiple) > 0)
            mpq_add(distribution->hit_rate, distribution->hit_rate, payout->chance);
    }
    mpq_mul(term, distribution->rtp, distribution->rtp);
    mpq_sub(distribution->variance, distribution->variance, term);
    mpq_clears(multiple, term, NULL);
}

void simulate_distribution_init(struct simulate_distribution *distribution,
                                const struct simulate_round *round,
                                const struct simulate_chances *endings)
{
    distribution->payouts = memory_zeroed(endings->count + 1, sizeof *distribution->payouts);
    distribution->count = 0;
    mpq_inits(distribution->rtp, distribution->variance, distribution->hit_rate, NULL);
    add_payouts(distribution, round, endings);
    add_moments(distribution, round->stake);
}

void simulate_distribution_clear(struct simulate_distribution *distribution)
{
    for (size_t i = 0; i < distribution->count; i++)
        mpq_clears(distribution->payouts[i].paid, distribution->payouts[i].chance, NULL);
    free(distribution->payouts);
    mpq_clears(distribution->rtp, distribution->variance, distribution->hit_rate, NULL);
}

bool simulate_expected_rtp(mpq_ptr rtp, const struct mines_ref *ref,
                           const struct simulate_request *request)
{
    if (ref->money.settlement == MONEY_CARRY && !ref->money.rounds_multiplier &&
        ref->money.cap_mode != MONEY_CAP_CLAMP && ref->pays == NULL &&
        !ref->money.has_min_multiplier) {
        mpq_set(rtp, ref->rtp); /* M16 */
        return true;
    }
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &request->stake);
    struct simulate_round round = simulate_round_of(ref, request->hazards, stake);
    struct simulate_chances endings;
    uint64_t work = SIMULATE_WORK_LIMIT;
    bool is_known = simulate_endings(&endings, &round, request->policy, &work);
    if (is_known) {
        struct simulate_distribution distribution;
        simulate_distribution_init(&distribution, &round, &endings);
        mpq_set(rtp, distribution.rtp);
        simulate_distribution_clear(&distribution);
    }
    simulate_chances_free(&endings);
    mpq_clear(stake);
    return is_known;
}
