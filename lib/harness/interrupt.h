/* Ctrl-C and SIGTERM as a request to wind up, so that a run can still report. */
#ifndef LIB_HARNESS_INTERRUPT_H
#define LIB_HARNESS_INTERRUPT_H

#include <stdatomic.h>
#include <stdbool.h>

/* Until this is called, the signals keep their usual effect. */
void interrupt_catch(void);
/* The first signal that came, or 0. */
int interrupt_signal(void);
bool interrupt_asked(void);
/* The same, for other threads to watch. */
const atomic_bool *interrupt_flag(void);
/* A second signal came, or the time for winding up is over: wait for nothing more. */
bool interrupt_forced(void);

#endif
