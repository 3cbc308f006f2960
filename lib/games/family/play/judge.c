/* The harm of a divergence, the rule that it breaks, and its likely cause. */
#include "lib/games/family/play/judge.h"

#include <string.h>

struct scene {
    const struct family *family;
    const struct family_command *command;
    struct family_session *session;
    struct family_turn turn;
    struct finding *finding;
};

struct family_session *family_replay(struct family_turn *turn, const struct script *script)
{
    struct family_session *session = family_session_open(family_of(script->game), script->rules);
    for (size_t i = 0; i + 1 < script->count; i++)
        family_session_play(session, script_at(script, i));
    family_turn_take(turn, session, script_at(script, script->count - 1));
    return session;
}

void family_read_payout(struct paid_case *payout, const struct family_turn *turn,
                        const struct family_session *session, const struct divergence *divergence)
{
    const struct money_ref *money = &session->money;
    paid_case_init(payout);
    mpq_set(payout->stake, turn->stake);
    mpq_set(payout->multiplier, turn->multiplier);
    mpq_set(payout->previous, turn->previous);
    mpq_set(payout->next, turn->next);
    if (!money->balance_shows_carry)
        mpq_set(payout->carry, turn->before.carry);
    if (mpq_sgn(turn->multiplier) > 0)
        payout_under(payout->exact, money, payout, turn->multiplier);
    till_read_payout(payout, family_till(divergence), money);
    payout->carry_was_shown =
        till_showed_right(family_till(divergence), session->family->game, FAMILY_CARRY);
}

void family_reword(struct diagnosis *diagnosis, const struct family *family)
{
    static const char *const neighbours[][2] = {
        {"next-multiplier", "The win is paid at the next multiplier of the table."},
        {"previous-multiplier", "The win is paid at the previous multiplier of the table."},
        {"paid-twice-next-multiplier", "The win is paid twice, at the table's next multiplier."},
        {"payout", "Unknown: the figures fit no slip of rounding, counting, RTP or cap. See which "
                   "modes and stakes it reaches, and the play before it."}};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++)
        if (strcmp(diagnosis->kind, neighbours[i][0]) == 0)
            diagnosis->cause = neighbours[i][1];
    if (strstr(diagnosis->rule, "M8"))
        diagnosis->rule = family->banking_rule;
    else if (strstr(diagnosis->rule, "M5") || strstr(diagnosis->rule, "M3") ||
             strstr(diagnosis->rule, "D22"))
        diagnosis->rule = family->pricing_rule;
}

static bool differs(const struct divergence *divergence, size_t field)
{
    return !value_agrees(&family_fields[field], &divergence->exact.values[field],
                         &divergence->seen.values[field]);
}

bool family_goes_on(const struct family *family, const void *rules,
                    const struct divergence *divergence)
{
    if (divergence->field == FAMILY_OK || differs(divergence, FAMILY_PHASE))
        return false;
    return divergence->field != FAMILY_BALANCE ||
           till_drifts(family_till(divergence), &family->view(rules).money->unit);
}

static bool met(const struct scene *scene, enum family_event event)
{
    return family_turn_met(&scene->turn, event);
}

static const struct diagnosis cap_equal_closed = {
    "cap-equal-closed", "M7",
    "A prize worth exactly the cap is closed. The test is >= where it should be >, or the "
    "floating-point value came out just above the cap."};
static const struct diagnosis cap_passed = {
    "cap-passed", "M7",
    "A prize worth more than the cap is open. The cap is missing, has slack, or is tested on the "
    "wrong quantity."};

