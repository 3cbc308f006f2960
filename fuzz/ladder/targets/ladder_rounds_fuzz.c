/* Generated rules, tame and wild, through rounds that lean towards the boundaries. */
#include "fuzz/family/family.h"
#include "lib/games/ladder/play.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 3000, .control_runs = 3000};

static const struct event events[FUZZ_EVENTS] = {LADDER_EVENTS, FAMILY_ENGINE_EVENTS};

const struct differential differential = {
    .game = &ladder_game,
    .play = family_fuzz_play,
    .setup_records = 1,
    .max_commands = 300,
    .events = events,
    .event_count = FUZZ_EVENTS,
    .control = &ladder_control,
};
