/* Why an input was refused: the place, the cause and the fix, in one message. */
#ifndef LIB_IO_PROBLEM_H
#define LIB_IO_PROBLEM_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

struct problem {
    char message[2048];
};

/* Both return false, so that a reader can `return problem_set(...)`. Long messages are cut. */
PRINTF_LIKE(2) bool problem_set(struct problem *problem, const char *format, ...);
/* Puts "PLACE: " before the message. */
PRINTF_LIKE(2) bool problem_at(struct problem *problem, const char *format, ...);

#endif
