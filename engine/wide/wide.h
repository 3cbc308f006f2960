/* Unsigned multi-word integers of a fixed capacity: no allocation and no library.
 *
 * A result may alias an operand. A result past the capacity, a negative difference or a division
 * by zero aborts, so callers bound their sizes first. Each `exits` clause says when that can be. */
#ifndef ENGINE_WIDE_WIDE_H
#define ENGINE_WIDE_WIDE_H

#include "engine/wide/factors.acsl"
#include "engine/wide/number.acsl"
#include "engine/wide/types.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Room for any fraction's text: under 20 digits a word, twice, with the slash and the end. */
#define WIDE_TEXT_SIZE (2 * 20 * WIDE_WORDS + 2)

/*@ requires \valid(out);
    assigns *out;
    exits \false;
    ensures sets: wide_ok(out) && wide_of(out) == value && out->size <= 1; */
void wide_set(struct wide *out, uint64_t value);

/*@ requires \valid(out) && \valid_read(words + (0 .. count - 1));
    requires words == &out->word[0] || \separated(out, words + (0 .. count - 1));
    assigns *out;
    exits too_large: count > WIDE_WORDS && \old(number(words, count)) >= place(WIDE_WORDS);
    ensures sets: wide_ok(out) && wide_of(out) == \old(number(words, count));
    ensures size: out->size <= count; */
void wide_set_words(struct wide *out, const uint64_t *words, unsigned count);

/*@ requires wide_ok(value) && may_write(out, value);
    assigns *out;
    exits \false;
    ensures copies: wide_ok(out) && wide_of(out) == \old(wide_of(value));
    ensures size: out->size <= \old(value->size); */
void wide_copy(struct wide *out, const struct wide *value);

/* Zeroes the unused words below `count`, so that the value can be read as a run of that length. */
/*@ requires \valid(value) && wide_ok(value) && count <= WIDE_WORDS;
    assigns value->word[0 .. WIDE_WORDS - 1];
    exits \false;
    ensures keeps: wide_ok(value) && wide_of(value) == \old(wide_of(value));
    ensures pads: is_low_part(number(&value->word[0], count), wide_of(value), count); */
void wide_pad(struct wide *value, unsigned count);

/*@ requires wide_ok(a) && wide_ok(b);
    assigns \nothing;
    exits \false;
    ensures orders: \result == order(wide_of(a), wide_of(b)); */
int wide_compare(const struct wide *a, const struct wide *b);

/*@ requires wide_ok(value);
    assigns \nothing;
    exits \false;
    ensures parity: \result != 0 <==> wide_of(value) % 2 != 0; */
bool wide_is_odd(const struct wide *value);

/*@ requires wide_ok(a) && wide_ok(b) && may_write(out, a) && may_write(out, b);
    assigns *out;
    exits too_large: \old(a->size == WIDE_WORDS || b->size == WIDE_WORDS);
    ensures adds: wide_ok(out) && wide_of(out) == \old(wide_of(a) + wide_of(b));
    ensures size: out->size <= \old(\max(a->size, b->size)) + 1; */
void wide_add(struct wide *out, const struct wide *a, const struct wide *b);

/*@ requires wide_ok(a) && may_write(out, a);
    assigns *out;
    exits too_large: \old(a->size) == WIDE_WORDS;
    ensures adds: wide_ok(out) && wide_of(out) == \old(wide_of(a)) + b;
    ensures size: out->size <= \old(a->size) + 1; */
void wide_add_word(struct wide *out, const struct wide *a, uint64_t b);

/*@ requires wide_ok(a) && wide_ok(b) && may_write(out, a) && may_write(out, b);
    assigns *out;
    exits negative: \old(wide_of(a) < wide_of(b));
    ensures subtracts: wide_ok(out) && wide_of(out) == \old(wide_of(a) - wide_of(b));
    ensures size: out->size <= \old(a->size); */
void wide_subtract(struct wide *out, const struct wide *a, const struct wide *b);