static struct diagnosis wrong_opening(const struct scene *scene)
{
    const char *rule = scene->family->accepting_rule;
    if (scene->turn.accepted && met(scene, FAMILY_CAP_ON) &&
        scene->session->money.cap_mode == MONEY_CAP_CLOSE)
        return cap_equal_closed;
    if (scene->turn.accepted)
        return (struct diagnosis){"round-refused", rule,
                                  "A legal round is refused. Check the limits of the stake and the "
                                  "bet, and that a stake may equal the balance."};
    if (scene->turn.was_active)
        return (struct diagnosis){"start-while-active", rule,
                                  "A logic fault: a round starts while another is active."};
    if (met(scene, FAMILY_CAP_CLOSES))
        return cap_passed;
    if (met(scene, FAMILY_UNAFFORDABLE))
        return (struct diagnosis){"stake-unaffordable", "D5",
                                  "A logic fault: a round starts with a stake above the balance."};
    if (met(scene, FAMILY_STAKE_NOT_OFFERED))
        return (struct diagnosis){"stake-outside-rules", "D5",
                                  "A round starts with a stake that the rules do not offer."};
    return (struct diagnosis){
        "bet-outside-rules", rule,
        "A round starts with a mode, bet or draw that the rules do not have."};
}

static struct diagnosis wrong_acceptance(const struct scene *scene)
{
    bool legal = scene->turn.accepted;
    switch (scene->command->op) {
    case FAMILY_RESET:
        return (struct diagnosis){"reset", "D13",
                                  "A reset takes any whole number of units, in either phase."};
    case FAMILY_RESTORE:
        return (struct diagnosis){
            legal ? "restore-refused" : "restore-accepted", "M13",
            "Restoring is allowed exactly when no round is in play, and the balance is under "
            "wallet.restore_below. For a game with no restore, set that to 0."};
    case FAMILY_STEP:
        return (struct diagnosis){legal ? "step-refused" : "step-while-idle", "L7, L9",
                                  "A logic fault: a step is allowed just when a round is in play."};
    case FAMILY_COLLECT:
        return (struct diagnosis){legal ? "collect-refused" : "collect-accepted", "L8, L9",
                                  "A logic fault: collecting is allowed just when the round in "
                                  "play has had a safe step."};
    default:
        return wrong_opening(scene);
    }
}

static void conclude(struct scene *scene, enum severity severity, struct diagnosis diagnosis)
{
    scene->finding->severity = severity;
    scene->finding->diagnosis = diagnosis;
}

/* For a step after which just one side is still in the round. */
static void judge_step(struct scene *scene)
{
    if (met(scene, FAMILY_LOSS))
        conclude(scene, SEVERITY_OVERPAYS,
                 (struct diagnosis){"fall-missed", "L6",
                                    "The round goes on past its fall. Steps count from 1."});
    else if (scene->turn.ended)
        conclude(scene, SEVERITY_ACCEPTS_ILLEGAL,
                 met(scene, FAMILY_CAP_CLOSES)
                     ? cap_passed
                     : (struct diagnosis){"auto-bank-missed", "L7",
                                          "The round goes on after its last step, unpaid."});
    else if (!differs(&scene->finding->divergence, FAMILY_BALANCE))
        conclude(scene, SEVERITY_UNDERPAYS,
                 (struct diagnosis){"safe-step-lost", "L2, L6",
                                    "A safe step ends the round, and nothing is paid. The build "
                                    "does not play the fall that it was given."});
    else
        conclude(scene, SEVERITY_REFUSES_LEGAL,
                 met(scene, FAMILY_CAP_ON)
                     ? cap_equal_closed
                     : (struct diagnosis){"auto-bank-early", "L4, L7",
                                          "The round is banked while its next step is open. Check "
                                          "the number of steps, and the cap."});
}

static void judge_payout(struct scene *scene)
{
    static const struct diagnosis edge_lost = {
        "edge-roll-lost", "W6, W7",
        "The last roll that wins is lost. The test is > where it should be >=, or floating point "
        "left the result just under its step. Decide this in whole numbers."};
    static const struct diagnosis edge_won = {
        "edge-roll-won", "W6, W7",
        "The first roll that loses is paid. The test is <= where it should be <, or the result is "
        "rounded up. Decide this in whole numbers."};
    struct finding *finding = scene->finding;
    struct paid_case payout;
    family_read_payout(&payout, &scene->turn, scene->session, &finding->divergence);
    finding->payment = payment_of(&payout);
    text_add(&finding->payment->mode, family_mode(scene->session, scene->session->mode));
    bool by_roll = scene->turn.at_edge && scene->command->op == FAMILY_PLAY;
    if (met(scene, FAMILY_LOSS) && by_roll && mpq_cmp(payout.seen, payout.stake) != 0 &&
        mpq_sgn(payout.seen) > 0)
        finding->diagnosis = edge_won;
    else if (met(scene, FAMILY_LOSS))
        finding->diagnosis = (struct diagnosis){
            "loss-state", scene->command->op == FAMILY_PLAY ? "W9" : "L6",
            "A lost round must cost the stake and pay nothing, whatever min_multiplier says."};
    else if (by_roll && mpq_sgn(payout.seen) == 0)
        finding->diagnosis = edge_lost;
    else
        payout_judge(finding, &(struct tariff){&scene->session->money, NULL}, &payout);
    family_reword(&finding->diagnosis, scene->family);
    paid_case_clear(&payout);
}

