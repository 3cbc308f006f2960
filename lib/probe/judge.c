/* A round that was legal in effect, held to the model: how it began and ended, and what it showed. */
#include "lib/probe/run.h"

#include <math.h>

model_state course_step(const struct model_round *round, model_state state, int64_t label)
{
    const struct model *model = round->model;
    unsigned action = model->form == MODEL_BOARD ? (unsigned)label - model->actions.first_label : 0;
    return model->outcome(round, state, action, 0);
}

double course_next_multiplier(const struct model_round *round, model_state state, int64_t label)
{
    model_state next =
        round->model->form == MODEL_ONE_DRAW ? MODEL_LOST : course_step(round, state, label);
    if (next == MODEL_LOST)
        return 0;
    mpq_t number;
    mpq_init(number);
    round->model->reach(round, number, next);
    if (mpq_sgn(number) > 0)
        round->model->multiplier(round, number, next);
    double multiplier = mpq_get_d(number);
    mpq_clear(number);
    return multiplier;
}

bool is_restored(const struct money_ref *money, mpq_srcptr from, mpq_srcptr gain)
{
    struct money_wallet wallet;
    money_ref_wallet_init(money, &wallet);
    bool fits = money_ref_reset(money, &wallet, from) && money_ref_restore(money, &wallet);
    mpq_sub(wallet.balance, wallet.balance, from);
    fits = fits && mpq_equal(wallet.balance, gain);
    money_ref_wallet_clear(&wallet);
    return fits;
}

void judge_wallet(struct probe *probe, const struct recipe *recipe)
{
    static const struct diagnosis not_a_number = {
        "not-a-number", "D13",
        "The balance or a win is NaN, infinite or null: look for a division by zero or a missing "
        "entry. No test of funds holds against NaN."};
    static const struct diagnosis jumped = {
        "balance-jump", "M3, M8",
        "The balance does not follow from the stakes and the wins: a start takes another amount "
        "than "
        "its stake, or the round before was not booked as its reply said. Nobody else may use the "
        "player during a run."};
    const struct seat_round *round = &probe->seat->round;
    bool has_suspect = probe->suspect.twist;
    if (round->is_not_a_number) {
        fault_add(probe, has_suspect ? &probe->suspect : recipe, not_a_number, SEVERITY_OVERPAYS);
        probe->ending = PROBE_HALT;
    }
    if (!round->jump.is_known ||
        is_restored(probe->model->money, round->before.value, round->jump.value))
        return;
    /* A server that books plain wins wrongly has shown nothing by a twisted one. */
    if (has_suspect) {
        if (!faults_touch_wins(&probe->faults))
            strays_blame(probe, &probe->suspect, true, round->jump.value);
        return;
    }
    struct text *figures =
        fault_add(probe, recipe, jumped,
                  mpq_sgn(round->jump.value) > 0 ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS);
    fault_say(figures, "It is off by ", round->jump.value);
    fault_say(figures, ".", NULL);
}

/* With no balance to see, the cause may be a want of funds. */
static void judge_refusal(struct probe *probe, const struct recipe *recipe)
{
    const struct diagnosis refused = {"start-refused", probe->model->log_words->rules.start,
                                      "A start is refused, though the rules offer its setting and "
                                      "its stake, and the balance covers it."};
    struct seat *seat = probe->seat;
    double stake = mpq_get_d(seat->stake);
    if (seat->round.is_by_balance &&
        seat_amounts_differ(seat, seat->round.before.value, seat->round.after.value))
        strays_blame(probe, recipe, false, seat->round.returned.value);
    const struct transcript *said = &seat->transcript;
    const struct http_record *start =
        &said->items[said->count - 1 - http_call_exists(&seat->map.balance)];
    problem_set(&probe->refusal, "%.300s got %ld %s", start->request, start->status, start->reply);
    if (!probe->rounds && !probe->has_tidied) {
        probe->has_tidied = true;
        seat_tidy(seat);
        return;
    }
    if (stake <= fmax(probe->aim.greatest_stake / 2, mpq_get_d(probe->model->money->stakes[0])) &&
        !aim_was_won(probe, recipe->setting, 1))
        aim_close_spots(probe, recipe->setting, 1);
    if (seat->round.before.is_known) {
        fault_add(probe, recipe, refused, SEVERITY_REFUSES_LEGAL);
    } else {
        probe_note_gap(probe,
                       "Some starts were refused. With no balance to see, that was taken for a "
                       "want of funds.");
        probe->aim.ceiling = stake;
    }
    seat_tidy(seat);
}

/* A server may show the multiplier before or after its rounding and the cap, or what was paid over
 * the stake. */
