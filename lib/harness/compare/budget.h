/* When a run must end: on --time, on --steps, or on a signal. */
#ifndef LIB_HARNESS_COMPARE_BUDGET_H
#define LIB_HARNESS_COMPARE_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

enum ending { ENDING_NONE, ENDING_TIME, ENDING_STEPS, ENDING_INTERRUPT };

/* Set the limits, where 0 is none, and zero the rest. */
struct budget {
    double seconds;
    uint64_t steps;

    double started;
    uint64_t steps_sent;
    bool found; /* there is something to shrink, so play leaves time for that */
    enum ending ending;
};

void budget_start(struct budget *budget);
bool budget_is_limited(const struct budget *budget);
/* Whether one more step may be played. If not, `ending` says why. */
bool budget_allows_step(struct budget *budget);
/* At most `wanted`. */
uint64_t budget_steps_left(const struct budget *budget, uint64_t wanted);
/* The moment by which the next of `findings` must be shrunk. */
double budget_shrink_deadline(const struct budget *budget, uint64_t findings);

#endif
