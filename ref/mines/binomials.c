/* Pascal's triangle, for layouts.h. */
#include "ref/mines/layouts.h"

#ifdef __FRAMAC__
#include "spec/mines/binomials.acsl"
#endif

/*@ predicate is_row{L}(uint64_t *row, integer n, integer length) =
      \forall integer k; 0 <= k < length ==> row[k] == binomial(n, k);
*/

/* Row 0 does not read `above`. */
/*@ requires n <= MINES_MAX_CELLS && \valid(row + (0 .. MINES_MAX_CELLS));
    requires n > 0 ==> \valid_read(above + (0 .. MINES_MAX_CELLS)) &&
      is_row(above, n - 1, MINES_MAX_CELLS + 1) &&
      \separated(row + (0 .. MINES_MAX_CELLS), above + (0 .. MINES_MAX_CELLS));
    assigns row[0 .. MINES_MAX_CELLS];
    ensures D9_pascal: is_row(row, n, MINES_MAX_CELLS + 1); */
static void fill_row(uint64_t *row, const uint64_t *above, unsigned n)
{
    /*@ loop invariant k <= MINES_MAX_CELLS + 1 && is_row(row, n, k);
        loop assigns k, row[0 .. MINES_MAX_CELLS];
        loop variant MINES_MAX_CELLS + 1 - k; */
    for (unsigned k = 0; k <= MINES_MAX_CELLS; k++) {
        //@ assert pascal(n, k);
        if (k == 0)
            row[k] = 1;
        else
            row[k] = n == 0 ? 0 : above[k - 1] + above[k];
    }
}

void mines_ref_fill_binomials(struct mines_ref *ref)
{
    /*@ loop invariant n <= MINES_MAX_CELLS + 1;
        loop invariant \forall integer m, k; 0 <= m < n && 0 <= k <= MINES_MAX_CELLS ==>
          ref->binomials[m].choose[k] == binomial(m, k);
        loop assigns n, ref->binomials[0 .. MINES_MAX_CELLS];
        loop variant MINES_MAX_CELLS + 1 - n; */
    for (unsigned n = 0; n <= MINES_MAX_CELLS; n++)
        fill_row(ref->binomials[n].choose, n == 0 ? NULL : ref->binomials[n - 1].choose, n);
}
