/* The game inside a session of mines_engine_subject. */
#ifndef FUZZ_MINES_GENERATE_ENGINE_SESSION_H
#define FUZZ_MINES_GENERATE_ENGINE_SESSION_H

#include "engine/mines/engine.h"
#include "fuzz/campaign/match.h"

static inline struct mines_engine *mines_engine_in(void *opened)
{
    struct session {
        const struct mines_rules *rules;
        struct mines_engine_rules *loaded;
        struct mines_engine game;
    } *session = opened;
    match_require(session->game.rules == session->loaded, "the session is laid out as expected");
    return &session->game;
}

#endif
