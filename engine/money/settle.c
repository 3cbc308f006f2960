/* Doubles decide how many units to pay. Knowing that, the exact carry follows by multiplication
 * alone, and the long division is left to the fallback. */
#include "engine/money/win.h"

#include "engine/money/fractions.acsl"

/*@ predicate may_carry{L}(struct money_engine *money, struct money_engine_wallet *wallet) =
      \valid_read(money) && has_denominator(money) && \valid(wallet) && \separated(wallet, money);
    predicate may_read_share{L}(struct money_engine *money, struct money_engine_wallet *wallet,
                                uint64_t *share) =
      \valid_read(share + (0 .. money->denominator.size - 1)) &&
      \separated(share + (0 .. money->denominator.size - 1), wallet);
    predicate carry_is_a_share{L}(struct money_engine *money, struct money_engine_wallet *wallet) =
      \let size = money->denominator.size;
      is_own_share(number(&wallet->carry[0], size), wide_of(&money->denominator), size);
*/

/*@ requires may_carry(money, wallet) && may_read_share(money, wallet, share);
    assigns wallet->carry[0 .. MONEY_CARRY_WORDS - 1];
    exits \false;
    ensures adds: \forall real carry, ratio;
      holds_share{Old}(money, &wallet->carry[0], carry) && holds_share{Old}(money, share, ratio) ==>
      holds_share(money, &wallet->carry[0], carry + times(ratio, count)); */
static void add_shares(const struct money_engine *money, struct money_engine_wallet *wallet,
                       const uint64_t *share, uint64_t count)
{
    unsigned size = money->denominator.size;
    uint64_t spill = words_add_multiple(wallet->carry, share, size, count);
    /*@ assert adds_share(number(&wallet->carry[0], size), spill, number{Pre}(&wallet->carry[0], size),
                          number{Pre}(share, size), count, size); */
    (void)spill;
}

/*@ requires may_carry(money, wallet);
    requires holds_share(money, &wallet->carry[0], carry_of(money, wallet));
    assigns wallet->carry[0 .. MONEY_CARRY_WORDS - 1];
    exits \false;
    ensures D10_D25_adds: \old(has_share(money, &money->cap)) ==>
      holds_share(money, &wallet->carry[0], \old(carry_of(money, wallet) + cap_on(money, stake))); */
static void add_cap(const struct money_engine *money, struct money_engine_wallet *wallet,
                    uint64_t stake)
{
    enum money_cap_basis basis = money->rules.cap_basis;
    add_shares(money, wallet, money->cap.share.word, basis == MONEY_CAP_MULTIPLE ? stake : 1);
    /*@ assert \at(has_share(money, &money->cap), Pre) ==> holds_share(money, &wallet->carry[0],
          \at(carry_of(money, wallet) + cap_on(money, stake), Pre) -
          (basis == MONEY_CAP_PROFIT ? times(1, stake) : 0)); */
    //@ assert spelled(&money->denominator) && carry_is_a_share(money, wallet);
    //@ assert holds_share(money, &money->denominator.word[0], 1);
    if (basis == MONEY_CAP_PROFIT)
        add_shares(money, wallet, money->denominator.word, stake);
}

/* `count` is the stake times the win's steps. */
/*@ requires may_carry(money, wallet) && source_is_offered(money, win);
    requires money->rules.settlement == MONEY_CARRY && count == product(stake, win.steps);
    requires needs_shares(money) ==> may_read_share(money, wallet, share);
    assigns wallet->carry[0 .. MONEY_CARRY_WORDS - 1];
    exits \false;
    ensures M10_adds: \forall real x; shares_ok{Old}(money, share, x) ==>
      holds_share(money, &wallet->carry[0],
                  \old(carry_of(money, wallet) + worth_of(money, win, stake, x))); */
