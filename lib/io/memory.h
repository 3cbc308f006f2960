/* Allocation that ends the program when memory runs out, as GMP's does. Release with free(). */
#ifndef LIB_IO_MEMORY_H
#define LIB_IO_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

void *memory_zeroed(size_t count, size_t size);
/* The same, for a table that is read at random. A large one asks for huge pages. */
void *memory_table(size_t count, size_t size);
/* NULL for NULL. */
void *memory_copy(const void *items, size_t count, size_t size);
void *memory_resize(void *items, size_t count, size_t size);
/* Returns `items`, moved if need be, with room for at least `needed` of them. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);
/* The same, and the new room is zeroed. */
void *memory_extend(void *items, size_t *capacity, size_t needed, size_t size);

#endif
