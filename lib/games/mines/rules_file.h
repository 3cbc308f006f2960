/* Mines rules to and from JSON: see spec/rules-files.md. */
#ifndef LIB_GAMES_MINES_RULES_FILE_H
#define LIB_GAMES_MINES_RULES_FILE_H

#include "lib/games/money/rules_file.h"
#include "spec/mines/rules.h"

#define MINES_RULES_FORMAT 1

/* The published game, as JSON. */
extern const char mines_published_rules[];

/* The words for each enum of rules.h, NULL-terminated. */
extern const char *const mines_support_words[];
extern const char *const mines_opening_words[];
extern const char *const mines_unplayed_words[];
/* By reload_resumes, and by second_start_forfeits. */
extern const char *const mines_reload_words[];
extern const char *const mines_second_start_words[];

/* Checks all that rules.h asks for. Whether an enumerated support is empty or too large is left to
 * whoever enumerates it. Layouts come out in ascending order. */
struct mines_rules *mines_rules_read(json_object *root, struct problem *problem);
/* Leaves out a house rule that has its default, so that rules without any keep their hash. */
json_object *mines_rules_write(const struct mines_rules *rules);
/* With its own layouts and pay table. */
struct mines_rules *mines_rules_copy(const struct mines_rules *rules);
void mines_rules_free(struct mines_rules *rules);

#endif
