/* The terminal game's wallet on disk (M14). Ending the program is a reload, so a round is stored
 * only if that resumes it (M15, D17). */
#ifndef LIB_GAMES_MINES_PLAY_WALLET_H
#define LIB_GAMES_MINES_PLAY_WALLET_H

#include "lib/games/mines/mines.h"

struct wallet_file {
    struct text path;
    int lock; /* a descriptor, or -1 */
};

/* Takes the wallet for this process alone, and loads it if it exists. A NULL `path` means the one
 * under XDG_STATE_HOME for these rules. `forfeited` gets the stake of a round that is lost, or 0.
 * Call wallet_close whatever it returns. */
bool wallet_open(struct wallet_file *file, const char *path, struct mines_session *session,
                 mpq_ptr forfeited, struct problem *problem);
bool wallet_save(const struct wallet_file *file, const struct mines_session *session,
                 struct problem *problem);
void wallet_close(struct wallet_file *file);

/* Whether a round is in play that a reload would resume. */
bool wallet_keeps_round(const struct mines_session *session);
bool wallet_from_json(struct mines_session *session, mpq_ptr forfeited, json_object *root,
                      struct problem *problem);
json_object *wallet_to_json(const struct mines_session *session);

#endif
