/* Generated floors and play, under every mix of readings. */
#include "fuzz/traps/control.h"
#include "lib/games/traps/generate.h"
#include "lib/games/traps/rules_file.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 3000, .control_runs = 1500};

/* Past the limits on a floor, so that those are met too. */
#define CROWD (TRAPS_MAX_ENEMIES + 8)
#define MINEFIELD (2 * TRAPS_MAX_TRAPS)
#define ROOMY (3 * TRAPS_MAX_TRAPS)
#define COSTLY_ODDS 4

/* Packed and vast floors reach so many counts that they fill the corpus. They would take two thirds
 * of the time, for a third of the turns. So only some of the changes to such an input keep it so. */
static bool may_be_costly(const struct tape *tape)
{
    unsigned sum = 0;
    for (size_t i = 0; i < tape->size; i++)
        sum += tape->data[i];
    return sum % COSTLY_ODDS == 0;
}

static struct traps_command any_floor(struct random *random, const struct traps_rules *rules,
                                      bool may_be_vast, int least_cells)
{
    for (;;) {
        struct traps_command reset = traps_generate_reset(random, rules);
        bool is_vast = reset.map.width == TRAPS_MAX_SIDE || reset.map.height == TRAPS_MAX_SIDE;
        if ((may_be_vast || !is_vast) && reset.map.width * reset.map.height >= least_cells)
            return reset;
    }
}

static struct traps_rules read_rules(struct tape *tape)
{
    struct traps_rules rules = {0};
    bool differs = tape_one_in(tape, 2);
    struct random random = tape_random(tape);
    for (const struct traps_attribute *reading = traps_readings; differs && reading->key; reading++)
        traps_attribute_set(&rules, reading,
                            (int)random_below(&random, (uint64_t)reading->max + 1));
    for (size_t level = 0; rules.trap_levels == TRAPS_TABLE && level < TRAPS_MAX_LEVEL; level++)
        rules.level_factors[level] = random_one_in(&random, 2)
                                         ? (int)random_below(&random, TRAPS_MAX_FACTOR + 1)
                                         : TRAPS_FACTOR_ONE / 8 * (int)random_below(&random, 20);
    rules.claims_numbers = random_one_in(&random, differs ? 2 : 4);
    return rules;
}

static bool send(struct match *match, const struct traps_command *command)
{
    const struct traps_session *session = match->duel.reference_session;
    struct traps_ref_crowd before = session->game.crowd;
    if (!match_play(match, command))
        return false;
    unsigned events = traps_events_met(session, &before, command);
    const struct value *exact = &match->duel.latest.exact.values[TRAPS_FIELD_EXACT];
    match_require((events >> TRAPS_EVENT_damage_tie & 1) ==
                      (exact->present && mpz_cmp_ui(mpq_denref(exact->items[0]), 2) == 0),
                  "the quick test for a tie misses none");
    for (; events != 0; events &= events - 1)
        match_event(match, (size_t)__builtin_ctz(events));
    return true;
}

static bool send_many(struct match *match, struct random *random, int op, uint64_t count)
{
    for (; count > 0; count--) {
        struct traps_command command = traps_generate(random, match->duel.reference_session, op);
        if (!send(match, &command))
            return false;
    }
    return true;
}

static bool play_record(struct match *match, struct tape *tape)
{
    struct random random = tape_random(tape);
    if (tape_one_in(tape, 8))
        return send_many(match, &random, TRAPS_OP_HP, 1) &&
               send_many(match, &random, TRAPS_OP_DAMAGE, 8);
    return send_many(match, &random, traps_generate_op(&random), 1 + tape_below(tape, 3));
}

static void play(struct match *match, struct tape *tape)
{
    tape_next(tape);
    struct traps_rules rules = read_rules(tape);
    if (!match_open(match, &rules)) {
        match_require(match->against_control, "the engine loads every reading");
        return;
    }
    struct random floor = tape_random(tape);
    struct random enemies = tape_random(tape);
    struct random traps = tape_random(tape);
    bool is_costly = may_be_costly(tape);
    bool is_packed = tape_one_in(tape, 64 / COSTLY_ODDS) && is_costly;
    /* Only a vast floor has room for all the traps that may be laid. */
    int least_cells = is_packed && tape_one_in(tape, 4) ? ROOMY : 0;
    struct traps_command reset = any_floor(&floor, &rules, is_costly, least_cells);
    bool playing =
        send(match, &reset) &&
        send_many(match, &enemies, TRAPS_OP_ENEMY, is_packed ? CROWD : 1 + tape_below(tape, 4)) &&
        send_many(match, &traps, TRAPS_OP_TRAP, is_packed ? MINEFIELD : tape_below(tape, 24));
    while (playing && tape_next(tape))
        playing = play_record(match, tape);
    match_close(match);
}

const struct differential differential = {
    .game = &traps_game,
    .play = play,
    .setup_records = 1,
    .max_commands = 180,
    .keeps_sessions = true,
    .events = traps_events,
    .event_count = TRAPS_EVENT_COUNT,
    .control = &traps_control,
};
