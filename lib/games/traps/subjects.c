/* The reference and the engine as subjects, and damage in plain doubles. */
#include "engine/traps/damage.h"
#include "engine/traps/floor.h"
#include "lib/games/traps/traps.h"
#include "lib/io/memory.h"
#include "ref/traps/damage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool traps_session_play(struct traps_session *session, const struct traps_command *command)
{
    if (command->op == TRAPS_OP_RESET) {
        session->world.map = command->map;
        session->game = traps_ref_start(session->world, command->lily);
    } else {
        session->game = traps_ref_play(session->world, session->game, *command);
    }
    return session->game.refusal == TRAPS_ACCEPTED;
}

static void observe_game(struct observation *observation, const struct traps_ref_game *game)
{
    struct traps_view view = {game->phase,
                              game->turn,
                              game->lily.at,
                              game->lily.facing,
                              game->hp,
                              game->combo,
                              game->best,
                              game->goal_open,
                              .enemy_count = game->crowd.count,
                              .trap_count = game->kit.count};
    for (int i = 0; i < view.enemy_count; i++) {
        const struct traps_ref_enemy *enemy = &game->crowd.enemies[i];
        struct traps_enemy_view *shown = &view.enemies[i];
        shown->at = enemy->is.at;
        shown->hp = enemy->hp;
        shown->chain = enemy->chain;
        shown->total = enemy->total;
        memcpy(shown->turns_left, enemy->turns_left, sizeof enemy->turns_left);
    }
    for (int i = 0; i < view.trap_count; i++)
        view.trap_states[i] = game->kit.traps[i].state;
    traps_observe(observation, &view);
}

static bool is_formula(const struct traps_command *command)
{
    return command && command->op < TRAPS_OP_RESET;
}

static bool step_reference(void *opened, struct observation *observation, const void *given,
                           struct problem *problem)
{
    (void)problem;
    struct traps_session *session = opened;
    const struct traps_command *command = given;
    observe_integer(observation, TRAPS_FIELD_OK,
                    is_formula(command) || (command && traps_session_play(session, command)));
    if (!is_formula(command)) {
        observe_game(observation, &session->game);
    } else if (command->op == TRAPS_OP_HP) {
        observe_integer(
            observation, TRAPS_FIELD_AMOUNT,
            traps_ref_enemy_hp(session->world.rules, command->enemy.base_hp, command->enemy.level));
    } else {
        observe_integer(observation, TRAPS_FIELD_AMOUNT,
                        traps_ref_damage(session->world.rules, command->hit));
        traps_ref_exact(observe_item(observation, TRAPS_FIELD_EXACT), session->world.rules,
                        command->hit);
    }
    return true;
}

static bool step_engine(void *session, struct observation *observation, const void *given,
                        struct problem *problem)
{
    (void)problem;
    struct traps_engine *engine = session;
    const struct traps_command *command = given;
    observe_integer(observation, TRAPS_FIELD_OK,
                    is_formula(command) || (command && traps_engine_play(engine, command)));
    if (!is_formula(command)) {
        traps_observe(observation, &engine->view);
    } else if (command->op == TRAPS_OP_HP) {
        observe_integer(
            observation, TRAPS_FIELD_AMOUNT,
            traps_engine_hp(&engine->rules, command->enemy.base_hp, command->enemy.level).rounded);
    } else {
        struct traps_engine_amount damage = traps_engine_damage(&engine->rules, &command->hit);
        observe_integer(observation, TRAPS_FIELD_AMOUNT, damage.rounded);
        observe_double(observation, TRAPS_FIELD_EXACT, damage.estimate);
    }
    return true;
}

double traps_plain_doubles(const struct traps_hit *hit)
{
    static const double bases[] = {0, 20, 48, 100, 200};
    static const double rarities[] = {1, 1.1, 1.3, 1.5, 1.8};
    static const double elements[] = {1, 1.5, 2};
    static const double combos[] = {1, 1.5, 2, 2.5, 3};
    static const double chains[] = {1, 1.2, 1.4, 1.6, 2};
    const int rows = (int)COUNT_OF(combos);
    double base = hit->power > TRAPS_STATED ? (double)(hit->power - TRAPS_STATED) / TRAPS_POWER_ONE
                                            : bases[hit->power];
    double armour = (double)hit->armour / TRAPS_ARMOUR_ONE;
    return base * rarities[hit->rarity] * (1 + 0.05 * (hit->level - 1)) * elements[hit->bonus] *
           (combos[(hit->combo < rows ? hit->combo : rows) - 1] + armour) *
           chains[(hit->chain < rows ? hit->chain : rows) - 1];
}

static bool restart_reference(void *opened, const void *rules)
{
    struct traps_session *session = memset(opened, 0, sizeof *session);
    session->world.rules = *(const struct traps_rules *)rules;
    return true;
}

static bool restart_engine(void *opened, const void *rules)
{
    struct traps_engine *engine = memset(opened, 0, sizeof *engine);
    engine->rules = *(const struct traps_rules *)rules;
    return true;
}

static enum subject_status open_reference(void *context, void **session, const void *rules,
                                          struct problem *problem)
{
    (void)context;
    (void)problem;
    restart_reference(*session = memory_zeroed(1, sizeof(struct traps_session)), rules);
    return SUBJECT_READY;
}

static enum subject_status open_engine(void *context, void **session, const void *rules,
                                       struct problem *problem)
{
    (void)context;
    (void)problem;
    restart_engine(*session = memory_zeroed(1, sizeof(struct traps_engine)), rules);
    return SUBJECT_READY;
}

const struct subject traps_reference_subject = {
    .name = "the reference",
    .open = open_reference,
    .step = step_reference,
    .close = free,
    .restart = restart_reference,
};
const struct subject traps_engine_subject = {
    .name = "the engine",
    .open = open_engine,
    .step = step_engine,
    .close = free,
    .restart = restart_engine,
};
