/* Running a plan on threads, with progress and Ctrl-C. */
#ifndef LIB_SIMULATE_RUN_H
#define LIB_SIMULATE_RUN_H

#include "engine/mines/simulate/simulate.h"

#define SIMULATE_MAX_THREADS 1024

struct simulate_job {
    const struct simulate_plan *plan;
    uint64_t rounds;                   /* in all, or at most in each history */
    const struct mines_engine *wallet; /* what each history starts from; NULL for plain rounds */
    uint64_t histories;
    unsigned threads;
    const char *label; /* leads the progress line */
};

/* From here on the first SIGINT or SIGTERM ends every run early, and a second ends the program. */
void simulate_catch_interrupts(void);
bool simulate_was_interrupted(void);

/* Returns a merged tally, to be released with free(). */
struct simulate_tally *simulate_run(const struct simulate_job *job);

#endif
