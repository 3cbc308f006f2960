/* The money keys of a rules file, to and from JSON: see spec/rules-files.md. */
#ifndef LIB_GAMES_MONEY_RULES_FILE_H
#define LIB_GAMES_MONEY_RULES_FILE_H

#include "lib/io/json.h"
#include "lib/model/money_words.h"

/* The keys that money_read_terms takes from the top of a file. */
#define MONEY_TERM_COUNT 7
void money_list_terms(const char *names[static MONEY_TERM_COUNT]);

/* Together, and in this order, these set every field and check all that rules.h asks for. Stakes
 * come out in ascending order. They leave other keys to the game. */
bool money_read_terms(struct money_rules *rules, json_object *root, struct problem *problem);
bool money_read_wallet(struct money_rules *rules, json_object *root, struct problem *problem);

enum money_demand { ANY_AMOUNT = 0, ABOVE_ZERO = 1, WHOLE_UNITS = 2 };

/* A NULL value is a missing one. Only WHOLE_UNITS looks at the rules. */
bool money_read_amount(const struct money_rules *rules, struct amount *out, json_object *value,
                       unsigned demands, struct problem *problem);

/* At every stake, so that the two contradict each other. The reader refuses such rules. */
bool money_minimum_exceeds_cap(const struct money_rules *rules);

/* Adds the members to an open object. It leaves out a house rule that has its default, so that
 * rules without any keep their hash. */
void money_write_rules(struct text *out, const struct money_rules *rules);

#endif
