/* The harm of a divergence, and for a wrong payout what its own figures say of the cause. */
#include "lib/games/mines/compare/explain/causes.h"

#include <math.h>
#include <string.h>

/* A total this close to a boundary, in units, is one that an epsilon or drift can cross. */
#define NEAR_BOUNDARY 1e-5
/* From this many units on, a double's own spacing decides totals that are not on a boundary. */
#define LARGE_AMOUNT 0x1p30

static const struct diagnosis imprecise = {
    "large-amount-precision", "D13",
    "Units are lost or gained because the amounts are too large for a double. Keep money as an "
    "integer count of units, or limit the stake and the balance."};

static void conclude(struct finding *finding, struct diagnosis diagnosis, enum severity severity)
{
    finding->diagnosis = diagnosis;
    finding->severity = severity;
}

static double in_units(const struct mines_ref *ref, mpq_srcptr amount)
{
    return mpq_get_d(amount) / mpq_get_d(ref->money.unit);
}

/* The total's distance, in units, above the last place where the payment steps, and below the next. */
struct margins {
    double past;
    double before;
};

static bool rounds_to_nearest(const struct mines_ref *ref)
{
    return ref->money.settlement == MONEY_HALF_UP || ref->money.settlement == MONEY_HALF_EVEN;
}

static struct margins margins_of(mpq_ptr total, mpq_srcptr step, bool nearest)
{
    mpq_t half;
    mpq_init(half);
    mpq_set_ui(half, nearest, nearest ? 2 : 1);
    mpq_div(total, total, step);
    mpq_add(total, total, half);
    mpq_clear(half);
    struct margins margins;
    mpz_fdiv_r(mpq_numref(total), mpq_numref(total), mpq_denref(total));
    margins.past = mpq_get_d(total);
    mpz_sub(mpq_numref(total), mpq_denref(total), mpq_numref(total));
    margins.before = mpq_get_d(total);
    return margins;
}

static bool explain_one_unit(struct finding *finding, const struct scene *scene,
                             const struct payout *payout)
{
    const struct mines_ref *ref = &scene->session->ref;
    const char *rule = ref->money.settlement == MONEY_CARRY ? "M10" : "D12";
    bool high = finding->severity == SEVERITY_OVERPAYS;
    mpq_t total;
    mpq_init(total);
    money_ref_at_multiplier(total, payout->stake, payout->multiplier);
    money_ref_gross(&ref->money, total, payout->stake, total);
    mpq_add(total, total, payout->carry);
    struct margins margins = margins_of(total, ref->money.unit, rounds_to_nearest(ref));
    mpq_clear(total);
    /* Rounding up, a total on a boundary is the last one that pays the lower amount. */
    bool on_boundary = margins.past == 0 && (!high || ref->money.settlement >= MONEY_HALF_EVEN);
    double crossed = on_boundary ? 0 : high ? margins.before : margins.past;
    double unit = mpq_get_d(ref->money.unit);

    if (on_boundary && rounds_to_nearest(ref))
        finding->diagnosis = (struct diagnosis){
            "tie-rounded-wrongly", rule,
            "An exact tie is rounded the other way. Floating point put the value on one side of "
            "it, or ties go the wrong way."};
    else if (!on_boundary && scene_within_double_precision(scene->divergence, crossed * unit) &&
             scene_within_double_precision(scene->divergence, LARGE_AMOUNT * 0x1p-46 * unit))
        conclude(finding, imprecise, SEVERITY_DRIFT);
    else if (crossed < NEAR_BOUNDARY && !high)
        finding->diagnosis = (struct diagnosis){
            "unit-lost", rule,
            "One unit is lost at an exact boundary: floating-point drift left the total just "
            "under it. An epsilon is no cure; decide this case in exact arithmetic."};
    else if (crossed < NEAR_BOUNDARY)
        finding->diagnosis = (struct diagnosis){
            "unit-gained", rule,
            "One unit too many is paid on a total next to a boundary: an epsilon in the rounding, "
            "or floating-point drift upwards. Decide this case in exact arithmetic."};
    else
        return false;
    return true;
}

/* Whether the multiplier lies on one of its own boundaries, and was paid one step off. */
static bool explain_multiplier_step(struct finding *finding, const struct mines_ref *ref,
                                    const struct payout *payout)
{
    if (!ref->money.rounds_multiplier)
        return false;
    bool nearest = ref->money.multiplier_mode == MONEY_HALF_UP ||
                   ref->money.multiplier_mode == MONEY_HALF_EVEN;
    bool high = finding->severity == SEVERITY_OVERPAYS;
    mpq_t other;
    mpq_init(other);
    mpq_set(other, payout->multiplier);
    bool on_boundary = margins_of(other, ref->money.multiplier_step, nearest).past == 0;
    money_ref_round(other, payout->multiplier, ref->money.multiplier_step,
                    ref->money.multiplier_mode);
    (high ? mpq_add : mpq_sub)(other, other, ref->money.multiplier_step);
    payout_under(other, ref, payout, other);
    bool fits = on_boundary && mpq_equal(other, payout->seen);
    mpq_clear(other);
    if (fits)
        finding->diagnosis = (struct diagnosis){
            nearest ? "multiplier-tie-rounded-wrongly" : "multiplier-step-off", "D11",
            "The multiplier lies exactly on a boundary of its rounding, and floating point put it "
            "on the other side. Round it in exact arithmetic."};
    return fits;
}

