/* M7: what a closing cap allows, and why the published one never binds. That no banked value passes
 * it is M7_within_cap, in the contracts of ref/mines/game.h. */
#include "ref/mines/game.h"

#ifdef __FRAMAC__
#include "spec/mines/means.acsl"
#endif

/*@ // D1, D22 and D23, without M7.
    predicate may_be_safe{L}(struct mines_ref *ref, struct mines_ref_game *game, integer cell) =
      game->active != 0 && 0 <= cell < ref->cells && !has(revealed_of(game), cell) &&
      weight(ref, game->hazards, with(revealed_of(game), cell)) > 0 &&
      allows_pick(ref, game->hazards, picks_in(ref, revealed_of(game)));

    check lemma M7_exactly_the_cap_is_open{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        may_be_safe(ref, game, cell) &&
        next_value(ref, game, cell) == cap_for(&ref->money, stake_of(game)) ==>
        is_open(ref, game, cell);

    check lemma M7_above_the_cap_is_closed{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        ref->money.cap_mode == MONEY_CAP_CLOSE &&
        next_value(ref, game, cell) > cap_for(&ref->money, stake_of(game)) ==>
        !is_open(ref, game, cell);

    lemma M7_a_cap_out_of_reach_closes_nothing{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        game_ok(ref, game) && !has_pays(ref) &&
        ref->money.cap_basis == MONEY_CAP_MULTIPLE && weight(ref, game->hazards, 0) > 0 &&
        times(rtp_of(ref), weight(ref, game->hazards, 0)) <= Q(&ref->money.cap[0]) &&
        may_be_safe(ref, game, cell) ==> is_open(ref, game, cell);

    // tests/ref/support_test.c counts the published supports: 167, 209 and 176 layouts.
    check lemma M7_the_published_cap_never_binds{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game, integer cell;
        game_ok(ref, game) && !has_pays(ref) && rtp_of(ref) == 0.97 &&
        ref->money.cap_basis == MONEY_CAP_MULTIPLE && Q(&ref->money.cap[0]) == 1000 &&
        0 < weight(ref, game->hazards, 0) <= 209 &&
        may_be_safe(ref, game, cell) ==> is_open(ref, game, cell);
*/
