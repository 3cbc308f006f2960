/* A wallet, and all that changes it. What returns a bool may refuse, and then changes nothing. An
 * amount must not be a field of the same wallet. */
#ifndef REF_MONEY_WALLET_H
#define REF_MONEY_WALLET_H

#include "ref/money/types.h"

/*@ requires money_ok(money) && \valid(wallet) && \separated(money, wallet);
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    ensures M13_starting_wallet:
      balance_in(wallet) == \old(Q(&money->wallet_start[0])) && carry_in(wallet) == 0; */
void money_ref_wallet_init(const struct money_ref *money, struct money_wallet *wallet);

/*@ requires is_wallet(wallet);
    assigns FUNDS(wallet);
    ensures !live(&wallet->balance[0]) && !live(&wallet->carry[0]); */
void money_ref_wallet_clear(struct money_wallet *wallet);

/* Both are initialised. */
/*@ requires is_wallet(to) && is_wallet(from) && \separated(to, from);
    assigns FUNDS(to);
    ensures is_wallet(to) && same_funds{Pre, Post}(from, to); */
void money_ref_wallet_copy(struct money_wallet *to, const struct money_wallet *from);

/*@ requires in_use(money, wallet) && q_in(balance);
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    behavior accepted:
      assumes is_balance(Q(balance), unit_of(money));
      ensures D13_new_wallet:
        \result != 0 && balance_in(wallet) == \old(Q(balance)) && carry_in(wallet) == 0;
    behavior refused:
      assumes !is_balance(Q(balance), unit_of(money));
      ensures D13_refused: \result == 0 && same_funds{Pre, Post}(wallet, wallet);
    complete behaviors;
    disjoint behaviors; */
bool money_ref_reset(const struct money_ref *money, struct money_wallet *wallet,
                     mpq_srcptr balance);

/* Refuses a stake that is not on offer, or that is above the balance. */
/*@ requires in_use(money, wallet) && q_in(stake);
    assigns wallet->balance[0].q_handle;
    ensures invariant: wallet_ok(money, wallet);
    behavior accepted:
      assumes may_stake(money, wallet, Q(stake));
      ensures M3_stake_deducted:
        \result != 0 && balance_in(wallet) == \old(balance_in(wallet) - Q(stake));
      ensures M1_whole_units: \old(is_stake(money, Q(stake)));
    behavior refused:
      assumes !may_stake(money, wallet, Q(stake));
      ensures M1_D5_refused: \result == 0 && balance_in(wallet) == \old(balance_in(wallet));
    complete behaviors;
    disjoint behaviors; */
bool money_ref_take_stake(const struct money_ref *money, struct money_wallet *wallet,
                          mpq_srcptr stake);

/* Gives a stake back as it is: with no rounding, minimum or cap. */
/*@ requires is_wallet(wallet) && q_in(stake);
    assigns wallet->balance[0].q_handle;
    ensures is_wallet(wallet);
    ensures D16_refund: adds_up(\old(balance_in(wallet)), \old(Q(stake)), balance_in(wallet)); */
void money_ref_refund(struct money_wallet *wallet, mpq_srcptr stake);

/* Pays for a round that ended at this exact value. */
/*@ requires terms_ok(money) && wallet_ok(money, wallet) && \separated(money, wallet);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    ensures M10_D11_pays: pays_for{Pre, Post}(money, wallet, \old(Q(stake)), \old(Q(value))); */
void money_ref_bank(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr stake,
                    mpq_srcptr value);

/* It assigns only the balance, so the carry is kept. */
/*@ requires in_use(money, wallet);
    assigns wallet->balance[0].q_handle;
    ensures invariant: wallet_ok(money, wallet);
    behavior accepted:
      assumes runs_low(money, wallet);
      ensures M13_restored: \result != 0 && balance_in(wallet) == \old(Q(&money->restore_to[0]));
    behavior refused:
      assumes !runs_low(money, wallet);
      ensures M13_refused: \result == 0 && balance_in(wallet) == \old(balance_in(wallet));
    complete behaviors;
    disjoint behaviors; */
bool money_ref_restore(const struct money_ref *money, struct money_wallet *wallet);

/* With the carry, under `none` settlement. */
/*@ requires \valid_read(money) && is_wallet(wallet) && q_out(out);
    assigns out->q_handle;
    ensures D26_shown_balance: q_out(out) && Q(out) == \old(shown_in(money, wallet)); */
void money_ref_shown_balance(const struct money_ref *money, mpq_ptr out,
                             const struct money_wallet *wallet);

#endif
