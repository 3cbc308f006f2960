/* Allocation that fails on demand. The linker sends malloc, calloc and realloc here. */
#ifndef FUZZ_DRIVER_SCARCE_H
#define FUZZ_DRIVER_SCARCE_H

#include <stdbool.h>

/* On this thread, so many allocations succeed, and then one fails. */
void scarce_begin(unsigned granted);
/* Returns whether one has failed. */
bool scarce_end(void);

#endif