static void judge_multiplier(struct probe *probe, const struct recipe *recipe,
                             const struct course *course, const struct seat_amount *shown)
{
    static const struct diagnosis wrong = {"value", "M4, M5",
                                           "The multiplier shown is not the rules'."};
    const struct model_round *round = &course->round;
    if (!shown->is_known)
        return;
    mpq_t exact;
    mpq_t other;
    mpq_inits(exact, other, NULL);
    probe->model->multiplier(round, exact, course->state);
    bool fits = shows_amount(shown, exact);
    for (unsigned form = 0; !fits && form < 3; form++) {
        const struct money_ref uncapped = model_without_cap(probe->model->money);
        money_ref_at_multiplier(other, round->stake, exact);
        money_ref_gross(form ? probe->model->money : &uncapped, other, round->stake, other);
        if (form == 2)
            model_paid(round, other, exact);
        mpq_div(other, other, round->stake);
        fits = shows_amount(shown, other);
    }
    if (!fits) {
        struct text *figures = fault_add(probe, recipe, wrong, SEVERITY_DISPLAY);
        fault_say(figures, "It shows ", shown->value);
        fault_say(figures, " for ", exact);
        fault_say(figures, ".", NULL);
    }
    mpq_clears(exact, other, NULL);
}

static void judge_ending(struct probe *probe, const struct recipe *recipe,
                         const struct course *course)
{
    const struct model *model = probe->model;
    const struct seat_round *round = &probe->seat->round;
    const struct diagnosis stuck = {
        "collect-refused", model->log_words->rules.collect,
        "A collect is refused after a safe step. If the server had banked "
        "the round, the map's \"banked\" does not say so."};
    if (round->ending == SEAT_LIVE && round->steps > 0)
        fault_add(probe, recipe, stuck, SEVERITY_REFUSES_LEGAL);
    if (model->form == MODEL_ONE_DRAW || round->ending == SEAT_LOST)
        return;
    if (!model->has_choice(&course->round, course->state)) {
        /* With no `banked` to go by, a collect that changes nothing looks like one that pays. */
        if (round->ending != SEAT_LIVE &&
            (probe->seat->map.act.banked || round->ending == SEAT_BANKED ||
             !json_object_object_get(round->live, model->words->draw.one)))
            house_observe(probe, recipe, model->banks_itself ? HOUSE_BANKS : HOUSE_WAITS,
                          round->ending == SEAT_BANKED ? HOUSE_BANKS : HOUSE_WAITS,
                          model->banks_itself ? SEVERITY_ACCEPTS_ILLEGAL : SEVERITY_REFUSES_LEGAL);
    } else if (round->step_refused || round->ending == SEAT_BANKED) {
        house_meet_limit(probe, recipe);
    }
}

static bool is_the_case(const struct recipe *recipe, const struct seat_round *round,
                        const struct course *course)
{
    if (course->round.model->form == MODEL_ONE_DRAW)
        return recipe->wants_loss ? course->state == MODEL_LOST
               : recipe->outcome  ? course->state == recipe->outcome
                                  : course->state != MODEL_LOST;
    return recipe->wants_loss == (round->ending == SEAT_LOST);
}

bool judge_round(struct probe *probe, const struct recipe *wished)
{
    struct seat *seat = probe->seat;
    const struct seat_round *round = &seat->round;
    struct recipe recipe = *wished;
    recipe.wants_loss = round->ending == SEAT_LOST;
    judge_wallet(probe, &recipe);
    if (round->is_not_a_number)
        return true;
    if (round->ending == SEAT_REFUSED) {
        judge_refusal(probe, wished);
        return fault_find(probe, "start-refused", SEVERITY_REFUSES_LEGAL);
    }
    mpq_t stake;
    mpq_init(stake);
    struct course course = {probe_round(probe, &recipe, stake), .state = MODEL_START};
    mpq_init(course.paid);
    struct text draw = {0};
    course.round.picks = round->picks.count ? &round->picks : NULL;
    probe->rounds++;
    for (unsigned i = 0; i < round->steps; i++) {
        course.previous = course.state;
        course.state = course_step(&course.round, course.state, round->picks.items[i]);
        if (round->ending != SEAT_LOST)
            judge_multiplier(probe, &recipe, &course, &round->multipliers[i + 1]);
    }
    judge_draw(probe, &recipe, &course, &draw);
    if (probe->model->form == MODEL_ONE_DRAW && !course.is_unsure) {
        recipe.wants_loss = course.state == MODEL_LOST;
        recipe.outcome = recipe.wants_loss ? 0 : course.state;
        if (!recipe.wants_loss)
            judge_multiplier(probe, &recipe, &course, &round->multipliers[0]);
    }
    if (round->ending != SEAT_LIVE) {
        judge_payout(probe, &recipe, &course);
        diary_add(probe, &recipe, &course, text_string(&draw));
        aim_note(probe, wished, &course);
    }
    bool is_met = is_the_case(wished, round, &course);
    bool is_live = round->ending == SEAT_LIVE;
    course.round.model = probe->model;
    judge_ending(probe, &recipe, &course);
    if (is_live) {
        seat_tidy(seat);
        carry_doubt(&probe->till.carry, probe->model->money);
    }
    text_free(&draw);
    mpq_clears(stake, course.paid, NULL);
    return is_met;
}
