/* Claims about the reference as a whole. Each is a function that calls it; none is ever run. */
#include "ref/regen/pool.h"

/*@ requires character_ok(who) && who.hp.percent == 100;
    assigns \nothing;
    ensures R18_agree_below_200: who.hp.maximum < 200 ==> \result == 0;
    ensures R18_one_apart_until_the_clamp:
      who.hp.maximum >= 200 && who.vit / 5 + who.hp.maximum / 200 < 32767 ==> \result == 1;
    ensures R18_agree_at_the_clamp: who.vit / 5 + who.hp.maximum / 200 >= 32767 ==> \result == 0; */
int64_t hercules_hp_less_rathena_hp(struct regen_character who)
{
    return regen_ref_natural_amount(REGEN_HERCULES, who, REGEN_HP) -
           regen_ref_natural_amount(REGEN_RATHENA, who, REGEN_HP);
}

/* Any number of ticks, each with a gain of its own: blocked, standing or sitting. */
/*@ logic integer gained{L}(int64_t *gains, integer ticks) =
      ticks <= 0 ? 0 : gained(gains, ticks - 1) + gains[ticks - 1]; */

/*@ requires !rules.blocked_resets && !rules.drops_remainder;
    requires 0 <= ticks <= REGEN_MAX_TIME && \valid_read(gains + (0 .. ticks - 1));
    requires \forall integer i; 0 <= i < ticks ==> 0 <= gains[i] <= REGEN_REF_MAX_UNITS;
    assigns \nothing;
    ensures R8_R10_no_unit_is_ever_lost:
      4000 * \result.due + \result.counter == gained(gains, ticks); */
struct regen_payout accumulate_history(struct regen_rules rules, const int64_t *gains,
                                       int64_t ticks)
{
    int64_t points = 0;
    int64_t units = 0;
    int64_t phase = 0;
    /*@ loop invariant 0 <= tick <= ticks && 0 <= phase < 4 && 0 <= points <= 10 * tick;
        loop invariant 0 <= units < 4000 + phase * REGEN_REF_MAX_UNITS;
        loop invariant 4000 * points + units == gained(gains, tick);
        loop assigns tick, points, units, phase;
        loop variant ticks - tick; */
    for (int64_t tick = 0; tick < ticks; tick++) {
        struct regen_payout payout = regen_ref_accumulate(rules, units, gains[tick], phase == 3);
        points += payout.due;
        units = payout.counter;
        phase = phase == 3 ? 0 : phase + 1;
    }
    struct regen_payout total = {points, units};
    return total;
}

/*@ assigns \nothing;
    ensures R32_exact_where_doubles_fall_short: \result; */
bool gives_the_exact_values(void)
{
    return regen_ref_shorten(6000, 160, 3) == 1250 && regen_ref_percent_of(500, 201) == 1005;
}
