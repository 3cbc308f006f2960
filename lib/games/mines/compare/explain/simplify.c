/* Simpler forms of a Mines script than leaving out neighbouring commands can give. Each has fewer
 * commands, or else a lower number in one, so shrinking ends. */
#include "lib/games/mines/compare/explain/explain.h"
#include "lib/io/memory.h"

#define LONGEST_PAIRED 24
/* Stakes to try: the first few, then round ones, then those that keep the payout's fraction. */
#define FIRST_STAKES 24
#define ROUND_STAKES 36
#define KINDRED_STAKES 12
#define DIVISORS 8

static struct mines_command *command_at(const struct script *script, size_t index)
{
    return script_at(script, index);
}

static bool has_stake(const struct mines_command *command)
{
    return command->op == MINES_START || command->op == MINES_PAY;
}

/* The last command with a stake, or the script's count. */
static size_t last_bet(const struct script *script)
{
    for (size_t i = script->count; i > 0; i--)
        if (has_stake(command_at(script, i - 1)))
            return i - 1;
    return script->count;
}

/* A reset that only funds a large stake can go if the default stake fails as well. */
static void drop_reset(struct script *script, size_t index)
{
    (void)index;
    const struct mines_rules *rules = script->rules;
    if (!script->count || command_at(script, 0)->op != MINES_RESET)
        return;
    script_remove(script, 0, 1);
    for (size_t i = 0; i < script->count; i++)
        if (has_stake(command_at(script, i)))
            command_at(script, i)->amount = rules->money.default_stake;
}

/* Earlier rounds may only have funded the last. One reset does as much. */
static void drop_funding(struct script *script, size_t index)
{
    (void)index;
    size_t bet = last_bet(script);
    if (bet < 2 || bet == script->count)
        return;
    struct mines_session *session = mines_session_after(script, bet);
    struct amount balance;
    if (amount_from_mpq(&balance, session->game.wallet.balance)) {
        script_remove(script, 1, bet - 1);
        *command_at(script, 0) = mines_reset(balance);
    }
    mines_session_close(session);
}

static void lower_balance(struct script *script, size_t index)
{
    const struct mines_rules *rules = script->rules;
    size_t bet = last_bet(script);
    if (bet == script->count || command_at(script, 0)->op != MINES_RESET)
        return;
    const struct amount *lower =
        index ? &rules->money.wallet_start : &command_at(script, bet)->amount;
    if (amount_compare(lower, &command_at(script, 0)->amount) < 0)
        command_at(script, 0)->amount = *lower;
}

/* Banks after index + 1 picks. */
static void lower_picks(struct script *script, size_t index)
{
    size_t bet = last_bet(script);
    if (bet == script->count)
        return;
    struct mines_command *pay = command_at(script, bet);
    size_t collect = bet + index + 2;
    if (pay->op == MINES_PAY && (int32_t)index + 1 < pay->picks) {
        pay->picks = (int32_t)index + 1;
    } else if (collect + 1 < script->count) {
        script->count = collect + 1;
        *command_at(script, collect) = (struct mines_command){.op = MINES_COLLECT};
    }
}

/* Stakes this far apart pay totals with the same fraction of a unit. */
static void period_of(mpq_ptr out, const struct script *script, const struct mines_command *bet)
{
    struct mines_session *session = mines_session_after(script, script->count);
    const struct mines_ref *ref = &session->ref;
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &bet->amount);
    mpq_set(out, session->game.banked);
    if (bet->op == MINES_PAY && mines_session_play(session, bet)) {
        mines_ref_multiplier(ref, out, (unsigned)bet->hazards, (UINT64_C(1) << bet->picks) - 1);
        mpq_mul(out, out, stake);
    }
    if (mpq_sgn(out) > 0 && mpq_sgn(stake) > 0) {
        money_ref_gross(&ref->money, out, stake, out);
        mpq_div(out, out, stake);
        mpq_mul(out, out, ref->money.stake_step);
        mpq_div(out, out, ref->money.unit);
    }
    mpq_set_z(stake, mpq_denref(out));
    mpq_mul(out, stake, ref->money.stake_step);
    mpq_clear(stake);
    mines_session_close(session);
}

