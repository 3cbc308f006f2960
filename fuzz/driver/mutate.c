/* Mutation by whole choices and whole records. */
#include "fuzz/driver/tape.h"

#include <string.h>

/* Short games run faster, so most fresh inputs have only a few moves. */
#define FRESH_MOVES 4

struct records {
    struct random *random;
    uint8_t *data;
    size_t count;
    size_t capacity;
    size_t setup;
};

static size_t whole_records(size_t size)
{
    return (size < TAPE_MAX_SIZE ? size : TAPE_MAX_SIZE) / TAPE_RECORD;
}

static uint8_t *record_at(const struct records *records, size_t index)
{
    return records->data + index * TAPE_RECORD;
}

static void randomise(struct records *records, size_t index)
{
    for (size_t i = 0; i < TAPE_RECORD; i++)
        record_at(records, index)[i] = (uint8_t)random_next(records->random);
}

static size_t any_move(struct records *records)
{
    return records->setup + random_below(records->random, records->count - records->setup);
}

static size_t any_record(struct records *records)
{
    bool in_setup = records->setup && !random_one_in(records->random, 3);
    return in_setup ? random_below(records->random, records->setup) : any_move(records);
}

static uint8_t *any_choice(struct records *records)
{
    uint8_t *record = record_at(records, any_record(records));
    /* Decoders read a record from its front, and few reach its end. */
    uint64_t reach = 1 + random_below(records->random, 2 * TAPE_RECORD);
    return record + random_below(records->random, reach < TAPE_RECORD ? reach : TAPE_RECORD);
}

static void change_choice(struct records *records)
{
    uint8_t *choice = any_choice(records);
    *choice = (uint8_t)random_next(records->random);
}

static void nudge_choice(struct records *records)
{
    uint8_t *choice = any_choice(records);
    *choice = (uint8_t)(random_one_in(records->random, 2) ? *choice + 1 : *choice - 1);
}

static void change_record(struct records *records)
{
    randomise(records, any_record(records));
}

/* Returns the place of the copy, or of the original when there is no room. */
static size_t copy_move(struct records *records)
{
    size_t index = any_move(records);
    if (records->count == records->capacity)
        return index;
    memmove(record_at(records, index + 1), record_at(records, index),
            (records->count++ - index) * TAPE_RECORD);
    return index + random_below(records->random, 2);
}

static void repeat_move(struct records *records)
{
    copy_move(records);
}

static void insert_move(struct records *records)
{
    randomise(records, copy_move(records));
}

static void remove_move(struct records *records)
{
    if (records->count == records->setup + 1)
        return;
    size_t index = any_move(records);
    memmove(record_at(records, index), record_at(records, index + 1),
            (--records->count - index) * TAPE_RECORD);
}

static void start_afresh(struct records *records)
{
    size_t most = random_one_in(records->random, 4) ? TAPE_MAX_RECORDS / 2 : FRESH_MOVES;
    size_t count = records->setup + 1 + random_below(records->random, most);
    records->count = count < records->capacity ? count : records->capacity;
    for (size_t i = 0; i < records->count; i++)
        randomise(records, i);
}

size_t tape_mutate(struct random *random, uint8_t *data, size_t size, size_t capacity, size_t setup)
{
    static void (*const mutations[])(struct records *) = {
        change_choice, change_choice, nudge_choice, change_record, change_record,
        repeat_move,   insert_move,   remove_move,  remove_move,   start_afresh,
    };
    struct records records = {random, data, whole_records(size), whole_records(capacity), setup};
    if (records.capacity <= setup)
        return size;
    if (records.count > records.capacity)
        records.count = records.capacity;
    if (records.count <= setup)
        start_afresh(&records);
    else
        mutations[random_below(random, sizeof mutations / sizeof *mutations)](&records);
    return records.count * TAPE_RECORD;
}

size_t tape_cross(struct random *random, uint8_t *out, size_t capacity, const struct tape *first,
                  const struct tape *second, size_t setup)
{
    size_t cut = setup + random_below(random, whole_records(first->size) + 1);
    size_t count = 0;
    for (; count < whole_records(capacity); count++) {
        bool from_first = count < setup ? random_one_in(random, 2) : count < cut;
        const struct tape *parent = from_first ? first : second;
        if (count >= whole_records(parent->size))
            break;
        memcpy(out + count * TAPE_RECORD, parent->data + count * TAPE_RECORD, TAPE_RECORD);
    }
    return count * TAPE_RECORD;
}
