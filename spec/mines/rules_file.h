/* Mines rules to and from JSON: see spec/rules-files.md. */
#ifndef SPEC_MINES_RULES_FILE_H
#define SPEC_MINES_RULES_FILE_H

#include "spec/io/json.h"
#include "spec/mines/rules.h"

#define MINES_RULES_FORMAT 1

/* The published game, as JSON. */
extern const char mines_published_rules[];

/* The words for each enum of rules.h, NULL-terminated. Cap modes start from MINES_CAP_CLOSE. */
extern const char *const mines_support_words[];
extern const char *const mines_cap_mode_words[];
extern const char *const mines_rounding_words[];

/* Checks all that rules.h asks for. Whether an enumerated support is empty or too large is left to
 * whoever enumerates it. Stakes and layouts come out in ascending order. */
struct mines_rules *mines_rules_read(json_object *root, struct problem *problem);
json_object *mines_rules_write(const struct mines_rules *rules);
void mines_rules_free(struct mines_rules *rules);

/* The "support" key, for rules whose board and hazards are already read. */
bool mines_support_read(struct mines_rules *rules, json_object *support, struct problem *problem);

#endif
