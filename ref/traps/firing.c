#include "ref/traps/firing.h"

#include "ref/traps/board.h"
#include "ref/traps/enemy.h"

/*@ predicate catches(struct traps_map m, struct traps_trap t, struct traps_ref_enemy e) =
      e.hp > 0 && reaches(m, t, e.is.at);

    predicate reacts(struct traps_map m, struct traps_trap t, struct traps_ref_enemy e) =
      catches(m, t, e) && reaction_to(t, e) != TRAPS_NO_REACTION;

    // So many of the first n enemies react.
    inductive reactions(struct traps_map m, struct traps_trap t, struct traps_ref_crowd c, integer n,
                        integer count) {
      case of_none: \forall struct traps_map m, struct traps_trap t, struct traps_ref_crowd c;
        reactions(m, t, c, 0, 0);
      case of_one_more: \forall struct traps_map m, struct traps_trap t, struct traps_ref_crowd c,
                                integer n, before, after, next;
        reactions(m, t, c, n, before) && next == n + 1 &&
        (reacts(m, t, c.enemies[n]) ? after == before + 1 : after == before) ==>
        reactions(m, t, c, next, after);
    }
*/

/*@ requires on_grid(trap.at) && on_grid(enemy.is.at);
    assigns \nothing;
    ensures \result != 0 <==> catches(map, trap, enemy); */
static bool is_caught(struct traps_map map, struct traps_trap trap, struct traps_ref_enemy enemy)
{
    return enemy.hp > 0 && traps_ref_reaches(map, trap, enemy.is.at);
}

/*@ requires crowd_ok(world.rules, crowd) && on_grid(trap.at);
    assigns \nothing;
    ensures T21_one_each: reactions(world.map, trap, crowd, crowd.count, \result) &&
      0 <= \result <= TRAPS_MAX_ENEMIES; */
static int count_reactions(struct traps_ref_world world, struct traps_trap trap,
                           struct traps_ref_crowd crowd)
{
    int count = 0;
    /*@ loop invariant 0 <= count <= i <= crowd.count &&
          reactions(world.map, trap, crowd, i, count);
        loop assigns i, count;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++)
        if (is_caught(world.map, trap, crowd.enemies[i]) &&
            traps_ref_reaction(trap, crowd.enemies[i]) != TRAPS_NO_REACTION)
            count++;
    return count;
}

/*@ requires 0 <= log.count <= TRAPS_LISTED_HITS;
    assigns \nothing;
    ensures \result.count == \min(log.count + 1, TRAPS_LISTED_HITS) &&
      (log.count < TRAPS_LISTED_HITS ==> \result.hits[log.count] == entry); */
static struct traps_ref_log note(struct traps_ref_log log, struct traps_ref_entry entry)
{
    if (log.count < TRAPS_LISTED_HITS)
        log.hits[log.count++] = entry;
    return log;
}

/*@ predicate hit_or_missed(struct traps_ref_world w, struct traps_trap t, struct traps_ref_enemy a,
                            struct traps_ref_enemy b) =
      catches(w.map, t, a) ? b.hit_chain == chain_when_hit(w.rules, a) :
      b.hit_chain == a.hit_chain && b.hp == a.hp && b.total == a.total;
*/

/*@ requires world_ok(world) && game_ok(world.rules, game) && 0 <= index < game.kit.count &&
      position >= 1;
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result) &&
      \result.combo == game.combo && \result.fired == game.fired;
    ensures T22_T63_all_in_reach: \forall integer j; 0 <= j < game.crowd.count ==> hit_or_missed(
      world, game.kit.traps[index].is, game.crowd.enemies[j], \result.crowd.enemies[j]); */
static struct traps_ref_game strike_all(struct traps_ref_world world, struct traps_ref_game game,
                                        int index, int position)
{
    struct traps_trap trap = game.kit.traps[index].is;
    struct traps_ref_crowd crowd = game.crowd;
    struct traps_ref_log log = game.log;
    /*@ loop invariant 0 <= i && 0 <= log.count <= TRAPS_LISTED_HITS &&
          crowd_ok(world.rules, crowd) && crowd_carries_on(game.crowd, crowd);
        loop invariant \forall integer j; 0 <= j < i ==>
          hit_or_missed(world, trap, game.crowd.enemies[j], crowd.enemies[j]);
        loop assigns i, crowd, log;
        loop variant game.crowd.count - i; */
    for (int i = 0; i < game.crowd.count; i++) {
        struct traps_ref_enemy enemy = game.crowd.enemies[i];
        if (is_caught(world.map, trap, enemy)) {
            struct traps_ref_blow blow =
                traps_ref_strike(world.rules, enemy, trap, position, game.lily.armour);
            struct traps_ref_entry entry = {index, i, blow.reaction, blow.hit.chain, blow.damage};
            log = note(log, entry);
            enemy = blow.enemy;
        }
        crowd.enemies[i] = enemy;
    }
    game.crowd = crowd;
    game.log = log;
    return game;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && 0 <= index < game.kit.count;
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result);
    ensures T20_T21_T41_T42_combo:
      \exists integer more;
      reactions(world.map, game.kit.traps[index].is, game.crowd, game.crowd.count, more) &&
      \result.combo == counted(game.combo + 1 + more) &&
      \result.kit.traps[index].position ==
        counted(game.combo + 1 + (world.rules.reaction_counts_first != 0 ? more : 0));
    ensures T62_fires_once:
      \result.kit.traps[index].state == TRAPS_GONE && \result.fired == counted(game.fired + 1); */
static struct traps_ref_game fire(struct traps_ref_world world, struct traps_ref_game game,
                                  int index)
{
    struct traps_trap trap = game.kit.traps[index].is;
    int next = traps_ref_add(game.combo, 1);
    int after_reactions = traps_ref_add(next, count_reactions(world, trap, game.crowd));
    int position = world.rules.reaction_counts_first ? after_reactions : next;
    int harm = traps_ref_reaches(world.map, trap, game.lily.at) ? trap.harm : 0;
    game = strike_all(world, game, index, position);
    game.combo = after_reactions;
    game.fired = traps_ref_add(game.fired, 1);
    game.hp = traps_ref_hurt(game.hp, harm);
    game.kit.traps[index].state = TRAPS_GONE;
    game.kit.traps[index].position = position;
    return game;
}

struct traps_ref_game traps_ref_tread(struct traps_ref_world world, struct traps_ref_game game,
                                      struct traps_cell cell)
{
    int index = traps_ref_trap_on(game.kit, cell);
    if (index == TRAPS_NONE || game.kit.traps[index].state != TRAPS_ARMED)
        return game;
    if (game.kit.traps[index].is.trigger == TRAPS_ON_STEP)
        return fire(world, game, index);
    game.kit.traps[index].state = TRAPS_COUNTING;
    return game;
}

struct traps_ref_game traps_ref_count_down(struct traps_ref_world world, struct traps_ref_game game,
                                           int index)
{
    if (game.kit.traps[index].state != TRAPS_COUNTING)
        return game;
    if (game.kit.traps[index].turns_left <= 1)
        game = fire(world, game, index);
    else
        game.kit.traps[index].turns_left--;
    return game;
}
