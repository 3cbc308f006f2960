#include "fuzz/driver/scarce.h"

#include <stdlib.h>

/* The one that takes it from 1 to 0 fails. */
static _Thread_local unsigned countdown;

void scarce_begin(unsigned granted)
{
    countdown = granted + 1;
}

bool scarce_end(void)
{
    bool failed = countdown == 0;
    countdown = 0;
    return failed;
}

static bool fails(void)
{
    return countdown > 0 && --countdown == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(malloc) __real_malloc, __wrap_malloc;
__typeof__(calloc) __real_calloc, __wrap_calloc;
__typeof__(realloc) __real_realloc, __wrap_realloc;

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
