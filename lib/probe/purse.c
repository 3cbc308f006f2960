/* A seat's money: the balance as the server shows it, top-ups, and what has been lost. */
#include "lib/probe/moves.h"

#include <math.h>

#define DOUBLE_PRECISION 0x1p-46
#define STAKES_A_TOP_UP 3
/* Some wallets are credited a moment after the reply. */
#define CREDIT_WAIT 0.05
#define WAITS_FOR_ONE_CREDIT 3
#define MOST_VAIN_WAITS 2

void seat_amount_set(struct seat_amount *amount, mpq_srcptr value)
{
    amount->is_known = value;
    if (value)
        mpq_set(amount->value, value);
}

static mpq_srcptr value_of(const struct seat_amount *amount)
{
    return amount->is_known ? amount->value : NULL;
}

bool seat_amounts_differ(const struct seat *seat, mpq_srcptr a, mpq_srcptr b)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, a, b);
    double distance = fabs(mpq_get_d(gap));
    mpq_clear(gap);
    return distance >= MODEL_DUST * mpq_get_d(seat->model->money->unit) &&
           distance > DOUBLE_PRECISION * fabs(mpq_get_d(seat->balance.value));
}

bool seat_shows_balance(const struct seat *seat)
{
    return json_object_object_get_ex(seat->map.kept, "balance", NULL);
}

bool seat_can_fund(const struct seat *seat)
{
    return http_call_exists(&seat->map.fund) && !seat->fund_failed;
}

bool seat_take_balance(struct seat *seat, const struct http_exchange *reply, bool null_is_nan)
{
    json_object *value;
    if (!json_object_object_get_ex(reply->kept, "balance", &value) || (!value && !null_is_nan))
        return false;
    seat->balance_is_fresh = seat_read(seat, &seat->balance, reply, "balance", seat->map.scale);
    seat->balance_is_doubtful = false;
    seat->round.is_not_a_number |= !seat->balance_is_fresh && !seat->halt;
    return seat->balance_is_fresh;
}

void seat_ask_balance(struct seat *seat)
{
    const struct http_call *call = &seat->map.balance;
    if (!http_call_exists(call) || !seat_call(seat, call, 1))
        return;
    if (seat->replies[0].answer != HTTP_ACCEPTED)
        seat_halt_on_reply(seat, SEAT_MISBEHAVED, call, "no usable reply");
    else if (!seat_take_balance(seat, seat->replies, true) && !seat->halt &&
             !seat->round.is_not_a_number && http_call_keeps(call, "balance"))
        seat_halt_on_reply(seat, SEAT_MISBEHAVED, call, "nothing is at the path of \"balance\"");
}

static bool means(const struct seat *seat, mpq_ptr out, bool counts_on_fund)
{
    mpq_srcptr spend = seat->options->spend;
    bool by_balance = seat->balance.is_known && !(counts_on_fund && seat_can_fund(seat));
    if (spend)
        mpq_sub(out, spend, seat->loss);
    if (by_balance && (!spend || mpq_cmp(seat->balance.value, out) < 0))
        mpq_set(out, seat->balance.value);
    return spend || by_balance;
}

bool seat_means(const struct seat *seat, mpq_ptr out)
{
    return means(seat, out, true);
}

mpq_srcptr seat_loss(const struct seat *seat)
{
    return seat->loss;
}

/* A whole amount, which any test route takes. If it will not give that much, it is asked for less. */
static void top_up(struct seat *seat, mpq_srcptr needed)
{
    mpq_t amount;
    mpq_init(amount);
    for (unsigned times = STAKES_A_TOP_UP; times > 0; times /= STAKES_A_TOP_UP) {
        mpz_cdiv_q(mpq_numref(amount), mpq_numref(needed), mpq_denref(needed));
        mpz_mul_ui(mpq_numref(amount), mpq_numref(amount), times);
        seat_give_amount(seat, "amount", amount);
        if (!seat_call(seat, &seat->map.fund, 1))
            break;
        seat->fund_failed =
            seat->replies[0].record.status >= 400 || seat->replies[0].answer == HTTP_REFUSED;
        if (seat->fund_failed)
            continue;
        mpq_add(seat->funded, seat->funded, amount);
        seat->top_ups++;
        seat->balance.is_known = seat->balance_is_fresh = false;
        seat_take_balance(seat, seat->replies, false);
        seat_ask_balance(seat);
        break;
    }
    mpq_clear(amount);
}

static bool is_within_means(const struct seat *seat, mpq_srcptr amount, bool counts_on_fund)
{
    mpq_t most;
    mpq_init(most);
    bool is_within = !means(seat, most, counts_on_fund) || mpq_cmp(amount, most) <= 0;
    mpq_clear(most);
    return is_within;
}

bool seat_afford(struct seat *seat, mpq_srcptr amount)
{
    if (mpq_sgn(amount) <= 0)
        return true;
    if (!is_within_means(seat, amount, true))
        return false;
    /* With no balance to see, all that is staked and not won back is first paid in. */
    mpq_t left;
    mpq_init(left);
    mpq_sub(left, seat->funded, seat->loss);
    if (seat_can_fund(seat) &&
        mpq_cmp(seat->balance.is_known ? seat->balance.value : left, amount) < 0) {
        top_up(seat, amount);
        seat->fund_failed |= !is_within_means(seat, amount, false);
    }
    mpq_clear(left);
    return is_within_means(seat, amount, false);
}

