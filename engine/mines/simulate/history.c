/* Wallet histories.
 *
 * Stakes are whole units, so a wallet is ruined exactly when its balance plus its carry is under the
 * stake. That sum is first followed in fixed point, between bounds. If the bounds ever leave ruin or
 * the last balance in doubt, the same draws are played again through the engine's exact wallet. */
#include "engine/mines/simulate/plan.h"

#include "engine/mines/payout.h"

enum history_end { HISTORY_FINISHED, HISTORY_STOPPED, HISTORY_IN_DOUBT };

struct history {
    const struct mines_simulate_plan *plan;
    struct mines_simulate_tally *tally;
    uint64_t number;
    uint64_t horizon;
    const atomic_bool *stop;
    struct mines_engine *wallet;
    uint64_t counted; /* the rounds that are in the tally */
};

/* Adds up to `count` rounds to the wealth, while it surely covers the stake. Returns how many. */
static unsigned play_bounded_set(struct history *history, uint64_t *wealth, uint64_t stake,
                                 const uint64_t *lefts, unsigned count)
{
    uint64_t low = *wealth;
    unsigned played = 0;
    for (; played < count && low >= stake && low < MINES_SIMULATE_GAIN_LIMIT; played++) {
        struct mines_simulate_ending *ending =
            tally_ending(history->plan, history->tally, lefts[played]);
        ending->rounds++;
        low += ending->gain - stake;
    }
    *wealth = low;
    return played;
}

/* Each gain was rounded down by less than 1. Bounds within one whole unit also agree on ruin. */
static enum history_end judge_bounds(struct history *history, uint64_t low, unsigned bits)
{
    uint64_t high = low + (bits > 0 ? history->counted : 0);
    if (low >= MINES_SIMULATE_GAIN_LIMIT || low >> bits != high >> bits)
        return HISTORY_IN_DOUBT;
    money_units_set(&history->wallet->wallet.balance, low >> bits);
    return HISTORY_FINISHED;
}

static enum history_end play_between_bounds(struct history *history)
{
    const struct mines_simulate_plan *plan = history->plan;
    const struct money_units *balance = &history->wallet->wallet.balance;
    unsigned bits = plan->gain_bits;
    if (balance->size > 1 || balance->word[0] >= MINES_SIMULATE_GAIN_LIMIT >> bits)
        return HISTORY_IN_DOUBT;
    uint64_t wealth = balance->word[0] << bits;
    uint64_t stake = plan->start.round.stake.units.word[0] << bits;
    struct draws draws;
    draws_open(&draws, plan->fill, plan->request.seed, history->number);
    while (history->counted < history->horizon && wealth >= stake &&
           wealth < MINES_SIMULATE_GAIN_LIMIT) {
        if (atomic_load(history->stop))
            return HISTORY_STOPPED;
        uint64_t lefts[MINES_SIMULATE_SET_ROUNDS];
        uint64_t rest = history->horizon - history->counted;
        unsigned count = mines_simulate_play_set(plan, &draws, lefts);
        count = rest < count ? (unsigned)rest : count;
        history->counted += play_bounded_set(history, &wealth, stake, lefts, count);
    }
    return judge_bounds(history, wealth, bits);
}

static bool is_ruined(const struct mines_engine *wallet)
{
    return money_units_compare(&wallet->wallet.balance, &wallet->round.stake.units) < 0;
}

/* Every round starts alike, so only its stake and its ending reach the engine's settlement. */
static void settle_round(struct mines_engine *wallet, uint64_t left)
{
    money_units_subtract(&wallet->wallet.balance, &wallet->round.stake.units);
    if (left != 0) {
        wallet->round.left = left;
        mines_engine_settle(wallet);
    }
}

static enum history_end play_exactly(struct history *history)
{
    const struct mines_simulate_plan *plan = history->plan;
    struct draws draws;
    uint64_t lefts[MINES_SIMULATE_SET_ROUNDS];
    unsigned count = 0;
    unsigned next = 0;
    draws_open(&draws, plan->fill, plan->request.seed, history->number);
    for (uint64_t round = 0; round < history->horizon && !is_ruined(history->wallet); round++) {
        if (next == count) {
            if (atomic_load(history->stop))
                return HISTORY_STOPPED;
            count = mines_simulate_play_set(plan, &draws, lefts);
            next = 0;
        }
        if (round == history->counted) {
            tally_ending(plan, history->tally, lefts[next])->rounds++;
            history->counted++;
        }
        settle_round(history->wallet, lefts[next++]);
    }
    return HISTORY_FINISHED;
}

void mines_simulate_history(const struct mines_simulate_plan *plan,
                            struct mines_simulate_tally *tally, uint64_t number,
                            const struct mines_engine *start, uint64_t horizon,
                            const atomic_bool *stop)
{
    struct mines_engine wallet = *start;
    wallet.round = plan->start.round;
    wallet.round.picks = plan->path_picks;
    struct history history = {plan, tally, number, horizon, stop, &wallet, 0};
    bool has_carry = words_used(wallet.wallet.carry, wallet.rules->money.denominator.size) > 0;
    enum history_end end =
        has_carry || is_ruined(&wallet) ? HISTORY_IN_DOUBT : play_between_bounds(&history);
    if (end == HISTORY_IN_DOUBT) {
        tally->replayed++;
        end = play_exactly(&history);
    }
    if (end == HISTORY_FINISHED) {
        struct wide balance;
        money_units_widen(&balance, &wallet.wallet.balance);
        wide_add(&tally->final_units, &tally->final_units, &balance);
        tally->ruined += is_ruined(&wallet);
        mines_simulate_tally_length(tally, history.counted);
    }
}
