/* The readers of the keys of a Mines rules file, for rules_read.c. Each says what is wrong with its
 * value, and the caller adds the key's name. */
#ifndef LIB_GAMES_MINES_KEYS_KEYS_H
#define LIB_GAMES_MINES_KEYS_KEYS_H

#include "lib/games/mines/rules_file.h"

typedef bool mines_key_reader(struct mines_rules *rules, json_object *value,
                              struct problem *problem);

mines_key_reader mines_read_name, mines_read_cells, mines_read_columns, mines_read_first_label,
    mines_read_hazards;
mines_key_reader mines_read_support;
mines_key_reader mines_read_rtp, mines_read_pays, mines_read_max_picks;
mines_key_reader mines_read_cap, mines_read_settlement, mines_read_multiplier_rounding,
    mines_read_min_multiplier;
mines_key_reader mines_read_unit, mines_read_stakes, mines_read_default_stake, mines_read_wallet;
mines_key_reader mines_read_round;

/* What the readers share. A NULL value is a missing one. */

enum amount_rule { ANY_AMOUNT = 0, ABOVE_ZERO = 1, WHOLE_UNITS = 2 };

bool mines_read_amount(const struct mines_rules *rules, struct amount *out, json_object *value,
                       unsigned demands, struct problem *problem);
/* A member, whose key this one does name. */
bool mines_read_amount_at(const struct mines_rules *rules, struct amount *out, json_object *object,
                          const char *key, unsigned demands, struct problem *problem);
bool mines_read_count(unsigned *out, json_object *value, unsigned min, unsigned max,
                      struct problem *problem);
/* For a key that takes a list that is not empty, or a range. */
bool mines_check_list(json_object *value, const char *example, struct problem *problem);

#endif
