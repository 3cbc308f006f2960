/* Arithmetic on runs of words, the least significant first. */
#ifndef ENGINE_WIDE_WORDS_H
#define ENGINE_WIDE_WORDS_H

#include "engine/wide/number.acsl"
#include "engine/wide/pair.h"

/* The count without the zero words at the top. */
/*@ requires \valid_read(words + (0 .. count - 1));
    assigns \nothing;
    exits \false;
    ensures trims: \result <= count && trimmed(words, \result);
    ensures keeps: number(words, \result) == number(words, count); */
static inline unsigned words_used(const uint64_t *words, unsigned count)
{
    /*@ loop invariant count <= \at(count, Pre);
        loop invariant number(words, count) == number(words, \at(count, Pre));
        loop assigns count;
        loop variant count; */
    while (count > 0 && words[count - 1] == 0) {
        count--;
        //@ assert splits(words, count);
    }
    return count;
}

/*@ requires \valid_read(a + (0 .. a_size - 1)) && \valid_read(b + (0 .. b_size - 1));
    requires a_size == b_size || (trimmed(a, a_size) && trimmed(b, b_size));
    assigns \nothing;
    exits \false;
    ensures orders: \result == order(number(a, a_size), number(b, b_size)); */
static inline int words_compare(const uint64_t *a, unsigned a_size, const uint64_t *b,
                                unsigned b_size)
{
    //@ assert a_size != b_size ==> reaches_top(a, a_size) && reaches_top(b, b_size);
    if (a_size != b_size)
        return a_size < b_size ? -1 : 1;
    /*@ loop invariant i <= a_size;
        loop invariant number(a, a_size) - number(b, b_size) == number(a, i) - number(b, i);
        loop assigns i;
        loop variant i; */
    for (unsigned i = a_size; i > 0; i--) {
        //@ assert splits(a, i - 1) && splits(b, i - 1);
        if (a[i - 1] != b[i - 1])
            return a[i - 1] < b[i - 1] ? -1 : 1;
    }
    return 0;
}

/* sum += words * factor. Returns the word that spills over the top. */
/*@ requires \valid(sum + (0 .. count - 1)) && \valid_read(words + (0 .. count - 1));
    requires \separated(sum + (0 .. count - 1), words + (0 .. count - 1));
    assigns sum[0 .. count - 1];
    exits \false;
    ensures adds: number(sum, count) + shifted(\result, count) ==
      \old(number(sum, count) + product(number(words, count), factor)); */
static inline uint64_t words_add_multiple(uint64_t *sum, const uint64_t *words, unsigned count,
                                          uint64_t factor)
{
    uint64_t spill = 0;
    /*@ loop invariant i <= count;
        loop invariant \forall integer j; i <= j < count ==> sum[j] == \at(sum[j], Pre);
        loop invariant number(sum, i) + shifted(spill, i) ==
          number{Pre}(sum, i) + product(number{Pre}(words, i), factor);
        loop assigns i, spill, sum[0 .. count - 1];
        loop variant count - i; */
    for (unsigned i = 0; i < count; i++) {
        struct word_pair added = word_product(words[i], factor, spill);
        uint64_t digit = word_sum(sum[i], added.low);
        added.high += digit < added.low;
        /*@ assert column(i, digit, added.high, sum[i], words[i], factor, spill,
                          number{Pre}(words, i)); */
        sum[i] = digit;
        spill = added.high;
        //@ assert same_number{LoopCurrent, Here}(sum, sum, i);
        //@ assert splits(sum, i) && splits{Pre}(sum, i) && splits{Pre}(words, i);
    }
    return spill;
}

/* rest -= words * factor. Returns the word that is borrowed from above the top. */
/*@ requires \valid(rest + (0 .. count - 1)) && \valid_read(words + (0 .. count - 1));
    requires \separated(rest + (0 .. count - 1), words + (0 .. count - 1));
    assigns rest[0 .. count - 1];
    exits \false;
    ensures subtracts: number(rest, count) - shifted(\result, count) ==
      \old(number(rest, count) - product(number(words, count), factor)); */
static inline uint64_t words_subtract_multiple(uint64_t *rest, const uint64_t *words,
                                               unsigned count, uint64_t factor)
{
    uint64_t borrow = 0;
    /*@ loop invariant i <= count;
        loop invariant \forall integer j; i <= j < count ==> rest[j] == \at(rest[j], Pre);
        loop invariant number(rest, i) - shifted(borrow, i) ==
          number{Pre}(rest, i) - product(number{Pre}(words, i), factor);
        loop assigns i, borrow, rest[0 .. count - 1];
        loop variant count - i; */
    for (unsigned i = 0; i < count; i++) {
        struct word_pair taken = word_product(words[i], factor, borrow);
        uint64_t digit = word_difference(rest[i], taken.low);
        taken.high += rest[i] < taken.low;
        /*@ assert column(i, rest[i], taken.high, digit, words[i], factor, borrow,
                          number{Pre}(words, i)); */
        rest[i] = digit;
        borrow = taken.high;
        //@ assert same_number{LoopCurrent, Here}(rest, rest, i);
        //@ assert splits(rest, i) && splits{Pre}(rest, i) && splits{Pre}(words, i);
    }
    return borrow;
}

#endif
