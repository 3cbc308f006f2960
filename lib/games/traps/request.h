/* The trap game's commands on the line protocol, and its maps as text. */
#ifndef LIB_GAMES_TRAPS_REQUEST_H
#define LIB_GAMES_TRAPS_REQUEST_H

#include "lib/games/traps/attributes.h"

/* By enum traps_terrain. */
#define TRAPS_TERRAIN_LETTERS "#.=~"
#define TRAPS_GOAL_LETTER '>'

/* Adds a row of terrain letters, with at most one goal in the map. Start from {0}. */
bool traps_map_add_row(struct traps_map *map, const char *row, size_t length,
                       struct problem *problem);
char traps_map_letter(const struct traps_map *map, int x, int y);

/* The command is zeroed. */
bool traps_request_read(struct traps_command *command, json_object *request,
                        struct problem *problem);
void traps_request_write(struct text *line, const struct traps_command *command);

#endif
