/* A known-bad engine: rAthena's two formulas in plain doubles, as R24 and R28 read. Everything else
 * is the reference's. The sweep and the fuzzer must catch both cases of R32 in it. */
#ifndef FUZZ_REGEN_CONTROL_H
#define FUZZ_REGEN_CONTROL_H

#include "fuzz/campaign/match.h"
#include "fuzz/regen/regen.h"

enum regen_control_fault { REGEN_FAULT_INTERVAL, REGEN_FAULT_GAIN, REGEN_FAULT_COUNT };

int64_t regen_doubles_interval(struct regen_rules rules, struct regen_character who,
                               enum regen_kind kind);
/* What a skill counter gains in `dt`. */
int64_t regen_doubles_gain(struct regen_rules rules, struct regen_character who,
                           enum regen_kind kind, int64_t dt);
/* Like regen_session_play, for rAthena. */
bool regen_doubles_play(struct regen_session *session, const struct regen_command *command);

/* It refuses every model but rAthena. */
extern const struct subject regen_doubles_subject;
extern const struct control regen_control;

#endif
