/* What a round returned, against what the rules pay. */
#include "lib/probe/run.h"

#include <math.h>

#define MOST_WINS_KEPT 3000
#define WINS_TO_CONFIRM 200
#define LEAST_SHOWN_DECIMALS 2
#define DISPLAY_TOLERANCE 1e-9

static double distance(mpq_srcptr a, mpq_srcptr b)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, a, b);
    double size = fabs(mpq_get_d(gap));
    mpq_clear(gap);
    return size;
}

/* JSON drops the zero of 1.10, and a display may round either way. */
bool shows_amount(const struct seat_amount *shown, mpq_srcptr exact)
{
    double place = pow(10, -fmax(shown->decimals, LEAST_SHOWN_DECIMALS));
    return distance(shown->value, exact) < place + DISPLAY_TOLERANCE * fabs(mpq_get_d(exact));
}

static bool is_unrounded(const struct money_ref *money, const struct paid_case *payout,
                         mpq_srcptr gross)
{
    return distance(payout->seen, gross) <= fmax(MODEL_UNROUNDED_UNITS * mpq_get_d(money->unit),
                                                 MODEL_UNROUNDED_SHARE * payout->wallet);
}

static void set_gross(mpq_ptr gross, const struct money_ref *money, const struct paid_case *payout)
{
    money_ref_at_multiplier(gross, payout->stake, payout->multiplier);
    money_ref_gross(money, gross, payout->stake, gross);
}

/* One draw that was not shown is taken to be the outcome that pays nearest to what was paid. */
static void guess_outcome(const struct probe *probe, struct course *course, mpq_srcptr seen)
{
    const struct model *model = probe->model;
    mpq_t paid;
    mpq_init(paid);
    double least = fabs(mpq_get_d(seen));
    course->state = MODEL_LOST;
    model_state state;
    for (size_t i = 0; (state = model->outcome(&course->round, MODEL_START, 0, i)) != MODEL_LOST;
         i++) {
        model->multiplier(&course->round, paid, state);
        model_paid(&course->round, paid, paid);
        if (distance(paid, seen) < least) {
            least = distance(paid, seen);
            course->state = state;
        }
    }
    mpq_clear(paid);
}

static void read_place(struct paid_case *payout, const struct probe *probe,
                       const struct course *course)
{
    const struct model *model = probe->model;
    const struct seat *seat = probe->seat;
    unsigned steps = seat->round.steps;
    model->multiplier(&course->round, payout->multiplier, course->state);
    if (model->form == MODEL_ONE_DRAW)
        return;
    if (!model->setting_names)
        payout->cell = (struct pay_cell){(uint8_t)course->round.setting, (uint8_t)steps};
    model->multiplier(&course->round, payout->previous, course->previous);
    if (model->steps_alike && model->has_choice(&course->round, course->state))
        model->multiplier(&course->round, payout->next,
                          course_step(&course->round, course->state, seat->plan.items[steps]));
}

static void copy_case(struct paid_case *to, const struct paid_case *from)
{
    to->cell = from->cell;
    to->wallet = from->wallet;
    mpq_set(to->stake, from->stake);
    mpq_set(to->multiplier, from->multiplier);
    mpq_set(to->previous, from->previous);
    mpq_set(to->next, from->next);
    mpq_set(to->carry, from->carry);
    mpq_set(to->exact, from->exact);
    mpq_set(to->seen, from->seen);
}

static void keep_win(struct till_roll *till, const struct paid_case *payout)
{
    if (till->count == MOST_WINS_KEPT)
        return;
    till->wins = memory_reserve(till->wins, &till->capacity, till->count + 1, sizeof *payout);
    paid_case_init(&till->wins[till->count]);
    copy_case(&till->wins[till->count++], payout);
}

void till_roll_clear(struct till_roll *till)
{
    for (size_t i = 0; i < till->count; i++)
        paid_case_clear(&till->wins[i]);
    free(till->wins);
    carry_clear(&till->carry);
}

