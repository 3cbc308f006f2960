/* Why a build differs, and the simplest play that shows it. */
#ifndef LIB_GAMES_REGEN_EXPLAIN_H
#define LIB_GAMES_REGEN_EXPLAIN_H

#include "lib/harness/duel.h"

/* The kinds of finding for the two cases of R32. */
#define REGEN_DOUBLES_INTERVAL "interval-in-doubles"
#define REGEN_DOUBLES_GAIN "skill-gain-in-doubles"

struct diagnosis regen_diagnose(const struct script *script, const struct divergence *divergence);
bool regen_simplify(struct script *script, size_t index);

#endif
