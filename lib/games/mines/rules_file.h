/* Mines rules to and from JSON: see spec/rules-files.md. */
#ifndef LIB_GAMES_MINES_RULES_FILE_H
#define LIB_GAMES_MINES_RULES_FILE_H

#include "lib/io/json.h"
#include "spec/mines/rules.h"

#define MINES_RULES_FORMAT 1

/* The published game, as JSON. */
extern const char mines_published_rules[];

/* The words for each enum of rules.h, NULL-terminated. Cap modes start from MINES_CAP_CLOSE. */
extern const char *const mines_support_words[];
extern const char *const mines_cap_mode_words[];
extern const char *const mines_cap_basis_words[];
extern const char *const mines_rounding_words[];
extern const char *const mines_opening_words[];
extern const char *const mines_unplayed_words[];
/* By reload_resumes, and by second_start_forfeits. */
extern const char *const mines_reload_words[];
extern const char *const mines_second_start_words[];
/* The rounding words, then "none". */
#define MINES_SETTLEMENT_NONE (MINES_CEILING + 1)
extern const char *const mines_settlement_words[];
const char *mines_settlement_word(const struct mines_rules *rules);

/* Checks all that rules.h asks for. Whether an enumerated support is empty or too large is left to
 * whoever enumerates it. Stakes and layouts come out in ascending order. */
struct mines_rules *mines_rules_read(json_object *root, struct problem *problem);
/* At every stake, so that the two contradict each other. The reader refuses such rules. */
bool mines_minimum_exceeds_cap(const struct mines_rules *rules);
/* Leaves out a house rule that has its default, so that rules without any keep their hash. */
json_object *mines_rules_write(const struct mines_rules *rules);
/* With its own layouts and pay table. */
struct mines_rules *mines_rules_copy(const struct mines_rules *rules);
void mines_rules_free(struct mines_rules *rules);

#endif
