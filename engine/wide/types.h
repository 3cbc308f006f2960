#ifndef ENGINE_WIDE_TYPES_H
#define ENGINE_WIDE_TYPES_H

#include <stdint.h>

#define WIDE_WORDS 160

/* The least significant word comes first. The top word in use is not 0, so zero has size 0. */
struct wide {
    unsigned size;
    uint64_t word[WIDE_WORDS];
};

struct wide_fraction {
    struct wide num;
    struct wide den; /* above 0 */
};

#endif
