/* What the trap game trusts of GMP, beyond gmp.h. */

/*@ requires z_in(a);
    requires fits: 0 <= Z(a) <= 0xffffffff;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == Z(a); */
unsigned long mpz_get_ui(mpz_srcptr a);
