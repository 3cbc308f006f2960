/* Commands to play from a fresh load of some rules. */
#ifndef LIB_HARNESS_SCRIPT_H
#define LIB_HARNESS_SCRIPT_H

#include "lib/harness/game.h"

/* Start from {.game = game, .rules = rules}. The rules are borrowed. */
struct script {
    const struct game *game;
    const void *rules;
    unsigned char *commands;
    size_t count;
    size_t capacity;
};

void *script_at(const struct script *script, size_t index);
void script_add(struct script *script, const void *command);
/* Appends commands `first` up to, and not including, `end` of another script. */
void script_add_range(struct script *script, const struct script *from, size_t first, size_t end);
/* A view of those commands, which borrows them. */
struct script script_part(const struct script *script, size_t first, size_t end);
void script_remove(struct script *script, size_t first, size_t count);
void script_free(struct script *script);

#endif