/* Sets what the rules pay. The server's carry is known only as far as its payouts have shown it. */
static bool is_right(struct probe *probe, struct paid_case *payout, mpq_srcptr gross)
{
    const struct money_ref *money = probe->model->money;
    struct carry *carry = &probe->till.carry;
    money_ref_payout(money, payout->exact, payout->stake, payout->multiplier);
    if (money->balance_shows_carry)
        return is_unrounded(money, payout, payout->exact);
    if (!model_keeps_carry(money))
        return mpq_equal(payout->seen, payout->exact);
    mpq_t left;
    mpq_init(left);
    /* A top-up may be a reset, which clears the carry. */
    if (probe->till.top_ups != probe->seat->top_ups)
        carry_doubt(carry, money);
    probe->till.top_ups = probe->seat->top_ups;
    mpq_set(payout->carry, carry->best);
    mpq_set(left, carry->best);
    mpq_set_ui(payout->exact, 0, 1);
    money_ref_settle(money, payout->exact, left, gross);
    mpq_clear(left);
    if (!carry_follow_payout(carry, money, gross, payout->seen)) {
        carry_doubt(carry, money);
        return false;
    }
    mpq_set(payout->exact, payout->seen);
    return true;
}

/* The two house rules that change a payout. Neither takes from a player. */
static bool adopt_settlement(struct probe *probe, const struct recipe *recipe,
                             const struct paid_case *payout, mpq_srcptr gross)
{
    const struct money_ref *money = probe->model->money;
    const bool *is_settled = probe->house.is_settled;
    if (!is_settled[HOUSE_UNROUNDED] && !number_is_multiple(payout->seen, money->unit) &&
        is_unrounded(money, payout, gross))
        return house_adopt(probe, recipe, HOUSE_UNROUNDED, NULL);
    return !is_settled[HOUSE_MINIMUM] && mpq_equal(payout->seen, payout->stake) &&
           mpq_cmp(payout->exact, payout->stake) < 0 && probe->model->form != MODEL_ONE_DRAW &&
           house_adopt(probe, recipe, HOUSE_MINIMUM,
                       json_tokener_parse("{\"min_multiplier\":\"1\"}"));
}

static void count_edges(struct probe *probe, const struct paid_case *payout, mpq_srcptr gross)
{
    const struct money_ref *money = probe->model->money;
    const struct money_ref uncapped = model_without_cap(money);
    struct till_roll *till = &probe->till;
    mpq_t total;
    mpq_init(total);
    set_gross(total, &uncapped, payout);
    bool is_capped = !mpq_equal(total, gross);
    till->capped += is_capped;
    mpq_add(total, gross, payout->carry);
    mpq_div(total, total, money->unit);
    till->wholes += !is_capped && number_is_whole(total);
    till->ties += mpz_cmp_ui(mpq_denref(total), 2) == 0;
    mpq_clear(total);
}

static void explain(struct finding *finding, const struct probe *probe,
                    const struct paid_case *payouts, size_t count)
{
    if (probe->game->explain_payouts)
        probe->game->explain_payouts(finding, house_rules_in_force(probe), payouts, count);
}

/* The evidence is the likeliest case that is large enough to show its cause. */
static void report_payout(struct probe *probe, const struct recipe *recipe,
                          const struct course *course, const struct paid_case *payout)
{
    static const struct diagnosis unexplained = {"payout", "M8",
                                                 "The win is not what the rules pay."};
    bool is_high = mpq_cmp(payout->seen, payout->exact) > 0;
    struct finding told = {.diagnosis = unexplained,
                           .severity = is_high ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS,
                           .payment = payment_of(payout)};
    *(is_high ? &probe->till.high : &probe->till.low) += 1;
    if (probe->model->setting_names)
        model_add_setting(&told.payment->mode, probe->model, recipe->setting);
    explain(&told, probe, payout, 1);
    mpq_t reach;
    mpq_init(reach);
    probe->model->reach(&course->round, reach, course->state);
    double chance = mpq_get_d(reach);
    mpq_clear(reach);

    struct fault *fault = fault_find(probe, told.diagnosis.kind, told.severity);
    bool was_faint = fault && payment_is_faint(fault->told.payment);
    bool is_better =
        !fault || (was_faint == told.payment->faint ? chance > fault->chance : was_faint);
    if (fault)
        fault->occurrences++;
    else
        fault = fault_new(probe, recipe, &probe->seat->transcript);
    reach_add(&fault->reach, told.payment);
    if (is_better) {
        struct finding earlier = fault->told;
        fault_set_evidence(fault, probe, recipe, &probe->seat->transcript);
        copy_case(&fault->payout, payout);
        fault->chance = chance;
        fault->told = told;
        fault->told.house_rules = json_object_get(earlier.house_rules);
        told = earlier;
    }
    finding_free(&told);
}

