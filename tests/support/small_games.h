/* Generated Mines rules, house rules and all, that are small enough to play in every way. */
#ifndef TESTS_SUPPORT_SMALL_GAMES_H
#define TESTS_SUPPORT_SMALL_GAMES_H

#include "lib/games/mines/model/model.h"
#include "lib/harness/random.h"

struct small_game {
    struct mines_rules *rules;
    struct mines_session *session;
    struct model *model;
};

struct small_game small_game_open(const char *json);
void small_game_close(struct small_game *game);
/* It has one hazard count, and stakes of 1, 3 and 10. */
struct small_game small_game_generate(struct random *random);

/* The start of a rules file: all but the support, and the RTP or pay table. */
void small_game_add_terms(struct text *json, unsigned cells, unsigned hazards,
                          struct random *random);
/* A support of each set of `hazards` cells, or with `random` some of them, weighted. */
void small_game_add_listed(struct text *json, unsigned cells, unsigned hazards,
                           struct random *random);

#endif
