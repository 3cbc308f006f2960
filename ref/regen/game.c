#include "ref/regen/game.h"

/*@ assigns \nothing;
    ensures R4_rejects_int_126: \result <==> within_model(rules, who); */
static bool is_within_model(struct regen_rules rules, struct regen_character who)
{
    return !regen_ref_is_forum(rules) || who.intelligence <= REGEN_REF_MAX_FORUM_INT;
}

bool regen_ref_accepts(struct regen_rules rules, struct regen_ref_game game,
                       struct regen_command command)
{
    struct regen_clock clock = game.state.clock;
    if (command.op == REGEN_RESET)
        return is_within_model(rules, command.character) &&
               command.hp <= command.character.hp.maximum &&
               command.sp <= command.character.sp.maximum;
    if (!game.started)
        return false;
    if (command.op == REGEN_CHANGE)
        return is_within_model(rules, command.character);
    if (command.op == REGEN_WAIT)
        return clock.now + command.ms <= REGEN_MAX_TIME;
    if (command.op == REGEN_LAG)
        return (rules.model == REGEN_RATHENA || rules.model == REGEN_HERCULES) &&
               clock.due + command.ms <= clock.fired + REGEN_MAX_GAP;
    if (command.op == REGEN_REVIVE)
        return game.state.hp.points == 0;
    return game.state.hp.points > 0;
}

/*@ predicate is_fresh(struct regen_pool pool) =
      pool.natural == 0 && pool.skill == 0 && pool.seated == 0;
    predicate same_timers(struct regen_pool a, struct regen_pool b) =
      a.natural == b.natural && a.skill == b.skill; */

/*@ requires 0 <= hp <= who.hp.maximum && 0 <= sp <= who.sp.maximum && character_ok(who);
    assigns \nothing;
    ensures state_ok(rules, who, \result);
    ensures R10_A1_timers_start_at_zero: is_fresh(\result.hp) && is_fresh(\result.sp) &&
      \result.clock.now == 0 && \result.clock.due == period_of(rules) && \result.clock.phase == 0;
    ensures \result.hp.points == hp && \result.sp.points == sp; */
static struct regen_state begin(struct regen_rules rules, struct regen_character who, int64_t hp,
                                int64_t sp)
{
    (void)who;
    int64_t period = regen_ref_period(rules);
    struct regen_state state = {{0, 0, period, 0}, {hp, 0, 0, 0}, {sp, 0, 0, 0}};
    return state;
}

/*@ assigns \nothing;
    ensures A10_cut_to_a_new_maximum: \result.points == \min(pool.points, maximum);
    ensures R30_timers_are_left_alone: same_timers(\result, pool);
    ensures R31_standing_zeroes: \result.seated == (posture == REGEN_SITTING ? pool.seated : 0); */
static struct regen_pool refit(struct regen_pool pool, int64_t maximum, int64_t posture)
{
    struct regen_pool after = {pool.points < maximum ? pool.points : maximum, pool.natural,
                               pool.skill, posture == REGEN_SITTING ? pool.seated : 0};
    return after;
}

/*@ requires state_ok(rules, who, state) && 0 <= hp && 0 <= sp;
    assigns \nothing;
    ensures state_ok(rules, who, \result);
    ensures A10_damage: \result.hp.points == \max(0, state.hp.points - hp) &&
      \result.sp.points == \max(0, state.sp.points - sp);
    ensures R30_A6_death_zeroes_counters:
      \result.hp.points == 0 && rules.model != REGEN_ATHENA_2003 ?
        is_fresh(\result.hp) && is_fresh(\result.sp) :
        same_timers(\result.hp, state.hp) && same_timers(\result.sp, state.sp); */
static struct regen_state damage(struct regen_rules rules, struct regen_character who,
                                 struct regen_state state, int64_t hp, int64_t sp)
{
    (void)who;
    int64_t hp_left = state.hp.points > hp ? state.hp.points - hp : 0;
    int64_t sp_left = state.sp.points > sp ? state.sp.points - sp : 0;
    if (hp_left == 0 && rules.model != REGEN_ATHENA_2003) {
        struct regen_state dead = {state.clock, {0, 0, 0, 0}, {sp_left, 0, 0, 0}};
        return dead;
    }
    state.hp.points = hp_left;
    state.sp.points = sp_left;
    return state;
}

/*@ requires character_ok(who) && state_ok(rules, who, state);
    requires 0 <= hp <= REGEN_MAX_POINTS && 0 <= sp <= REGEN_MAX_POINTS;
    assigns \nothing;
    ensures state_ok(rules, who, \result);
    ensures R33_A9_potion:
      \result.hp.points == \min(who.hp.maximum, state.hp.points + potion_hp(rules, who, hp)) &&
      \result.sp.points == \min(who.sp.maximum, state.sp.points + sp); */
static struct regen_state drink(struct regen_rules rules, struct regen_character who,
                                struct regen_state state, int64_t hp, int64_t sp)
{
    int64_t with_bonus = regen_ref_potion_hp(rules, who, hp);
    state.hp.points = regen_ref_heal(state.hp.points, who.hp.maximum, with_bonus);
    state.sp.points = regen_ref_heal(state.sp.points, who.sp.maximum, sp);
    return state;
}

/*@ requires character_ok(who);
    assigns \nothing;
    ensures R37_A10_after_death: \result == (who.novice ? \max(1, who.hp.maximum / 2) : 1);
    ensures 1 <= \result <= who.hp.maximum; */
static int64_t revived_hp(struct regen_character who)
{
    return who.novice && who.hp.maximum > 1 ? who.hp.maximum / 2 : 1;
}

/*@ requires game_ok(rules, game) && command_ok(command) && accepted(rules, game, command);
    requires command.op != REGEN_RESET && command.op != REGEN_CHANGE;
    assigns \nothing;
    ensures state_ok(rules, game.who, \result); */
static struct regen_state act(struct regen_rules rules, struct regen_ref_game game,
                              struct regen_command command)
{
    struct regen_state state = game.state;
    if (command.op == REGEN_WAIT)
        return regen_ref_run_until(rules, game.who, state, state.clock.now + command.ms);
    if (command.op == REGEN_DAMAGE)
        return damage(rules, game.who, state, command.hp, command.sp);
    if (command.op == REGEN_POTION)
        return drink(rules, game.who, state, command.hp, command.sp);
    if (command.op == REGEN_LAG)
        state.clock.due += command.ms;
    else
        state.hp.points = revived_hp(game.who);
    return state;
}

struct regen_ref_game regen_ref_play(struct regen_rules rules, struct regen_ref_game game,
                                     struct regen_command command)
{
    struct regen_character who = command.character;
    if (command.op == REGEN_RESET) {
        struct regen_ref_game fresh = {true, who, begin(rules, who, command.hp, command.sp)};
        return fresh;
    }
    if (command.op == REGEN_CHANGE) {
        struct regen_pool hp = refit(game.state.hp, who.hp.maximum, who.posture);
        struct regen_pool sp = refit(game.state.sp, who.sp.maximum, who.posture);
        struct regen_ref_game changed = {true, who, {game.state.clock, hp, sp}};
        return changed;
    }
    struct regen_ref_game after = {true, game.who, act(rules, game, command)};
    return after;
}
