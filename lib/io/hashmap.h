/* A hash map whose entries are numbered in the order they were added, so it is also a queue of
 * things seen. Start from `struct hashmap map = {.key_size = ..., .value_size = ...}`.
 * An entry takes its key, its value, and 6 to 12 bytes. */
#ifndef LIB_IO_HASHMAP_H
#define LIB_IO_HASHMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct hashmap {
    size_t key_size;   /* keys compare as bytes, padding too; 0 for strings, which are copied */
    size_t value_size; /* 0 for a set */
    size_t limit;      /* if not 0, it is a cache, which forgets everything rather than hold more */
    uint64_t seed;     /* make it random where a stranger chooses the keys */
    size_t count;

    char *keys;
    char *values;
    /* 0, or an entry's number plus 1 under the top bits of its hash, which spare most looks at keys. */
    uint32_t *slots;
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
static inline void *hashmap_value(const struct hashmap *map, size_t number)
{
    return map->values + number * map->value_size;
}
/* Leaves it empty and ready for use. */
void hashmap_free(struct hashmap *map);
/* The same, but it keeps its memory for the entries to come. */
void hashmap_empty(struct hashmap *map);

static inline uint64_t hashmap_mix(uint64_t word)
{
    __extension__ unsigned __int128 product =
        (unsigned __int128)word * UINT64_C(0x9e3779b97f4a7c15);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint32_t hashmap_hash(const struct hashmap *map, const char *key, size_t left)
{
    uint64_t hash = map->seed;
#pragma GCC unroll 6
    for (uint64_t word; left >= sizeof word; left -= sizeof word, key += sizeof word) {
        memcpy(&word, key, sizeof word);
        hash = hashmap_mix(hash ^ word);
    }
    uint64_t tail = 0;
    while (left > 0)
        tail = tail << 8 | (unsigned char)key[--left];
    return (uint32_t)hashmap_mix(hash ^ tail);
}

/* hashmap_find, for a caller that knows `key_size`. At a constant one it needs no loop and no call. */
__attribute__((always_inline)) static inline void *hashmap_find_sized(const struct hashmap *map,
                                                                      const void *key, size_t size)
{
    if (map->count == 0)
        return NULL;
    uint32_t mask = (uint32_t)(map->slot_count - 1);
    uint32_t hash = hashmap_hash(map, key, size);
    for (uint32_t at = hash, slot; (slot = map->slots[at & mask]); at++) {
        size_t number = (slot & mask) - 1;
        if ((slot ^ hash) <= mask && memcmp(map->keys + number * size, key, size) == 0)
            return hashmap_value(map, number);
    }
    return NULL;
}

/* Fetches the memory that a search for this key will need. Unless it is inlined at once, gcc takes
 * it for a function that does nothing. */
__attribute__((always_inline)) static inline void hashmap_expect(const struct hashmap *map,
                                                                 const void *key, size_t size)
{
    if (map->count > 0)
        __builtin_prefetch(&map->slots[hashmap_hash(map, key, size) & (map->slot_count - 1)]);
}

#endif