static bool explain_carry(struct finding *finding, const struct mines_ref *ref,
                          const struct payout *payout)
{
    mpq_t alone;
    mpq_init(alone);
    money_ref_payout(&ref->money, alone, payout->stake, payout->multiplier);
    const struct value *shown = &finding->divergence.seen_before.values[MINES_FIELD_CARRY];
    bool shown_right = shown->present &&
                       value_agrees(&mines_game.fields[MINES_FIELD_CARRY],
                                    &finding->divergence.before.values[MINES_FIELD_CARRY], shown);
    bool fits = mpq_sgn(payout->carry) > 0 && !shown_right && mpq_equal(alone, payout->seen);
    mpq_clear(alone);
    if (fits)
        finding->diagnosis = (struct diagnosis){
            "carry-lost", "M10",
            "The win is paid as if there were no carry. It was dropped earlier, or is not added."};
    return fits;
}

/* A slip is named only when no other fits as well. */
static bool explain_slip(struct finding *finding, const struct mines_ref *ref,
                         const struct payout *payout)
{
    const struct slip *fitting = NULL;
    for (size_t i = 0; i < slip_count; i++) {
        if (slip_fit(&slips[i], ref, payout) != FIT_YES)
            continue;
        if (fitting)
            return false;
        fitting = &slips[i];
    }
    if (fitting)
        finding->diagnosis = fitting->diagnosis;
    return fitting;
}

static void record_payment(struct finding *finding, const struct payout *payout)
{
    struct payment *payment = finding->payment = payment_new();
    payment->cell = (struct pay_cell){(uint8_t)payout->hazards,
                                      (uint8_t)__builtin_popcountll(payout->revealed)};
    mpq_set(payment->stake, payout->stake);
    mpq_set(payment->multiplier, payout->multiplier);
    mpq_set(payment->exact, payout->exact);
    mpq_set(payment->seen, payout->seen);
}

static void judge_payout(struct finding *finding, const struct scene *scene)
{
    const struct mines_ref *ref = &scene->session->ref;
    struct payout payout;
    payout_init(&payout, scene);
    record_payment(finding, &payout);
    double error = payout_distance(ref, &payout, payout.exact);
    if (!scene_banked(scene)) {
        finding->diagnosis = scene_diagnose(scene);
    } else if (!(error == 1 && explain_one_unit(finding, scene, &payout)) &&
               !explain_multiplier_step(finding, ref, &payout) &&
               !explain_carry(finding, ref, &payout)) {
        finding->payment->faint = payout_is_faint(ref, &payout);
        if (error <= 1 || !explain_slip(finding, ref, &payout))
            finding->diagnosis = payout_unexplained(ref);
    }
    payout_clear(&payout);
}

static void judge_drift(struct finding *finding, const struct scene *scene)
{
    static const struct diagnosis drifted = {
        "balance-drift", "D13",
        "The amount is off by a trace of a unit. Keep money as an integer count of units, not in "
        "floating point."};
    const struct divergence *divergence = scene->divergence;
    mpq_t error;
    mpq_init(error);
    mpq_sub(error, divergence->seen.values[divergence->field].items[0],
            divergence->exact.values[divergence->field].items[0]);
    bool whole_units = fabs(in_units(&scene->session->ref, error)) >= 0.5;
    mpq_clear(error);
    conclude(finding, whole_units ? imprecise : drifted, SEVERITY_DRIFT);
}

static void judge_money(struct finding *finding, const struct scene *scene, mpq_srcptr error)
{
    finding->severity = mpq_sgn(error) > 0 ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS;
    if (mines_goes_on(scene->session->rules, scene->divergence))
        judge_drift(finding, scene);
    else if (scene_banked(scene) || (scene_ended_round(scene) && scene->command->op != MINES_RESET))
        judge_payout(finding, scene);
    else
        finding->diagnosis = scene_diagnose(scene);
}

/* With no round in play, many builds have no value to show. */
static void judge_not_a_number(struct finding *finding, const struct scene *scene)
{
    size_t field = scene->divergence->field;
    bool in_wallet = mines_game.fields[field].pays;
    if (field == MINES_FIELD_VALUE && !scene->session->game.active)
        conclude(finding,
                 (struct diagnosis){"value", "M4, M5",
                                    "The value is NaN or null when idle. Show 0, or leave it out."},
                 SEVERITY_DISPLAY);
    else
        conclude(finding,
                 (struct diagnosis){"not-a-number", "D13",
                                    "An amount is NaN, infinite or null: look for a division by "
                                    "zero or a missing entry. No test of funds holds against NaN."},
                 in_wallet ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS);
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
    else if (mines_game.fields[divergence->field].pays && scene_step_error(error, divergence))
        judge_money(finding, &scene, error);
    else
        judge_logic(finding, &scene);
    scene_close(&scene);
    mpq_clear(error);
}
