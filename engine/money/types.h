#ifndef ENGINE_MONEY_TYPES_H
#define ENGINE_MONEY_TYPES_H

#include <stdint.h>

#define MONEY_UNITS_WORDS 16

/* Laid out as a struct wide is. Zero has word[0] == 0. */
struct money_units {
    unsigned size;
    uint64_t word[MONEY_UNITS_WORDS];
};

#endif
