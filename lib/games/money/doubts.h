/* What valid rules do that their author may not have meant. Such rules still open. */
#ifndef LIB_GAMES_MONEY_DOUBTS_H
#define LIB_GAMES_MONEY_DOUBTS_H

#include "lib/io/json.h"

#define MONEY_MAX_DOUBTS 3

/* Takes a rules file that its game has read. Each doubt names its key. Returns how many. */
size_t money_find_doubts(struct problem doubts[static MONEY_MAX_DOUBTS], json_object *root);

#endif
