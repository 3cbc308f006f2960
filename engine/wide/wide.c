/* Wide integers: everything but division, doubles and text. */
#include "engine/wide/wide.h"

#include "engine/wide/require.h"
#include "engine/wide/words.h"

void wide_set(struct wide *out, uint64_t value)
{
    out->word[0] = value;
    out->size = value != 0;
    //@ assert spelled(out) && splits(&out->word[0], 0);
}

void wide_set_words(struct wide *out, const uint64_t *words, unsigned count)
{
    unsigned size = words_used(words, count);
    //@ assert reaches_top(words, size);
    WIDE_REQUIRE(size <= WIDE_WORDS);
    /*@ loop invariant i <= size;
        loop invariant \forall integer j; 0 <= j < size ==> words[j] == \at(words[j], Pre);
        loop invariant \forall integer j; 0 <= j < i ==> out->word[j] == \at(words[j], Pre);
        loop assigns i, out->word[0 .. size - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++)
        out->word[i] = words[i];
    out->size = size;
    //@ assert spelled(out) && same_number{Pre, Here}(words, &out->word[0], size);
}

void wide_copy(struct wide *out, const struct wide *value)
{
    //@ assert spelled(value);
    wide_set_words(out, value->word, value->size);
}

void wide_pad(struct wide *value, unsigned count)
{
    /*@ loop invariant value->size <= i <= \max(value->size, count);
        loop invariant \forall integer j; 0 <= j < value->size ==>
          value->word[j] == \at(value->word[j], Pre);
        loop invariant number(&value->word[0], i) == number{Pre}(&value->word[0], value->size);
        loop assigns i, value->word[0 .. WIDE_WORDS - 1];
        loop variant count - i; */
    for (unsigned i = value->size; i < count; i++) {
        value->word[i] = 0;
        //@ assert same_number{LoopCurrent, Here}(&value->word[0], &value->word[0], i);
        //@ assert splits(&value->word[0], i);
    }
    //@ assert same_number{Pre, Here}(&value->word[0], &value->word[0], value->size);
    //@ assert spelled{Pre}(value) && spelled(value);
    //@ assert joins(&value->word[0], count, \max(value->size - count, 0));
}

int wide_compare(const struct wide *a, const struct wide *b)
{
    //@ assert spelled(a) && spelled(b);
    return words_compare(a->word, a->size, b->word, b->size);
}

/*@ requires \valid_read(value) && value->size <= WIDE_WORDS;
    assigns \nothing;
    exits \false;
    ensures pads: \result == (index < value->size ? value->word[index] : 0); */
static uint64_t word_at(const struct wide *value, unsigned index)
{
    return index < value->size ? value->word[index] : 0;
}

bool wide_is_odd(const struct wide *value)
{
    //@ assert spelled(value) && splits(&value->word[0], 0);
    //@ assert value->size > 0 ==> joins(&value->word[0], 1, value->size - 1);
    return word_at(value, 0) % 2 == 1;
}

/* Ends a result whose lower `size` words are in place. */
/*@ requires \valid(out) && size <= WIDE_WORDS;
    assigns *out;
    exits too_large: size == WIDE_WORDS && top != 0;
    ensures ends: wide_ok(out) &&
      wide_of(out) == \old(number(&out->word[0], size)) + shifted(top, size);
    ensures size: out->size <= (top == 0 ? size : size + 1); */
static void finish(struct wide *out, unsigned size, uint64_t top)
{
    if (top == 0) {
        out->size = words_used(out->word, size);
    } else {
        WIDE_REQUIRE(size < WIDE_WORDS);
        out->word[size] = top;
        out->size = size + 1;
        //@ assert same_number{Pre, Here}(&out->word[0], &out->word[0], size);
        //@ assert splits(&out->word[0], size);
    }
    //@ assert spelled(out) && reaches_top(&out->word[0], out->size);
}

/*@ logic integer lower_words{L}(struct wide *w, integer n) = number(&w->word[0], \min(n, w->size));
    predicate kept_from{K, L}(struct wide *w, integer n) = \forall integer j;
      n <= j < WIDE_WORDS ==> \at(w->word[j], K) == \at(w->word[j], L);
*/

void wide_add(struct wide *out, const struct wide *a, const struct wide *b)
{
    //@ assert spelled(a) && spelled(b);
    unsigned size = a->size > b->size ? a->size : b->size;
    uint64_t spill = 0;
    /*@ loop invariant i <= size && spill <= 1;
        loop invariant kept_from{Pre, Here}(a, i) && kept_from{Pre, Here}(b, i);
        loop invariant number(&out->word[0], i) + shifted(spill, i) ==
          lower_words{Pre}(a, i) + lower_words{Pre}(b, i);
        loop assigns i, spill, out->word[0 .. WIDE_WORDS - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++) {
        uint64_t first = word_at(a, i);
        uint64_t second = word_at(b, i);
        uint64_t partial = word_sum(first, spill);
        uint64_t sum = word_sum(partial, second);
        //@ ghost uint64_t carried = spill;
        spill = partial < spill || sum < partial;
        //@ assert column(i, sum, spill, first, second, 1, carried, 0);
        out->word[i] = sum;
        //@ assert same_number{LoopCurrent, Here}(&out->word[0], &out->word[0], i);
        /*@ assert splits(&out->word[0], i) && splits{Pre}(&a->word[0], i) &&
              splits{Pre}(&b->word[0], i); */
    }
    finish(out, size, spill);
}

