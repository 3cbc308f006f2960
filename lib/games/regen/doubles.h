/* A known-bad engine: rAthena's two formulas in plain doubles, as R24 and R28 read. Everything else
 * is the reference's. */
#ifndef LIB_GAMES_REGEN_DOUBLES_H
#define LIB_GAMES_REGEN_DOUBLES_H

#include "lib/games/regen/regen.h"

int64_t regen_doubles_interval(struct regen_rules rules, struct regen_character who,
                               enum regen_kind kind);
/* What a skill counter gains in `dt`. */
int64_t regen_doubles_gain(struct regen_rules rules, struct regen_character who,
                           enum regen_kind kind, int64_t dt);
/* Like regen_session_play, for rAthena. */
bool regen_doubles_play(struct regen_session *session, const struct regen_command *command);

/* It refuses every model but rAthena. */
extern const struct subject regen_doubles_subject;

#endif
