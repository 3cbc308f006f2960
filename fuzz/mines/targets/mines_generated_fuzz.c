/* Generated rules over the whole format, built to land on the cap, whole coins and ties. */
#include "engine/mines/engine.h"
#include "fuzz/mines/control.h"
#include "fuzz/mines/generate/events.h"
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/rules_file.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 10000, .control_runs = 5000};

/* Their 127 sums of weights, 43 bits each, cannot outgrow the engine's carry. */
#define LAYOUTS_ALWAYS_PLAYED 7

/* An upper bound on the words of a common denominator of the pay table, the minimum and the cap. */
static unsigned pay_words(const struct mines_rules *rules)
{
    unsigned words = 2 * AMOUNT_WORDS;
    for (size_t i = 0; rules->pays && i < MINES_PAY_SLOTS; i++)
        words += rules->pays[i].den[1] ? AMOUNT_WORDS : rules->pays[i].den[0] > 1;
    return words;
}

/* The engine may refuse only a carry whose common denominator could be too wide. */
static bool may_be_refused(const struct mines_rules *rules)
{
    return rules->money.settlement == MONEY_CARRY && !rules->money.rounds_multiplier &&
           (rules->layout_count > LAYOUTS_ALWAYS_PLAYED || pay_words(rules) > MONEY_CARRY_WORDS);
}

static void play(struct match *match, struct tape *tape)
{
    struct mines_goal goal;
    struct mines_rules *rules = mines_generate_house_rules(tape, &goal);
    if (match_open(match, rules)) {
        mines_generate_play(match, tape, &goal);
        match_close(match);
    } else {
        match_require(match->against_control || may_be_refused(rules),
                      "the engine loads rules that are within its limits");
    }
    mines_rules_free(rules);
}

const struct differential differential = {
    .game = &mines_game,
    .play = play,
    .setup_records = MINES_HOUSE_RULES_RECORDS,
    .max_commands = 120,
    .events = mines_events,
    .event_count = MINES_EVENT_COUNT,
    .control = &mines_control,
};
