/* search RUNS SEED OPS WHEN HOLDS [RULES]: looks for a history that breaks an invariant, in the play
 * that the fuzz targets generate, and prints the shortest as JSON. OPS has a bit for each mines_op.
 * Without RULES it tries the published game, and then generated rules. */
#include "fuzz/mines/generate/events.h"
#include "fuzz/mines/generate/generate.h"
#include "fuzz/mines/invariant/formula.h"
#include "lib/harness/protocol.h"

#include <stdio.h>
#include <stdlib.h>

/* Shrinking removes commands but changes none, so another history may shrink further. */
#define HISTORIES_SHRUNK 40
#define MOST_COMMANDS 120

struct search {
    uint64_t ops;
    struct formula *when;
    struct formula *holds;
    struct random random;
    uint64_t commands;
    uint64_t cases; /* the commands that the invariant speaks of */
    unsigned found;
    size_t shortest;
    json_object *result;
};

/* The reference is played against itself, only to steer the generator. */
static const struct control itself = {.subject = &mines_reference_subject};
static const struct differential generator = {
    .game = &mines_game,
    .max_commands = MOST_COMMANDS,
    .events = mines_events,
    .event_count = MINES_EVENT_COUNT,
    .control = &itself,
};

/* Plays from the start, and returns how many commands it takes to break the invariant, or 0. */
static size_t replay(struct search *search, struct mines_session *session,
                     const struct script *script, json_object *values)
{
    struct mines_ref_game before;
    mines_ref_game_init(&session->ref, &before);
    mines_ref_game_copy(&session->game, &before);
    size_t length = 0;
    for (size_t i = 0; i < script->count && !length; i++) {
        const struct mines_command *command = script_at(script, i);
        mines_ref_game_copy(&before, &session->game);
        struct transition step = {&session->ref, &before, &session->game,
                                  mines_session_play(session, command)};
        bool applies = (search->ops >> command->op & 1) && formula_holds(search->when, &step);
        search->commands += !search->found;
        search->cases += applies && !search->found;
        if (applies && !formula_holds(search->holds, &step))
            length = i + 1;
        if (length && values)
            json_add_formula_values(values, search->holds, &step);
    }
    mines_ref_game_clear(&before);
    return length;
}

/* Until no run of commands can be left out. */
static void shrink(struct search *search, struct mines_session *session, struct script *script)
{
    struct script trial = {.game = script->game, .rules = script->rules};
    for (size_t run = script->count - 1; run > 0; run--) {
        for (size_t first = 0; first + run < script->count; first++) {
            trial.count = 0;
            script_add_range(&trial, script, 0, first);
            script_add_range(&trial, script, first + run, script->count);
            size_t length = replay(search, session, &trial, NULL);
            if (length) {
                script->count = 0;
                script_add_range(script, &trial, 0, length);
                run = length;
                break;
            }
        }
    }
    script_free(&trial);
}

static void keep(struct search *search, struct mines_session *session, const struct script *script)
{
    struct text requests = {0};
    load_request_write(&requests, &mines_game, script->rules);
    for (size_t i = 0; i < script->count; i++) {
        mines_game.command_write(&requests, script_at(script, i));
        text_add(&requests, "\n");
    }
    json_object *values = json_object_new_object();
    replay(search, session, script, values);
    json_object_object_add(search->result, "values", values);
    json_add_text(search->result, "requests", requests.bytes);
    search->shortest = script->count;
    text_free(&requests);
}

/* NULL rules are generated. */
static void try_one_input(struct search *search, const struct mines_rules *given)
{
    uint8_t bytes[TAPE_MAX_SIZE];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)random_next(&search->random);
    size_t records = MINES_HOUSE_RULES_RECORDS + 1 + random_below(&search->random, 16);
    struct tape tape = {.data = bytes, .size = records * TAPE_RECORD};
    struct mines_goal goal = {0};
    struct mines_rules *generated = given ? NULL : mines_generate_house_rules(&tape, &goal);
    struct match match = {.target = &generator, .against_control = true};
    if (match_open(&match, given ? given : generated)) {
        mines_generate_play(&match, &tape, &goal);
        struct mines_session *session = match.duel.reference_session;
        match.script.count = replay(search, session, &match.script, NULL);
        if (match.script.count) {
            search->found++;
            shrink(search, session, &match.script);
            if (match.script.count < search->shortest)
                keep(search, session, &match.script);
        }
        match_close(&match);
    }
    script_free(&match.script);
    mines_game.rules_free(generated);
}

static void try_inputs(struct search *search, const struct mines_rules *rules, uint64_t runs)
{
    for (uint64_t run = 0; run < runs && search->found < HISTORIES_SHRUNK; run++)
        try_one_input(search, rules);
}

int main(int count, char **words)
{
    if (count != 6 && count != 7) {
        fputs("Usage: search RUNS SEED OPS WHEN HOLDS [RULES]\n", stderr);
        return 2;
    }
    struct problem problem;
    struct mines_rules *rules = game_read_rules(&mines_game, words[6], &problem);
    if (!rules) {
        fprintf(stderr, "%s\n", problem.message);
        return 2;
    }
    uint64_t runs = strtoull(words[1], NULL, 10);
    struct search search = {.random = {strtoull(words[2], NULL, 10)},
                            .ops = strtoull(words[3], NULL, 10),
                            .when = formula_read(words[4]),
                            .holds = formula_read(words[5]),
                            .shortest = SIZE_MAX,
                            .result = json_object_new_object()};
    /* One game has less to find than all the others. */
    try_inputs(&search, rules, words[6] ? runs : runs / 8 + 1);
    bool generates = !words[6] && !search.found;
    if (generates)
        try_inputs(&search, NULL, runs);
    json_object_object_add(search.result, "generated", json_object_new_boolean(generates));
    json_add_count(search.result, "commands", search.commands);
    json_add_count(search.result, "cases", search.cases);
    puts(json_object_to_json_string(search.result));
    json_object_put(search.result);
    formula_free(search.when);
    formula_free(search.holds);
    mines_game.rules_free(rules);
    return 0;
}
