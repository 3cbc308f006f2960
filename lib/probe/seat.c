/* Taking a seat, and leaving it. */
#include "lib/io/file.h"
#include "lib/io/format.h"
#include "lib/probe/moves.h"

#include <inttypes.h>

static void for_each_number(struct seat *seat, void (*visit)(mpq_ptr))
{
    struct seat_round *round = &seat->round;
    mpq_ptr numbers[] = {seat->balance.value, seat->loss,         seat->funded,
                         seat->stake,         round->paid.value,  round->returned.value,
                         round->before.value, round->after.value, round->jump.value};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        visit(numbers[i]);
    for (size_t i = 0; i < COUNT_OF(round->multipliers); i++)
        visit(round->multipliers[i].value);
}

static bool read_map(struct seat *seat, struct problem *problem)
{
    const char *path = seat->options->map;
    const struct http_map *map = &seat->map;
    json_object *file = json_read_file(path, problem);
    if (!file)
        return false;
    if (!seat_choose_words(seat, file, problem)) {
        json_object_put(file);
        return problem_at(problem, "%s: modes", file_name(path));
    }
    bool read = http_map_read(&seat->map, file, &seat->words, problem);
    const char *scheme = json_object_get_string(json_member(file, "scheme"));
    seat->scheme = SEED_NO_SCHEME;
    if (read && scheme && !seed_scheme_read(&seat->scheme, scheme, problem))
        read = problem_at(problem, "scheme");
    if (read && !seat_shows_balance(seat) && !json_object_object_get_ex(map->kept, "paid", NULL))
        read =
            problem_set(problem, "no call keeps \"paid\" or \"balance\", so there is no money to "
                                 "judge; add one, as in \"keep\": {\"paid\": \"payout\"}");
    if (read && seat->words.act && !map->act.lost)
        read = problem_set(problem,
                           "%s: say how a reply tells of a loss, as in \"lost\": "
                           "{\"status\": \"busted\"}",
                           seat->words.act);
    return read || problem_at(problem, "%s", file_name(path));
}

/* A form answers with a page or a redirect. A sign-up may be refused where the log-in after it is
 * not, as the player is there from an earlier run. */
static void log_in(struct seat *seat)
{
    const struct http_calls *setup = &seat->map.setup;
    for (size_t i = 0; i < setup->count && seat_call(seat, &setup->items[i], 1); i++) {
        const struct http_exchange *reply = seat->replies;
        bool refused = reply->answer == HTTP_REFUSED || reply->record.status >= 400;
        if (refused &&
            (i + 1 == setup->count || reply->record.status >= 500 || reply->record.status == 401))
            seat_halt_on_reply(seat, SEAT_UNUSABLE, &setup->items[i], "it was refused");
        else if (!refused)
            seat_take_balance(seat, reply, false);
    }
    /* A later call may have paid a bonus in. */
    seat->balance.is_known &=
        setup->count && http_call_keeps(&setup->items[setup->count - 1], "balance");
    seat->balance_is_fresh &= seat->balance.is_known;
    seat_ask_balance(seat);
    if (seat->round.is_not_a_number && !seat->halt) {
        seat->halt = SEAT_UNUSABLE;
        problem_set(&seat->problem, "the balance is NaN or null before any play; reset the player");
    }
    seat->log_in = seat->transcript;
    seat->transcript = (struct transcript){0};
}

struct seat *seat_open(const struct model *model, const struct seat_options *options,
                       struct problem *problem)
{
    struct seat *seat = memory_zeroed(1, sizeof *seat);
    seat->model = model;
    seat->options = options;
    seat->random.state = options->seed;
    seat->known = json_object_new_object();
    for_each_number(seat, mpq_init);
    if (read_map(seat, problem))
        seat->session = http_session_open(&seat->map, &options->http, problem);
    if (seat->session) {
        format_into(seat->client_seed, sizeof seat->client_seed, "c%015" PRIx64,
                    random_next(&seat->random) >> 4);
        http_session_give(seat->session, "client_seed", json_object_new_string(seat->client_seed));
        if (options->explains)
            http_session_explain(seat->session);
        log_in(seat);
        if (!seat->halt)
            return seat;
        seat_explain_halt(seat, problem);
    }
    seat_close(seat);
    return NULL;
}

json_object *seat_finish(struct seat *seat)
{
    const struct http_calls *finish = &seat->map.finish;
    json_object_put(seat->known);
    seat->known = json_object_new_object();
    for (size_t i = 0; i < finish->count && seat_call(seat, &finish->items[i], 1); i++)
        continue;
    return json_object_get(seat->known);
}

void seat_close(struct seat *seat)
{
    if (!seat)
        return;
    json_object *objects[] = {seat->known, seat->round.prior, seat->round.opening, seat->round.live,
                              seat->round.kept};
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        json_object_put(objects[i]);
    for (size_t i = 0; i < HTTP_MAX_COPIES; i++)
        http_exchange_free(&seat->replies[i]);
    transcript_free(&seat->log_in);
    transcript_free(&seat->transcript);
    http_session_close(seat->session);
    http_map_free(&seat->map);
    for_each_number(seat, mpq_clear);
    free(seat);
}
