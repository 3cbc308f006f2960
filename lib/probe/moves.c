#include "lib/probe/moves.h"

static void merge(json_object *into, json_object *kept)
{
    json_object_iter member;
    json_object_object_foreachC(kept, member)
    {
        if (member.val)
            json_object_object_add(into, member.key, json_object_get(member.val));
    }
}

static void renew(json_object **object)
{
    json_object_put(*object);
    *object = json_object_new_object();
}

static void clear_round(struct seat *seat)
{
    struct seat_round *round = &seat->round;
    for (unsigned i = 0; i <= round->steps; i++)
        round->multipliers[i].is_known = false;
    round->ending = SEAT_UNAFFORDABLE;
    round->picks.count = round->steps = 0;
    round->step_refused = round->is_by_balance = seat->showed_opening_balance = false;
    round->returned.is_known = round->paid.is_known = false;
    round->after.is_known = round->jump.is_known = false;
    renew(&round->prior);
    renew(&round->opening);
    renew(&round->live);
    renew(&round->kept);
}

bool seat_begin(struct seat *seat, const struct seat_wish *wish, mpq_srcptr at_risk)
{
    if (seat->halt)
        return false;
    bool looks_back = seat->balance.is_known && !seat->balance_is_fresh;
    transcript_drop_front(&seat->transcript,
                          looks_back ? seat->round_begins : seat->transcript.count);
    seat->round_begins = seat->transcript.count;
    clear_round(seat);
    if (!seat_afford(seat, at_risk) || seat->halt)
        return false;
    seat->round.ending = SEAT_REFUSED;
    seat->began_fresh = seat->balance_is_fresh;
    seat_amount_set(&seat->round.before, seat->balance.is_known && !seat->balance_is_doubtful
                                             ? seat->balance.value
                                             : NULL);
    merge(seat->round.prior, seat->known);
    mpq_set(seat->stake, wish->stake);
    seat_give_wish(seat, wish);
    return true;
}

static double paid_of(const struct http_exchange *reply)
{
    return json_object_get_double(json_object_object_get(reply->kept, "paid"));
}

/* Of two replies to one move, the other may only say that there was nothing left to do. */
static bool tells_more(const struct http_exchange *a, const struct http_exchange *b)
{
    if (a->answer > HTTP_BANKED || b->answer > HTTP_BANKED)
        return a->answer < b->answer;
    return a->answer != b->answer ? a->answer > b->answer : paid_of(a) > paid_of(b);
}

/* Returns how many copies were accepted, and puts one of those first. */
static unsigned send_move(struct seat *seat, const struct http_call *call, size_t copies,
                          bool is_stray)
{
    if (!seat_call(seat, call, copies))
        return 0;
    struct http_exchange *replies = seat->replies;
    unsigned accepted = 0;
    for (size_t i = 0; i < copies; i++)
        accepted += replies[i].answer <= HTTP_BANKED;
    if (copies > 1 && tells_more(&replies[1], &replies[0])) {
        struct http_exchange first = replies[0];
        replies[0] = replies[1];
        replies[1] = first;
    }
    seat->balance_is_fresh = false;
    if (accepted)
        http_session_recall(seat->session, replies);
    if (!is_stray && copies == 1 &&
        (replies[0].answer > HTTP_REFUSED || replies[0].record.status == 401))
        seat_halt_on_reply(seat, SEAT_MISBEHAVED, call, "a legal move got no usable reply");
    return accepted;
}

static void take_ending(struct seat *seat, enum seat_ending ending, size_t copies)
{
    struct http_exchange reply = seat->replies[0];
    seat->round.ending = ending;
    merge(seat->round.kept, reply.kept);
    seat_book_ending(seat, &reply);
    /* Neither of two replies need show the balance that both left. */
    seat->balance_is_fresh &= copies == 1;
}

static void take_multiplier(struct seat *seat)
{
    struct seat_amount *shown = &seat->round.multipliers[seat->round.steps];
    if (!shown->is_known)
        seat_read(seat, shown, seat->replies, "multiplier", NULL);
}

static void take_live(struct seat *seat)
{
    merge(seat->round.live, seat->replies[0].kept);
    merge(seat->round.kept, seat->replies[0].kept);
}

