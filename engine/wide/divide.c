/* Wide division: schoolbook long division, with each digit guessed and then corrected. */
#include "engine/wide/wide.h"

#include "engine/wide/guess.h"
#include "engine/wide/require.h"
#include "engine/wide/words.h"

/* Divides the size + 1 words at `rest`, and leaves the remainder in the lower `size` of them. */
/*@ requires size <= WIDE_WORDS && \valid(rest + (0 .. size));
    requires \valid_read(divisor + (0 .. size - 1));
    requires \separated(rest + (0 .. size), divisor + (0 .. size - 1));
    requires number(rest, size + 1) < WORD_SPAN * number(divisor, size);
    assigns rest[0 .. size - 1];
    exits \false;
    ensures divides: \old(number(rest, size + 1)) ==
      product(\result, \old(number(divisor, size))) + number(rest, size);
    ensures leaves_less: number(rest, size) < \old(number(divisor, size)); */
static uint64_t next_digit(uint64_t *rest, const uint64_t *divisor, unsigned size, uint64_t guess)
{
    //@ assert splits(rest, size);
    uint64_t digit = guess;
    uint64_t top = rest[size];
    uint64_t owed = words_subtract_multiple(rest, divisor, size, digit);
    /*@ loop invariant number(rest, size) + shifted(top, size) - shifted(owed, size) ==
          number{Pre}(rest, size + 1) - product(digit, number{Pre}(divisor, size));
        loop invariant same_number{Pre, Here}(divisor, divisor, size);
        loop assigns digit, top, rest[0 .. size - 1];
        loop variant digit; */
    while (top < owed) {
        uint64_t spill = words_add_multiple(rest, divisor, size, 1);
        //@ assert shifts_sum(top, spill, 0, size);
        top += spill;
        digit--;
        //@ assert distributes(digit, 1, 0, number{Pre}(divisor, size));
    }
    /*@ loop invariant number(rest, size) + shifted(top, size) - shifted(owed, size) ==
          number{Pre}(rest, size + 1) - product(digit, number{Pre}(divisor, size));
        loop invariant owed <= top && same_number{Pre, Here}(divisor, divisor, size);
        loop assigns digit, owed, rest[0 .. size - 1];
        loop variant UINT64_MAX - digit; */
    while (top > owed || words_compare(rest, size, divisor, size) >= 0) {
        uint64_t borrow = words_subtract_multiple(rest, divisor, size, 1);
        //@ assert shifts_sum(owed, borrow, 0, size);
        //@ assert distributes(digit, 1, 0, number{Pre}(divisor, size));
        owed += borrow;
        digit++;
    }
    return digit;
}

/* (high * 2^64 + low) / divisor in the upper word, and the remainder in the lower. */
/*@ requires high < divisor;
    assigns \nothing;
    exits \false;
    ensures divides: WORD_SPAN * high + low == product(\result.high, divisor) + \result.low;
    ensures leaves_less: \result.low < divisor; */
static struct word_pair divide_pair(uint64_t high, uint64_t low, uint64_t divisor)
{
    if (high == 0)
        return word_quotient(low, divisor);
    uint64_t rest[] = {low, high};
    uint64_t by[] = {divisor};
    //@ assert splits(&rest[0], 0) && splits(&rest[0], 1) && splits(&by[0], 0);
    uint64_t digit = next_digit(rest, by, 1, guess_quotient(high, low, divisor));
    //@ assert splits(&rest[0], 0);
    return (struct word_pair){rest[0], digit};
}

uint64_t wide_divide_word(struct wide *quotient, const struct wide *a, uint64_t b)
{
    WIDE_REQUIRE(b != 0);
    //@ assert spelled(a);
    unsigned size = a->size;
    uint64_t remainder = 0;
    /*@ loop invariant i <= size && remainder < b;
        loop invariant \forall integer j; 0 <= j < i ==> a->word[j] == \at(a->word[j], Pre);
        loop invariant upper_words{Pre}(&a->word[0], i, size) ==
          product(upper_words(&quotient->word[0], i, size), b) + remainder;
        loop assigns i, remainder, quotient->word[0 .. WIDE_WORDS - 1];
        loop variant i; */
    for (unsigned i = size; i > 0; i--) {
        struct word_pair next = divide_pair(remainder, a->word[i - 1], b);
        //@ assert distributes(next.high, upper_words(&quotient->word[0], i, size), 1, b);
        quotient->word[i - 1] = next.high;
        remainder = next.low;
        /*@ assert same_number{LoopCurrent, Here}(&quotient->word[0] + i, &quotient->word[0] + i,
                                                  size - i); */
        //@ assert peels(&quotient->word[0], i - 1, size) && peels{Pre}(&a->word[0], i - 1, size);
    }
    quotient->size = words_used(quotient->word, size);
    //@ assert spelled(quotient) && reaches_top(&quotient->word[0], quotient->size);
    return remainder;
}

/* Divides count + size words, whose top `size` are below the divisor, and leaves the remainder in
 * the lowest `size`. */
