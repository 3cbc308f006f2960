#!/bin/sh
# The fuzzers' quick check of a copy must refuse just what ASan's own does.
. tests/support/tap.sh

cat >"$scratch/copies.c" <<'C'
#include "fuzz/driver/copies_fuzz.c"
#include <stdlib.h>

static int passed_on;
void *__real___asan_memcpy(void *to, const void *from, size_t size) { return passed_on++, to; }
void *__real_memcpy(void *to, const void *from, size_t size) { return passed_on++, to; }
void *__real___asan_memset(void *to, int byte, size_t size) { return passed_on++, to; }

/* Every span of a block, with the end of each granule poisoned in turn. */
int main(void)
{
    enum { SIZE = 400 };
    char *block = malloc(SIZE), *clean = malloc(SIZE + 16);
    for (int hole = 0; hole <= SIZE; hole += 5) {
        ASAN_POISON_MEMORY_REGION(block + hole, hole < SIZE ? 8 - hole % 8 : 0);
        for (int first = -2; first < 11; first++)
            for (int size = 1; size < SIZE + 4; size++) {
                char *span = block + first;
                int unsound = first < 0 || first + size > SIZE ||
                              (first + size > hole && first < hole / 8 * 8 + 8);
                passed_on = 0;
                __wrap___asan_memcpy(span, clean, size);
                __wrap___asan_memcpy(clean, span, size);
                __wrap_memcpy(span, clean, size);
                __wrap_memcpy(clean, span, size);
                __wrap___asan_memset(span, 0, size);
                if (passed_on != 5 * unsound)
                    return 1;
            }
        ASAN_UNPOISON_MEMORY_REGION(block, SIZE);
    }
    for (int gap = -20; gap <= 20; gap++) {
        passed_on = 0;
        __wrap___asan_memcpy(block + 50, block + 50 + gap, 10);
        if (passed_on != (abs(gap) < 10))
            return 2;
    }
    free(block), free(clean);
    return 0;
}
C
clang -I. -fsanitize=address "$scratch/copies.c" -ldl -o "$scratch/copies"
run "$scratch/copies"
expect "a copy goes on to ASan exactly if it meets poison or overlaps" status 0

done_testing