/* A server may take the stake now, or only when the round ends. */
void seat_book_start(struct seat *seat, const struct http_exchange *reply)
{
    struct seat_round *round = &seat->round;
    mpq_sub(seat->balance.value, seat->balance.value, seat->stake);
    if (!reply || !seat_take_balance(seat, reply, true))
        return;
    if (!round->before.is_known) {
        seat->balance_is_fresh = false;
        seat->balance_is_doubtful = true;
        return;
    }
    seat->showed_opening_balance = true;
    seat->balance_is_fresh = false;
    if (!seat_amounts_differ(seat, seat->balance.value, round->before.value)) {
        mpq_sub(seat->balance.value, seat->balance.value, seat->stake);
        return;
    }
    mpq_add(round->jump.value, seat->balance.value, seat->stake);
    round->jump.is_known = seat_amounts_differ(seat, round->jump.value, round->before.value);
    mpq_sub(round->jump.value, round->jump.value, round->before.value);
}

void seat_book_ending(struct seat *seat, const struct http_exchange *reply)
{
    struct seat_round *round = &seat->round;
    seat_read(seat, &round->paid, reply, "paid", seat->map.scale);
    round->is_not_a_number |= json_is_not_finite(json_object_object_get(reply->kept, "paid"));
    if (round->ending == SEAT_LOST && !round->paid.is_known) {
        mpq_set_ui(round->paid.value, 0, 1);
        round->paid.is_known = true;
    }
    if (round->ending != SEAT_LOST) {
        seat->balance.is_known &= round->paid.is_known;
        mpq_add(seat->balance.value, seat->balance.value, round->paid.value);
    }
    seat_take_balance(seat, reply, round->ending == SEAT_COLLECTED);
}

static void reckon_return(struct seat *seat)
{
    struct seat_round *round = &seat->round;
    seat_amount_set(&round->after, seat->balance_is_fresh ? seat->balance.value : NULL);
    round->is_by_balance = round->before.is_known && round->after.is_known;
    seat_amount_set(&round->returned,
                    value_of(round->is_by_balance ? &round->after : &round->paid));
    if (!round->is_by_balance)
        return;
    mpq_sub(round->returned.value, round->returned.value, round->before.value);
    if (round->ending != SEAT_REFUSED)
        mpq_add(round->returned.value, round->returned.value, seat->stake);
    if (round->jump.is_known)
        mpq_sub(round->returned.value, round->returned.value, round->jump.value);
}

static bool awaits_credit(const struct seat *seat)
{
    const struct seat_round *round = &seat->round;
    return http_call_exists(&seat->map.balance) && !seat->halt && seat_round_is_won(round) &&
           round->is_by_balance && (!round->paid.is_known || mpq_sgn(round->paid.value) > 0) &&
           fabs(mpq_get_d(round->returned.value)) <
               MODEL_DUST * mpq_get_d(seat->model->money->unit) &&
           (round->paid.is_known || (seat->model->form != MODEL_ONE_DRAW && round->steps > 0));
}

static void await_credit(struct seat *seat)
{
    if (!awaits_credit(seat) || seat->vain_waits >= MOST_VAIN_WAITS)
        return;
    for (unsigned i = 0; i < WAITS_FOR_ONE_CREDIT && awaits_credit(seat); i++) {
        http_session_delay(seat->session, CREDIT_WAIT * (1 << 2 * i));
        seat_ask_balance(seat);
        reckon_return(seat);
    }
    *(awaits_credit(seat) ? &seat->vain_waits : &seat->late_credits) += 1;
}

void seat_book_round(struct seat *seat)
{
    struct seat_round *round = &seat->round;
    seat_ask_balance(seat);
    reckon_return(seat);
    await_credit(seat);
    /* With no balance between two rounds, what this one's own figures leave over is the last one's. */
    if (round->is_by_balance && !seat->began_fresh && !seat->showed_opening_balance &&
        round->paid.is_known &&
        seat_amounts_differ(seat, round->returned.value, round->paid.value)) {
        mpq_sub(round->jump.value, round->returned.value, round->paid.value);
        round->jump.is_known = true;
        mpq_set(round->returned.value, round->paid.value);
    }
    if (round->ending != SEAT_REFUSED)
        mpq_add(seat->loss, seat->loss, seat->stake);
    if (round->returned.is_known)
        mpq_sub(seat->loss, seat->loss, round->returned.value);
    if (round->jump.is_known)
        mpq_sub(seat->loss, seat->loss, round->jump.value);
}

void seat_book_loose(struct seat *seat, unsigned stakes, const struct seat_amount *net,
                     const struct seat_amount *paid)
{
    seat->balance.is_known = seat->balance_is_fresh;
    mpq_sub(seat->loss, seat->loss, net->is_known ? net->value : paid->value);
    for (unsigned i = 0; !net->is_known && i < stakes && mpq_sgn(seat->stake) > 0; i++)
        mpq_add(seat->loss, seat->loss, seat->stake);
}

void seat_reckon_loose(struct seat *seat, unsigned stakes, mpq_srcptr paid)
{
    mpq_add(seat->balance.value, seat->round.before.value, paid);
    for (unsigned i = 0; i < stakes; i++)
        mpq_sub(seat->balance.value, seat->balance.value, seat->stake);
    seat->balance.is_known = true;
}
