/* An exact amount or ratio as plain data. Each side does its own arithmetic on it. */
#ifndef SPEC_AMOUNT_H
#define SPEC_AMOUNT_H

#include <stdint.h>

#define AMOUNT_WORDS 4

/* num / den, in lowest terms, with den > 0. The least significant word comes first. */
struct amount {
    uint64_t num[AMOUNT_WORDS];
    uint64_t den[AMOUNT_WORDS];
};

#endif
