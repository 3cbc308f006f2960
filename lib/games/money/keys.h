/* The readers of the money keys, for read.c. Each says what is wrong with its value, and the caller
 * adds the key's name. */
#ifndef LIB_GAMES_MONEY_KEYS_H
#define LIB_GAMES_MONEY_KEYS_H

#include "lib/games/money/rules_file.h"
#include "lib/io/members.h"

typedef bool money_key_reader(struct money_rules *rules, json_object *value,
                              struct problem *problem);

money_key_reader money_read_cap, money_read_settlement, money_read_multiplier_rounding,
    money_read_min_multiplier;
money_key_reader money_read_unit, money_read_stakes, money_read_default_stake,
    money_read_wallet_amounts;

/* A member, whose key this one does name. */
bool money_read_amount_at(const struct money_rules *rules, struct amount *out, json_object *object,
                          const char *key, unsigned demands, struct problem *problem);

#endif
