/* A ladder's part in lib/games/family/play, where struct family says what each function does. */
#ifndef LIB_GAMES_LADDER_PLAY_H
#define LIB_GAMES_LADDER_PLAY_H

#include "lib/games/family/play/turn.h"
#include "lib/games/ladder/rules_file.h"
#include "ref/ladder/game.h"

extern const struct game ladder_game;

// clang-format off
#define LADDER_EVENTS \
    FAMILY_EVENTS("L5", "L6"), \
    {"banked_before_the_fall", "L8", NULL}, \
    {"step_of_the_fall", "L6", NULL}, \
    {"top_step", "L7", NULL}
// clang-format on

/* aim.c */
bool ladder_can_fall(const struct ladder_mode *mode, uint64_t fall);
struct family_places ladder_places(const void *given);
bool ladder_aim(struct family_round *round, mpq_ptr multiplier, const void *given, uint64_t place,
                enum family_luck luck, struct random *random);
void ladder_generate(struct text *out, struct random *random, bool wild);

#endif