void wide_subtract(struct wide *out, const struct wide *a, const struct wide *b)
{
    //@ assert spelled(a) && spelled(b) && reaches_top(&b->word[0], b->size);
    unsigned size = a->size;
    WIDE_REQUIRE(b->size <= size);
    uint64_t borrow = 0;
    /*@ loop invariant i <= size && borrow <= 1;
        loop invariant kept_from{Pre, Here}(a, i) && kept_from{Pre, Here}(b, i);
        loop invariant number(&out->word[0], i) - shifted(borrow, i) ==
          number{Pre}(&a->word[0], i) - lower_words{Pre}(b, i);
        loop assigns i, borrow, out->word[0 .. WIDE_WORDS - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++) {
        uint64_t from = a->word[i];
        uint64_t second = word_at(b, i);
        uint64_t taken = word_sum(second, borrow);
        uint64_t difference = word_difference(from, taken);
        //@ ghost uint64_t borrowed = borrow;
        borrow = taken < borrow || from < taken;
        //@ assert column(i, from, borrow, difference, second, 1, borrowed, 0);
        out->word[i] = difference;
        //@ assert same_number{LoopCurrent, Here}(&out->word[0], &out->word[0], i);
        /*@ assert splits(&out->word[0], i) && splits{Pre}(&a->word[0], i) &&
              splits{Pre}(&b->word[0], i); */
    }
    WIDE_REQUIRE(borrow == 0);
    finish(out, size, 0);
}

void wide_multiply_add(struct wide *out, const struct wide *a, uint64_t factor, uint64_t addend)
{
    //@ assert spelled(a);
    unsigned size = a->size;
    uint64_t spill = addend;
    /*@ loop invariant i <= size && kept_from{Pre, Here}(a, i);
        loop invariant number(&out->word[0], i) + shifted(spill, i) ==
          product(number{Pre}(&a->word[0], i), factor) + addend;
        loop assigns i, spill, out->word[0 .. WIDE_WORDS - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++) {
        struct word_pair next = word_product(a->word[i], factor, spill);
        /*@ assert column(i, next.low, next.high, 0, a->word[i], factor, spill,
                          number{Pre}(&a->word[0], i)); */
        out->word[i] = next.low;
        spill = next.high;
        //@ assert same_number{LoopCurrent, Here}(&out->word[0], &out->word[0], i);
        //@ assert splits(&out->word[0], i) && splits{Pre}(&a->word[0], i);
    }
    finish(out, size, spill);
}

void wide_add_word(struct wide *out, const struct wide *a, uint64_t b)
{
    wide_multiply_add(out, a, 1, b);
}

void wide_multiply_word(struct wide *out, const struct wide *a, uint64_t b)
{
    wide_multiply_add(out, a, b, 0);
}

/* One row of a long multiplication, which makes the sum a word longer. */
/*@ requires \valid(sum + (0 .. row + count)) && \valid_read(words + (0 .. count - 1));
    requires \separated(sum + (0 .. row + count), words + (0 .. count - 1));
    requires row <= WIDE_WORDS && count <= WIDE_WORDS;
    assigns sum[0 .. row + count];
    exits \false;
    ensures adds: number(sum, row + count + 1) ==
      \old(number(sum, row + count) + shifted(product(factor, number(words, count)), row)); */
static void add_row(uint64_t *sum, unsigned row, const uint64_t *words, unsigned count,
                    uint64_t factor)
{
    /*@ assert joins(sum, row, count) &&
          shifts_sum(number(sum + row, count), product(factor, number(words, count)), 0, row); */
    uint64_t spill = words_add_multiple(sum + row, words, count, factor);
    //@ assert joins(sum, row, count) && shifts_sum(number(sum + row, count), spill, count, row);
    //@ assert same_number{Pre, Here}(sum, sum, row);
    //@ ghost Added:;
    sum[row + count] = spill;
    //@ assert same_number{Added, Here}(sum, sum, row + count) && splits(sum, row + count);
}

void wide_multiply(struct wide *out, const struct wide *a, const struct wide *b)
{
    //@ assert spelled(a) && spelled(b) && splits(&b->word[0], 0);
    if (b->size <= 1) {
        wide_multiply_word(out, a, word_at(b, 0));
        return;
    }
    uint64_t sum[2 * WIDE_WORDS];
    /*@ loop invariant i <= b->size && number(&sum[0], i) == 0;
        loop assigns i, sum[0 .. 2 * WIDE_WORDS - 1];
        loop variant b->size - i; */
    for (unsigned i = 0; i < b->size; i++) {
        sum[i] = 0;
        //@ assert same_number{LoopCurrent, Here}(&sum[0], &sum[0], i) && splits(&sum[0], i);
    }
    /*@ loop invariant i <= a->size;
        loop invariant number(&sum[0], i + b->size) ==
          product(number{Pre}(&a->word[0], i), \at(wide_of(b), Pre));
        loop assigns i, sum[0 .. 2 * WIDE_WORDS - 1];
        loop variant a->size - i; */
    for (unsigned i = 0; i < a->size; i++) {
        //@ assert same_number{Pre, Here}(&b->word[0], &b->word[0], b->size);
        /*@ assert splits{Pre}(&a->word[0], i) &&
              distributes(number{Pre}(&a->word[0], i), a->word[i], i, \at(wide_of(b), Pre)); */
        add_row(sum, i, b->word, b->size, a->word[i]);
    }
    wide_set_words(out, sum, a->size + b->size);
}
