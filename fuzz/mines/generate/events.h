/* What Mines fuzzing must reach, as seen on the reference. */
#ifndef FUZZ_MINES_GENERATE_EVENTS_H
#define FUZZ_MINES_GENERATE_EVENTS_H

#include "fuzz/campaign/match.h"
#include "spec/mines/command.h"

/* Each below, on and above come in that order. */
enum mines_event {
    MINES_EVENT_CAP_BELOW,
    MINES_EVENT_CAP_ON,
    MINES_EVENT_CAP_ABOVE,
    MINES_EVENT_THOUSAND_BELOW,
    MINES_EVENT_THOUSAND_ON,
    MINES_EVENT_THOUSAND_ABOVE,
    MINES_EVENT_CLAMP_BELOW,
    MINES_EVENT_CLAMP_ON,
    MINES_EVENT_CLAMP_ABOVE,
    MINES_EVENT_WHOLE_COIN,
    MINES_EVENT_WHOLE_WITH_CARRY,
    MINES_EVENT_NEAR_MISS,
    MINES_EVENT_TIE_HALF_UP,
    MINES_EVENT_TIE_HALF_EVEN,
    MINES_EVENT_NEAR_TIE,
    MINES_EVENT_STEP_WHOLE,
    MINES_EVENT_STEP_TIE,
    MINES_EVENT_CAP_FALLBACK,
    MINES_EVENT_SETTLEMENT_FALLBACK,
    MINES_EVENT_AUTO_BANK,
    MINES_EVENT_AUTO_BANK_CERTAIN,
    MINES_EVENT_AUTO_BANK_CAP,
    MINES_EVENT_CERTAIN_REVEAL,
    MINES_EVENT_CLOSED_REVEAL,
    MINES_EVENT_HAZARD,
    MINES_EVENT_LOSS_WITH_CARRY,
    MINES_EVENT_EARLY_COLLECT,
    MINES_EVENT_LOCKED,
    MINES_EVENT_START_REFUSED,
    MINES_EVENT_ALL_IN,
    MINES_EVENT_RESET_REFUSED,
    MINES_EVENT_RESTORE,
    MINES_EVENT_RESTORE_ON_LIMIT,
    MINES_EVENT_RELOAD,
    MINES_EVENT_LONG_CARRY,
    MINES_EVENT_COUNT
};

extern const struct event mines_events[MINES_EVENT_COUNT];

/* As match_play, and counts the events that the command brings about. */
bool mines_watch(struct match *match, struct mines_command command);
/* The cells that the reference showed as open after the latest command. */
uint64_t mines_observed_open(const struct match *match);

#endif
