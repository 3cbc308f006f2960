/* One round under an arbitrary strategy, played through the shipped commands. */
#ifndef PROOFS_MINES_ROUND_H
#define PROOFS_MINES_ROUND_H

#include "ref/mines/game.h"

#ifdef __FRAMAC__
#include "spec/mines/strategy.acsl"
#define COURSE_OF(ref, k, stake)                                                                   \
    SUPPORT_OF(ref, k), LIMIT_OF(ref, stake), opening_value(ref, stake), ref->max_picks[k],        \
        ref->waits_for_collect
#endif

/*@ // Rounds can start with these settings.
    predicate playable{L}(struct mines_ref *ref, integer k, real stake) =
      offers_hazards(ref, k) && offers_stake(&ref->money, stake) && stake > 0 &&
      is_multiple(stake, unit_of(&ref->money)) &&
      has_a_choice(ref, k, 0, stake, opening_value(ref, stake));

    // The rules and strategies that M16 covers: the price comes from the odds and not from a table
    // (D22), and no round is given up before its first pick (D16).
    predicate covered{L}(struct mines_ref *ref, integer k, real stake) = !has_pays(ref) &&
      (ref->collect_unplayed != MINES_UNPLAYED_REFUSE ==>
        open_at(ref, k, 0, stake, opening_value(ref, stake), pick(0)));

    // What the proof needs of `covered`, given where the strategy stops.
    predicate covered_to{L}(struct mines_ref *ref, integer last) =
      !has_pays(ref) && (ref->collect_unplayed != MINES_UNPLAYED_REFUSE ==> last != 0);

    predicate same_stakes{K, L}(struct mines_ref *ref) =
      \forall integer i; 0 <= i < MONEY_MAX_STAKES ==>
      \at(ref->money.stakes[i][0].q_handle, K) == \at(ref->money.stakes[i][0].q_handle, L);

    logic real worth_at{L}(struct mines_ref *ref, integer k, real stake, integer revealed) =
      worth(SUPPORT_OF(ref, k), opening_value(ref, stake), revealed);

    predicate strategy_stops{L}(struct mines_ref *ref, integer k, real stake, integer revealed,
                                integer last) =
      stops_at(COURSE_OF(ref, k, stake), revealed, last);
*/

/* It has no body, so it stands for every strategy. A player learns nothing from a safe reveal but
 * that it was safe, so the revealed cells are all that a strategy can adapt to. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result == pick(revealed); */
unsigned any_strategy(uint64_t revealed);

/* The cells that the strategy has revealed when it banks, if it meets no hazard. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, revealed) > 0;
    requires !has_pays(ref) && q_in(stake) && Q(stake) > 0;
    requires q_in(value) && Q(value) == worth_at(ref, hazards, Q(stake), revealed);
    decreases ref->cells - size(revealed, ref->cells);
    assigns \nothing;
    ensures strategy_stops(ref, hazards, Q(stake), revealed, \result);
    ensures revealed != 0 || (has_a_choice(ref, hazards, revealed, Q(stake), Q(value)) &&
      open_at(ref, hazards, revealed, Q(stake), Q(value), pick(revealed))) ==> \result != 0;
    ensures weight(ref, hazards, \result) > 0; */
uint64_t stopping_point(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                        mpq_srcptr stake, mpq_srcptr value);

/* Starts a round on this layout in a new wallet, plays it out, and adds its gross return to the
 * total, `weight` times. */
/*@ requires loaded(ref) && q_in(stake) && playable(ref, hazards, Q(stake));
    requires in_support(ref, hazards, layout) && q_out(total);
    requires strategy_stops(ref, hazards, Q(stake), 0, last) && covered_to(ref, last);
    assigns total->q_handle;
    ensures M16_return_of_one_layout: q_out(total) && Q(total) == \old(Q(total) +
      steps(weight, misses(layout, last) ? worth_at(ref, hazards, Q(stake), last) : 0.0)); */
void add_round(const struct mines_ref *ref, mpq_ptr total, unsigned hazards, mpq_srcptr stake,
               uint64_t layout, uint64_t weight) /*@ ghost (uint64_t last) */;

#endif
