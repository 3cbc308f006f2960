/* Recovery's commands as protocol lines. */
#ifndef LIB_GAMES_REGEN_REQUEST_H
#define LIB_GAMES_REGEN_REQUEST_H

#include "lib/games/regen/character.h"

bool regen_request_read(struct regen_command *command, json_object *request,
                        struct problem *problem);
void regen_request_write(struct text *line, const struct regen_command *command);

#endif