/*@ requires wide_ok(a) && wide_ok(b) && may_write(out, a) && may_write(out, b);
    assigns *out;
    exits too_large: \old(a->size + \max(b->size, 1)) > WIDE_WORDS;
    ensures multiplies: wide_ok(out) && wide_of(out) == \old(product(wide_of(a), wide_of(b)));
    ensures size: out->size <= \old(a->size + b->size); */
void wide_multiply(struct wide *out, const struct wide *a, const struct wide *b);

/*@ requires wide_ok(a) && may_write(out, a);
    assigns *out;
    exits too_large: \old(a->size) == WIDE_WORDS;
    ensures multiplies: wide_ok(out) && wide_of(out) == product(\old(wide_of(a)), b);
    ensures size: out->size <= \old(a->size) + 1; */
void wide_multiply_word(struct wide *out, const struct wide *a, uint64_t b);

/*@ requires wide_ok(a) && may_write(out, a);
    assigns *out;
    exits too_large: \old(a->size) == WIDE_WORDS;
    ensures multiplies: wide_ok(out) && wide_of(out) == product(\old(wide_of(a)), factor) + addend;
    ensures size: out->size <= \old(a->size) + 1; */
void wide_multiply_add(struct wide *out, const struct wide *a, uint64_t factor, uint64_t addend);

/*@ requires wide_ok(a) && wide_ok(b) && \separated(quotient, remainder);
    requires may_write(quotient, a) && may_write(quotient, b);
    requires may_write(remainder, a) && may_write(remainder, b);
    assigns *quotient, *remainder;
    exits by_zero: \old(wide_of(b)) == 0;
    ensures divides: wide_ok(quotient) && wide_ok(remainder) &&
      \old(wide_of(a)) == product(wide_of(quotient), \old(wide_of(b))) + wide_of(remainder);
    ensures leaves_less: wide_of(remainder) < \old(wide_of(b));
    ensures size: quotient->size <= \old(a->size) && remainder->size <= \old(b->size); */
void wide_divide(struct wide *quotient, struct wide *remainder, const struct wide *a,
                 const struct wide *b);

/* Returns the remainder. */
/*@ requires wide_ok(a) && may_write(quotient, a);
    assigns *quotient;
    exits by_zero: b == 0;
    ensures divides: wide_ok(quotient) &&
      \old(wide_of(a)) == product(wide_of(quotient), b) + \result;
    ensures leaves_less: \result < b;
    ensures size: quotient->size <= \old(a->size); */
uint64_t wide_divide_word(struct wide *quotient, const struct wide *a, uint64_t b);

/*@ requires wide_ok(a) && wide_ok(b) && \valid(out);
    assigns *out;
    exits \false;
    ensures greatest: wide_ok(out) && is_gcd(wide_of(out), \old(wide_of(a)), \old(wide_of(b))); */
void wide_gcd(struct wide *out, const struct wide *a, const struct wide *b);

/*@ requires \valid(fraction) && wide_ok(&fraction->num) && wide_ok(&fraction->den);
    requires wide_of(&fraction->den) > 0;
    assigns fraction->num, fraction->den;
    exits \false;
    ensures is_fraction: wide_ok(&fraction->num) && wide_ok(&fraction->den) &&
      wide_of(&fraction->den) > 0;
    ensures keeps: over(wide_of(&fraction->num), wide_of(&fraction->den)) ==
      \old(over(wide_of(&fraction->num), wide_of(&fraction->den)));
    ensures lowest_terms: \exists integer g;
      is_gcd(g, \old(wide_of(&fraction->num)), \old(wide_of(&fraction->den))) &&
      \old(wide_of(&fraction->den)) == product(wide_of(&fraction->den), g);
    ensures size: fraction->num.size <= \old(fraction->num.size) &&
      fraction->den.size <= \old(fraction->den.size); */
void wide_reduce(struct wide_fraction *fraction);

/* Writes "num" or "num/den" in decimal, and returns its length. */
size_t wide_fraction_format(char text[WIDE_TEXT_SIZE], const struct wide_fraction *fraction);
/* Reads that form. False for any other text, a zero denominator or a term past the capacity. */
bool wide_fraction_parse(struct wide_fraction *out, const char *text);

#endif
