#include "fuzz/driver/tape.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

bool tape_next(struct tape *tape)
{
    tape->at = tape->record_end;
    tape->record_end += TAPE_RECORD;
    return tape->at < tape->size && tape->at < TAPE_MAX_SIZE;
}

uint8_t tape_byte(struct tape *tape)
{
    if (tape->at == tape->record_end) {
        fprintf(stderr, "a decoder read past its %d-byte record; call tape_next\n", TAPE_RECORD);
        abort();
    }
    size_t at = tape->at++;
    return at < tape->size ? tape->data[at] : 0;
}

uint64_t tape_below(struct tape *tape, uint64_t bound)
{
    uint64_t largest = bound ? bound - 1 : 0;
    uint64_t value = tape_byte(tape);
    for (unsigned shift = CHAR_BIT; shift < 64 && largest >> shift; shift += CHAR_BIT)
        value |= (uint64_t)tape_byte(tape) << shift;
    return value > largest ? value % (largest + 1) : value;
}

bool tape_one_in(struct tape *tape, unsigned odds)
{
    return tape_byte(tape) % odds == odds - 1;
}

struct random tape_random(struct tape *tape)
{
    return (struct random){tape_below(tape, UINT16_MAX + 1)};
}
