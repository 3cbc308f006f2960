/* Steps a second through each adapter, and how much of the work is the harness's own. */
#include "lib/games/mines/mines.h"
#include "lib/harness/compare/comparison.h"
#include "lib/transport/remote.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

struct spent {
    double wall;
    double own;
    double build;
};

static double cpu_seconds(int who)
{
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static struct spent spent_so_far(void)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (struct spent){(double)clock.tv_sec + (double)clock.tv_nsec / 1e9,
                          cpu_seconds(RUSAGE_SELF), cpu_seconds(RUSAGE_CHILDREN)};
}

/* A NULL remote is the engine, in this process. */
static bool measure(const char *name, struct remote *remote, bool typed)
{
    struct problem problem;
    struct comparison comparison = {
        .game = &mines_game,
        .subject = remote ? remote_subject(remote) : mines_game.engine,
        .seed = 1,
        .typed = typed,
    };
    struct spent start = spent_so_far();
    comparison_play(&comparison, game_read_rules(&mines_game, NULL, &problem), false);
    remote_free(remote);
    struct spent end = spent_so_far();
    double own = end.own - start.own;
    double wall = end.wall - start.wall;
    printf("| %s | %.0f | %.1f s | %.0f%% |\n", name, (double)comparison.steps / wall, wall,
           100 * own / (own + end.build - start.build));
    bool passed = comparison_verdict(&comparison) == VERDICT_PASS;
    comparison_free(&comparison);
    return passed;
}

int main(void)
{
    puts(
        "| Build, on the whole published game | Steps a second | Run | Assay's share of the CPU |\n"
        "|---|---|---|---|");
    const struct game *game = &mines_game;
    double timeout = REMOTE_DEFAULT_TIMEOUT;
    bool passed = measure("`--engine`", NULL, false) &&
                  measure("`--lib`, the exact C sample",
                          remote_library(game, "build/samples/exact.so", timeout), true) &&
                  measure("`--exec`, the exact Node sample",
                          remote_command(game, "node fuzz/samples/node/exact.mjs", timeout), false);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
