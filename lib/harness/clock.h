#ifndef LIB_HARNESS_CLOCK_H
#define LIB_HARNESS_CLOCK_H

#include <time.h>

/* Since some fixed moment; it never steps back. */
static inline double clock_seconds(void)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
}

#endif
