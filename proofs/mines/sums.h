/* The arithmetic of a weighted mean. */
#ifndef PROOFS_MINES_SUMS_H
#define PROOFS_MINES_SUMS_H

#include "ref/exact/exact.h"

/*@ requires q_out(total) && q_in(amount);
    assigns total->q_handle;
    ensures q_out(total) && Q(total) == \old(Q(total) + steps(count, Q(amount))); */
void add_times(mpq_ptr total, uint64_t count, mpq_srcptr amount);

/*@ requires q_out(total) && count > 0;
    assigns total->q_handle;
    ensures q_out(total) && Q(total) == over(\old(Q(total)), count); */
void divide_by(mpq_ptr total, uint64_t count);

#endif
