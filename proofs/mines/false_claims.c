/* None of these may prove. If one did, the assumptions would contradict each other, or a premise
 * could never be met. Each sees all the logic and contracts that the true theorems use. */
#include "proofs/mines/fairness.h"

#ifdef __FRAMAC__
#include "spec/mines/binomials.acsl"
#include "spec/mines/draws.acsl"
#include "spec/mines/means.acsl"
#endif

/*@ check lemma false_no_cap_ever_binds{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        game_ok(ref, game) && game->active != 0 && 0 <= cell < ref->cells &&
        !has(revealed_of(game), cell) && weight(ref, game->hazards, with(revealed_of(game), cell)) > 0
        ==> is_open(ref, game, cell);

    check lemma false_a_pay_table_always_rises{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        game_ok(ref, game) && has_pays(ref) && is_open(ref, game, cell) ==>
        next_value(ref, game, cell) >= value_of(game);
*/

/*@ requires loaded(ref) && q_in(stake) && playable(ref, hazards, Q(stake));
    requires covered(ref, hazards, Q(stake));
    requires q_out(mean) && Q(mean) == 0 && \separated(mean, ref) && \separated(mean, stake);
    assigns mean->q_handle;
    check ensures false_the_house_has_no_edge: Q(mean) == \old(Q(stake)); */
void claim_even_money(const struct mines_ref *ref, mpq_ptr mean, unsigned hazards, mpq_srcptr stake)
{
    expected_return(ref, mean, hazards, stake);
}

/*@ requires game_ok(ref, game) && game->active != 0;
    assigns CONTROLS(game), ROUND(game);
    check ensures false_a_reload_refunds: wealth(game) == \old(wealth(game) + stake_of(game)); */
void claim_refund(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mines_ref_reload(ref, game);
}

/*@ requires q_out(x) && Q(x) > 0;
    assigns x->q_handle;
    check ensures false_doubling_in_place_changes_nothing: Q(x) == \old(Q(x)); */
void claim_aliasing(mpq_ptr x)
{
    mpq_add(x, x, x);
}
