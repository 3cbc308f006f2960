/* The rules of a ladder game to and from JSON: see spec/ladder.md. As in struct game, rules are a void
 * pointer, here to a struct ladder_rules. */
#ifndef LIB_GAMES_LADDER_RULES_FILE_H
#define LIB_GAMES_LADDER_RULES_FILE_H

#include "lib/games/family/modes.h"
#include "spec/ladder/rules.h"

extern const struct modes_family ladder_family;
extern const char ladder_default_rules[];

/* Checks all that rules.h asks for. */
void *ladder_rules_read(json_object *root, struct problem *problem);
/* Spells out every default of a mode, so that a build under test needs to know none. */
json_object *ladder_rules_write(const void *rules);
void ladder_rules_free(void *rules);

struct model *ladder_open_model(const void *opened, struct problem *problem);

#endif
