/* The stake only scales a round, unless a cap of a fixed amount closes choices. So
 * lib/games/mines/positions.c may keep one answer for every stake. */
#define SHOW_CHOICES
#define SHOW_EXACT
#define SHOW_ODDS
#include "ref/mines/alike.h"
#include "ref/mines/game.h"

/*@ lemma scaled_order: \forall real x, y, stake; stake > 0 ==>
      (times(x, stake) <= times(y, stake) <==> x <= y);
    lemma scaled_growth: \forall real x, stake, safe, left; safe > 0 && left > 0 ==>
      grown(times(x, stake), safe, left) == times(grown(x, safe, left), stake);
    lemma scaled_price: \forall real x, stake, now, next; now > 0 ==>
      repriced(times(x, stake), now, next) == times(repriced(x, now, next), stake);
    lemma scaled_fairness: \forall real rtp, stake, all, left; left > 0 ==>
      fair_value(times(rtp, stake), all, left) == times(fair_value(rtp, all, left), stake);

    check lemma M5_value_is_stake_times_multiplier{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game; is_priced(ref, game) ==>
        value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));

    predicate scalable{L}(struct mines_ref *ref, integer k, integer revealed) =
      stakes_choose_alike(ref) && weight(ref, k, revealed) > 0 && multiplier(ref, k, revealed) > 0;

    lemma M7_every_stake_may_pick_alike{L}:
      \forall struct mines_ref *ref, integer k, revealed, real x, a, b;
        scalable(ref, k, revealed) && a > 0 && b > 0 &&
        may_pick(ref, k, revealed, a, times(x, a)) ==> may_pick(ref, k, revealed, b, times(x, b));

    lemma M7_every_stake_opens_alike{L}:
      \forall struct mines_ref *ref, integer k, revealed, cell, real x, a, b;
        scalable(ref, k, revealed) && a > 0 && b > 0 &&
        open_in(SUPPORT_OF(ref, k), LIMIT_OF(ref, a), revealed, times(x, a), cell) ==>
        open_in(SUPPORT_OF(ref, k), LIMIT_OF(ref, b), revealed, times(x, b), cell);

    lemma M9_every_stake_banks_alike{L}:
      \forall struct mines_ref *ref, integer k, revealed, real x, a, b;
        scalable(ref, k, revealed) && a > 0 && b > 0 &&
        choice_in(SUPPORT_OF(ref, k), LIMIT_OF(ref, a), revealed, times(x, a)) ==>
        choice_in(SUPPORT_OF(ref, k), LIMIT_OF(ref, b), revealed, times(x, b));

*/
