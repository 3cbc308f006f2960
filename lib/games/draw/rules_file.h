/* The rules of a draw game to and from JSON: see spec/draw.md. As in struct game, rules are a void
 * pointer, here to a struct draw_rules. */
#ifndef LIB_GAMES_DRAW_RULES_FILE_H
#define LIB_GAMES_DRAW_RULES_FILE_H

#include "lib/games/family/modes.h"
#include "spec/draw/rules.h"

extern const struct modes_family draw_family;
extern const char draw_default_rules[];

/* Checks all that rules.h asks for. */
void *draw_rules_read(json_object *root, struct problem *problem);
/* Spells out every default of a mode, so that a build under test needs to know none. */
json_object *draw_rules_write(const void *rules);
void draw_rules_free(void *rules);
/* So many of a mode's steps, as a target or a bound is written: "1.5". */
void draw_add_steps(struct text *text, const struct draw_mode *mode, uint64_t steps);

struct model *draw_open_model(const void *opened, struct problem *problem);

#endif
