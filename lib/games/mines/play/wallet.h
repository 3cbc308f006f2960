/* The terminal game's wallet on disk (M14). A round is never stored, so ending the program in
 * mid-round is a reload (M15). */
#ifndef LIB_GAMES_MINES_PLAY_WALLET_H
#define LIB_GAMES_MINES_PLAY_WALLET_H

#include "lib/games/mines/mines.h"

struct wallet_file {
    struct text path;
    int lock; /* a descriptor, or -1 */
};

/* Takes the wallet for this process alone, and loads it if it exists. A NULL `path` means the one
 * under XDG_STATE_HOME for these rules. `forfeited` gets the stake of an unfinished round, or 0.
 * Call wallet_close whatever it returns. */
bool wallet_open(struct wallet_file *file, const char *path, struct mines_table *table,
                 mpq_ptr forfeited, struct problem *problem);
bool wallet_save(const struct wallet_file *file, const struct mines_table *table,
                 struct problem *problem);
void wallet_close(struct wallet_file *file);

bool wallet_from_json(struct mines_table *table, mpq_ptr forfeited, json_object *root,
                      struct problem *problem);
json_object *wallet_to_json(const struct mines_table *table);

#endif