static void add_win(const struct money_engine *money, struct money_engine_wallet *wallet,
                    struct money_win win, const uint64_t *share, uint64_t stake, uint64_t count)
{
    //@ assert carry_spelled(wallet, money->denominator.size) && carry_is_a_share(money, wallet);
    //@ assert holds_share(money, &wallet->carry[0], carry_of(money, wallet));
    //@ assert counts_steps(fraction_of(&money->step.exact), stake, win.steps);
    if (win.source == MONEY_WIN_MULTIPLIER)
        add_shares(money, wallet, share, count);
    else if (win.source == MONEY_WIN_STEPS)
        add_shares(money, wallet, money->step.share.word, count);
    else if (win.source == MONEY_WIN_MINIMUM)
        add_shares(money, wallet, money->minimum.share.word, count);
    else
        add_cap(money, wallet, stake);
}

/* The carry's words wrap on the way, but the result lies below the denominator and so is exact. */
/*@ requires may_carry(money, wallet);
    assigns wallet->carry[0 .. MONEY_CARRY_WORDS - 1], wallet->carry_estimate;
    exits \false;
    ensures carry_is_estimated(money, wallet);
    ensures M10_leaves: \forall real total;
      holds_share{Old}(money, &wallet->carry[0], total) && paid <= total < paid + 1 ==>
      carry_of(money, wallet) == total - paid; */
static void take_units(const struct money_engine *money, struct money_engine_wallet *wallet,
                       uint64_t paid)
{
    const struct wide *denominator = &money->denominator;
    unsigned size = denominator->size;
    //@ assert spelled(denominator) && carry_is_a_share(money, wallet);
    uint64_t owed = words_subtract_multiple(wallet->carry, denominator->word, size, paid);
    /*@ assert takes_share(number(&wallet->carry[0], size), owed,
                           number{Pre}(&wallet->carry[0], size), wide_of{Pre}(denominator), paid, size); */
    (void)owed;
    money_engine_refresh_carry(money, wallet);
    //@ assert carry_spelled(wallet, size) && wide_of(denominator) == wide_of{Pre}(denominator);
}

/* False, with nothing changed, when a factor does not fit in a word. */
/*@ requires may_carry(money, wallet) && units_ok(stake) && source_is_offered(money, win);
    requires money->rules.settlement == MONEY_CARRY;
    requires needs_shares(money) ==> may_read_share(money, wallet, share);
    assigns wallet->carry[0 .. MONEY_CARRY_WORDS - 1], wallet->carry_estimate;
    exits \false;
    ensures \old(carry_is_estimated(money, wallet)) ==> carry_is_estimated(money, wallet);
    ensures \result == 0 ==> carry_of(money, wallet) == \old(carry_of(money, wallet));
    ensures M10_carries: \forall real x; \result != 0 && shares_ok{Old}(money, share, x) ==>
      \let total = \old(carry_of(money, wallet) + worth_of(money, win, units_of(stake), x));
      win.paid == \floor(total) ==> carry_of(money, wallet) == total - win.paid; */
static bool update_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct money_units *stake, struct money_win win,
                         const uint64_t *share)
{
    struct word_pair count = {stake->word[0], 0};
    if (win.steps != 1)
        count = word_product(count.low, win.steps, 0);
    if (stake->size > 1 || count.high != 0)
        return false;
    add_win(money, wallet, win, share, stake->word[0], count.low);
    take_units(money, wallet, win.paid);
    return true;
}

bool money_engine_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                       struct money_units *paid, const struct money_stake *stake, double multiplier,
                       const uint64_t *share)
{
    struct money_win win = money_estimate_win(money, wallet, stake, multiplier);
    if (win.source == MONEY_WIN_IN_DOUBT)
        return false;
    if (money->rules.settlement == MONEY_CARRY &&
        !update_carry(money, wallet, &stake->units, win, share))
        return false;
    //@ assert is_floor(MONEY_CARRY);
    //@ ghost Carried:;
    money_units_set(paid, win.paid);
    money_units_add_word(&wallet->balance, win.paid);
    //@ assert carry_of(money, wallet) == carry_of{Carried}(money, wallet);
    return true;
}
