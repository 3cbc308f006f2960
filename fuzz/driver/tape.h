/* A fuzzer's input, read as choices. It is cut into records of one size, so that a change to one
 * choice leaves the meaning of the other records alone. Every input is valid: what is missing reads
 * as zero. */
#ifndef FUZZ_DRIVER_TAPE_H
#define FUZZ_DRIVER_TAPE_H

#include "lib/harness/random.h"

#include <stddef.h>

#define TAPE_RECORD 16
#define TAPE_MAX_RECORDS 48
#define TAPE_MAX_SIZE (TAPE_RECORD * TAPE_MAX_RECORDS)

/* Start from {data, size}. */
struct tape {
    const uint8_t *data;
    size_t size;
    size_t at;
    size_t record_end;
};

/* Moves to the next record, the first included. Returns false when the input has no more. */
bool tape_next(struct tape *tape);
/* Reading past the record's end aborts. */
uint8_t tape_byte(struct tape *tape);
/* From 0 to bound - 1, in the fewest bytes. */
uint64_t tape_below(struct tape *tape, uint64_t bound);
#define TAPE_PICK(tape, array) ((array)[tape_below(tape, sizeof(array) / sizeof(array)[0])])
/* One byte. False for a zero, so that the plainest input is the plainest game. */
bool tape_one_in(struct tape *tape, unsigned odds);
/* Two bytes, as the seed for more choices than a record holds. */
struct random tape_random(struct tape *tape);

/* Both keep records whole, and the first `setup` of them in their places. They return the size. */
size_t tape_mutate(struct random *random, uint8_t *data, size_t size, size_t capacity,
                   size_t setup);
size_t tape_cross(struct random *random, uint8_t *out, size_t capacity, const struct tape *first,
                  const struct tape *second, size_t setup);

#endif
