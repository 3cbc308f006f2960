#include "lib/games/mines/compare/explain/scene.h"

struct mines_session *mines_session_after(const struct script *script, size_t count)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(script->rules, &problem);
    for (size_t i = 0; i < count; i++)
        mines_session_play(session, script_at(script, i));
    return session;
}

void scene_open(struct scene *scene, const struct script *script,
                const struct divergence *divergence)
{
    *scene = (struct scene){
        .script = script,
        .command = script_at(script, script->count - 1),
        .divergence = divergence,
        .session = mines_session_after(script, script->count - 1),
    };
    mines_ref_game_init(&scene->session->ref, &scene->before);
    mines_ref_game_copy(&scene->before, &scene->session->game);
    scene->accepted = mines_session_play(scene->session, scene->command);
}

void scene_close(struct scene *scene)
{
    mines_ref_game_clear(&scene->before);
    mines_session_close(scene->session);
}

bool scene_ended_round(const struct scene *scene)
{
    return scene->before.active && !scene->session->game.active;
}

bool scene_banked(const struct scene *scene)
{
    if (scene->command->op == MINES_PAY)
        return scene->accepted;
    return scene_ended_round(scene) && mpq_sgn(scene->session->game.banked) > 0;
}

struct till mines_till(const struct divergence *divergence)
{
    bool is_balance = !divergence->exact.values[MINES_FIELD_PAID].present;
    return (struct till){divergence, is_balance ? MINES_FIELD_BALANCE : MINES_FIELD_PAID,
                         is_balance};
}

bool mines_goes_on(const void *given, const struct divergence *divergence)
{
    const struct mines_rules *rules = given;
    struct till till = mines_till(divergence);
    if (divergence->field != till.field)
        return divergence->field > MINES_FIELD_BALANCE;
    return till_drifts(till, &rules->money.unit);
}