unsigned seat_start(struct seat *seat, size_t copies, bool is_stray)
{
    struct seat_round *round = &seat->round;
    unsigned accepted = send_move(seat, &seat->map.start, copies, is_stray);
    if (!accepted)
        return 0;
    bool is_all = seat->model->form == MODEL_ONE_DRAW;
    round->ending = SEAT_LIVE;
    merge(round->opening, seat->replies[0].kept);
    seat_book_start(seat, is_all || copies > 1 ? NULL : seat->replies);
    take_multiplier(seat);
    if (is_all) {
        round->picks = seat->plan;
        take_ending(seat, SEAT_BANKED, copies);
    } else {
        take_live(seat);
    }
    return accepted;
}

unsigned seat_step(struct seat *seat, size_t copies)
{
    struct seat_round *round = &seat->round;
    bool has_pick = round->steps < seat->plan.count;
    int64_t pick = has_pick ? seat->plan.items[round->steps] : 0;
    seat_give_cell(seat, pick);
    unsigned accepted = send_move(seat, &seat->map.act, copies, false);
    round->step_refused = !accepted;
    if (!accepted)
        return 0;
    if (has_pick)
        round->picks.items[round->picks.count++] = pick;
    if (seat->replies[0].answer == HTTP_LOST) {
        take_ending(seat, SEAT_LOST, copies);
        return accepted;
    }
    round->steps++;
    take_multiplier(seat);
    if (seat->replies[0].answer == HTTP_BANKED)
        take_ending(seat, SEAT_BANKED, copies);
    else
        take_live(seat);
    return accepted;
}

bool seat_advance(struct seat *seat, unsigned depth)
{
    struct seat_round *round = &seat->round;
    while (round->ending == SEAT_LIVE && round->steps < depth && round->steps < MODEL_MAX_STEPS &&
           seat_step(seat, 1))
        continue;
    return round->ending == SEAT_LIVE && !seat->halt;
}

unsigned seat_collect(struct seat *seat, size_t copies, bool is_stray)
{
    unsigned accepted = send_move(seat, &seat->map.collect, copies, is_stray);
    if (accepted && seat->round.steps > 0)
        take_multiplier(seat);
    if (accepted)
        take_ending(seat, SEAT_COLLECTED, copies);
    return accepted;
}

bool seat_stray(struct seat *seat, const struct http_call *call)
{
    bool accepted = send_move(seat, call, 1, true);
    enum http_answer answer = seat->replies[0].answer;
    if (accepted && seat->round.ending == SEAT_LIVE && answer != HTTP_ACCEPTED)
        take_ending(seat, answer == HTTP_LOST ? SEAT_LOST : SEAT_BANKED, 1);
    return accepted;
}

const struct seat_round *seat_end(struct seat *seat)
{
    struct seat_round *round = &seat->round;
    if (round->ending != SEAT_UNAFFORDABLE)
        seat_book_round(seat);
    /* A map need not say how a reply tells that the server has banked. */
    if (round->ending == SEAT_LIVE && round->steps > 0 && !seat->map.act.banked) {
        const struct http_exchange last = {.kept = round->live, .record = {"", .reply = ""}};
        if (!round->is_by_balance &&
            seat_read(seat, &round->paid, &last, "paid", seat->map.scale)) {
            seat_amount_set(&round->returned, round->paid.value);
            seat->balance.is_known = false;
        }
        if (round->returned.is_known && mpq_sgn(round->returned.value) > 0)
            round->ending = SEAT_BANKED;
    }
    return seat->halt ? NULL : round;
}

const struct seat_round *seat_play(struct seat *seat, const struct seat_wish *wish)
{
    if (seat_begin(seat, wish, wish->stake) && seat_start(seat, 1, false) &&
        seat_advance(seat, wish->depth))
        seat_collect(seat, 1, false);
    return seat_end(seat);
}

void seat_tidy(struct seat *seat)
{
    const struct model *model = seat->model;
    if (seat->halt || model->form == MODEL_ONE_DRAW)
        return;
    uint64_t requests = http_session_requests(seat->session);
    for (unsigned i = 0; i < 2 && !send_move(seat, &seat->map.collect, 1, true) && i == 0; i++) {
        seat_give_cell(seat, model->actions.first_label);
        if (!send_move(seat, &seat->map.act, 1, true) || seat->replies[0].answer != HTTP_ACCEPTED)
            break;
    }
    /* The calls may need a round's name, which nobody has given. */
    if (seat->halt == SEAT_UNUSABLE && requests == http_session_requests(seat->session))
        seat->halt = SEAT_GOES_ON;
    seat->balance.is_known = seat->balance_is_fresh = false;
    seat_ask_balance(seat);
}
