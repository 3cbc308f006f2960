#include "proofs/ladder/theorems.h"

#define AT_START(logic, ...) logic{Pre}(money, mode, Q{Pre}(stake), __VA_ARGS__)

/* Works down from the top. */
unsigned ladder_bound_strategy(const struct money_ref *money, const struct ladder_mode *mode,
                               mpq_ptr out, mpq_srcptr stake, bool best,
                               const struct amount *onward, unsigned top)
{
    (void)onward;
    unsigned stop = ladder_ref_extreme_rtp(money, mode, out, stake, best);
    /*@ loop invariant 1 <= step <= top;
        loop invariant !beats(best, AT_START(rtp_from, onward, top, step), Q(out));
        loop assigns step;
        loop variant step; */
    for (unsigned step = top; step > 1; step--) {
        //@ assert AT_START(comes_to, step - 1);
        /*@ assert mixes(amount_of(&onward[step - 1]), AT_START(rtp_at, step - 1),
                         AT_START(rtp_from, onward, top, step)); */
    }
    return stop;
}
