/* Unsigned multi-word integers of a fixed capacity: no allocation and no library.
 *
 * A result may alias an operand. A result past the capacity, a negative difference or a division
 * by zero aborts, so callers bound their sizes first. */
#ifndef ENGINE_WIDE_WIDE_H
#define ENGINE_WIDE_WIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WIDE_WORDS 160
/* Room for any fraction's text: under 20 digits a word, twice, with the slash and the end. */
#define WIDE_TEXT_SIZE (2 * 20 * WIDE_WORDS + 2)

/* The least significant word comes first. The top word in use is not 0, so zero has size 0. */
struct wide {
    unsigned size;
    uint64_t word[WIDE_WORDS];
};

struct wide_fraction {
    struct wide num;
    struct wide den; /* above 0 */
};

void wide_set(struct wide *out, uint64_t value);
void wide_set_words(struct wide *out, const uint64_t *words, unsigned count);
void wide_copy(struct wide *out, const struct wide *value);
/* Zeroes the unused words below `count`, so that the value can be read as a run of that length. */
void wide_pad(struct wide *value, unsigned count);

/* Negative, zero or positive as a is below, equal to or above b. */
int wide_compare(const struct wide *a, const struct wide *b);

void wide_add(struct wide *out, const struct wide *a, const struct wide *b);
void wide_add_word(struct wide *out, const struct wide *a, uint64_t b);
void wide_subtract(struct wide *out, const struct wide *a, const struct wide *b);
void wide_multiply(struct wide *out, const struct wide *a, const struct wide *b);
void wide_multiply_word(struct wide *out, const struct wide *a, uint64_t b);

/* The quotient and the remainder must be two different objects. */
void wide_divide(struct wide *quotient, struct wide *remainder, const struct wide *a,
                 const struct wide *b);
/* Returns the remainder. */
uint64_t wide_divide_word(struct wide *quotient, const struct wide *a, uint64_t b);

void wide_gcd(struct wide *out, const struct wide *a, const struct wide *b);
void wide_reduce(struct wide_fraction *fraction);

/* num / den, to a relative error of 6 * 2^-53 wherever a normal double can hold it. */
double wide_ratio(const struct wide *num, const struct wide *den);

/* Writes "num" or "num/den" in decimal, and returns its length. */
size_t wide_fraction_format(char text[WIDE_TEXT_SIZE], const struct wide_fraction *fraction);
/* Reads that form. False for any other text, a zero denominator or a term past the capacity. */
bool wide_fraction_parse(struct wide_fraction *out, const char *text);

#endif
