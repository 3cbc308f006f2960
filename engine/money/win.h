/* What a win pays, as far as doubles can tell: the steps of returns.acsl, on estimates. */
#ifndef ENGINE_MONEY_WIN_H
#define ENGINE_MONEY_WIN_H

#include "engine/money/money.h"

enum money_win_source {
    MONEY_WIN_IN_DOUBT,
    MONEY_WIN_MULTIPLIER,
    MONEY_WIN_STEPS, /* of a rounded multiplier */
    MONEY_WIN_MINIMUM,
    MONEY_WIN_CAP
};

struct money_win {
    enum money_win_source source;
    uint64_t steps; /* 1 for a multiplier or the minimum */
    double units;   /* the return before settlement */
    uint64_t paid;
};

/*@ logic real worth_of{L}(struct money_engine *money, struct money_win win, real stake,
                           real multiplier) =
      win.source == MONEY_WIN_CAP ? cap_on(money, stake) :
      win.source == MONEY_WIN_MINIMUM ? times(fraction_of(&money->minimum.exact), stake) :
      win.source == MONEY_WIN_STEPS ? times(times(win.steps, fraction_of(&money->step.exact)), stake)
                                    : times(multiplier, stake);

    predicate source_is_offered{L}(struct money_engine *money, struct money_win win) =
      win.source == MONEY_WIN_CAP ? money->rules.cap_mode == MONEY_CAP_CLAMP :
      win.source == MONEY_WIN_MINIMUM ? money->rules.has_min_multiplier != 0 && win.steps == 1 :
      win.source == MONEY_WIN_STEPS ? money->rules.rounds_multiplier != 0 :
      win.source == MONEY_WIN_MULTIPLIER && money->rules.rounds_multiplier == 0 && win.steps == 1;

    predicate stands_for{L}(struct money_engine *money, struct money_win win, real stake,
                            real multiplier, real value) =
      source_is_offered(money, win) && worth_of(money, win, stake, multiplier) == value &&
      is_value(win.units, value);
*/

/*@ requires terms_are_estimated(money) && stake_is_estimated(money, stake);
    requires \exists real x; is_multiplier(multiplier, x);
    assigns \nothing;
    exits \false;
    ensures D11_steps: \forall real x; is_multiplier(multiplier, x) ==>
      \let units = \old(units_of(&stake->units));
      \result.source == MONEY_WIN_IN_DOUBT ||
      stands_for{Old}(money, \result, units, x, times(stepped{Old}(money, x), units)); */
static inline struct money_win money_win_at_multiplier(const struct money_engine *money,
                                                       const struct money_stake *stake,
                                                       double multiplier)
{
    double staked = stake->estimate;
    if (!money->rules.rounds_multiplier) {
        /*@ assert \forall real x; is_multiplier(multiplier, x) ==>
              is_value(\mul_double(multiplier, staked), times(x, units_of(&stake->units))); */
        return (struct money_win){MONEY_WIN_MULTIPLIER, 1, multiplier * staked, 0};
    }
    double step = money->step.estimate;
    enum money_rounding mode = money->rules.multiplier_mode;
    uint64_t steps = 0;
    /*@ assert \forall real x; is_multiplier(multiplier, x) ==>
          is_rough(\div_double(multiplier, step), over(x, fraction_of{Pre}(&money->step.exact))); */
    if (!money_estimate_round(&steps, multiplier / step, mode))
        return (struct money_win){MONEY_WIN_IN_DOUBT, 0, 0, 0};
    double count = money_estimate_count(steps);
    /*@ assert \let exact = times(steps, fraction_of{Pre}(&money->step.exact));
          is_multiplier(\mul_double(count, step), exact) &&
          is_value(\mul_double(\mul_double(count, step), staked),
                   times(exact, units_of{Pre}(&stake->units))); */
    return (struct money_win){MONEY_WIN_STEPS, steps, count * step * staked, 0};
}

/*@ requires terms_are_estimated(money) && stake_is_estimated(money, stake);
    requires win.source == MONEY_WIN_IN_DOUBT || \exists real value; is_value(win.units, value);
    assigns \nothing;
    exits \false;
    ensures win.source == MONEY_WIN_IN_DOUBT ==> \result.source == MONEY_WIN_IN_DOUBT;
    ensures D24_raises: \let units = units_of(&stake->units); \forall real x, value;
      stands_for(money, win, units, x, value) ==> \result.source == MONEY_WIN_IN_DOUBT ||
      stands_for(money, \result, units, x, raised(money, units, value)); */
