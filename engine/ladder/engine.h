/* spec/ladder.md, with money on doubles. Each command returns true when accepted. */
#ifndef ENGINE_LADDER_ENGINE_H
#define ENGINE_LADDER_ENGINE_H

#include "engine/family/engine.h"
#include "spec/ladder/rules.h"

struct ladder_engine {
    struct family_engine base;
    const struct ladder_rules *rules;
    bool active;
    size_t mode;
    unsigned safe_left; /* before the fall */
    unsigned climbed;
    struct family_prize prizes[][LADDER_MAX_STEPS]; /* by mode; step k is at k - 1 */
};

/* NULL, with a reason, for rules past its limits. They must outlive it. Release it with free(). */
struct ladder_engine *ladder_engine_load(const struct ladder_rules *rules, const char **reason);

/* Takes any mode, stake and fall. */
bool ladder_engine_start(struct ladder_engine *game, size_t mode, const struct amount *stake,
                         uint64_t fall);
bool ladder_engine_step(struct ladder_engine *game);
bool ladder_engine_collect(struct ladder_engine *game);

/* What a collect would bank, for display. NULL where a collect is refused. */
const struct family_prize *ladder_engine_prize(const struct ladder_engine *game);

#endif