static void scale(mpq_ptr out, unsigned long times, unsigned long over)
{
    mpz_mul_ui(mpq_numref(out), mpq_numref(out), times);
    mpz_mul_ui(mpq_denref(out), mpq_denref(out), over);
    mpq_canonicalize(out);
}

/* `stake` comes in as the bet's own. */
static void propose_stake(mpq_ptr stake, const struct script *script, const struct mines_ref *ref,
                          size_t index)
{
    static const unsigned long round_digits[] = {1, 2, 5};
    static const unsigned long divisors[DIVISORS] = {1000, 100, 11, 10, 7, 5, 3, 2};
    mpq_t part;
    mpq_init(part);
    if (!ref->money.stakes_are_range) {
        mpq_set(
            stake,
            ref->money.stakes[index < ref->money.stake_count ? index : ref->money.stake_count - 1]);
    } else if (index < FIRST_STAKES) {
        mpq_set(part, ref->money.stake_step);
        scale(part, index, 1);
        mpq_add(stake, ref->money.stakes[0], part);
    } else if ((index -= FIRST_STAKES) < ROUND_STAKES) {
        mpq_set(stake, ref->money.unit);
        scale(stake, round_digits[index % COUNT_OF(round_digits)], 1);
        for (size_t i = 0; i <= index / COUNT_OF(round_digits); i++)
            scale(stake, 10, 1);
    } else if ((index -= ROUND_STAKES) < KINDRED_STAKES) {
        mpq_t period;
        mpq_init(period);
        period_of(period, script, command_at(script, last_bet(script)));
        money_ref_round(part, stake, period, MONEY_FLOOR);
        mpq_sub(stake, stake, part);
        scale(period, index < KINDRED_STAKES / 2 ? index : 1UL << (index - 3), 1);
        mpq_add(stake, stake, period);
        mpq_clear(period);
    } else {
        scale(stake, 1, divisors[index - KINDRED_STAKES]);
    }
    mpq_clear(part);
}

/* Every bet like the last is lowered, since a fault may need them to be alike. */
static void lower_stake(struct script *script, size_t index)
{
    size_t bet = last_bet(script);
    if (bet == script->count || command_at(script, bet)->negative)
        return;
    struct mines_session *session = mines_session_after(script, 0);
    const struct amount old = command_at(script, bet)->amount;
    struct amount lower;
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &old);
    bool repeats = !session->ref.money.stakes_are_range && index >= session->ref.money.stake_count;
    propose_stake(stake, script, &session->ref, index);
    bool usable = !repeats && money_ref_offers_stake(&session->ref.money, stake) &&
                  amount_from_mpq(&lower, stake) && amount_compare(&lower, &old) < 0;
    for (size_t i = 0; usable && i <= bet; i++)
        if (has_stake(command_at(script, i)) &&
            amount_compare(&command_at(script, i)->amount, &old) == 0)
            command_at(script, i)->amount = lower;
    mpq_clear(stake);
    mines_session_close(session);
}

/* Two reveals far apart may cancel, where neither alone can go. */
static void drop_pair(struct script *script, size_t index)
{
    size_t first = index / LONGEST_PAIRED;
    size_t second = index % LONGEST_PAIRED;
    if (script->count <= LONGEST_PAIRED && second < script->count && second > first + 1) {
        script_remove(script, second, 1);
        script_remove(script, first, 1);
    }
}

bool mines_simplify(struct script *script, size_t index)
{
    static const struct {
        void (*apply)(struct script *script, size_t index);
        size_t forms;
    } ways[] = {
        {drop_funding, 1},
        {drop_reset, 1},
        {lower_picks, MINES_MAX_CELLS},
        {lower_stake, FIRST_STAKES + ROUND_STAKES + KINDRED_STAKES + DIVISORS},
        {lower_balance, 2},
        {drop_pair, (size_t)LONGEST_PAIRED * LONGEST_PAIRED},
    };
    for (size_t way = 0; way < COUNT_OF(ways); index -= ways[way++].forms) {
        if (index < ways[way].forms) {
            ways[way].apply(script, index);
            return true;
        }
    }
    return false;
}
