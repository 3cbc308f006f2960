#include "lib/games/mines/compare/explain/scene.h"

#include <math.h>

/* An error below this, in units, is floating-point dust and no payment. */
#define DUST 1e-4
/* What a few dozen operations on doubles can lose, as a share of the result. */
#define DOUBLE_PRECISION 0x1p-46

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

static size_t money_field(const struct divergence *divergence)
{
    return divergence->exact.values[MINES_FIELD_PAID].present ? MINES_FIELD_PAID
                                                              : MINES_FIELD_BALANCE;
}

static bool difference(mpq_ptr out, const struct value *exact, const struct value *seen)
{
    bool known = exact->count && seen->count && !seen->not_finite;
    if (known)
        mpq_sub(out, seen->items[0], exact->items[0]);
    return known;
}

bool scene_step_error(mpq_ptr out, const struct divergence *divergence)
{
    size_t field = money_field(divergence);
    if (!difference(out, &divergence->exact.values[field], &divergence->seen.values[field]))
        return false;
    mpq_t earlier;
    mpq_init(earlier);
    /* A step that sets the balance leaves the earlier error behind, so the lesser reading holds. */
    if (field == MINES_FIELD_BALANCE && difference(earlier, &divergence->before.values[field],
                                                   &divergence->seen_before.values[field])) {
        mpq_sub(earlier, out, earlier);
        if (fabs(mpq_get_d(earlier)) < fabs(mpq_get_d(out)))
            mpq_set(out, earlier);
    }
    mpq_clear(earlier);
    return true;
}

bool scene_within_double_precision(const struct divergence *divergence, double distance)
{
    size_t field = money_field(divergence);
    const struct value *before = &divergence->before.values[field];
    double size = mpq_get_d(divergence->exact.values[field].items[0]);
    if (field == MINES_FIELD_BALANCE && before->count)
        size = fmax(size, mpq_get_d(before->items[0]));
    return distance <= size * DOUBLE_PRECISION;
}

bool mines_goes_on(const void *given, const struct divergence *divergence)
{
    const struct mines_rules *rules = given;
    if (divergence->field != money_field(divergence))
        return divergence->field > MINES_FIELD_BALANCE;
    mpq_t error;
    mpq_t unit;
    mpq_inits(error, unit, NULL);
    amount_to_mpq(unit, &rules->money.unit);
    bool known = scene_step_error(error, divergence);
    double distance = fabs(mpq_get_d(error));
    bool drifts =
        distance < DUST * mpq_get_d(unit) || scene_within_double_precision(divergence, distance);
    mpq_clears(error, unit, NULL);
    return known && drifts;
}
