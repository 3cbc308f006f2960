/* Moves out of turn within a round. Each is judged by the money: whatever a server answers, the round
 * must return what the same round does without the move. */
#include "lib/probe/run.h"
#include "lib/report/figure.h"

#include <math.h>
#include <string.h>

#define TRIES_FOR_A_BASELINE 150
#define SOUNDINGS 6

static struct diagnosis diagnose(enum twist twist, const struct model *model)
{
    const char *action = model->log_words->rules.action;
    const char *collect = model->log_words->rules.collect;
    const char *start = model->log_words->rules.start;
    const struct diagnosis diagnoses[TWIST_COUNT] = {
        [TWIST_OFF_BOARD] = {"cell-off-board", action,
                             "A cell that is not on the board is played."},
        [TWIST_FRACTION] = {"cell-fractional", action, "A cell that is no whole number is played."},
        [TWIST_REPEAT] = {"cell-repeated", action, "A cell that is already revealed counts again."},
        [TWIST_CLOSED] = {"closed-cell-open", action,
                          "A step is played where the rules leave no choice."},
        [TWIST_LATE_STEP] = {"reveal-while-idle", action,
                             "A round that has ended can be played on."},
        [TWIST_LATE_COLLECT] = {"collect-after-end", collect,
                                "A round that has ended is paid at a later collect."},
        [TWIST_EARLY_COLLECT] =
            {"unplayed-state", model->log_words->rules.unplayed,
             "A collect before any step is neither refused, refunded nor forfeited."},
        [TWIST_TWO_STEPS] =
            {"step-race", action,
             "One cell, sent twice at once, counts twice. Check and mark it in one transaction."},
        [TWIST_TWO_COLLECTS] = {"collect-race", collect,
                                "Two collects at once are not paid as one. End the round and pay "
                                "it in one transaction."},
        [TWIST_STAKE] = {"start-outside-rules", start, "A stake that is not on offer is played."},
        [TWIST_OVERDRAFT] = {"start-unaffordable", start, "A stake above the balance is played."},
        [TWIST_SETTING] = {"setting-outside-rules", model->log_words->rules.setting,
                           "A setting that is not on offer is played."},
        [TWIST_TARGET] = {"target-outside-rules", start,
                          "A target that is not on offer is played."},
        [TWIST_SECOND_START] = {"start-while-active", model->log_words->rules.restart,
                                "A start during a round is neither refused, nor the end of that "
                                "round at the cost of its stake."},
        [TWIST_TWO_STARTS] = {"start-race", start,
                              "Two starts at once are not booked as they would be one after the "
                              "other. Check, debit and open the round in one transaction."},
    };
    return diagnoses[twist == TWIST_OVERRUN ? TWIST_OFF_BOARD : twist];
}

void strays_blame(struct probe *probe, const struct recipe *recipe, bool was_accepted,
                  mpq_srcptr gain)
{
    static const struct diagnosis changed = {
        "refusal-changed-state", "D6", "A move is refused, but the money changes all the same."};
    enum twist twist = recipe->twist;
    bool by_money = !was_accepted || twist == TWIST_TWO_COLLECTS || twist == TWIST_TWO_STEPS ||
                    twist == TWIST_TWO_STARTS || twist == TWIST_LATE_COLLECT ||
                    twist == TWIST_EARLY_COLLECT;
    enum severity severity = !by_money || !gain  ? SEVERITY_ACCEPTS_ILLEGAL
                             : mpq_sgn(gain) > 0 ? SEVERITY_OVERPAYS
                                                 : SEVERITY_UNDERPAYS;
    struct text *figures = fault_add(
        probe, recipe, was_accepted && twist ? diagnose(twist, probe->model) : changed, severity);
    carry_doubt(&probe->till.carry, probe->model->money);
    if (!gain || !figures || mpq_sgn(gain) == 0)
        return;
    mpq_t size;
    mpq_init(size);
    mpq_abs(size, gain);
    text_add(figures, mpq_sgn(gain) > 0 ? "The player gained " : "The player lost ");
    text_add_rounded(figures, size, 8);
    text_add(figures, " by it.");
    mpq_clear(size);
}

void strays_sound(struct probe *probe, const struct recipe *recipe)
{
    struct seat *seat = probe->seat;
    bool is_seen = seat->balance_is_fresh;
    probe->suspect = *recipe;
    for (unsigned i = 0; !is_seen && seat->balance.is_known && i < SOUNDINGS; i++) {
        struct recipe usual = aim_usual(probe, 0, 1);
        if (probe_try(probe, &usual) == ATTEMPT_IMPOSSIBLE)
            break;
        is_seen = seat->showed_opening_balance || seat->round.is_by_balance;
    }
    probe->suspect.twist = TWIST_NONE;
    probe->probed[recipe->twist] += is_seen;
}

