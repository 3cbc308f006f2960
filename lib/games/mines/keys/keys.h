/* The readers of the keys of a Mines rules file, for rules_read.c. Each says what is wrong with its
 * value, and the caller adds the key's name. */
#ifndef LIB_GAMES_MINES_KEYS_KEYS_H
#define LIB_GAMES_MINES_KEYS_KEYS_H

#include "lib/games/mines/rules_file.h"
#include "lib/io/members.h"

typedef bool mines_key_reader(struct mines_rules *rules, json_object *value,
                              struct problem *problem);

mines_key_reader mines_read_name, mines_read_cells, mines_read_columns, mines_read_first_label,
    mines_read_hazards;
mines_key_reader mines_read_support;
mines_key_reader mines_read_rtp, mines_read_pays, mines_read_max_picks;
mines_key_reader mines_read_round;

/* A NULL value is a missing one. */
bool mines_read_count(unsigned *out, json_object *value, unsigned min, unsigned max,
                      struct problem *problem);

#endif
