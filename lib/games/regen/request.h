/* Recovery's commands as protocol lines. */
#ifndef SPEC_REGEN_REQUEST_H
#define SPEC_REGEN_REQUEST_H

#include "spec/regen/character.h"

bool regen_request_read(struct regen_command *command, json_object *request,
                        struct problem *problem);
void regen_request_write(struct text *line, const struct regen_command *command);

#endif
