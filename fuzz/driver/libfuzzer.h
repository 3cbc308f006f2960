/* What libFuzzer calls. A parser's target defines LLVMFuzzerTestOneInput alone. */
#ifndef FUZZ_DRIVER_LIBFUZZER_H
#define FUZZ_DRIVER_LIBFUZZER_H

#include "fuzz/driver/describe.h"

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerInitialize(int *argc, char ***argv);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t capacity, unsigned seed);

#endif
