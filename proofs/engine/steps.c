/* Eva's entry point: any one command, on any state within the invariant, for one shape of rules.
 *
 * A shape fixes the lengths of the tables, so that each is exactly as long as the loader makes it.
 * Their contents, the amounts and the modes are left unknown. The invariant is asserted after a new
 * game and after each command, so the result covers histories of any length. */
#include "engine/wide/wide.h"

#include "__fc_builtin.h"

/* Eva cannot relate the lengths of a dividend and a divisor, so long division is assumed. */
/*@ requires \valid(quotient) && \valid(remainder) && \valid_read(a) && \valid_read(b);
    requires a->size <= WIDE_WORDS && b->size <= WIDE_WORDS;
    assigns *quotient, *remainder \from *a, *b;
    ensures quotient->size <= WIDE_WORDS && remainder->size <= WIDE_WORDS; */
void wide_divide(struct wide *quotient, struct wide *remainder, const struct wide *a,
                 const struct wide *b);

/*@ requires \valid(quotient) && \valid_read(a) && a->size <= WIDE_WORDS;
    requires b != 0;
    assigns *quotient, \result \from *a, b;
    ensures quotient->size <= WIDE_WORDS; */
uint64_t wide_divide_word(struct wide *quotient, const struct wide *a, uint64_t b);

#include "engine/mines/loaded.h"

/* Nor can it see that a product of two halves is not 0. WP proves this of the code. */
/*@ requires \valid(out) && \valid_read(amount) && \valid_read(unit);
    assigns *out, \result \from *amount, *unit;
    ensures out->size <= 2 * AMOUNT_WORDS && 0 <= \result <= 1; */
bool money_units_count(struct money_units *out, const struct amount *amount,
                       const struct amount *unit);

/* steps.check.sh sets KIND, CELLS, LAYOUTS, CARRY_WORDS, HAS_SHARES, PAID_PICKS and MISSING_WORDS.
 * The last is 0 but for one run, which must then raise an alarm. */
#define SHARE_ROWS ((PAID_PICKS > 0 ? PAID_PICKS : LAYOUTS) + 1)
#define SET_WORDS ((LAYOUTS + 63) / 64)
#define MOST_WEIGHT (KIND == MINES_ENGINE_COUNTED ? LAYOUTS : 0x2000000000000000)
#define UNKNOWN(object) Frama_C_make_unknown((char *)&(object), sizeof(object))
#define BETWEEN(low, high) Frama_C_unsigned_long_interval(low, high)

static struct mines_engine_rules rules;
static struct mines_engine game;
static struct mines_layout layouts[LAYOUTS];
static uint64_t choose[CELLS + 1];
static uint64_t sparing[CELLS * SET_WORDS];
static uint64_t shares[SHARE_ROWS * CARRY_WORDS - MISSING_WORDS];
static struct mines_engine_pay pays[PAID_PICKS + 1];

static uint64_t any_word(void)
{
    return BETWEEN(0, UINT64_MAX);
}

static void any_units(struct money_units *units, unsigned most_words)
{
    UNKNOWN(*units);
    units->size = (unsigned)BETWEEN(0, most_words);
}

static void any_ratio(struct money_ratio *ratio, double low, double high)
{
    UNKNOWN(*ratio);
    ratio->exact.num.size = (unsigned)BETWEEN(1, 2 * AMOUNT_WORDS);
    ratio->exact.den.size = (unsigned)BETWEEN(1, 2 * AMOUNT_WORDS);
    ratio->share.size = (unsigned)BETWEEN(0, WIDE_WORDS);
    ratio->estimate = Frama_C_double_interval(low, high);
}

static void any_support(struct mines_engine_support *support)
{
    support->kind = KIND;
    support->total = BETWEEN(0, MOST_WEIGHT);
    support->top_multiplier = Frama_C_double_interval(0, 0x1p318);
    support->choose = KIND == MINES_ENGINE_UNIFORM ? choose : NULL;
    support->layouts = KIND == MINES_ENGINE_UNIFORM ? NULL : layouts;
    support->count = KIND == MINES_ENGINE_UNIFORM ? 0 : LAYOUTS;
    support->words = KIND == MINES_ENGINE_COUNTED ? SET_WORDS : 0;
    support->sparing = KIND == MINES_ENGINE_COUNTED ? sparing : NULL;
    support->shares = HAS_SHARES ? shares : NULL;
    support->pays = PAID_PICKS > 0 ? pays : NULL;
    support->last_pick = PAID_PICKS > 0 ? PAID_PICKS : (unsigned)BETWEEN(1, UINT8_MAX);
    UNKNOWN(support->members);
}

static void any_house_rules(void)
{
    rules.has_pays = PAID_PICKS > 0;
    for (unsigned picks = 0; picks <= PAID_PICKS; picks++) {
        UNKNOWN(pays[picks].exact);
        pays[picks].estimate = Frama_C_double_interval(0, 0x1p257);
    }
    rules.money.rules.stakes_have_no_max = BETWEEN(0, 1);
    rules.money.rules.has_stake_step = BETWEEN(0, 1);
    any_units(&rules.money.stake_step, 2 * AMOUNT_WORDS);
    rules.money.rules.has_min_multiplier = BETWEEN(0, 1);
    any_ratio(&rules.money.minimum, 0, 0x1p257);
    rules.collect_unplayed = BETWEEN(MINES_UNPLAYED_REFUSE, MINES_UNPLAYED_FORFEIT);
    rules.reload_resumes = BETWEEN(0, 1);
    rules.waits_for_collect = BETWEEN(0, 1);
    rules.second_start_forfeits = BETWEEN(0, 1);
}

