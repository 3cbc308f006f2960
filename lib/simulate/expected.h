/* What a policy pays, exactly. It comes from the reference, not from the engine.
 *
 * Under carry settlement a payout includes the fraction that goes to the carry, since later rounds
 * pay it out (M10). */
#ifndef LIB_SIMULATE_EXPECTED_H
#define LIB_SIMULATE_EXPECTED_H

#include "engine/mines/simulate/simulate.h"
#include "ref/mines/mines.h"

/* Work is counted in layouts looked at, with flat charges for arithmetic. This much takes a second
 * or so. */
#define SIMULATE_WORK_LIMIT UINT64_C(1000000000)

/* A hazard count and a stake that the rules offer. */
struct simulate_round {
    const struct mines_ref *ref;
    unsigned hazards;
    mpq_srcptr stake;
    uint64_t total; /* the weight of all its layouts */
};

struct simulate_round simulate_round_of(const struct mines_ref *ref, unsigned hazards,
                                        mpq_srcptr stake);

/* Whether the stake can change which cells are open: under a closing cap that is an amount. */
bool simulate_stake_matters(const struct mines_ref *ref);
/* Whether a fraction of a unit waits apart from the balance (M10), and is not paid at once (D26). */
bool simulate_keeps_carry(const struct mines_ref *ref);

/* D5: whether it opens with an uncertain open cell. */
bool simulate_round_starts(const struct simulate_round *round);
/* M5, D22: the value once the layouts still consistent have this weight. */
void simulate_round_value(const struct simulate_round *round, mpq_ptr value, uint64_t weight);
/* D11: what banking that value pays. `paid` may be `value`. */
void simulate_round_paid(const struct simulate_round *round, mpq_ptr paid, mpq_srcptr value);

struct simulate_chance {
    uint64_t key;
    mpq_t chance;
};

/* Start from {0}. */
struct simulate_chances {
    struct simulate_chance *items;
    size_t count;
    size_t capacity;
};

void simulate_chances_free(struct simulate_chances *chances);

/* For a round that starts: each weight at which the policy may bank, ascending, with the chance
 * that it heads there. Takes its cost from `work`, and returns false, with nothing to free, if
 * that runs out. */
bool simulate_endings(struct simulate_chances *endings, const struct simulate_round *round,
                      struct simulate_policy policy, uint64_t *work);

struct simulate_payout {
    mpq_t paid;
    mpq_t chance; /* above 0 */
};

struct simulate_distribution {
    struct simulate_payout *payouts; /* ascending, with a loss as 0 */
    size_t count;
    mpq_t rtp;
    mpq_t variance; /* of payout / stake */
    mpq_t hit_rate; /* the chance of a payout above 0 */
};

void simulate_distribution_init(struct simulate_distribution *distribution,
                                const struct simulate_round *round,
                                const struct simulate_chances *endings);
void simulate_distribution_clear(struct simulate_distribution *distribution);

/* For a request whose round can start. False when rounding, a minimum or a clamp makes the RTP
 * depend on a random policy's states, and there are too many of them to add up. */
bool simulate_expected_rtp(mpq_ptr rtp, const struct mines_ref *ref,
                           const struct simulate_request *request);

#endif
