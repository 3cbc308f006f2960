#include "lib/io/hashmap.h"

#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_SLOTS 16

const void *hashmap_key(const struct hashmap *map, size_t number)
{
    return map->key_size ? map->keys + number * map->key_size : ((char **)map->keys)[number];
}

static void *find_string(const struct hashmap *map, const char *key)
{
    if (map->count == 0)
        return NULL;
    uint32_t mask = (uint32_t)(map->slot_count - 1);
    uint32_t hash = hashmap_hash(map, key, strlen(key));
    for (uint32_t at = hash, slot; (slot = map->slots[at & mask]); at++)
        if ((slot ^ hash) <= mask && strcmp(hashmap_key(map, (slot & mask) - 1), key) == 0)
            return hashmap_value(map, (slot & mask) - 1);
    return NULL;
}

void *hashmap_find(const struct hashmap *map, const void *key)
{
    const size_t word = sizeof(uint64_t); /* most keys are a word or two */
    return map->key_size == word       ? hashmap_find_sized(map, key, word)
           : map->key_size == 2 * word ? hashmap_find_sized(map, key, 2 * word)
           : map->key_size             ? hashmap_find_sized(map, key, map->key_size)
                                       : find_string(map, key);
}

static void fill_slot(struct hashmap *map, const void *key, size_t number)
{
    uint32_t mask = (uint32_t)(map->slot_count - 1);
    uint32_t hash = hashmap_hash(map, key, map->key_size ? map->key_size : strlen(key));
    uint32_t at = hash;
    while (map->slots[at & mask])
        at++;
    map->slots[at & mask] = (hash & ~mask) | (uint32_t)(number + 1);
}

static size_t room(const struct hashmap *map)
{
    return map->slot_count / 3 * 2;
}

static void grow(struct hashmap *map)
{
    map->slot_count = map->slot_count ? 2 * map->slot_count : FIRST_SLOTS;
    /* Entries that could not be numbered count as too much memory. */
    size_t entries = room(map) < UINT32_MAX ? room(map) : SIZE_MAX;
    map->keys = memory_resize(map->keys, entries, map->key_size ? map->key_size : sizeof(char *));
    map->values = memory_resize(map->values, entries, map->value_size);
    free(map->slots);
    map->slots = memory_zeroed(map->slot_count, sizeof *map->slots);
    for (uint32_t i = 0; i < map->count; i++)
        fill_slot(map, hashmap_key(map, i), i);
}

void *hashmap_add(struct hashmap *map, const void *key)
{
    if (map->limit && map->count == map->limit)
        hashmap_empty(map);
    if (map->count == room(map))
        grow(map);
    size_t number = map->count++;
    fill_slot(map, key, number);
    if (map->key_size)
        memcpy(map->keys + number * map->key_size, key, map->key_size);
    else
        ((char **)map->keys)[number] = memory_copy(key, strlen(key) + 1, 1);
    return memset(hashmap_value(map, number), 0, map->value_size);
}

bool hashmap_add_if_new(struct hashmap *map, const void *key)
{
    return !hashmap_find(map, key) && hashmap_add(map, key);
}

static void free_strings(struct hashmap *map)
{
    for (size_t i = 0; !map->key_size && i < map->count; i++)
        free(((char **)map->keys)[i]);
}

void hashmap_empty(struct hashmap *map)
{
    free_strings(map);
    if (map->count > 0)
        memset(map->slots, 0, map->slot_count * sizeof *map->slots);
    map->count = 0;
}

void hashmap_free(struct hashmap *map)
{
    free_strings(map);
    free(map->keys);
    free(map->values);
    free(map->slots);
    map->keys = map->values = NULL;
    map->slots = NULL;
    map->count = map->slot_count = 0;
}
