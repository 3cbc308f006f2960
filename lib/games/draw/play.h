/* A draw game's part in lib/games/family/play, where struct family says what each function does. */
#ifndef LIB_GAMES_DRAW_PLAY_H
#define LIB_GAMES_DRAW_PLAY_H

#include "lib/games/draw/model.h"
#include "lib/games/family/play/turn.h"

extern const struct game draw_game;

// clang-format off
#define DRAW_EVENTS \
    FAMILY_EVENTS("W10", "W9"), \
    {"last_roll_wins", "W7", NULL}, \
    {"first_roll_loses", "W7", NULL}, \
    {"bet_outside", "W6", NULL}
// clang-format on

/* aim.c */
struct family_places draw_places(const void *given);
uint64_t draw_next_tight_bet(const void *given, uint64_t place);
bool draw_aim(struct family_round *round, mpq_ptr multiplier, const void *given, uint64_t place,
              enum family_luck luck, struct random *random);
bool draw_spoil(struct family_command *play, const void *given, unsigned way);
void draw_generate(struct text *out, struct random *random, bool wild);

#endif
