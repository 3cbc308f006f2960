#include "ref/mines/primes.h"

#include "ref/mines/cells.h"

#ifdef __FRAMAC__
#include "spec/mines/search.acsl"
#endif

struct search {
    struct mines_layout *out;
    size_t room;
    unsigned cells;
    unsigned prime_count;
    const uint64_t *label_primes; /* for each cell, the cells whose labels are its prime factors */
};

/*@ predicate marks_label(integer primes, integer cell, integer cells) =
      \forall integer c; 0 <= c < cells ==> (has(primes, c) <==> prime_divides(c + 1, cell + 1));

    predicate marks_labels{L}(uint64_t *label_primes, integer count, integer cells) =
      \forall integer cell; 0 <= cell < count ==> marks_label(label_primes[cell], cell, cells);

    predicate search_ok{L}(struct search s) =
      s.room <= MINES_MAX_LAYOUTS && \valid(s.out + (0 .. s.room - 1)) &&
      \valid_read(s.label_primes + (0 .. MINES_MAX_CELLS - 1)) &&
      \separated(s.out + (0 .. s.room - 1), s.label_primes + (0 .. MINES_MAX_CELLS - 1)) &&
      marks_labels(s.label_primes, s.cells, s.cells);

    predicate all_wanted{L}(struct mines_layout *a, integer from, integer to, A_BRANCH) =
      \forall integer i; from <= i < to ==> wanted(BRANCH, a[i].cells) && a[i].weight == 1;

    predicate none_missing{L}(struct mines_layout *a, integer from, integer to, A_BRANCH) =
      \forall integer mask; wanted(BRANCH, mask) ==> among(a, from, to, mask);
*/

/*@ requires p > 0;
    assigns \nothing;
    ensures M2_prime_factor: \result != 0 <==> prime_divides(p, label); */
static bool is_prime_factor(unsigned p, unsigned label)
{
    if (p < 2 || label % p != 0)
        return false;
    /*@ loop invariant 1 <= d < p && has_divisor(p, p - 1) == has_divisor(p, d);
        loop assigns d;
        loop variant d; */
    for (unsigned d = p - 1; d >= 2; d--)
        if (p % d == 0)
            return false;
    return true;
}

/*@ requires cell < cells <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures M2_factors_of_label: marks_label(\result, cell, cells); */
static uint64_t primes_of_label(unsigned cell, unsigned cells)
{
    uint64_t primes = 0;
    /*@ loop invariant c <= cells && marks_label(primes, cell, c) && on_board(primes, c);
        loop assigns c, primes;
        loop variant cells - c; */
    for (unsigned c = 0; c < cells; c++)
        if (is_prime_factor(c + 1, cell + 1))
            primes = mines_ref_with(primes, c);
    return primes;
}

/* Appends the layouts that add `left` cells under `below` to those chosen. */
/*@ requires search_ok(s) && count <= s.room + 1;
    requires is_branch(s.cells, chosen, below) && marks(primes, chosen, s.cells);
    decreases below;
    assigns s.out[count .. s.room - 1];
    ensures count <= \result <= s.room + 1;
    ensures M2_none_wrong: \result <= s.room ==>
      all_wanted(s.out, count, \result, s.cells, s.prime_count, chosen, below, left);
    ensures M2_none_missing: \result <= s.room ==>
      none_missing(s.out, count, \result, s.cells, s.prime_count, chosen, below, left);
    ensures M2_none_twice: \result <= s.room ==> none_twice(s.out, count, \result); */
static size_t gather(struct search s, size_t count, uint64_t chosen, uint64_t primes,
                     unsigned below, unsigned left)
{
    if (count > s.room)
        return count;
    unsigned found = mines_ref_size(primes, s.cells);
    //@ assert found == factors(chosen, s.cells, s.cells);
    if (left > below || found > s.prime_count || (left == 0 && found != s.prime_count)) {
        //@ assert M2_nothing_pruned: is_barren(s.cells, s.prime_count, chosen, below, left);
        return count;
    }
    if (left == 0) {
        //@ assert is_leaf(s.cells, s.prime_count, chosen, below, left);
        if (count < s.room) {
            s.out[count].cells = chosen;
            s.out[count].weight = 1;
        }
        return count + 1;
    }
    //@ assert size_steps(below) && forks(s.cells, s.prime_count, chosen, below, left);
    unsigned cell = below - 1;
    uint64_t more_cells = mines_ref_with(chosen, cell);
    uint64_t more_primes = mines_ref_either(primes, s.label_primes[cell]);
    //@ assert marks(more_primes, more_cells, s.cells);
    size_t middle = gather(s, count, chosen, primes, cell, left);
    //@ ghost halfway:;
    size_t end = gather(s, middle, more_cells, more_primes, cell, left - 1);
    //@ assert end <= s.room ==> same_layouts{halfway, Here}(s.out, count, middle);
    /*@ assert end <= s.room ==>
          all_wanted(s.out, count, middle, s.cells, s.prime_count, chosen, below, left); */
    /*@ assert end <= s.room ==>
          all_wanted(s.out, middle, end, s.cells, s.prime_count, chosen, below, left); */
    return end;
}

size_t mines_ref_prime_layouts(struct mines_layout *out, size_t from, size_t room, unsigned cells,
                               unsigned hazards, unsigned prime_count)
{
    uint64_t label_primes[MINES_MAX_CELLS];
    /*@ loop invariant cell <= cells && marks_labels(&label_primes[0], cell, cells);
        loop assigns cell, label_primes[0 .. MINES_MAX_CELLS - 1];
        loop variant cells - cell; */
    for (unsigned cell = 0; cell < cells; cell++)
        label_primes[cell] = primes_of_label(cell, cells);
    struct search search = {out, room, cells, prime_count, label_primes};
    //@ assert is_root(cells, prime_count, hazards);
    return gather(search, from, 0, 0, cells, hazards);
}
