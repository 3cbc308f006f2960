/* Someone else's build as a subject: a command on the line protocol, or a shared library. Either
 * runs in a process of its own, so that its crash is not ours. */
#ifndef LIB_TRANSPORT_REMOTE_H
#define LIB_TRANSPORT_REMOTE_H

#include "lib/harness/game.h"

#define REMOTE_DEFAULT_TIMEOUT 10
#define REMOTE_MAX_REPLY ((size_t)4 << 20)

struct remote;

/* `timeout` is in seconds, for each reply. The strings must outlive the remote. */
struct remote *remote_command(const struct game *game, const char *command, double timeout);
struct remote *remote_library(const struct game *game, const char *path, double timeout);
const struct subject *remote_subject(const struct remote *remote);
/* Whether the file turned out to be no adapter at all, which is bad input rather than a finding. */
bool remote_unusable(const struct remote *remote, struct problem *problem);
/* Lets the build exit, then ends whatever is left of it. Takes NULL. */
void remote_free(struct remote *remote);

#endif
