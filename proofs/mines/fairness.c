/* A strategy that meets no hazard always stops at the same cells, `last`. So it banks one value on
 * the layouts that miss them and nothing on the rest, and that value is rtp * stake * (all weight) /
 * (the weight that misses them). `last` is a ghost: it steers the proof, and cannot steer play. */
#include "proofs/mines/fairness.h"

#include "proofs/mines/sums.h"
#include "ref/mines/cells.h"
#include "ref/mines/odds.h"
#include "ref/mines/support.h"

#ifdef __FRAMAC__
#include "spec/mines/binomials.acsl"
#include "spec/mines/draws.acsl"
#include "spec/mines/means.acsl"
#define PRIZE worth_at(ref, hazards, Q(stake), last)
#endif

/*@ predicate summing{L}(struct mines_ref *ref, mpq_ptr total, integer k, mpq_srcptr stake,
                         integer last) =
      loaded(ref) && q_in(stake) && playable(ref, k, Q(stake)) &&
      strategy_stops(ref, k, Q(stake), 0, last) && covered_to(ref, last) &&
      q_out(total) && \separated(total, ref) && \separated(total, stake);

    // Of the ways to add `left` hazards under `below` to those chosen, how many miss `last`.
    logic integer winners(integer chosen, integer below, integer left, integer last) =
      misses(chosen, last) ? binomial(below - size(last, below), left) : 0;
*/

/*@ requires summing(ref, total, hazards, stake, last) && in_support(ref, hazards, layout);
    assigns total->q_handle;
    ensures summing(ref, total, hazards, stake, last);
    ensures PRIZE == \old(PRIZE);
    ensures Q(total) == \old(Q(total) + steps(misses(layout, last) ? weight : 0, PRIZE)); */
static void add_layout(const struct mines_ref *ref, mpq_ptr total, unsigned hazards,
                       mpq_srcptr stake, uint64_t layout, uint64_t weight)
/*@ ghost (uint64_t last) */
{
    add_round(ref, total, hazards, stake, layout, weight) /*@ ghost (last) */;
    //@ assert same_stakes{Pre, Here}(ref);
    //@ assert offers_stake(ref, Q(stake));
    //@ assert loaded(ref);
}

/*@ requires summing(ref, total, hazards, stake, last) && ref->uniform == 0 && Q(total) == 0;
    assigns total->q_handle;
    ensures q_out(total);
    ensures M16_listed_total: Q(total) == \old(steps(weight(ref, hazards, last), PRIZE)); */
static void add_listed(const struct mines_ref *ref, mpq_ptr total, unsigned hazards,
                       mpq_srcptr stake) /*@ ghost (uint64_t last) */
{
    const struct mines_layout *layouts = ref->layouts;
    size_t from = ref->first[hazards];
    size_t to = ref->first[hazards + 1];
    //@ assert weight_unfolds(SUPPORT_OF(ref, hazards), last) && list_unfolds(layouts, from, from, last);
    /*@ loop invariant from <= i <= to && ref->layouts == layouts;
        loop invariant summing(ref, total, hazards, stake, last);
        loop invariant PRIZE == \at(PRIZE, Pre);
        loop invariant Q(total) == steps(listed_weight(layouts, from, i, last), \at(PRIZE, Pre));
        loop assigns i, total->q_handle;
        loop variant to - i; */
    for (size_t i = from; i < to; i++) {
        //@ assert list_unfolds(layouts, from, i + 1, last);
        /*@ assert splits(listed_weight(layouts, from, i, last),
              misses(layouts[i].cells, last) ? layouts[i].weight : 0, \at(PRIZE, Pre)); */
        add_layout(ref, total, hazards, stake, layouts[i].cells, layouts[i].weight)
            /*@ ghost (last) */;
    }
}