/* For a command whose rule leaves nothing to work out. */
static struct diagnosis wrong_state(const struct scene *scene)
{
    size_t field = scene->finding->divergence.field;
    if (field == FAMILY_VALUE)
        return (struct diagnosis){"value", "L3",
                                  "The value is not the stake times the multiplier of the steps "
                                  "taken, before any rounding. Mend it, or leave it out."};
    if (field == FAMILY_CARRY)
        return (struct diagnosis){"carry", "M10, M11",
                                  "The carry must keep all that the whole units leave over, and "
                                  "only a win or a reset changes it."};
    if (!scene->turn.accepted && scene->finding->script.count == 1 &&
        scene->command->op == FAMILY_RESTORE)
        return (struct diagnosis){"load-state", "D13",
                                  "A load must leave the game idle, with the balance of "
                                  "wallet.start. Give that key the build's own."};
    if (!scene->turn.accepted)
        return (struct diagnosis){"refusal-changed-state", scene->family->accepting_rule,
                                  "A logic fault: a refused command changed something."};
    if (scene->command->op == FAMILY_RESET)
        return (struct diagnosis){"reset", "D13",
                                  "A reset must leave the game idle, with the given balance."};
    if (scene->command->op == FAMILY_RESTORE)
        return (struct diagnosis){"restore-state", "M13",
                                  "A restore must set the balance to exactly restore_to."};
    return (struct diagnosis){"round-state", "L5, L7, L8",
                              "A logic fault: a start deducts the stake, a safe step leaves the "
                              "wallet alone, and a collect ends the round."};
}

static void judge_scene(struct scene *scene)
{
    struct finding *finding = scene->finding;
    const struct divergence *divergence = &finding->divergence;
    const struct value *seen = divergence->seen.values;
    bool wrong_phase = differs(divergence, FAMILY_PHASE);
    if (seen[divergence->field].not_finite)
        till_judge_not_a_number(finding);
    else if (!seen[FAMILY_BALANCE].present || (wrong_phase && !seen[FAMILY_PHASE].present))
        conclude(scene, SEVERITY_MISBEHAVES,
                 (struct diagnosis){"field-missing", "protocol",
                                    "Every reply needs \"ok\" and \"balance\", and on a ladder "
                                    "\"phase\", even after a refusal."});
    else if (divergence->field == FAMILY_OK)
        finding->diagnosis = wrong_acceptance(scene);
    else if (wrong_phase && scene->turn.accepted && scene->command->op == FAMILY_STEP)
        judge_step(scene);
    else if (wrong_phase || divergence->field != FAMILY_BALANCE)
        conclude(scene, wrong_phase ? SEVERITY_MISBEHAVES : SEVERITY_DISPLAY, wrong_state(scene));
    else if (till_drifts(family_till(divergence), &scene->session->rules.money->unit))
        till_judge_drift(finding, family_till(divergence), &scene->session->money);
    else if (scene->turn.ended)
        judge_payout(scene);
    else
        finding->diagnosis = wrong_state(scene);
}

void family_judge(struct finding *finding)
{
    const struct script *script = &finding->script;
    struct scene scene = {.family = family_of(script->game),
                          .command = script_at(script, script->count - 1),
                          .finding = finding};
    family_turn_init(&scene.turn);
    scene.session = family_replay(&scene.turn, script);
    judge_scene(&scene);
    family_session_close(scene.session);
    family_turn_clear(&scene.turn);
}
