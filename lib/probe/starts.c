/* Starts that break the rules. Whatever they open is played out, and judged by the money. Such rounds
 * are no evidence on payouts or luck. */
#include "lib/probe/run.h"

#include <string.h>

struct loose {
    struct http_exchange
        starts[HTTP_MAX_COPIES]; /* those that were accepted; only what they kept */
    unsigned accepted;
    unsigned played;
    struct seat_amount paid;
    struct seat_amount net;  /* what it all did to the balance */
    struct seat_amount held; /* the balance just after the starts */
    bool are_twins;          /* the replies were the same */
};

static void take_starts(struct seat *seat, struct loose *loose, size_t copies)
{
    const struct http_exchange *replies = seat->replies;
    if (!seat_call(seat, &seat->map.start, copies))
        return;
    seat->balance_is_fresh = false;
    for (size_t i = 0; i < copies; i++)
        if (replies[i].answer <= HTTP_BANKED)
            loose->starts[loose->accepted++] =
                (struct http_exchange){.kept = json_object_get(replies[i].kept)};
    loose->are_twins = copies > 1 && strcmp(replies[0].record.reply, replies[1].record.reply) == 0;
}

static void take_ending(struct seat *seat, struct loose *loose, const struct http_exchange *reply)
{
    struct seat_amount paid;
    mpq_init(paid.value);
    if (reply->answer != HTTP_LOST && seat_read(seat, &paid, reply, "paid", seat->map.scale))
        mpq_add(loose->paid.value, loose->paid.value, paid.value);
    else if (reply->answer != HTTP_LOST)
        loose->paid.is_known = false;
    mpq_clear(paid.value);
    seat->balance_is_fresh = false;
    seat_take_balance(seat, reply, reply->answer == HTTP_ACCEPTED);
}

/* Returns whether the round is still live. */
static bool step(struct seat *seat, struct loose *loose, int64_t cell, bool *is_played)
{
    seat_give_cell(seat, cell);
    if (!seat_call(seat, &seat->map.act, 1) || seat->replies[0].answer > HTTP_BANKED)
        return true;
    *is_played = true;
    if (seat->replies[0].answer != HTTP_ACCEPTED)
        take_ending(seat, loose, seat->replies);
    return seat->replies[0].answer == HTTP_ACCEPTED;
}

static void play_out(struct probe *probe, struct loose *loose, const struct recipe *recipe,
                     unsigned index)
{
    struct seat *seat = probe->seat;
    const struct labelling board = probe->model->actions;
    bool is_played = probe->model->form == MODEL_ONE_DRAW;
    bool is_live = !is_played;
    http_session_recall(seat->session, &loose->starts[index]);
    if (is_played)
        take_ending(seat, loose, &loose->starts[index]);
    for (unsigned i = 0; is_live && recipe->twist == TWIST_OVERRUN && i <= recipe->depth; i++)
        is_live = step(seat, loose,
                       i % 2 ? (int64_t)(board.count + board.first_label + i) : -2 - (int64_t)i,
                       &is_played);
    if (is_live && !is_played)
        is_live = step(seat, loose, seat->plan.items[0], &is_played);
    bool is_collected = is_live && (is_played || index + 1 == loose->accepted) &&
                        seat_call(seat, &seat->map.collect, 1) &&
                        seat->replies[0].answer <= HTTP_BANKED;
    if (is_collected)
        take_ending(seat, loose, seat->replies);
    loose->played += is_played;
}

static void set_change(struct seat_amount *out, const struct seat *seat)
{
    out->is_known = seat->balance_is_fresh && seat->round.before.is_known;
    mpq_sub(out->value, seat->balance.value, seat->round.before.value);
}

static void play_all(struct probe *probe, struct loose *loose, const struct recipe *recipe)
{
    struct seat *seat = probe->seat;
    bool is_race = recipe->twist == TWIST_TWO_STARTS && loose->accepted > 1;
    /* Either may have been the later, and so hold the next round's commitment. */
    if (is_race && http_call_keeps(&seat->map.start, "commitment"))
        json_object_object_del(seat->known, "commitment");
    if (!is_race)
        seat_take_balance(seat, &loose->starts[loose->accepted - 1], false);
    if (recipe->twist == TWIST_TWO_STARTS || recipe->twist == TWIST_SECOND_START)
        seat_ask_balance(seat);
    set_change(&loose->held, seat);
    seat->balance_is_fresh = false;
    for (unsigned i = loose->accepted; i-- > 0;)
        play_out(probe, loose, recipe, i);
    seat->balance_is_fresh &= !is_race || probe->model->form != MODEL_ONE_DRAW;
    seat_ask_balance(seat);
    set_change(&loose->net, seat);
    seat_book_loose(seat, loose->accepted, &loose->net, &loose->paid);
    if (!loose->paid.is_known || mpq_sgn(loose->paid.value) != 0)
        carry_doubt(&probe->till.carry, probe->model->money);
}

