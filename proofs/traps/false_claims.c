/* None of these may prove. */
// wp: -wp-steps 1000000
#include "ref/traps/damage.h"
#include "ref/traps/play.h"

/*@ requires rules_ok(rules) && hit_ok(hit);
    assigns \nothing;
    check ensures false_damage_is_never_rounded_up: \result <= exact_damage(rules, hit); */
int claim_rounding_down(struct traps_rules rules, struct traps_hit hit)
{
    return traps_ref_damage(rules, hit);
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && command_ok(command);
    assigns \nothing;
    check ensures false_lily_is_never_hurt: \result.hp >= game.hp; */
struct traps_ref_game claim_safety(struct traps_ref_world world, struct traps_ref_game game,
                                   struct traps_command command)
{
    return traps_ref_play(world, game, command);
}
