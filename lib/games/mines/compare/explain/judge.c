/* The harm of a divergence, and for a wrong payout what its own figures say of the cause. */
#include "lib/games/mines/compare/explain/scene.h"

#include <string.h>

static void conclude(struct finding *finding, struct diagnosis diagnosis, enum severity severity)
{
    finding->diagnosis = diagnosis;
    finding->severity = severity;
}

static void judge_payout(struct finding *finding, const struct scene *scene)
{
    struct tariff tariff = mines_tariff(&scene->session->ref);
    struct paid_case payout;
    scene_payout(&payout, scene);
    finding->payment = payment_of(&payout);
    if (scene_banked(scene))
        payout_judge(finding, &tariff, &payout);
    else
        finding->diagnosis = scene_diagnose(scene);
    paid_case_clear(&payout);
}

static void judge_money(struct finding *finding, const struct scene *scene, mpq_srcptr error)
{
    finding->severity = mpq_sgn(error) > 0 ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS;
    if (mines_goes_on(scene->session->rules, scene->divergence))
        till_judge_drift(finding, mines_till(scene->divergence), &scene->session->ref.money);
    else if (scene_banked(scene) || (scene_ended_round(scene) && scene->command->op != MINES_RESET))
        judge_payout(finding, scene);
    else
        finding->diagnosis = scene_diagnose(scene);
}

/* With no round in play, many builds have no value to show. */
static void judge_not_a_number(struct finding *finding, const struct scene *scene)
{
    size_t field = scene->divergence->field;
    if (field == MINES_FIELD_VALUE && !scene->session->game.active)
        conclude(finding,
                 (struct diagnosis){"value", "M4, M5",
                                    "The value is NaN or null when idle. Show 0, or leave it out."},
                 SEVERITY_DISPLAY);
    else
        till_judge_not_a_number(finding);
}

static bool is_kind(const struct finding *finding, const char *kind)
{
    return strcmp(finding->diagnosis.kind, kind) == 0;
}

static enum severity harm_of_phase(const struct finding *finding, const struct scene *scene)
{
    if (is_kind(finding, "safe-cell-lost"))
        return SEVERITY_UNDERPAYS;
    if (is_kind(finding, "loss-state"))
        return SEVERITY_OVERPAYS;
    if (scene->session->game.active || is_kind(finding, "auto-bank-missed"))
        return SEVERITY_REFUSES_LEGAL;
    return SEVERITY_ACCEPTS_ILLEGAL;
}

static void judge_logic(struct finding *finding, const struct scene *scene)
{
    finding->diagnosis = scene_diagnose(scene);
    if (is_kind(finding, "field-missing"))
        return;
    /* The list of open cells shows the cap's faults soonest. */
    if (is_kind(finding, "cap-passed"))
        finding->severity = SEVERITY_ACCEPTS_ILLEGAL;
    else if (is_kind(finding, "cap-equal-closed") || is_kind(finding, "cap-closed-early"))
        finding->severity = SEVERITY_REFUSES_LEGAL;
    else if (is_kind(finding, "value-drift") || is_kind(finding, "carry-drift"))
        finding->severity = SEVERITY_DRIFT;
    else if (scene->divergence->field == MINES_FIELD_PHASE)
        finding->severity = harm_of_phase(finding, scene);
}

void mines_judge(struct finding *finding)
{
    const struct divergence *divergence = &finding->divergence;
    struct scene scene;
    mpq_t error;
    mpq_init(error);
    scene_open(&scene, &finding->script, divergence);
    if (divergence->seen.values[divergence->field].not_finite)
        judge_not_a_number(finding, &scene);
    else if (mines_game.fields[divergence->field].pays && till_error(error, mines_till(divergence)))
        judge_money(finding, &scene, error);
    else
        judge_logic(finding, &scene);
    scene_close(&scene);
    mpq_clear(error);
}

void mines_explain_payouts(struct finding *finding, const void *rules,
                           const struct paid_case *payouts, size_t count)
{
    struct mines_session *session = mines_session_after(&(struct script){.rules = rules}, 0);
    struct tariff tariff = mines_tariff(&session->ref);
    payouts_explain(finding, &tariff, payouts, count);
    mines_session_close(session);
}
