/* The values that a player supplies to a map. */
#include "lib/io/format.h"
#include "lib/probe/moves.h"

#include <string.h>

#define CELL_TRIES 200
#define MODE_PREFIX "mode."

/* {"8-low": {"rows": 8}} gives ${mode.rows}. Every mode has the keys of the first. */
static bool read_modes(struct seat *seat, size_t count, struct problem *problem)
{
    const char *const *names = seat->model->setting_names;
    json_object_iter member;
    if (!names)
        return problem_set(problem, "this game has none; leave the key out");
    json_object *first = json_member(seat->modes, names[0]);
    for (; *names; names++) {
        json_object *values = json_member(seat->modes, *names);
        if (!json_object_is_type(values, json_type_object))
            return problem_set(problem, "give the values of \"%.60s\", as in {\"rows\": 8}",
                               *names);
        json_object_object_foreachC(first, member)
        {
            if (!json_object_object_get(values, member.key))
                return problem_set(problem, "%.60s: give \"%.60s\"", *names, member.key);
        }
    }
    json_object_object_foreachC(first, member)
    {
        if (count + 1 == SEAT_MOST_WORDS)
            return problem_set(problem, "a mode has too many values");
        format_into(seat->mode_names[count], sizeof *seat->mode_names, MODE_PREFIX "%s",
                    member.key);
        seat->givens[count] = seat->mode_names[count];
        count++;
    }
    return true;
}

bool seat_choose_words(struct seat *seat, json_object *file, struct problem *problem)
{
    const struct model *model = seat->model;
    const char *const facts[] = {"balance", "paid",        "multiplier",
                                 "round",   "server_seed", "client_seed",
                                 "nonce",   "commitment",  model->words->draw.one};
    const char *const givens[] = {"stake", "amount", "client_seed", "uuid",
                                  model_setting_key(model)};
    const char *const of_form[][4] = {[MODEL_BOARD] = {"cell", "row", "column", "step"},
                                      [MODEL_STEPS] = {"cell", "step"},
                                      [MODEL_ONE_DRAW] = {"target", "picks"}};
    memcpy(seat->facts, facts, sizeof facts);
    memcpy(seat->givens, givens, sizeof givens);
    memcpy(seat->givens + COUNT_OF(givens), of_form[model->form], sizeof *of_form);
    seat->words = (struct http_words){model->log_words->game,
                                      model->form == MODEL_ONE_DRAW ? NULL : model->words->act.one,
                                      seat->givens, seat->facts};
    size_t count = 0;
    while (seat->givens[count])
        count++;
    seat->modes = json_member(file, "modes");
    return !seat->modes || read_modes(seat, count, problem);
}

void seat_give_text(struct seat *seat, const char *name, const char *text)
{
    struct problem ignored;
    mpq_t number;
    mpq_init(number);
    bool is_number = !strchr(text, '/') && number_read(number, text, &ignored);
    http_session_give(seat->session, name,
                      is_number ? json_object_new_double_s(0, text) : json_object_new_string(text));
    mpq_clear(number);
}

void seat_give_amount(struct seat *seat, const char *name, mpq_srcptr amount)
{
    struct text text = {0};
    mpq_t scaled;
    mpq_init(scaled);
    mpq_div(scaled, amount, seat->map.scale);
    text_add_exact(&text, scaled);
    seat_give_text(seat, name, text.bytes);
    mpq_clear(scaled);
    text_free(&text);
}

static void give_integer(struct seat *seat, const char *name, int64_t number)
{
    http_session_give(seat->session, name, json_object_new_int64(number));
}

void seat_give_cell(struct seat *seat, int64_t label)
{
    const struct model *model = seat->model;
    give_integer(seat, "cell", label);
    if (model->form != MODEL_ONE_DRAW)
        give_integer(seat, "step", seat->round.steps + 1);
    if (model->columns == 0)
        return;
    int64_t first = model->actions.first_label;
    int64_t column = ((label - first) % model->columns + model->columns) % model->columns;
    give_integer(seat, "row", (label - first - column) / model->columns + first);
    give_integer(seat, "column", column + first);
}