/* A wallet in doubles adds dust to whatever it pays. */
static void sweep_dust(struct probe *probe, const struct recipe *recipe, mpq_ptr seen)
{
    static const struct diagnosis drifted = {
        "balance-drift", "D13",
        "The amount is off by a trace of a unit. Keep money as an integer count of units, not in "
        "floating point."};
    const struct money_ref *money = probe->model->money;
    mpq_t whole;
    mpq_init(whole);
    mpq_abs(whole, seen);
    money_ref_round(whole, whole, money->unit, MONEY_HALF_UP);
    if (mpq_sgn(seen) < 0)
        mpq_neg(whole, whole);
    if (!mpq_equal(whole, seen) && !seat_amounts_differ(probe->seat, whole, seen) &&
        !money->balance_shows_carry) {
        /* Until a win has been rounded, dust may be that of a wallet which keeps fractions. */
        if (probe->house.is_settled[HOUSE_UNROUNDED] || probe->is_replay)
            fault_add(probe, recipe, drifted, SEVERITY_DRIFT);
        mpq_set(seen, whole);
    }
    mpq_clear(whole);
}

static void judge_win(struct probe *probe, const struct recipe *recipe, const struct course *course,
                      struct paid_case *payout)
{
    mpq_t gross;
    mpq_init(gross);
    read_place(payout, probe, course);
    set_gross(gross, probe->model->money, payout);
    bool fits = is_right(probe, payout, gross);
    if (!fits && adopt_settlement(probe, recipe, payout, gross)) {
        set_gross(gross, probe->model->money, payout);
        fits = is_right(probe, payout, gross);
    }
    probe->house.is_settled[HOUSE_UNROUNDED] |=
        fits && seat_amounts_differ(probe->seat, gross, payout->seen);
    probe->house.is_settled[HOUSE_MINIMUM] |= fits && mpq_cmp(payout->seen, payout->stake) < 0;
    probe->till.compared++;
    probe->till.by_balance += probe->seat->round.is_by_balance;
    count_edges(probe, payout, gross);
    const struct model *model = probe->model;
    if (model->money->cap_mode == MONEY_CAP_CLOSE &&
        !model->has_choice(&course->round, course->state)) {
        double next = course_next_multiplier(&course->round, course->state,
                                             probe->seat->plan.items[probe->seat->round.steps]);
        probe->till.capped += stakes_at_cap(model->money, next) < mpq_get_d(payout->stake);
    }
    if (probe->seat->round.is_by_balance || !seat_shows_balance(probe->seat))
        keep_win(&probe->till, payout);
    if (!fits)
        report_payout(probe, recipe, course, payout);
    mpq_clear(gross);
}

static void judge_loss(struct probe *probe, const struct recipe *recipe,
                       const struct paid_case *payout)
{
    const struct diagnosis costly = {"loss-state", probe->model->log_words->rules.loss,
                                     "A lost round must cost its stake, no more and no less."};
    if (is_unrounded(probe->model->money, payout, payout->exact))
        return;
    struct text *figures = fault_add(
        probe, recipe, costly, mpq_sgn(payout->seen) > 0 ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS);
    fault_say(figures, "It returned ", payout->seen);
    fault_say(figures, " on a stake of ", payout->stake);
    fault_say(figures, ".", NULL);
}

