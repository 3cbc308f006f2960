/* Mines rules and cells as people are shown them. */
#ifndef LIB_GAMES_MINES_DISPLAY_H
#define LIB_GAMES_MINES_DISPLAY_H

#include "lib/games/mines/rules_file.h"

/* The rules' own width, or that of the smallest square that holds the cells. */
unsigned mines_columns(const struct mines_rules *rules);
/* What the key "hazards" or "stakes" offers: "3, 4 or 5", "1 to 24", "5 or more in steps of 5". */
void mines_add_offer(struct text *text, const struct mines_rules *rules, const char *key);
/* The labels of a mask, ascending. */
json_object *mines_json_labels(const struct mines_rules *rules, uint64_t mask);

#endif
