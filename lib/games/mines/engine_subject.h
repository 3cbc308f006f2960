/* A look inside a session of mines_engine_subject. */
#ifndef LIB_GAMES_MINES_ENGINE_SUBJECT_H
#define LIB_GAMES_MINES_ENGINE_SUBJECT_H

#include "engine/mines/engine.h"

struct mines_engine *mines_engine_of(void *session);

#endif
