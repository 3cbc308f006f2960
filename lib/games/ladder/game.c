/* A ladder in the harness: its reference and engine, behind the requests that families share. */
#include "engine/ladder/engine.h"
#include "lib/games/family/play/hooks.h"
#include "lib/games/ladder/play.h"

#include <limits.h>

static struct family_rules view(const void *given)
{
    const struct ladder_rules *rules = given;
    return (struct family_rules){&rules->money, rules->modes, rules->mode_count};
}

static bool play(struct family_session *session, const void *mode,
                 const struct family_command *command)
{
    const struct money_ref *money = &session->money;
    struct ladder_ref_round round = {session->fall, session->climbed};
    bool accepted;
    if (command->op == FAMILY_START)
        accepted =
            command->draw <= UINT_MAX && ladder_ref_start(money, mode, &session->wallet, &round,
                                                          session->amount, (unsigned)command->draw);
    else if (command->op == FAMILY_STEP)
        accepted = ladder_ref_step(money, mode, &session->wallet, &round, session->stake);
    else
        accepted = ladder_ref_collect(money, mode, &session->wallet, &round, session->stake);
    session->fall = round.fall;
    session->climbed = round.climbed;
    return accepted;
}

/* It is 0 off the ladder. */
static void multiplier(mpq_ptr out, const void *given, unsigned step)
{
    const struct ladder_mode *mode = given;
    if (step >= 1 && step <= mode->steps)
        ladder_ref_multiplier(mode, out, step);
    else
        mpq_set_ui(out, 0, 1);
}

static void foresee(struct family_turn *turn, const struct family_session *session,
                    const void *given, const struct family_command *command)
{
    const struct ladder_mode *mode = given;
    if (command->op == FAMILY_START) {
        turn->in_rules = ladder_can_fall(mode, command->draw);
        multiplier(turn->at_risk, mode, 1);
        return;
    }
    unsigned step = session->climbed + (command->op == FAMILY_STEP);
    turn->at_edge = step == session->fall || step + 1 == session->fall;
    if (step >= session->fall)
        return;
    multiplier(turn->previous, mode, step - 1);
    multiplier(turn->multiplier, mode, step);
    multiplier(turn->next, mode, step + 1);
    if (command->op == FAMILY_STEP)
        mpq_set(turn->at_risk, turn->next);
    family_turn_meet(turn, FAMILY_OWN_EVENT, step == mode->steps);
}

static struct family_engine *engine_load(const void *rules, const char **reason)
{
    return (struct family_engine *)ladder_engine_load(rules, reason);
}

static bool engine_play(struct family_engine *engine, size_t mode,
                        const struct family_command *command)
{
    struct ladder_engine *game = (struct ladder_engine *)engine;
    switch (command->op) {
    case FAMILY_RESET:
        if (!money_engine_reset(&engine->money, &engine->wallet, &command->amount))
            return false;
        game->active = false;
        return true;
    case FAMILY_RESTORE:
        return !game->active && money_engine_restore(&engine->money, &engine->wallet);
    case FAMILY_START:
        return ladder_engine_start(game, mode, &command->amount, command->draw);
    case FAMILY_STEP:
        return ladder_engine_step(game);
    default:
        return ladder_engine_collect(game);
    }
}

static void engine_observe(const struct family_engine *engine, struct observation *observation)
{
    const struct ladder_engine *game = (const struct ladder_engine *)engine;
    const struct family_prize *prize = ladder_engine_prize(game);
    observe_integer(observation, FAMILY_PHASE, game->active);
    if (prize)
        observe_double(observation, FAMILY_VALUE,
                       prize->estimate * engine->stake.estimate * engine->money.unit_estimate);
}

static const struct event events[FAMILY_EVENT_COUNT] = {LADDER_EVENTS};

static struct family family = {
    .game = &ladder_game,
    .modes = &ladder_family,
    .opening = FAMILY_START,
    .accepting_rule = "L5, L9",
    .pricing_rule = "L3",
    .banking_rule = "L7, L8",
    .view = view,
    .play = play,
    .foresee = foresee,
    .multiplier = multiplier,
    .engine_load = engine_load,
    .engine_play = engine_play,
    .engine_observe = engine_observe,
    .places = ladder_places,
    .aim = ladder_aim,
    .generate = ladder_generate,
};

FAMILY_DEFINE_HOOKS(family)

const struct game ladder_game = {
    .name = "ladder",
    .default_rules = ladder_default_rules,
    .rules_read = ladder_rules_read,
    .rules_write = ladder_rules_write,
    .rules_free = ladder_rules_free,
    .open_model = ladder_open_model,
    .field_count = FAMILY_FIELD_COUNT,
    .events = events,
    FAMILY_HOOKS,
};
