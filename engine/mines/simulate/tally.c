#include "engine/mines/simulate/plan.h"

#include "engine/mines/payout.h"

#define PERCENT 100

/* Under carry settlement every fraction is paid in the end, so the return is the gross one. */
static void return_in_units(struct wide_fraction *out, const struct mines_simulate_plan *plan,
                            uint64_t left)
{
    const struct mines_engine *game = &plan->start;
    struct wide_fraction multiplier;
    mines_engine_exact_multiplier(game, &multiplier, plan->path_picks, left);
    money_engine_exact_payout(&game->rules->money, out, &game->round.stake, &multiplier);
}

/* Rounded down, by less than 2^-64 of the expected return. */
static void units_to_parts(struct wide *parts, struct wide_fraction *units,
                           const struct mines_simulate_plan *plan)
{
    static const uint64_t parts_per_rtp[] = {0, 1};
    _Static_assert(MINES_SIMULATE_PART_BITS == WORD_BITS, "parts_per_rtp is one word up");
    const struct wide_fraction *rtp = &plan->start.rules->rtp.exact;
    struct wide factor;
    wide_set_words(&factor, parts_per_rtp, 2);
    wide_multiply(&units->num, &units->num, &factor);
    wide_multiply(&units->num, &units->num, &rtp->den);
    money_units_widen(&factor, &plan->start.round.stake.units);
    wide_multiply(&units->den, &units->den, &factor);
    wide_multiply(&units->den, &units->den, &rtp->num);
    wide_divide(parts, &factor, &units->num, &units->den);
}

static void flush(const struct mines_simulate_plan *plan, struct mines_simulate_tally *tally,
                  struct mines_simulate_ending *ending)
{
    uint64_t rounds = ending->rounds;
    ending->rounds = 0;
    tally->rounds += rounds;
    if (ending->left == 0 || rounds == 0)
        return;
    struct wide_fraction units;
    struct wide parts;
    struct wide sum;
    return_in_units(&units, plan, ending->left);
    tally->hits += units.num.size > 0 ? rounds : 0;
    units_to_parts(&parts, &units, plan);
    wide_multiply_word(&sum, &parts, rounds);
    wide_add(&tally->parts, &tally->parts, &sum);
    wide_multiply(&sum, &sum, &parts);
    wide_add(&tally->squared_parts, &tally->squared_parts, &sum);
}

static uint64_t gain_at(const struct mines_simulate_plan *plan, uint64_t left)
{
    struct wide_fraction units;
    struct wide rest;
    return_in_units(&units, plan, left);
    wide_multiply_word(&units.num, &units.num, word_bit(plan->gain_bits));
    wide_divide(&units.num, &rest, &units.num, &units.den);
    if (units.num.size == 0)
        return 0;
    bool fits = units.num.size == 1 && units.num.word[0] < MINES_SIMULATE_GAIN_LIMIT;
    return fits ? units.num.word[0] : MINES_SIMULATE_GAIN_LIMIT;
}

void mines_simulate_tally_replace(const struct mines_simulate_plan *plan,
                                  struct mines_simulate_tally *tally,
                                  struct mines_simulate_ending *ending, uint64_t left)
{
    flush(plan, tally, ending);
    ending->left = left;
    ending->gain = left != 0 ? gain_at(plan, left) : 0;
}

void mines_simulate_tally_merge(const struct mines_simulate_plan *plan,
                                struct mines_simulate_tally *total,
                                struct mines_simulate_tally *part)
{
    for (size_t i = 0; i < (size_t)1 << MINES_SIMULATE_PENDING_BITS; i++)
        flush(plan, part, &part->pending[i]);
    total->rounds += part->rounds;
    total->hits += part->hits;
    wide_add(&total->parts, &total->parts, &part->parts);
    wide_add(&total->squared_parts, &total->squared_parts, &part->squared_parts);
    total->histories += part->histories;
    total->ruined += part->ruined;
    total->replayed += part->replayed;
    total->history_rounds += part->history_rounds;
    wide_add(&total->final_units, &total->final_units, &part->final_units);
    for (size_t i = 0; part->histories > 0 && i < MINES_SIMULATE_LENGTH_BUCKETS; i++)
        total->lengths[i] += part->lengths[i];
}

/* Buckets are laid out as floating-point numbers are: an exponent, then the leading bits. */
void mines_simulate_tally_length(struct mines_simulate_tally *tally, uint64_t rounds)
{
    unsigned top = word_highest_bit(rounds | word_bit(MINES_SIMULATE_LENGTH_BITS));
    uint64_t dropped = top - MINES_SIMULATE_LENGTH_BITS;
    tally->lengths[(dropped << MINES_SIMULATE_LENGTH_BITS) + (rounds >> dropped)]++;
    tally->histories++;
    tally->history_rounds += rounds;
}

static uint64_t bucket_start(uint64_t bucket)
{
    uint64_t exponent = bucket >> MINES_SIMULATE_LENGTH_BITS;
    uint64_t dropped = exponent > 0 ? exponent - 1 : 0;
    return (bucket - (dropped << MINES_SIMULATE_LENGTH_BITS)) << dropped;
}

uint64_t mines_simulate_length_percentile(const struct mines_simulate_tally *tally,
                                          unsigned percent)
{
    uint64_t seen = 0;
    for (uint64_t bucket = 0; bucket < MINES_SIMULATE_LENGTH_BUCKETS; bucket++) {
        seen += tally->lengths[bucket];
        if (seen > 0 && seen * PERCENT >= tally->histories * percent)
            return bucket_start(bucket);
    }
    return 0;
}