static bool is_same_bet(const struct probe *probe, const struct recipe *a, const struct recipe *b)
{
    return a->setting == b->setting && a->depth == b->depth &&
           amount_compare(&a->stake, &b->stake) == 0 &&
           (probe->model->steps_alike ||
            memcmp(a->picks.items, b->picks.items, a->depth * sizeof *a->picks.items) == 0);
}

/* What the server itself pays for the plain round, so that a wrong payout is not laid to a twist. */
static bool learn_baseline(struct probe *probe, const struct recipe *twisted)
{
    struct baseline *baseline = &probe->baseline;
    const struct seat_round *round = &probe->seat->round;
    if (baseline->returned.is_known && is_same_bet(probe, &baseline->recipe, twisted))
        return true;
    baseline->recipe = *twisted;
    baseline->recipe.twist = TWIST_NONE;
    *baseline->recipe.value = 0;
    bool is_won = probe_insist(probe, &baseline->recipe, TRIES_FOR_A_BASELINE) &&
                  seat_round_is_won(round) && round->steps == twisted->depth &&
                  round->returned.is_known;
    seat_amount_set(&baseline->returned, is_won ? round->returned.value : NULL);
    return is_won;
}

static bool send_cell(struct probe *probe, const struct recipe *recipe)
{
    struct seat *seat = probe->seat;
    const char *value = recipe->value;
    seat_give_cell(seat, *value ? strtoll(value + (*value == '"'), NULL, 10)
                                : seat->plan.items[seat->round.steps]);
    if (*value == '"') {
        struct text bare = {0};
        text_add_bytes(&bare, value + 1, strcspn(value + 1, "\""));
        http_session_give(seat->session, "cell", json_object_new_string(text_string(&bare)));
        text_free(&bare);
    } else if (strchr(value, '.')) {
        seat_give_text(seat, "cell", value);
        seat_give_text(seat, "column", "0.5");
    }
    return seat_stray(seat, &seat->map.act);
}

/* Returns whether the twist was sent, and sets whether the server took it. */
static bool play(struct probe *probe, const struct recipe *recipe, bool *is_taken)
{
    struct seat *seat = probe->seat;
    struct seat_round *round = &seat->round;
    enum twist twist = recipe->twist;
    bool is_sent = twist == TWIST_EARLY_COLLECT || twist == TWIST_TWO_STEPS;
    if (twist == TWIST_EARLY_COLLECT)
        *is_taken = seat_collect(seat, 1, true);
    if (twist == TWIST_TWO_STEPS)
        *is_taken = seat_step(seat, 2) > 1;
    if (seat_advance(seat, recipe->depth) && round->steps == recipe->depth) {
        is_sent |= twist <= TWIST_CLOSED || twist == TWIST_TWO_COLLECTS;
        if (twist <= TWIST_CLOSED)
            *is_taken = send_cell(probe, recipe);
        if (twist == TWIST_TWO_COLLECTS)
            *is_taken = seat_collect(seat, 2, true) > 0;
    }
    if (round->ending == SEAT_LIVE)
        seat_collect(seat, 1, false);
    if (round->ending == SEAT_LIVE || (twist != TWIST_LATE_STEP && twist != TWIST_LATE_COLLECT))
        return is_sent;
    if (twist == TWIST_LATE_STEP) {
        seat_give_cell(seat, seat->plan.items[round->picks.count]);
        *is_taken = seat_stray(seat, &seat->map.act);
    }
    if (twist == TWIST_LATE_COLLECT || *is_taken)
        *is_taken |= seat_stray(seat, &seat->map.collect);
    return true;
}

static void judge_unplayed(struct probe *probe, const struct recipe *recipe, bool is_taken)
{
    static const enum house_way rules[] = {[MODEL_GOES_ON] = HOUSE_UNPLAYED_REFUSED,
                                           [MODEL_FORFEITED] = HOUSE_UNPLAYED_FORFEITED,
                                           [MODEL_REFUNDED] = HOUSE_UNPLAYED_REFUNDED,
                                           [MODEL_BANKED] = HOUSE_UNPLAYED_REFUNDED};
    struct seat *seat = probe->seat;
    const struct seat_amount *returned = &seat->round.returned;
    mpq_t number;
    mpq_init(number);
    struct model_round round = probe_round(probe, recipe, number);
    enum house_way stated = rules[probe->model->leave(&round, MODEL_START, MODEL_COLLECT)];
    mpq_set_ui(number, 0, 1);
    enum house_way seen =
        !is_taken                                                  ? HOUSE_UNPLAYED_REFUSED
        : !returned->is_known                                      ? HOUSE_NONE
        : !seat_amounts_differ(seat, returned->value, seat->stake) ? HOUSE_UNPLAYED_REFUNDED
        : !seat_amounts_differ(seat, returned->value, number)      ? HOUSE_UNPLAYED_FORFEITED
                                                                   : HOUSE_NONE;
    if (seen) {
        house_observe(probe, recipe, stated, seen,
                      is_taken ? SEVERITY_ACCEPTS_ILLEGAL : SEVERITY_REFUSES_LEGAL);
    } else if (returned->is_known) {
        mpq_sub(number, returned->value, seat->stake);
        strays_blame(probe, recipe, true, number);
    }
    mpq_clear(number);
}

