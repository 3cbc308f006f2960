/* Writing one round as a script that stands alone, to put a question to a build. */
#ifndef LIB_GAMES_MINES_ROUND_SCRIPT_H
#define LIB_GAMES_MINES_ROUND_SCRIPT_H

#include "lib/games/mines/mines.h"
#include "lib/harness/random.h"
#include "lib/harness/script.h"

struct round_wish {
    unsigned hazards;
    unsigned picks;
    struct amount stake;
};

/* Adds a command to the script, and plays it in the session. Returns whether it was accepted. */
bool mines_write(struct script *script, struct mines_session *session,
                 struct mines_command command);
/* A reset to ample funds, the start, and safe picks while there is a choice, up to those wished.
 * Returns how many. With a NULL `random`, it takes the first layout and the first cells. */
unsigned mines_write_round(struct script *script, struct mines_session *session,
                           struct random *random, const struct round_wish *wish);

/* The offered hazard count `skip` places above the least, or else the greatest. */
unsigned mines_nth_hazards(const struct mines_ref *ref, unsigned skip);
/* The greatest stake on offer that is at most this many units, or else the least. */
struct amount mines_stake_near(const struct mines_ref *ref, uint64_t units);

#endif
