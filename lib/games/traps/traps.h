/* The trap game in the harness. Its rules are a struct traps_rules, and its commands struct
 * traps_command. */
#ifndef LIB_GAMES_TRAPS_TRAPS_H
#define LIB_GAMES_TRAPS_TRAPS_H

#include "lib/harness/duel.h"
#include "ref/traps/play.h"
#include "spec/traps/view.h"

/* Causes come before effects, so that the first difference explains the rest. */
enum traps_field {
    TRAPS_FIELD_OK,
    TRAPS_FIELD_AMOUNT,
    TRAPS_FIELD_EXACT,
    TRAPS_FIELD_TURN,
    TRAPS_FIELD_LILY,
    TRAPS_FIELD_FACING,
    TRAPS_FIELD_ENEMY_X,
    TRAPS_FIELD_ENEMY_Y,
    TRAPS_FIELD_TRAPS,
    TRAPS_FIELD_COMBO,
    TRAPS_FIELD_CHAIN,
    TRAPS_FIELD_TOTAL,
    TRAPS_FIELD_STATUSES,
    TRAPS_FIELD_ENEMY_HP,
    TRAPS_FIELD_HP,
    TRAPS_FIELD_BEST,
    TRAPS_FIELD_GOAL_OPEN,
    TRAPS_FIELD_PHASE,
    TRAPS_FIELD_COUNT
};

extern const struct game traps_game;
extern const struct subject traps_reference_subject;
extern const struct subject traps_engine_subject;
/* T59: damage in plain doubles, under the default readings alone. */
double traps_plain_doubles(const struct traps_hit *hit);

/* The reference in play, and a session of its subject. Start from {.world.rules = rules}. */
struct traps_session {
    /* Aligned as arguments are, or each call copies them twice. */
    _Alignas(8) struct traps_ref_world world;
    _Alignas(8) struct traps_ref_game game;
};

/* Any command from TRAPS_OP_RESET on. Returns whether it was accepted. */
bool traps_session_play(struct traps_session *session, const struct traps_command *command);

/* Adds every field but "ok" and the two of a formula. Without a floor, that is only the phase. */
void traps_observe(struct observation *observation, const struct traps_view *view);

#endif
