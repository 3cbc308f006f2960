#include "ref/traps/turn.h"

#include "ref/traps/board.h"
#include "ref/traps/choice.h"
#include "ref/traps/enemy.h"
#include "ref/traps/firing.h"

/*@ requires crowd_ok(rules, crowd);
    assigns \nothing;
    ensures crowd_ok(rules, \result) && crowd_carries_on(crowd, \result);
    ensures T32_totals_start_again: \forall integer j; 0 <= j < crowd.count ==>
      \result.enemies[j].total == 0 && \result.enemies[j].acted == 0; */
static struct traps_ref_crowd ready_crowd(struct traps_rules rules, struct traps_ref_crowd crowd)
{
    (void)rules; /* only the contract needs them */
    struct traps_ref_crowd next = crowd;
    /*@ loop invariant i >= 0 && crowd_ok(rules, next) && crowd_carries_on(crowd, next);
        loop invariant \forall integer j; 0 <= j < i ==>
          next.enemies[j].total == 0 && next.enemies[j].acted == 0;
        loop assigns i, next;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++) {
        struct traps_ref_enemy enemy = crowd.enemies[i];
        enemy.total = 0;
        enemy.acted = 0;
        enemy.aim = TRAPS_IDLE;
        next.enemies[i] = enemy;
    }
    return next;
}

/*@ requires kit_ok(kit);
    assigns \nothing;
    ensures kit_ok(\result) && \result.count == kit.count &&
      \forall integer j; 0 <= j < kit.count ==> \result.traps[j].position == 0; */
static struct traps_ref_kit ready_kit(struct traps_ref_kit kit)
{
    struct traps_ref_kit next = kit;
    /*@ loop invariant i >= 0 && kit_ok(next) && next.count == kit.count &&
          \forall integer j; 0 <= j < i ==> next.traps[j].position == 0;
        loop assigns i, next;
        loop variant kit.count - i; */
    for (int i = 0; i < kit.count; i++)
        next.traps[i].position = 0;
    return next;
}

/*@ requires game_ok(rules, game);
    assigns \nothing;
    ensures game_ok(rules, \result) && crowd_carries_on(game.crowd, \result.crowd) &&
      \result.kit.count == game.kit.count && \result.best == game.best && \result.hp == game.hp &&
      same_cell(\result.lily.at, game.lily.at);
    ensures T42_one_counter_a_turn:
      \result.turn == counted(game.turn + 1) && \result.combo == 0 && \result.fired == 0; */
static struct traps_ref_game begin(struct traps_rules rules, struct traps_ref_game game)
{
    game.turn = traps_ref_add(game.turn, 1);
    game.combo = 0;
    game.fired = 0;
    game.log.count = 0;
    game.crowd = ready_crowd(rules, game.crowd);
    game.kit = ready_kit(game.kit);
    return game;
}

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result); */
static struct traps_ref_game count_down_all(struct traps_ref_world world,
                                            struct traps_ref_game game)
{
    struct traps_ref_game next = game;
    /*@ loop invariant i >= 0 && game_ok(world.rules, next) && carries_on(game, next);
        loop assigns i, next;
        loop variant game.kit.count - i; */
    for (int i = 0; i < game.kit.count; i++)
        next = traps_ref_count_down(world, next, i);
    return next;
}

/*@ requires game_ok(rules, game) && 0 <= who < game.crowd.count && on_grid(to);
    assigns \nothing;
    ensures game_ok(rules, \result) && carries_on(game, \result);
    ensures T4_last_seen: \let e = \result.crowd.enemies[who]; same_cell(e.is.at, to) &&
      e.remembers == choice.remembers &&
      same_cell(e.last_seen, choice.knows != 0 ? game.lily.at : game.crowd.enemies[who].last_seen);
    ensures T12_T65_attack: \result.hp == (choice.aim != TRAPS_ATTACK ? game.hp :
      \max(0, game.hp - game.crowd.enemies[who].is.attack)); */
