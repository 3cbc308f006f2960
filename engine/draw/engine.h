/* spec/draw.md, with money on doubles. Whether a roll wins is decided in whole numbers. */
#ifndef ENGINE_DRAW_ENGINE_H
#define ENGINE_DRAW_ENGINE_H

#include "engine/family/engine.h"
#include "spec/draw/rules.h"

struct draw_engine {
    struct family_engine base;
    const struct draw_rules *rules;
    struct family_prize tops[]; /* by mode: the best outcome of a pay table that can happen */
};

/* What the player names, as amounts. A mode reads only those that it takes. */
struct draw_engine_bet {
    const struct amount *target;
    const struct amount *lower;
    const struct amount *upper;
    bool outside;
};

/* NULL, with a reason, for rules past its limits. They must outlive it. Release it with free(). */
struct draw_engine *draw_engine_load(const struct draw_rules *rules, const char **reason);

/* Takes any index of a mode, bet, stake and draw, and returns true when the round is accepted. */
bool draw_engine_play(struct draw_engine *game, size_t index, const struct draw_engine_bet *bet,
                      const struct amount *stake, uint64_t draw);

#endif
