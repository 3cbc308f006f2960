/* The house rules that a run may adopt, however it reaches the build. */
#ifndef LIB_HARNESS_HOUSE_H
#define LIB_HARNESS_HOUSE_H

#include "lib/harness/game.h"

enum house_way {
    HOUSE_NONE,
    HOUSE_OPENS_AT_STAKE,
    HOUSE_OPENS_AT_ZERO,
    HOUSE_OPENS_AT_RTP,
    HOUSE_UNPLAYED_REFUNDED,
    HOUSE_UNPLAYED_FORFEITED,
    HOUSE_UNPLAYED_REFUSED,
    HOUSE_RELOAD_RESUMES,
    HOUSE_RELOAD_FORFEITS,
    HOUSE_RESTART_FORFEITS,
    HOUSE_RESTART_REFUSED,
    HOUSE_NO_RESTORE,
    HOUSE_WAITS,
    HOUSE_BANKS,
    HOUSE_UNROUNDED,
    HOUSE_PICK_LIMIT,
    HOUSE_STAKE_LIMITS,
    HOUSE_MINIMUM,
    HOUSE_WAYS
};

struct house_reading {
    const char *patch; /* the keys that state it; NULL where they hold the build's own figures */
    struct diagnosis diagnosis;
};

extern const struct house_reading house_readings[HOUSE_WAYS];

#endif
