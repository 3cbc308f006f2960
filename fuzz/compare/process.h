/* A build running in a process of its own, which never outlives us. */
#ifndef FUZZ_COMPARE_PROCESS_H
#define FUZZ_COMPARE_PROCESS_H

#include "spec/io/problem.h"

#include <sys/types.h>

/* Our ends of its standard streams, none of which block. A closed one is -1. */
struct process {
    int input;
    int output;
    int errors;
    int lifeline;
    pid_t keeper;
};

/* Runs `body` in the new process, and exits with what it returns. */
bool process_start(struct process *process, int (*body)(const void *context), const void *context,
                   struct problem *problem);
/* Waits up to `milliseconds` for the build to end. The status is then its exit status, or minus
 * the signal that ended it. */
bool process_ended(struct process *process, int *status, int milliseconds);
/* Ends the build and all that it started. */
void process_stop(struct process *process);

void descriptor_close(int *descriptor);

#endif