static void any_rules(void)
{
    rules.cells = CELLS;
    rules.board = UINT64_MAX >> (64 - CELLS);
    any_support(&rules.supports[1]);
    for (unsigned hazards = 2; hazards < CELLS; hazards++) {
        rules.supports[hazards] = rules.supports[1];
    }
    UNKNOWN(choose);
    UNKNOWN(sparing);
    UNKNOWN(shares);
    UNKNOWN(layouts);
    any_ratio(&rules.rtp, 0x1p-257, 0x1p257);
    any_ratio(&rules.money.step, 0x1p-257, 0x1p257);
    rules.money.rules.cap_mode = BETWEEN(MONEY_CAP_NONE, MONEY_CAP_CLAMP);
    UNKNOWN(rules.money.rules.unit);
    rules.money.rules.stakes_are_range = BETWEEN(0, 1);
    rules.money.rules.stake_count = BETWEEN(1, 2);
    any_units(&rules.money.stakes[0], 2 * AMOUNT_WORDS);
    any_units(&rules.money.stakes[1], 2 * AMOUNT_WORDS);
    rules.money.rules.settlement = BETWEEN(MONEY_CARRY, MONEY_CEILING);
    rules.money.rules.rounds_multiplier = BETWEEN(0, 1);
    rules.money.rules.multiplier_mode = BETWEEN(MONEY_FLOOR, MONEY_CEILING);
    UNKNOWN(rules.money.denominator);
    rules.money.denominator.size = CARRY_WORDS;
    any_units(&rules.money.wallet_start, MONEY_UNITS_WORDS);
    any_units(&rules.money.restore_below, MONEY_UNITS_WORDS);
    any_units(&rules.money.restore_to, MONEY_UNITS_WORDS);
}

/* A cap is a multiple below 2^256, or a payout or profit below 2^512 units. */
static void any_cap(enum money_cap_basis basis)
{
    rules.money.rules.cap_basis = basis;
    any_ratio(&rules.money.cap, 0, basis == MONEY_CAP_MULTIPLE ? 0x1p257 : 0x1p513);
}

static void any_game(bool active)
{
    UNKNOWN(game);
    game.rules = &rules;
    game.active = active;
    game.wallet.carry_estimate = Frama_C_double_interval(0, 0x1p641);
    any_units(&game.wallet.balance, MONEY_UNITS_WORDS);
    any_units(&game.round.stake.units, MONEY_UNITS_WORDS);
    if (active) {
        game.round.support = &rules.supports[BETWEEN(1, CELLS - 1)];
        game.round.layout = BETWEEN(0, rules.board);
        game.round.left = BETWEEN(1, MOST_WEIGHT);
        game.round.cap_may_close = BETWEEN(0, 1);
        game.round.stake.estimate = Frama_C_double_interval(0, 0x1p513);
        game.round.stake.cap = Frama_C_double_interval(0, 0x1p771);
    }
}

static void assert_invariant(void)
{
    /*@ assert game.rules == &rules; */
    /*@ assert 0 <= game.wallet.carry_estimate <= 0x1p641; */
    /*@ assert game.wallet.balance.size <= MONEY_UNITS_WORDS; */
    /*@ assert game.round.stake.units.size <= MONEY_UNITS_WORDS; */
    if (game.active) {
        /*@ assert &rules.supports[1] <= game.round.support <= &rules.supports[CELLS - 1]; */
        /*@ assert game.round.layout <= rules.board; */
        /*@ assert 1 <= game.round.left <= MOST_WEIGHT; */
        /*@ assert 0 <= game.round.stake.estimate <= 0x1p513; */
        /*@ assert 0 <= game.round.stake.cap <= 0x1p771; */
    }
}

enum command { INIT, RESET, START, REVEAL, COLLECT, RESTORE, RELOAD, COMMANDS };

static void run(enum command command)
{
    struct amount amount;
    UNKNOWN(amount);
    switch (command) {
    case INIT:
        mines_engine_init(&game, &rules);
        break;
    case RESET:
        mines_engine_reset(&game, &amount);
        break;
    case START:
        mines_engine_start(&game, (unsigned)any_word(), &amount, any_word());
        break;
    case REVEAL:
        mines_engine_reveal(&game, (unsigned)any_word());
        break;
    case COLLECT:
        mines_engine_collect(&game);
        break;
    case RESTORE:
        mines_engine_restore(&game);
        break;
    default:
        mines_engine_reload(&game);
    }
}

static void check(enum money_cap_basis basis, bool active, enum command command)
{
    any_cap(basis);
    any_game(active);
    run(command);
    assert_invariant();
}

int main(void)
{
    any_rules();
    any_house_rules();
    /*@ loop unroll COMMANDS; */
    for (int command = INIT; command < COMMANDS; command++) {
        check(MONEY_CAP_MULTIPLE, false, command);
        check(MONEY_CAP_MULTIPLE, true, command);
        check(MONEY_CAP_PAYOUT, false, command);
        check(MONEY_CAP_PAYOUT, true, command);
        check(MONEY_CAP_PROFIT, false, command);
        check(MONEY_CAP_PROFIT, true, command);
    }
    return 0;
}
