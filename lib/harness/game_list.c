/* Every game. It stands alone, so that a fuzz target links only its own: libFuzzer reads all the
 * counters of a program after each input. */
#include "lib/harness/game.h"
#include "lib/io/memory.h"
#include "lib/io/suggest.h"

#define GAME(name) extern const struct game name;
#include "generated/games.inc"
#undef GAME

const struct game *const games[] = {
#define GAME(name) &(name),
#include "generated/games.inc"
#undef GAME
    NULL,
};

const struct game *game_find(const char *name, struct problem *problem)
{
    const char *names[COUNT_OF(games)] = {0};
    for (size_t i = 0; games[i]; i++)
        names[i] = games[i]->name;
    unsigned index;
    if (!word_find(&index, name, names, "game", problem))
        return NULL;
    return games[index]->reference || problem_set(problem, "%s has no protocol", name)
               ? games[index]
               : NULL;
}
