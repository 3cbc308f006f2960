/* A hash map whose entries are numbered in the order they were added, so it is also a queue of
 * things seen. Start from `struct hashmap map = {.key_size = ..., .value_size = ...}`.
 * An entry takes its key, its value, and 6 to 12 bytes. */
#ifndef LIB_IO_HASHMAP_H
#define LIB_IO_HASHMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct hashmap {
    size_t key_size;   /* keys compare as bytes, padding too; 0 for strings, which are copied */
    size_t value_size; /* 0 for a set */
    size_t limit;      /* if not 0, it is a cache, which forgets everything rather than hold more */
    uint64_t seed;     /* make it random where a stranger chooses the keys */
    size_t count;

    char *keys;
    char *values;
    uint32_t *slots; /* an entry's number plus 1, or 0 */
    size_t slot_count;
};

/* Pointers to keys and values last until the next entry is added. */

/* The key's value, or NULL. */
void *hashmap_find(const struct hashmap *map, const void *key);
/* The key must be absent. Returns its value, which is zeroed. */
void *hashmap_add(struct hashmap *map, const void *key);
/* Adds the key unless it is there, and returns whether it did. */
bool hashmap_add_if_new(struct hashmap *map, const void *key);
const void *hashmap_key(const struct hashmap *map, size_t number);
void *hashmap_value(const struct hashmap *map, size_t number);
/* Leaves it empty and ready for use. */
void hashmap_free(struct hashmap *map);

#endif
