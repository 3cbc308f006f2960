#include "fuzz/regen/control.h"

#include "lib/games/regen/doubles.h"
#include "lib/games/regen/explain.h"

#include <string.h>

static const char *const faults[] = {"interval_short", "skill_gain_short", NULL};

static size_t classify(const struct script *script, const struct divergence *divergence)
{
    const char *kind = regen_diagnose(script, divergence).kind;
    if (strcmp(kind, REGEN_DOUBLES_INTERVAL) == 0)
        return REGEN_FAULT_INTERVAL;
    return strcmp(kind, REGEN_DOUBLES_GAIN) == 0 ? REGEN_FAULT_GAIN : MATCH_MAX_FAULTS;
}

const struct control regen_control = {&regen_doubles_subject, faults, classify};
