/* spec/money.md on doubles, with an exact fallback. It knows no game.
 *
 * A game hands over a multiplier in two steps. First comes its estimate. Only when that leaves a
 * decision in doubt does the game work out the exact ratio, and call the function's exact twin.
 *
 * Money is counted in units throughout. Every term of the rules is below 2^256, so a stake is below
 * 2^512 units and a payout below 2^831: no history can fill a balance of 1,024 bits. */
#ifndef ENGINE_MONEY_MONEY_H
#define ENGINE_MONEY_MONEY_H

#include "engine/money/estimate.h"
#include "engine/money/units.h"

#define MONEY_CARRY_WORDS 128
/* A multiplier is 0, or from 2^-256 to 2^317, and its exact terms are below 2^1024. Its estimate
 * may be wrong by this much, relatively. wide_ratio is always close enough. */
#define MONEY_MULTIPLIER_ERROR 0x15p-54

struct money_ratio {
    struct wide_fraction exact;
    double estimate;
    struct wide share; /* under carry settlement: see money_engine_share */
};

struct money_engine {
    struct money_rules rules;
    double unit_estimate;
    struct money_ratio cap; /* a multiple, or units */
    struct money_ratio step;
    struct money_ratio minimum;

    struct wide denominator; /* every carry is a whole number over this */
    double denominator_leading;

    struct money_units wallet_start;
    struct money_units restore_below; /* rounded up */
    struct money_units restore_to;
    struct money_units stake_step;
    struct money_units stakes[MONEY_MAX_STAKES];
};

struct money_stake {
    double estimate;
    double cap; /* the estimate of its cap, in units */
    struct money_units units;
};

struct money_engine_wallet {
    struct money_units balance;
    double carry_estimate;             /* derived afresh from `carry` */
    uint64_t carry[MONEY_CARRY_WORDS]; /* over the common denominator */
};

/* Loading has three stages. The first fills in a zeroed struct, and returns NULL or the reason to
 * refuse the rules. If shares are needed, the game then covers the denominator of each multiplier
 * that it can bank unclamped. That and the last stage are false past MONEY_CARRY_WORDS. */
const char *money_engine_load(struct money_engine *money, const struct money_rules *rules);
bool money_engine_cover(struct money_engine *money, const struct wide *denominator);
bool money_engine_finish(struct money_engine *money);

static inline bool money_engine_needs_shares(const struct money_engine *money)
{
    return money->rules.settlement == MONEY_CARRY && !money->rules.rounds_multiplier;
}

/* A covered ratio times the common denominator, filled with zeros up to that one's size. */
void money_engine_share(const struct money_engine *money, struct wide *share,
                        const struct wide_fraction *ratio);
void money_ratio_load(struct money_ratio *ratio, const struct amount *amount);
/* About the highest multiplier that a cap allows to any stake. */
double money_engine_cap_multiplier(const struct money_engine *money);

/* False, leaving `stake` spoiled, unless the rules offer this amount and the wallet holds it. */
bool money_engine_read_stake(const struct money_engine *money, struct money_stake *stake,
                             const struct money_engine_wallet *wallet, const struct amount *amount);

/* M7, for rules with a cap. */
static inline enum money_side money_engine_against_cap(const struct money_stake *stake,
                                                       double multiplier)
{
    return money_estimate_compare(multiplier * stake->estimate, stake->cap);
}

bool money_engine_exact_within_cap(const struct money_engine *money,
                                   const struct money_stake *stake,
                                   const struct wide_fraction *multiplier);

/* D11, D12, D24: pays a win into the wallet. False, with nothing changed, when doubles cannot
 * decide. `share` holds the words of the multiplier's share, and is read only if one is needed. */
bool money_engine_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                       struct money_units *paid, const struct money_stake *stake, double multiplier,
                       const uint64_t *share);
void money_engine_exact_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                             struct money_units *paid, const struct money_stake *stake,
                             const struct wide_fraction *multiplier);

/* What a win is worth in units, not reduced. Under carry settlement that includes the fraction. */
void money_engine_exact_payout(const struct money_engine *money, struct wide_fraction *payout,
                               const struct money_stake *stake,
                               const struct wide_fraction *multiplier);

/* These three change nothing when they return false. D13 and M13 say when the first two do. An
 * import needs a whole balance, and a carry below one unit that fits the common denominator. */
bool money_engine_reset(const struct money_engine *money, struct money_engine_wallet *wallet,
                        const struct amount *balance);
bool money_engine_restore(const struct money_engine *money, struct money_engine_wallet *wallet);
bool money_engine_import(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct wide_fraction *balance, const struct wide_fraction *carry);
/* For a numerator below the common denominator. */
void money_engine_set_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                            const struct wide *numerator);

/* Derives the carry's double from its exact words, so that no error builds up over a history. */
static inline void money_engine_refresh_carry(const struct money_engine *money,
                                              struct money_engine_wallet *wallet)
{
    unsigned size = words_used(wallet->carry, money->denominator.size);
    double leading = size > 0 ? words_leading(wallet->carry, size) / money->denominator_leading : 0;
    wallet->carry_estimate = words_rescale(leading, size, money->denominator.size);
}

/* These write money, not units, in lowest terms. The shown balance is that of D26. */
void money_engine_amount(const struct money_engine *money, struct wide_fraction *out,
                         const struct money_units *units);
void money_engine_carry(const struct money_engine *money, struct wide_fraction *out,
                        const struct money_engine_wallet *wallet);
void money_engine_shown_balance(const struct money_engine *money, struct wide_fraction *out,
                                const struct money_engine_wallet *wallet);

#endif
