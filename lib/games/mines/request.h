/* Mines commands to and from the line protocol. */
#ifndef LIB_GAMES_MINES_REQUEST_H
#define LIB_GAMES_MINES_REQUEST_H

#include "lib/io/json.h"
#include "spec/mines/command.h"

/* A request whose only fault is a stray number is refused, but is still read into the command. */
bool mines_request_read(struct mines_command *command, json_object *request,
                        struct problem *problem);
void mines_request_write(struct text *line, const struct mines_command *command);

/* "4, 8, 9" */
void text_add_labels(struct text *text, const struct mines_rules *rules, uint64_t mask);

#endif
