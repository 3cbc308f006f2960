/* Theorems about the shipped functions, as programs that call them. */
#include "ref/dice/sums.h"

/*@ lemma both_ends_make_the_whole{L}: by_induction: \forall mpz_srcptr a, integer length, n;
      0 <= n <= length ==> tally(a, length - n) + tally_back(a, length, n) == tally(a, length);

    lemma same_tally_back{K, L}: by_induction: \forall mpz_srcptr a, integer length, n;
      n <= length && same_counts{K, L}(a, a, length) ==>
      tally_back{K}(a, length, n) == tally_back{L}(a, length, n);

    predicate is_fair{L}(mpz_srcptr die, integer sides) =
      \forall integer i; 0 <= i < sides ==> ways(die, i) == 1;

    lemma a_fair_die_has_its_sides{L}: by_induction: \forall mpz_srcptr die, integer n;
      0 <= n && is_fair(die, n) ==> tally(die, n) == n;
*/

/* At least one total, or at most the total before it. */
/*@ requires is_table(counts, length) && target <= length && z_out(at_least) && z_out(at_most);
    requires apart(at_least, counts) && apart(at_most, counts) && apart(at_least, at_most);
    assigns at_least->z_handle, at_most->z_handle;
    ensures C3_complement: Z(at_least) + Z(at_most) == \old(tally(counts, length)); */
void split_at(mpz_ptr at_least, mpz_ptr at_most, mpz_srcptr counts, size_t length, size_t target)
{
    dice_ref_lowest(at_most, counts, target);
    //@ assert same_counts{Pre, Here}(counts, counts, length);
    dice_ref_highest(at_least, counts, length, length - target);
    //@ assert Z(at_least) == tally_back{Pre}(counts, length, length - target);
    //@ assert Z(at_most) == tally{Pre}(counts, target);
}

/*@ requires is_table(die, sides) && is_fair(die, sides) && sides > 0;
    requires pool_length(sides, dice) == room && is_room(out, room) && is_room(scratch, room);
    requires apart(out, scratch) && apart(out, die) && apart(scratch, die);
    assigns COUNTS(out, room), COUNTS(scratch, room);
    ensures C5_fair_dice: tally(out, room) == power(sides, dice); */
void roll_fair_dice(mpz_ptr out, mpz_ptr scratch, size_t room, mpz_srcptr die, size_t sides,
                    unsigned dice)
{
    dice_ref_pool(out, scratch, room, die, sides, dice);
}
