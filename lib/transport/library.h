/* A shared library behind assay/adapter.h, put on the line protocol. */
#ifndef LIB_TRANSPORT_LIBRARY_H
#define LIB_TRANSPORT_LIBRARY_H

#include "lib/harness/game.h"

/* The exit status when the file is no adapter. Standard error then says why. */
#define LIBRARY_UNUSABLE 78

/* Serves standard input and output until they end, and returns an exit status. It takes the
 * process over: what the library prints goes to standard error. */
int library_serve(const struct game *game, const char *path);

#endif
