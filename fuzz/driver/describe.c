#include "fuzz/driver/describe.h"

#include "fuzz/driver/match.h"

#include <stdio.h>
#include <stdlib.h>

#define USUAL_MAX_LENGTH 4096
#define USUAL_VERIFY_RUNS 2000
#define USUAL_CONTROL_RUNS 1000

extern const struct fuzz_limits fuzz_limits __attribute__((weak));

static void print_limit(const char *name, unsigned given, unsigned usual)
{
    printf("%s %u\n", name, given ? given : usual);
}

void describe_if_asked(const char *kind, const struct differential *target)
{
    if (!getenv("ASSAY_FUZZ_DESCRIBE"))
        return;
    struct fuzz_limits limits = &fuzz_limits ? fuzz_limits : (struct fuzz_limits){0};
    printf("kind %s\n", kind);
    print_limit("max-length", limits.max_length, target ? TAPE_MAX_SIZE : USUAL_MAX_LENGTH);
    print_limit("verify-runs", limits.verify_runs, USUAL_VERIFY_RUNS);
    print_limit("control-runs", limits.control_runs, USUAL_CONTROL_RUNS);
    for (size_t i = 0; target && i < target->event_count; i++)
        printf("event %s %s 0\n", target->events[i].name, target->events[i].rule);
    for (size_t i = 0; target && target->control && target->control->faults[i]; i++)
        printf("fault %s 0\n", target->control->faults[i]);
    _Exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
