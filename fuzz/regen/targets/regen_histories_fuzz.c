/* Every model and reading, through histories that lean towards the events of the rules. */
#include "fuzz/regen/control.h"
#include "lib/games/regen/character.h"
#include "lib/games/regen/generate.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 8000, .control_runs = 3000};

/* The emulators have the most rules, and so get the most play. */
static const enum regen_model models[] = {
    REGEN_RATHENA,     REGEN_HERCULES,    REGEN_RATHENA,   REGEN_HERCULES,       REGEN_RATHENA,
    REGEN_ATHENA_2003, REGEN_ATHENA_2003, REGEN_THAI_2003, REGEN_FORUM_INTERVAL, REGEN_FORUM_RATE,
};

static void read_server(struct regen_rules *rules, struct tape *tape)
{
    static const int64_t intervals[] = {1,    100,  499,  500,  501,  750,   751,
                                        1000, 1250, 2000, 3333, 9999, 20000, REGEN_MAX_SETTING};
    struct regen_server server = {0};
    rules->claims_items = tape_one_in(tape, 2);
    for (size_t i = 0; i < REGEN_SETTING_COUNT; i++) {
        if (regen_settings[i].max != REGEN_MAX_SETTING || !tape_one_in(tape, 3))
            continue;
        int64_t interval = TAPE_PICK(tape, intervals);
        server.values[i] = interval < regen_settings[i].min ? regen_settings[i].min : interval;
    }
    regen_server_apply(&server, rules);
}

static struct regen_named_rules read_rules(struct tape *tape)
{
    struct regen_named_rules named = {.name = "generated"};
    named.rules = regen_usual_rules(TAPE_PICK(tape, models), false);
    if (regen_is_emulator(&named.rules) && tape_one_in(tape, 4))
        named.rules.weight_percent = 1 + (int64_t)tape_below(tape, 100);
    for (size_t i = 0; i < REGEN_READING_COUNT; i++)
        if (regen_readings[i].model == named.rules.model)
            regen_reading_set(&named.rules, &regen_readings[i], tape_one_in(tape, 2));
    if (regen_is_emulator(&named.rules))
        read_server(&named.rules, tape);
    return named;
}

static bool send(struct match *match, struct regen_command command)
{
    const struct regen_session *session = match->duel.reference_session;
    uint64_t events = regen_events_met(session, &command);
    if (!match_play(match, &command))
        return false;
    for (size_t event = 0; event < REGEN_EVENT_COUNT; event++)
        if (events >> event & 1)
            match_event(match, event);
    return true;
}

/* Some clamps bind only when several traits are at the ends of their ranges together. */
static struct regen_command go_to_extremes(struct random *random,
                                           const struct regen_session *session)
{
    struct regen_command change = {.op = REGEN_CHANGE, .character = session->game.who};
    for (const struct regen_trait *trait = regen_traits; trait < regen_traits + REGEN_TRAIT_COUNT;
         trait++)
        if (trait->kind == REGEN_TRAIT_NUMBER && random_one_in(random, 2) &&
            (session->rules.claims_items || !regen_trait_is_item(trait)))
            regen_trait_set(&change.character, trait,
                            random_one_in(random, 3) ? trait->min : trait->max);
    change.character.castle = random_one_in(random, 2);
    change.character.magnificat = random_one_in(random, 2);
    change.character.tension_relax = random_one_in(random, 2);
    return change;
}

/* A record is a move, and then perhaps the firing that shows what it did. */
static bool play_record(struct match *match, struct tape *tape)
{
    const struct regen_session *session = match->duel.reference_session;
    enum regen_move move = (enum regen_move)tape_below(tape, REGEN_MOVE_COUNT);
    struct random random = tape_random(tape);
    bool fires = tape_one_in(tape, 2);
    bool is_extreme = tape_one_in(tape, 32) && session->game.started;
    return send(match, is_extreme ? go_to_extremes(&random, session)
                                  : regen_generate_move(&random, session, move)) &&
           (!fires || send(match, regen_generate_move(&random, session, REGEN_MOVE_ONE_FIRING)));
}

static void play(struct match *match, struct tape *tape)
{
    tape_next(tape);
    struct regen_named_rules named = read_rules(tape);
    struct random random = tape_random(tape);
    if (!match_open(match, &named)) {
        match_require(match->against_control, "the engine loads every model");
        return;
    }
    bool playing = send(match, regen_generate_reset(&random, &named.rules));
    while (playing && tape_next(tape))
        playing = play_record(match, tape);
    match_close(match);
}

const struct differential differential = {
    .game = &regen_game,
    .play = play,
    .setup_records = 1,
    .max_commands = 100,
    .keeps_sessions = true,
    .events = regen_events,
    .event_count = REGEN_EVENT_COUNT,
    .control = &regen_control,
};
