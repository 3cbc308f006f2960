#include "lib/audit/fingerprints.h"

#include "lib/io/crypto.h"
#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

/* A shard's number is 12 bits that need no storing. Shards grow one at a time, and past the small
 * room by a quarter, so a large set's memory never doubles. */
#define SHARDS 4096
#define FIRST_ROOM 8
#define SMALL_ROOM 256
#define FULLEST 0.85

#define WAITING_ROOM 8192

struct waiting {
    struct waiting *earlier;
    size_t count;
    uint64_t words[WAITING_ROOM];
    uint16_t tags[WAITING_ROOM]; /* the shard of a print, or the series of a number */
};

struct shard {
    uint64_t *slots; /* 0 is free */
    uint32_t count;
    uint32_t room;
};

struct fingerprint fingerprint_bytes(struct fingerprint before, const void *bytes, size_t length)
{
    struct fingerprint print;
    crypto_shorthash_siphashx24((unsigned char *)&print, bytes, length,
                                (const unsigned char *)&before);
    return print;
}

struct fingerprint fingerprint_text(struct fingerprint before, const char *text)
{
    return fingerprint_bytes(before, text, strlen(text));
}

struct fingerprint fingerprint_again(struct last_print *last, struct fingerprint before,
                                     const char *text)
{
    if (last->text.bytes && fingerprints_equal(before, last->before) &&
        strcmp(text, last->text.bytes) == 0)
        return last->print;
    last->text.length = 0;
    text_add(&last->text, text);
    last->before = before;
    return last->print = fingerprint_bytes(before, text, last->text.length);
}

struct fingerprint fingerprint_number(const struct fingerprints *set, uint16_t series,
                                      uint64_t number)
{
    return fingerprint_bytes((struct fingerprint){{set->seed, ~(uint64_t)series}}, &number,
                             sizeof number);
}

static size_t first_slot(const struct shard *shard, uint64_t word)
{
    return (word >> 32) * shard->room >> 32;
}

/* The slot that holds the word, or else the free one where it belongs. */
static uint64_t *slot_of(const struct shard *shard, uint64_t word)
{
    size_t at = first_slot(shard, word);
    while (shard->slots[at] != 0 && shard->slots[at] != word)
        at = at + 1 == shard->room ? 0 : at + 1;
    return &shard->slots[at];
}

static void grow(struct shard *shard)
{
    struct shard old = *shard;
    shard->room += shard->room == 0           ? FIRST_ROOM
                   : shard->room < SMALL_ROOM ? shard->room
                                              : shard->room / 4;
    shard->slots = memory_zeroed(shard->room, sizeof *shard->slots);
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i] != 0)
            *slot_of(shard, old.slots[i]) = old.slots[i];
    free(old.slots);
}

static bool add_word(struct shard *shard, uint64_t word)
{
    if (shard->count + 1 > FULLEST * shard->room)
        grow(shard);
    word = word ? word : 1;
    uint64_t *slot = slot_of(shard, word);
    bool is_new = *slot == 0;
    shard->count += is_new;
    *slot = word;
    return is_new;
}

static bool add_print(struct fingerprints *set, struct fingerprint print)
{
    return add_word(&set->shards[print.words[1] % SHARDS], print.words[0]);
}

static void drop_waiting(struct waiting **list)
{
    struct waiting *dropped = *list;
    *list = dropped->earlier;
    free(dropped);
}

/* One room stays, as it may soon be needed again. */
static void admit_waiting(struct fingerprints *set, struct waiting **list)
{
    for (struct waiting *waiting; (waiting = *list); drop_waiting(list)) {
        for (size_t i = 0; i < waiting->count; i++)
            add_print(set, list == &set->waiting_numbers
                               ? fingerprint_number(set, waiting->tags[i], waiting->words[i])
                               : (struct fingerprint){{waiting->words[i], waiting->tags[i]}});
        waiting->count = 0;
        if (!waiting->earlier)
            break;
    }
}

bool fingerprints_add(struct fingerprints *set, struct fingerprint print)
{
    if (!set->shards)
        set->shards = memory_zeroed(SHARDS, sizeof *set->shards);
    admit_waiting(set, &set->waiting_prints);
    admit_waiting(set, &set->waiting_numbers);
    return add_print(set, print);
}

static void add_waiting(struct waiting **list, uint16_t tag, uint64_t word)
{
    struct waiting *waiting = *list;
    if (!waiting || waiting->count == WAITING_ROOM) {
        waiting = memory_resize(NULL, 1, sizeof *waiting);
        waiting->earlier = *list;
        waiting->count = 0;
        *list = waiting;
    }
    waiting->words[waiting->count] = word;
    waiting->tags[waiting->count++] = tag;
}

void fingerprints_add_new(struct fingerprints *set, struct fingerprint print)
{
    add_waiting(&set->waiting_prints, (uint16_t)(print.words[1] % SHARDS), print.words[0]);
}

void fingerprints_add_new_number(struct fingerprints *set, uint16_t series, uint64_t number)
{
    add_waiting(&set->waiting_numbers, series, number);
}

void fingerprints_expect(const struct fingerprints *set, struct fingerprint print)
{
    const struct shard *shard = set->shards ? &set->shards[print.words[1] % SHARDS] : NULL;
    if (shard && shard->slots)
        __builtin_prefetch(&shard->slots[first_slot(shard, print.words[0])]);
}

static size_t waiting_bytes(const struct waiting *waiting)
{
    size_t bytes = 0;
    for (; waiting; waiting = waiting->earlier)
        bytes += sizeof *waiting;
    return bytes;
}

size_t fingerprints_bytes(const struct fingerprints *set)
{
    size_t bytes = 0;
    for (size_t i = 0; set->shards && i < SHARDS; i++)
        bytes += sizeof(struct shard) + set->shards[i].room * sizeof(uint64_t);
    return bytes + waiting_bytes(set->waiting_prints) + waiting_bytes(set->waiting_numbers);
}

void fingerprints_clear(struct fingerprints *set)
{
    for (size_t i = 0; set->shards && i < SHARDS; i++)
        free(set->shards[i].slots);
    free(set->shards);
    while (set->waiting_prints)
        drop_waiting(&set->waiting_prints);
    while (set->waiting_numbers)
        drop_waiting(&set->waiting_numbers);
}