/* Where only hazards are left, a server may let the player step on one. */
static bool was_certain_loss(struct probe *probe, const struct recipe *recipe)
{
    struct recipe copy = *recipe;
    mpq_t number;
    mpq_init(number);
    model_state state = aim_path(probe, &copy, true);
    struct model_round round = probe_round(probe, recipe, number);
    bool is_certain = recipe->twist == TWIST_CLOSED && probe->model->form == MODEL_BOARD;
    if (is_certain) {
        probe->model->reach(&round, number,
                            course_step(&round, state, probe->seat->plan.items[copy.depth]));
        is_certain = mpq_sgn(number) == 0;
    }
    mpq_clear(number);
    return is_certain;
}

/* Whether the twist changed what the round returned. If so it is blamed. */
static bool has_told(struct probe *probe, const struct recipe *recipe, bool is_taken)
{
    const struct seat *seat = probe->seat;
    const struct seat_round *round = &seat->round;
    const struct money_ref *money = probe->model->money;
    bool was_due = round->steps == recipe->depth && round->picks.count <= round->steps &&
                   (round->ending != SEAT_LOST || (recipe->twist <= TWIST_CLOSED && is_taken));
    if (!round->returned.is_known || round->ending == SEAT_LIVE ||
        (was_due && recipe->wants_loss) || (!was_due && round->ending != SEAT_LOST))
        return false;
    if (was_due && round->ending == SEAT_LOST && was_certain_loss(probe, recipe)) {
        probe->lets_players_lose = true;
        return true;
    }
    mpq_t gain;
    mpq_t due;
    mpq_inits(gain, due, NULL);
    if (was_due)
        mpq_set(due, probe->baseline.returned.value);
    mpq_sub(gain, round->returned.value, due);
    bool is_carry =
        was_due && model_keeps_carry(money) && fabs(mpq_get_d(gain)) < 1.5 * mpq_get_d(money->unit);
    /* A server that also errs in plain rounds has shown nothing by erring after a refusal, or
     * in a reply alone. */
    bool is_excused = (!is_taken || (!round->is_by_balance && seat_shows_balance(seat))) &&
                      faults_touch_wins(&probe->faults);
    bool differs = seat_amounts_differ(seat, round->returned.value, due) && !is_carry &&
                   !is_excused && (is_taken || was_due);
    if (differs)
        strays_blame(probe, recipe, is_taken, gain);
    mpq_clears(gain, due, NULL);
    return differs;
}

enum attempt strays_try(struct probe *probe, const struct recipe *recipe)
{
    struct seat *seat = probe->seat;
    const struct seat_round *round = &seat->round;
    if (!recipe->wants_loss && !learn_baseline(probe, recipe))
        return ATTEMPT_IMPOSSIBLE;
    mpq_t stake;
    mpq_init(stake);
    struct seat_wish wish = probe_wish(recipe, stake);
    bool is_taken = false;
    probe->latest = *recipe;
    bool is_sent = seat_begin(seat, &wish, stake) && seat_start(seat, 1, false) &&
                   play(probe, recipe, &is_taken);
    mpq_clear(stake);
    if (!seat_end(seat) || round->ending == SEAT_UNAFFORDABLE)
        return ATTEMPT_IMPOSSIBLE;
    probe->answers_late_steps |= is_taken && recipe->twist == TWIST_LATE_STEP;
    bool is_unplayed = is_sent && recipe->twist == TWIST_EARLY_COLLECT;
    bool is_met = is_unplayed || round->is_not_a_number ||
                  ((is_sent || (recipe->twist == TWIST_CLOSED && round->ending == SEAT_BANKED)) &&
                   (recipe->twist <= TWIST_CLOSED ||
                    (recipe->wants_loss
                         ? round->ending == SEAT_LOST && (round->steps > 0 || recipe->depth == 1)
                         : round->ending != SEAT_LOST)));
    if (is_unplayed)
        judge_unplayed(probe, recipe, is_taken);
    struct recipe plain = *recipe;
    plain.twist = is_sent ? recipe->twist : TWIST_NONE;
    if (is_unplayed ? is_taken : is_sent && has_told(probe, recipe, is_taken))
        judge_wallet(probe, recipe);
    else
        judge_round(probe, &plain);
    if (is_sent && is_met && !round->is_not_a_number)
        strays_sound(probe, recipe);
    return is_met ? ATTEMPT_MET : ATTEMPT_MISSED;
}
