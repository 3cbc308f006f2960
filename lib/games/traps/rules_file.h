/* A rules file: a reading of each point that the game's description leaves open. */
#ifndef LIB_GAMES_TRAPS_RULES_FILE_H
#define LIB_GAMES_TRAPS_RULES_FILE_H

#include "lib/games/traps/attributes.h"
#include "spec/traps/rules.h"

#define TRAPS_RULES_FORMAT 1
#define TRAPS_READING_COUNT 13
/* The first readings decide damage and HP, and the rest decide play. */
#define TRAPS_DAMAGE_READINGS 6

extern const struct traps_attribute traps_readings[TRAPS_READING_COUNT + 1];
/* The rule that each settles. */
extern const char *const traps_reading_rules[TRAPS_READING_COUNT];

bool traps_rules_read(struct traps_rules *rules, json_object *root, struct problem *problem);
json_object *traps_rules_write(const struct traps_rules *rules);

#endif