static inline struct money_win money_win_raised(const struct money_engine *money,
                                                const struct money_stake *stake,
                                                struct money_win win)
{
    if (!money->rules.has_min_multiplier || win.source == MONEY_WIN_IN_DOUBT)
        return win;
    /*@ assert is_threshold(\mul_double(money->minimum.estimate, stake->estimate),
                            times(fraction_of(&money->minimum.exact), units_of(&stake->units))); */
    double least = money->minimum.estimate * stake->estimate;
    enum money_side side = money_estimate_compare(win.units, least);
    if (side == MONEY_IN_DOUBT)
        win.source = MONEY_WIN_IN_DOUBT;
    return side == MONEY_BELOW ? (struct money_win){MONEY_WIN_MINIMUM, 1, least, 0} : win;
}

/*@ requires terms_are_estimated(money) && stake_is_estimated(money, stake);
    requires win.source == MONEY_WIN_IN_DOUBT || \exists real value; is_value(win.units, value);
    assigns \nothing;
    exits \false;
    ensures win.source == MONEY_WIN_IN_DOUBT ==> \result.source == MONEY_WIN_IN_DOUBT;
    ensures D10_D25_clamps: \let units = units_of(&stake->units); \forall real x, value;
      stands_for(money, win, units, x, value) ==> \result.source == MONEY_WIN_IN_DOUBT ||
      stands_for(money, \result, units, x, clamped(money, units, value)); */
static inline struct money_win money_win_clamped(const struct money_engine *money,
                                                 const struct money_stake *stake,
                                                 struct money_win win)
{
    if (money->rules.cap_mode != MONEY_CAP_CLAMP || win.source == MONEY_WIN_IN_DOUBT)
        return win;
    enum money_side side = money_estimate_compare(win.units, stake->cap);
    if (side == MONEY_IN_DOUBT)
        win.source = MONEY_WIN_IN_DOUBT;
    return side == MONEY_ABOVE ? (struct money_win){MONEY_WIN_CAP, 1, stake->cap, 0} : win;
}

/*@ requires \valid_read(money) && \valid_read(wallet) && carry_is_estimated(money, wallet);
    requires win.source == MONEY_WIN_IN_DOUBT || \exists real value; is_value(win.units, value);
    assigns \nothing;
    exits \false;
    ensures \result.source == MONEY_WIN_IN_DOUBT || \result.source == win.source;
    ensures \result.steps == win.steps;
    ensures M10_D12_D26_settles: \forall real value; is_value(win.units, value) ==>
      \result.source == MONEY_WIN_IN_DOUBT ||
      \result.paid == \old(units_paid(money, value, carry_of(money, wallet))); */
static inline struct money_win money_win_settled(const struct money_engine *money,
                                                 const struct money_engine_wallet *wallet,
                                                 struct money_win win)
{
    enum money_rounding mode = money->rules.settlement;
    double carry = wallet->carry_estimate;
    uint64_t paid = 0;
    if (win.source == MONEY_WIN_IN_DOUBT)
        return win;
    /*@ assert \forall real value; is_value(win.units, value) ==>
          is_close(\add_double(win.units, carry), value + carry_of{Pre}(money, wallet)); */
    bool is_sure = mode == MONEY_CARRY ? money_estimate_floor(&paid, win.units + carry)
                                       : money_estimate_round(&paid, win.units, mode);
    return (struct money_win){is_sure ? win.source : MONEY_WIN_IN_DOUBT, win.steps, win.units,
                              paid};
}

/*@ requires terms_are_estimated(money) && stake_is_estimated(money, stake);
    requires \valid_read(wallet) && carry_is_estimated(money, wallet);
    requires \exists real x; is_multiplier(multiplier, x);
    assigns \nothing;
    exits \false;
    ensures \result.source != MONEY_WIN_IN_DOUBT ==> source_is_offered(money, \result);
    ensures M10_exact: \forall real x; is_multiplier(multiplier, x) ==>
      \let gross = gross_of(money, units_of(&stake->units), x);
      \result.source == MONEY_WIN_IN_DOUBT ||
      worth_of(money, \result, units_of(&stake->units), x) == gross &&
      \result.paid == units_paid(money, gross, carry_of(money, wallet)); */
static inline struct money_win money_estimate_win(const struct money_engine *money,
                                                  const struct money_engine_wallet *wallet,
                                                  const struct money_stake *stake,
                                                  double multiplier)
{
    struct money_win win = money_win_at_multiplier(money, stake, multiplier);
    win = money_win_raised(money, stake, win);
    win = money_win_clamped(money, stake, win);
    return money_win_settled(money, wallet, win);
}

#endif