static struct traps_ref_game carry_out(struct traps_rules rules, struct traps_ref_game game,
                                       int who, struct traps_ref_choice choice,
                                       struct traps_cell to)
{
    (void)rules; /* only the contract needs them */
    struct traps_ref_enemy enemy = game.crowd.enemies[who];
    game.hp = traps_ref_hurt(game.hp, choice.aim == TRAPS_ATTACK ? enemy.is.attack : 0);
    enemy.last_seen = choice.knows ? game.lily.at : enemy.last_seen;
    enemy.remembers = choice.remembers;
    enemy.aim = choice.aim;
    enemy.is.at = to;
    game.crowd.enemies[who] = enemy;
    return game;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && 0 <= who < game.crowd.count;
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result);
    ensures T23_cannot_act: \let e = game.crowd.enemies[who]; e.hp == 0 || stopped(e) ==>
      \result.hp == game.hp && same_cell(\result.crowd.enemies[who].is.at, e.is.at); */
static struct traps_ref_game act(struct traps_ref_world world, struct traps_ref_game game, int who,
                                 int wander)
{
    struct traps_ref_enemy enemy = game.crowd.enemies[who];
    if (enemy.hp == 0 || traps_ref_is_stopped(enemy))
        return game;
    struct traps_ref_choice choice = traps_ref_choose(world, game, enemy, wander);
    struct traps_cell to = traps_ref_ahead(enemy.is.at, choice.direction);
    game = carry_out(world.rules, game, who, choice, to);
    return choice.direction == TRAPS_STAY ? game : traps_ref_tread(world, game, to);
}

/*@ requires turn >= 0;
    assigns \nothing;
    ensures T1_T53_speed:
      \result == (speed == TRAPS_FAST ? 2 : speed == TRAPS_SLOW && turn % 2 != 0 ? 0 : 1); */
static int actions_in(int turn, int speed)
{
    if (speed == TRAPS_SLOW)
        return turn % 2 == 0;
    return speed == TRAPS_FAST ? 2 : 1;
}

/*@ requires crowd_ok(rules, crowd) && 0 <= who < crowd.count;
    assigns \nothing;
    ensures crowd_ok(rules, \result) && crowd_carries_on(crowd, \result);
    ensures T46_has_acted: \result.enemies[who].acted != 0; */
static struct traps_ref_crowd mark_acted(struct traps_rules rules, struct traps_ref_crowd crowd,
                                         int who)
{
    (void)rules; /* only the contract needs them */
    crowd.enemies[who].acted = 1;
    return crowd;
}

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result); */
static struct traps_ref_game act_all(struct traps_ref_world world, struct traps_ref_game game,
                                     struct traps_wander wander)
{
    struct traps_ref_game next = game;
    /*@ loop invariant 0 <= who && game.crowd.count <= TRAPS_MAX_ENEMIES &&
          game_ok(world.rules, next) && carries_on(game, next);
        loop assigns who, next;
        loop variant game.crowd.count - who; */
    for (int who = 0; who < game.crowd.count; who++) {
        int actions = actions_in(game.turn, game.crowd.enemies[who].is.speed);
        next.crowd = mark_acted(world.rules, next.crowd, who);
        /*@ loop invariant 0 <= action && game_ok(world.rules, next) && carries_on(game, next);
            loop assigns action, next;
            loop variant actions - action; */
        for (int action = 0; action < actions; action++)
            next = act(world, next, who, wander.steps[who][action]);
    }
    return next;
}

/*@ predicate ended(struct traps_rules r, struct traps_ref_enemy a, struct traps_ref_enemy b) =
      b.hp <= a.hp && chain_follows(r, a.chain, b);
*/

/*@ requires crowd_ok(rules, crowd);
    assigns \nothing;
    ensures crowd_ok(rules, \result) && \result.count == crowd.count;
    ensures T22_T23_each_chain: \forall integer j;
      0 <= j < crowd.count ==> ended(rules, crowd.enemies[j], \result.enemies[j]); */
