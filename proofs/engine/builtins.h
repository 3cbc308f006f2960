/* The compiler's count of trailing zeros, for Eva. Frama-C's own contract allows any result up to
 * 63; this one adds that the lowest bit of a mask on the board is on the board. */
#ifndef PROOFS_ENGINE_BUILTINS_H
#define PROOFS_ENGINE_BUILTINS_H

/*@ requires value != 0;
    assigns \result \from value;
    ensures 0 <= \result < 64;
    behavior on_board:
      assumes value < (1 << CELLS);
      ensures \result < CELLS; */
int __builtin_ctzll(unsigned long long value);

#endif