static void shuffle_board(struct seat *seat)
{
    struct labels *plan = &seat->plan;
    for (plan->count = 0; plan->count < seat->model->actions.count; plan->count++) {
        size_t other = random_below(&seat->random, plan->count + 1);
        plan->items[plan->count] = plan->items[other];
        plan->items[other] = (int64_t)(plan->count + seat->model->actions.first_label);
    }
}

static bool plan_suits(const struct seat *seat, struct model_round round)
{
    struct problem ignored;
    round.picks = &seat->plan;
    return seat->model->check_picks(&round, (unsigned)seat->plan.count, &ignored);
}

/* The model only says whether picks suit a round, so they are found by trial. */
static void vary_pick(struct seat *seat, const struct model_round *round, size_t index)
{
    int64_t earlier = seat->plan.items[index];
    for (unsigned i = 0; i < CELL_TRIES; i++) {
        seat->plan.items[index] = (int64_t)random_below(&seat->random, MODEL_MAX_ACTIONS >> i % 5);
        if (plan_suits(seat, *round))
            return;
    }
    seat->plan.items[index] = earlier;
}

static void choose_free_picks(struct seat *seat, const struct model_round *round, unsigned depth)
{
    struct labels *plan = &seat->plan;
    const struct model *model = seat->model;
    plan->count = 0;
    if (model->form == MODEL_STEPS && http_call_uses(&seat->map.act, "cell"))
        while (plan->count <= depth && plan->count < MODEL_MAX_STEPS) {
            plan->items[plan->count] = (int64_t)plan->count;
            vary_pick(seat, round, plan->count++);
        }
    if (model->form != MODEL_ONE_DRAW || !http_call_uses(&seat->map.start, "picks"))
        return;
    for (; !plan_suits(seat, *round) && plan->count < MODEL_MAX_STEPS; plan->count++)
        plan->items[plan->count] = (int64_t)plan->count + 1;
    for (size_t i = 0; i < plan->count; i++)
        vary_pick(seat, round, i);
}

/* Of "under 49.5", the number. */
static void give_target(struct seat *seat, const struct model_round *round)
{
    struct text text = {0};
    if (round->target)
        seat->model->targets->add(&text, round);
    const char *space = strrchr(text_string(&text), ' ');
    seat_give_text(seat, "target", space ? space + 1 : round->target ? text.bytes : "0");
    text_free(&text);
}

void seat_give_wish(struct seat *seat, const struct seat_wish *wish)
{
    const struct model *model = seat->model;
    const struct model_round round = {model,        wish->setting,      wish->stake,
                                      wish->target, wish->target_place, NULL};
    seat_give_amount(seat, "stake", wish->stake);
    http_session_give(seat->session, model_setting_key(model),
                      model->setting_names
                          ? json_object_new_string(model->setting_names[wish->setting])
                          : json_object_new_int64(wish->setting));
    for (size_t i = 0; model->setting_names && seat->givens[i]; i++)
        if (*seat->mode_names[i])
            http_session_give(seat->session, seat->givens[i],
                              json_object_get(json_object_object_get(
                                  json_member(seat->modes, model->setting_names[wish->setting]),
                                  seat->givens[i] + strlen(MODE_PREFIX))));
    if (wish->picks && wish->picks->count)
        seat->plan = *wish->picks;
    else if (model->form == MODEL_BOARD)
        shuffle_board(seat);
    else
        choose_free_picks(seat, &round, wish->depth);
    if (model->form != MODEL_ONE_DRAW)
        return;
    json_object *picks = json_object_new_array();
    for (size_t i = 0; i < seat->plan.count; i++)
        json_object_array_add(picks, json_object_new_int64(seat->plan.items[i]));
    http_session_give(seat->session, "picks", picks);
    give_target(seat, &round);
}