/*@ requires 2 <= size <= WIDE_WORDS && count <= WIDE_WORDS;
    requires \valid(digits + (0 .. count - 1)) && \valid(rest + (0 .. count + size - 1));
    requires \valid_read(divisor + (0 .. size - 1));
    requires \separated(digits + (0 .. count - 1), rest + (0 .. count + size - 1),
                        divisor + (0 .. size - 1));
    requires number(rest + count, size) < number(divisor, size);
    assigns digits[0 .. count - 1], rest[0 .. count + size - 1];
    exits \false;
    ensures divides: \old(number(rest, count + size)) ==
      product(number(digits, count), \old(number(divisor, size))) + number(rest, size);
    ensures leaves_less: number(rest, size) < \old(number(divisor, size)); */
static void divide_words(uint64_t *digits, unsigned count, uint64_t *rest, const uint64_t *divisor,
                         unsigned size)
{
    uint64_t scale = guess_scale(divisor[size - 1]);
    /*@ loop invariant i <= count && number(rest + i, size) < number{Pre}(divisor, size);
        loop invariant \forall integer j; 0 <= j < i ==> rest[j] == \at(rest[j], Pre);
        loop invariant upper_words{Pre}(rest, i, count + size) ==
          product(upper_words(digits, i, count), number{Pre}(divisor, size)) + number(rest + i, size);
        loop assigns i, digits[0 .. count - 1], rest[0 .. count + size - 1];
        loop variant i; */
    for (unsigned i = count; i > 0; i--) {
        uint64_t *window = rest + (i - 1);
        //@ assert same_number{Pre, Here}(divisor, divisor, size);
        //@ assert peels(rest, i - 1, i + size) && peels{Pre}(rest, i - 1, count + size);
        uint64_t digit =
            next_digit(window, divisor, size, guess_digit(window, divisor, size, scale));
        //@ ghost Divided:;
        digits[i - 1] = digit;
        //@ assert same_number{Divided, Here}(window, window, size);
        //@ assert same_number{LoopCurrent, Here}(digits + i, digits + i, count - i);
        /*@ assert peels(digits, i - 1, count) &&
              distributes(digit, upper_words(digits, i, count), 1, number{Pre}(divisor, size)); */
    }
}

/* Copies a value, and adds a zero word above it. */
/*@ requires wide_ok(value) && \valid(out + (0 .. WIDE_WORDS));
    requires \separated(out + (0 .. WIDE_WORDS), value);
    assigns out[0 .. WIDE_WORDS];
    exits \false;
    ensures copies: number(out, value->size + 1) == \old(wide_of(value)) && out[value->size] == 0; */
static void lengthen(uint64_t *out, const struct wide *value)
{
    //@ assert spelled(value);
    /*@ loop invariant i <= value->size;
        loop invariant \forall integer j; 0 <= j < i ==> out[j] == \at(value->word[j], Pre);
        loop assigns i, out[0 .. WIDE_WORDS];
        loop variant value->size - i; */
    for (unsigned i = 0; i < value->size; i++)
        out[i] = value->word[i];
    out[value->size] = 0;
    //@ assert same_number{Pre, Here}(&value->word[0], out, value->size) && splits(out, value->size);
}

/*@ requires wide_ok(a) && wide_ok(b) && 2 <= b->size <= a->size;
    requires \valid(quotient) && \valid(remainder) && \separated(quotient, remainder);
    assigns *quotient, *remainder;
    exits \false;
    ensures divides: wide_ok(quotient) && wide_ok(remainder) &&
      \old(wide_of(a)) == product(wide_of(quotient), \old(wide_of(b))) + wide_of(remainder);
    ensures leaves_less: wide_of(remainder) < \old(wide_of(b));
    ensures size: quotient->size <= \old(a->size) && remainder->size <= \old(b->size); */
static void divide_long(struct wide *quotient, struct wide *remainder, const struct wide *a,
                        const struct wide *b)
{
    unsigned size = b->size;
    unsigned count = a->size - size + 1;
    uint64_t rest[WIDE_WORDS + 1];
    uint64_t digits[WIDE_WORDS];
    lengthen(rest, a);
    //@ assert spelled(b) && reaches_top(&b->word[0], size) && splits(&rest[0] + count, size - 1);
    divide_words(digits, count, rest, b->word, size);
    //@ ghost Divided:;
    wide_set_words(quotient, digits, count);
    //@ assert same_number{Divided, Here}(&rest[0], &rest[0], size);
    wide_set_words(remainder, rest, size);
}

void wide_divide(struct wide *quotient, struct wide *remainder, const struct wide *a,
                 const struct wide *b)
{
    WIDE_REQUIRE(b->size > 0);
    //@ assert spelled(a) && spelled(b) && reaches_top(&b->word[0], b->size);
    //@ assert splits(&b->word[0], 0);
    if (a->size < b->size) {
        wide_copy(remainder, a);
        wide_set(quotient, 0);
    } else if (b->size == 1) {
        wide_set(remainder, wide_divide_word(quotient, a, b->word[0]));
    } else {
        divide_long(quotient, remainder, a, b);
    }
}