/* Plays each set that adds `left` hazards under `below` to those chosen, and counts them. */
/*@ requires summing(ref, total, hazards, stake, last) && ref->uniform != 0;
    requires below <= ref->cells && on_board(chosen, ref->cells) && none_below(chosen, below);
    requires size(chosen, ref->cells) + left == hazards;
    decreases below;
    assigns total->q_handle;
    ensures summing(ref, total, hazards, stake, last);
    ensures PRIZE == \old(PRIZE);
    ensures D9_binomials_count_the_sets: \result == binomial(below, left);
    ensures M16_uniform_total:
      Q(total) == \old(Q(total) + steps(winners(chosen, below, left, last), PRIZE)); */
static uint64_t add_sets(const struct mines_ref *ref, mpq_ptr total, unsigned hazards,
                         mpq_srcptr stake, uint64_t chosen, unsigned below, unsigned left)
/*@ ghost (uint64_t last) */
{
    //@ assert pascal(below, left) && pascal(below - size(last, below), left);
    if (left == 0) {
        add_layout(ref, total, hazards, stake, chosen, 1) /*@ ghost (last) */;
        return 1;
    }
    if (below == 0)
        return 0;
    unsigned cell = below - 1;
    uint64_t more = mines_ref_with(chosen, cell);
    //@ assert size_steps(below);
    /*@ assert winners(chosen, below, left, last) ==
          winners(chosen, cell, left, last) + winners(more, cell, left - 1, last); */
    //@ assert splits(winners(chosen, cell, left, last), winners(more, cell, left - 1, last), PRIZE);
    uint64_t count = add_sets(ref, total, hazards, stake, chosen, cell, left) /*@ ghost (last) */;
    return count + add_sets(ref, total, hazards, stake, more, cell, left - 1) /*@ ghost (last) */;
}

/*@ requires summing(ref, mean, hazards, stake, last) && Q(mean) == 0;
    requires weight(ref, hazards, last) > 0;
    assigns mean->q_handle;
    ensures Q(mean) == \old(opening_value(ref, Q(stake))); */
static void take_mean(const struct mines_ref *ref, mpq_ptr mean, unsigned hazards, mpq_srcptr stake)
/*@ ghost (uint64_t last) */
{
    //@ assert weight_unfolds(SUPPORT_OF(ref, hazards), 0) && weight_unfolds(SUPPORT_OF(ref, hazards), last);
    //@ assert none_below(0, ref->cells) && size(0, ref->cells) == 0;
    uint64_t all = 0;
    if (ref->uniform) {
        all = add_sets(ref, mean, hazards, stake, 0, ref->cells, hazards) /*@ ghost (last) */;
    } else {
        all = mines_ref_weight(ref, hazards, 0);
        add_listed(ref, mean, hazards, stake) /*@ ghost (last) */;
    }
    //@ assert all == weight{Pre}(ref, hazards, 0) && all > 0;
    //@ assert Q(mean) == \at(steps(weight(ref, hazards, last), PRIZE), Pre);
    divide_by(mean, all);
}

/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, 0) > 0;
    requires q_in(stake) && playable(ref, hazards, Q(stake)) && covered(ref, hazards, Q(stake));
    assigns \nothing;
    ensures covered_to(ref, \result);
    ensures strategy_stops(ref, hazards, Q(stake), 0, \result) && weight(ref, hazards, \result) > 0; */
static uint64_t last_cells(const struct mines_ref *ref, unsigned hazards, mpq_srcptr stake)
{
    mpq_t opening;
    mpq_init(opening);
    mines_ref_opening_value(ref, opening, stake);
    uint64_t last = stopping_point(ref, hazards, 0, stake, opening);
    mpq_clear(opening);
    return last;
}

void expected_return(const struct mines_ref *ref, mpq_ptr mean, unsigned hazards, mpq_srcptr stake)
{
    uint64_t last = last_cells(ref, hazards, stake);
    (void)last;
    take_mean(ref, mean, hazards, stake) /*@ ghost (last) */;
}