static struct traps_ref_crowd end_all(struct traps_rules rules, struct traps_ref_crowd crowd)
{
    struct traps_ref_crowd next = crowd;
    /*@ loop invariant i >= 0 && crowd_ok(rules, next) && next.count == crowd.count;
        loop invariant \forall integer j;
          0 <= j < i ==> ended(rules, crowd.enemies[j], next.enemies[j]);
        loop assigns i, next;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++)
        next.enemies[i] = traps_ref_end_turn(rules, crowd.enemies[i]);
    return next;
}

/*@ predicate in_combo(integer combo, struct traps_ref_enemy e) = combo > 1 || e.chain > 1; */

/*@ requires crowd.count <= TRAPS_MAX_ENEMIES;
    assigns \nothing;
    ensures T33_T67_none_higher: \result >= best && \forall integer j;
      0 <= j < crowd.count && in_combo(combo, crowd.enemies[j]) ==>
      \result >= crowd.enemies[j].total;
    ensures T33_T67_was_dealt: \result == best || \exists integer j; 0 <= j < crowd.count &&
      in_combo(combo, crowd.enemies[j]) && \result == crowd.enemies[j].total; */
static int best_total(struct traps_ref_crowd crowd, int combo, int best)
{
    int most = best;
    /*@ loop invariant i >= 0 && most >= best && \forall integer j;
          0 <= j < i && in_combo(combo, crowd.enemies[j]) ==> most >= crowd.enemies[j].total;
        loop invariant most == best || \exists integer j; 0 <= j < crowd.count &&
          in_combo(combo, crowd.enemies[j]) && most == crowd.enemies[j].total;
        loop assigns i, most;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++) {
        struct traps_ref_enemy enemy = crowd.enemies[i];
        if ((combo > 1 || enemy.chain > 1) && enemy.total > most)
            most = enemy.total;
    }
    return most;
}

/*@ requires crowd.count <= TRAPS_MAX_ENEMIES;
    assigns \nothing;
    ensures T3_all_defeated: \result != 0 <==> all_defeated(crowd); */
static bool none_left(struct traps_ref_crowd crowd)
{
    /*@ loop invariant i >= 0 && \forall integer j; 0 <= j < i ==> crowd.enemies[j].hp == 0;
        loop assigns i;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++)
        if (crowd.enemies[i].hp != 0)
            return false;
    return true;
}

/* Steps 5 and 6. */
/*@ requires game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && same_cell(\result.lily.at, game.lily.at) &&
      \result.kit.count == game.kit.count && \result.refusal == TRAPS_ACCEPTED &&
      \result.turn == game.turn && \result.hp == game.hp && \result.best >= game.best &&
      \result.crowd.count == game.crowd.count;
    ensures \forall integer j; 0 <= j < game.crowd.count ==>
      ended(world.rules, game.crowd.enemies[j], \result.crowd.enemies[j]);
    ensures T3_T68_goal: (\result.goal_open != 0 <==> all_defeated(\result.crowd)) &&
      \result.phase == (game.hp == 0 ? TRAPS_FALLEN :
        \result.goal_open != 0 && game.lily.at.x == world.map.goal.x &&
        game.lily.at.y == world.map.goal.y ? TRAPS_CLEARED : TRAPS_PLAYING); */
static struct traps_ref_game close_turn(struct traps_ref_world world, struct traps_ref_game game)
{
    game.crowd = end_all(world.rules, game.crowd);
    game.best = best_total(game.crowd, game.combo, game.best);
    game.goal_open = none_left(game.crowd);
    int arrived = game.goal_open && traps_ref_same_cell(game.lily.at, world.map.goal);
    game.phase = game.hp == 0 ? TRAPS_FALLEN : arrived ? TRAPS_CLEARED : TRAPS_PLAYING;
    game.refusal = TRAPS_ACCEPTED;
    return game;
}

struct traps_ref_game traps_ref_finish_turn(struct traps_ref_world world,
                                            struct traps_ref_game game, int moved,
                                            struct traps_wander wander)
{
    game = begin(world.rules, game);
    if (moved)
        game = traps_ref_tread(world, game, game.lily.at);
    game = count_down_all(world, game);
    game = act_all(world, game, wander);
    return close_turn(world, game);
}
