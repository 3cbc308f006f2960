/* None of these may prove. If one did, the assumptions would contradict each other, or a premise
 * could never be met. Each sees all the logic and contracts that the true theorems use. */
#include "proofs/money/ledger.h"
#include "ref/money/money.h"

/*@ check lemma false_rounding_takes_nothing{L}: \forall struct money_ref *money, real stake, value;
      money_ok(money) && stake > 0 && value > 0 ==> adjustment(money, stake, value) == 0;

    check lemma false_a_closing_cap_bounds_every_return{L}:
      \forall struct money_ref *money, real stake, value;
        money_ok(money) && money->cap_mode == MONEY_CAP_CLOSE && stake > 0 && value > 0 &&
        within_cap(money, stake, value) ==> gross_for(money, stake, value) <= cap_for(money, stake);
*/

/*@ requires in_use(money, wallet) && balanced(money, wallet, books);
    assigns FUNDS(wallet);
    check ensures false_a_restore_needs_no_entry: wealth_in(wallet) == booked(books); */
void claim_free_restore(const struct money_ref *money, struct money_wallet *wallet,
                        struct books books)
{
    (void)books;
    money_ref_restore(money, wallet);
}
