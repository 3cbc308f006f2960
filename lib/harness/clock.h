#ifndef LIB_HARNESS_CLOCK_H
#define LIB_HARNESS_CLOCK_H

#include <stdlib.h>
#include <time.h>

/* Since some fixed moment; it never steps back. */
static inline double clock_seconds(void)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
}

/* One of our own waits. On a slow or busy machine, ASSAY_PATIENCE=n makes it n times as long. */
static inline double clock_patient(double wait)
{
    const char *given = getenv("ASSAY_PATIENCE");
    double times = given ? strtod(given, NULL) : 1;
    return times >= 1 && times <= 1000 ? wait * times : wait;
}

#endif