/* How many stakes the balance was charged. False if that was not seen. */
static bool count_stakes(mpq_ptr charged, const struct probe *probe, const struct loose *loose)
{
    /* A server that books its wins wrongly would seem to charge wrongly. */
    bool by_end = loose->net.is_known && loose->paid.is_known &&
                  (mpq_sgn(loose->paid.value) == 0 || !faults_touch_wins(&probe->faults));
    if (by_end)
        mpq_sub(charged, loose->paid.value, loose->net.value);
    else
        mpq_neg(charged, loose->held.value);
    return by_end ||
           (loose->held.is_known && probe->model->form != MODEL_ONE_DRAW && mpq_sgn(charged) > 0);
}

static bool is_stakes(const struct seat *seat, mpq_srcptr amount, unsigned count)
{
    mpq_t stakes;
    mpq_init(stakes);
    mpq_set_ui(stakes, count, 1);
    mpq_mul(stakes, stakes, seat->stake);
    bool is_so = !seat_amounts_differ(seat, amount, stakes);
    mpq_clear(stakes);
    return is_so;
}

static void judge_two_starts(struct probe *probe, const struct recipe *recipe,
                             const struct loose *loose)
{
    const struct seat *seat = probe->seat;
    const struct model *model = probe->model;
    mpq_t charged;
    mpq_init(charged);
    struct model_round round = probe_round(probe, recipe, charged);
    bool restarts = model->leave(&round, MODEL_START, MODEL_RESTART) == MODEL_FORFEITED;
    enum house_way stated = restarts ? HOUSE_RESTART_FORFEITS : HOUSE_RESTART_REFUSED;
    bool is_in_turn = recipe->twist == TWIST_SECOND_START;
    bool is_seen = count_stakes(charged, probe, loose);
    bool took_one = is_seen && is_stakes(seat, charged, 1);
    bool took_two = is_seen && is_stakes(seat, charged, 2);
    /* A server that answers every move with the round's last state seems to play each again. */
    bool are_two =
        loose->played > 1 && (model->form == MODEL_ONE_DRAW || !probe->answers_late_steps);
    bool is_booked = (took_two && loose->accepted > 1) || (took_one && !are_two);
    /* Two replies alike may be one round, told twice. */
    bool is_in_doubt =
        (loose->are_twins && model->form == MODEL_ONE_DRAW) || (loose->played > 1 && !are_two);
    if (is_seen && !is_booked && !is_in_doubt) {
        mpq_sub(charged, seat->stake, charged);
        if (are_two || loose->accepted > 1)
            mpq_add(charged, charged, seat->stake);
        strays_blame(probe, recipe, loose->accepted > 1, charged);
    } else if (model->form == MODEL_ONE_DRAW || (!is_in_turn && probe->allows_many_rounds)) {
        /* Two rounds, each paid for. */
    } else if (are_two || (!is_in_turn && took_two && !restarts)) {
        probe->allows_many_rounds |= is_in_turn;
        strays_blame(probe, recipe, true, NULL);
    } else if (is_in_turn && (is_seen || loose->accepted < 2 || !seat_shows_balance(seat))) {
        bool forfeits = loose->accepted > 1 && (took_two || !is_seen);
        house_observe(probe, recipe, stated,
                      forfeits ? HOUSE_RESTART_FORFEITS : HOUSE_RESTART_REFUSED,
                      forfeits ? SEVERITY_ACCEPTS_ILLEGAL : SEVERITY_REFUSES_LEGAL);
    }
    probe->probed[recipe->twist] += is_seen;
    mpq_clear(charged);
}

/* A stake of 0 that moves no money is a demonstration round. */
static void judge_bad_start(struct probe *probe, const struct recipe *recipe,
                            const struct loose *loose)
{
    const struct seat *seat = probe->seat;
    bool has_moved = (loose->net.is_known && !is_stakes(seat, loose->net.value, 0)) ||
                     (loose->held.is_known && !is_stakes(seat, loose->held.value, 0)) ||
                     mpq_sgn(loose->paid.value) != 0;
    if (has_moved || (!loose->net.is_known && !loose->held.is_known && mpq_sgn(seat->stake) != 0))
        strays_blame(probe, recipe, true, NULL);
    probe->probed[recipe->twist]++;
}

