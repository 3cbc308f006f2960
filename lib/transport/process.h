/* A build running in a process of its own, which never outlives us. */
#ifndef LIB_TRANSPORT_PROCESS_H
#define LIB_TRANSPORT_PROCESS_H

#include "lib/io/problem.h"

#include <sys/types.h>

enum fate_kind { FATE_RUNNING, FATE_EXITED, FATE_KILLED, FATE_WANTS_TERMINAL };

/* What became of the process that we started. Those that it started may live on. */
struct fate {
    enum fate_kind kind;
    int number; /* the exit status, or the signal */
};

/* Our ends of its standard streams, none of which block. A closed one is -1. */
struct process {
    int input;
    int output;
    int errors;
    int lifeline; /* readable once there is a fate to learn */
    pid_t keeper;
    struct fate fate;
};

/* Runs `body` in the new process, and exits with what it returns. */
bool process_start(struct process *process, int (*body)(const void *context), const void *context,
                   struct problem *problem);
/* Waits up to `milliseconds` for a fate other than running, and returns whether there is one. */
bool process_learn_fate(struct process *process, int milliseconds);
/* A shell exits with 128 + N when signal N kills its command. */
void process_explain_fate(struct fate fate, bool is_shell, struct problem *problem);
/* Ends the build and all that it started. */
void process_stop(struct process *process);

void descriptor_close(int *descriptor);

#endif