static void judge_shown_win(struct probe *probe, const struct recipe *recipe,
                            const struct paid_case *payout)
{
    static const struct diagnosis misshown = {
        "paid-shown", "M8", "The win that the reply shows is not the one that the balance got."};
    const struct seat_amount *paid = &probe->seat->round.paid;
    if (!paid->is_known || !seat_amounts_differ(probe->seat, paid->value, payout->seen) ||
        !seat_amounts_differ(probe->seat, paid->value, payout->exact) ||
        (probe->model->money->settlement == MONEY_CARRY && shows_amount(paid, payout->seen)))
        return;
    /* Under a carry it may be the win before it is settled. */
    if (model_keeps_carry(probe->model->money) &&
        distance(paid->value, payout->seen) < mpq_get_d(probe->model->money->unit))
        return;
    struct text *figures = fault_add(probe, recipe, misshown, SEVERITY_DISPLAY);
    fault_say(figures, "It shows ", paid->value);
    fault_say(figures, " for ", payout->seen);
    fault_say(figures, ".", NULL);
}

void judge_payout(struct probe *probe, const struct recipe *recipe, struct course *course)
{
    const struct seat_round *round = &probe->seat->round;
    if (!round->returned.is_known) {
        probe->till.unseen++;
        carry_doubt(&probe->till.carry, probe->model->money);
        course->state = course->is_unsure ? MODEL_LOST : course->state;
        return;
    }
    struct paid_case payout;
    paid_case_init(&payout);
    mpq_set(payout.stake, course->round.stake);
    mpq_set(payout.seen, round->returned.value);
    payout.wallet = fabs(mpq_get_d(payout.seen));
    if (round->is_by_balance)
        payout.wallet = fmax(mpq_get_d(round->before.value), mpq_get_d(round->after.value));
    sweep_dust(probe, recipe, payout.seen);
    if (round->ending == SEAT_LOST && round->is_by_balance && mpq_sgn(payout.seen) > 0) {
        mpq_sub(payout.next, round->before.value, payout.stake);
        if (is_restored(probe->model->money, payout.next, payout.seen))
            mpq_set_ui(payout.seen, 0, 1);
    }
    if (mpq_sgn(payout.seen) > 0)
        mpq_set(course->paid, payout.seen);
    if (course->is_unsure)
        guess_outcome(probe, course, payout.seen);
    if (round->ending == SEAT_LOST || course->state == MODEL_LOST) {
        judge_loss(probe, recipe, &payout);
    } else {
        judge_win(probe, recipe, course, &payout);
        judge_shown_win(probe, recipe, &payout);
    }
    paid_case_clear(&payout);
}

/* The wins at the fault's own place come first, and then a sample of the rest. They are borrowed. */
static size_t gather(struct paid_case *list, const struct till_roll *till,
                     const struct paid_case *wrong)
{
    size_t count = 0;
    list[count++] = *wrong;
    for (size_t i = 0; i < till->count && count < WINS_TO_CONFIRM / 4; i++)
        if (mpq_equal(till->wins[i].multiplier, wrong->multiplier) &&
            !mpq_equal(till->wins[i].stake, wrong->stake))
            list[count++] = till->wins[i];
    size_t stride = till->count / (WINS_TO_CONFIRM - count) + 1;
    for (size_t i = 0; i < till->count; i += stride)
        if (!mpq_equal(till->wins[i].multiplier, wrong->multiplier))
            list[count++] = till->wins[i];
    return count;
}

void payouts_review(struct probe *probe)
{
    struct paid_case *list = memory_zeroed(WINS_TO_CONFIRM + 1, sizeof *list);
    for (size_t i = 0; i < probe->faults.count; i++) {
        struct fault *fault = &probe->faults.items[i];
        if (!fault->told.payment || fault->told.severity == SEVERITY_DRIFT)
            continue;
        text_clear(&fault->told.figures);
        explain(&fault->told, probe, list, gather(list, &probe->till, &fault->payout));
    }
    free(list);
}