/* Sets the stake, and what must be afforded. False if the twist cannot be played now. */
static bool choose_stake(const struct probe *probe, const struct recipe *recipe, mpq_ptr stake,
                         mpq_ptr at_risk)
{
    const struct seat *seat = probe->seat;
    const struct money_ref *money = probe->model->money;
    struct problem ignored;
    if (recipe->twist == TWIST_STAKE && number_read(at_risk, recipe->value, &ignored))
        mpq_set(stake, at_risk);
    mpq_abs(at_risk, stake);
    if (recipe->twist == TWIST_SECOND_START || recipe->twist == TWIST_TWO_STARTS)
        mpq_add(at_risk, at_risk, at_risk);
    if (recipe->twist != TWIST_OVERDRAFT)
        return true;
    if (!seat->balance.is_known || seat->balance_is_doubtful || mpq_sgn(seat->balance.value) < 0)
        return false;
    money_ref_round(stake, seat->balance.value, money->stake_step, MONEY_CEILING);
    mpq_add(stake, stake, money->stake_step);
    for (size_t i = 0; !money_ref_offers_stake(money, stake) && i < money->stake_count; i++)
        if (mpq_cmp(money->stakes[i], stake) > 0)
            mpq_set(stake, money->stakes[i]);
    mpq_add(at_risk, stake, seat->loss);
    bool may_spend = !seat->options->spend || mpq_cmp(at_risk, seat->options->spend) <= 0;
    mpq_set_ui(at_risk, 0, 1);
    return may_spend && money_ref_offers_stake(money, stake);
}

static void give_twist(struct probe *probe, const struct recipe *recipe)
{
    struct problem ignored;
    mpq_t number;
    mpq_init(number);
    if (recipe->twist == TWIST_STAKE && !number_read(number, recipe->value, &ignored))
        seat_give_text(probe->seat, "stake", recipe->value);
    if (recipe->twist == TWIST_SETTING || recipe->twist == TWIST_TARGET)
        seat_give_text(probe->seat,
                       recipe->twist == TWIST_TARGET ? "target" : model_setting_key(probe->model),
                       recipe->value);
    mpq_clear(number);
}

static enum attempt play(struct probe *probe, const struct recipe *recipe, struct loose *loose)
{
    struct seat *seat = probe->seat;
    bool are_two = recipe->twist == TWIST_SECOND_START || recipe->twist == TWIST_TWO_STARTS;
    give_twist(probe, recipe);
    take_starts(seat, loose, 1 + (recipe->twist == TWIST_TWO_STARTS));
    if (recipe->twist == TWIST_SECOND_START && loose->accepted)
        take_starts(seat, loose, 1);
    if (loose->accepted)
        play_all(probe, loose, recipe);
    else
        seat_end(seat);
    if (seat->halt)
        return ATTEMPT_IMPOSSIBLE;
    judge_wallet(probe, recipe);
    if (seat->round.is_not_a_number || recipe->twist == TWIST_OVERRUN)
        return ATTEMPT_MET;
    if (!loose->accepted && seat->round.is_by_balance &&
        !is_stakes(seat, seat->round.returned.value, 0))
        strays_blame(probe, recipe, false, seat->round.returned.value);
    if (loose->accepted)
        (are_two ? judge_two_starts : judge_bad_start)(probe, recipe, loose);
    /* Two draws at once, each with a balance of its own, leave the true one to the next round. */
    bool is_open_book = probe->model->form == MODEL_ONE_DRAW && are_two && !loose->are_twins &&
                        !loose->net.is_known;
    if (is_open_book && loose->accepted && loose->paid.is_known && seat->round.before.is_known)
        seat_reckon_loose(seat, loose->accepted, loose->paid.value);
    if (!loose->accepted || is_open_book)
        strays_sound(probe, recipe);
    return loose->accepted || !are_two ? ATTEMPT_MET : ATTEMPT_MISSED;
}

enum attempt starts_try(struct probe *probe, const struct recipe *recipe)
{
    struct loose loose = {.paid.is_known = true};
    enum attempt attempt = ATTEMPT_IMPOSSIBLE;
    mpq_t stake;
    mpq_t at_risk;
    mpq_inits(stake, at_risk, loose.paid.value, loose.net.value, loose.held.value, NULL);
    struct seat_wish wish = probe_wish(recipe, stake);
    probe->latest = *recipe;
    if (choose_stake(probe, recipe, stake, at_risk) && seat_begin(probe->seat, &wish, at_risk))
        attempt = play(probe, recipe, &loose);
    for (unsigned i = 0; i < loose.accepted; i++)
        json_object_put(loose.starts[i].kept);
    mpq_clears(stake, at_risk, loose.paid.value, loose.net.value, loose.held.value, NULL);
    return attempt;
}
