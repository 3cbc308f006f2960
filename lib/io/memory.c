#include "lib/io/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define FIRST_CAPACITY 8
#define HUGE_PAGE ((size_t)2 << 20)

static void *require(void *memory)
{
    if (!memory) {
        fputs("assay: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size ? size : 1));
}

void *memory_table(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes < 2 * HUGE_PAGE)
        return memory_zeroed(count, size);
    void *table = NULL;
    require(posix_memalign(&table, HUGE_PAGE, bytes) == 0 ? table : NULL);
#ifdef MADV_HUGEPAGE
    (void)madvise(table, bytes, MADV_HUGEPAGE); /* a refusal costs only speed */
#endif
    return memset(table, 0, bytes);
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    return items ? memcpy(memory_zeroed(count, size), items, count * size) : NULL;
}

void *memory_resize(void *items, size_t count, size_t size)
{
    size_t bytes;
    bool overflows = __builtin_mul_overflow(count, size, &bytes);
    return require(overflows ? NULL : realloc(items, bytes ? bytes : 1));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t grown = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    if (grown < needed)
        grown = needed;
    *capacity = grown;
    return memory_resize(items, grown, size);
}

void *memory_extend(void *items, size_t *capacity, size_t needed, size_t size)
{
    size_t before = *capacity;
    if (items && needed <= before)
        return items;
    char *grown = memory_reserve(items, capacity, needed, size);
    memset(grown + before * size, 0, (*capacity - before) * size);
    return grown;
}
