/* Any bytes as a scenario. The first steps of one that is read are played on both sides. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/traps/scenario.h"
#include "lib/games/traps/traps.h"

#include <stdlib.h>
#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 500};

#define MOST_STEPS 40

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct traps_scenario scenario = {0};
    struct problem problem = {""};
    struct duel duel = {0};
    if (traps_scenario_parse(&scenario, (const char *)data, size, &problem)) {
        duel_open(&duel, &traps_game, traps_game.engine, &scenario.rules);
        for (size_t i = 0; i < scenario.count && i < MOST_STEPS; i++)
            match_require(duel_step(&duel, &scenario.steps[i].command) == OUTCOME_AGREED,
                          "the engine agrees");
    } else {
        match_require(strncmp(problem.message, "line ", strlen("line ")) == 0,
                      "a refusal names its line");
    }
    duel_free(&duel);
    free(scenario.steps);
    return 0;
}
