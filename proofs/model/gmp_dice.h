/* What dice trust of GMP, beyond gmp.h. */

/*@ logic integer power(integer base, integer n) = n <= 0 ? 1 : power(base, n - 1) * base;
    logic integer choose(integer n, integer k) =
      k <= 0 ? 1 : n <= 0 ? 0 : choose(n - 1, k - 1) + choose(n - 1, k);
*/

/*@ requires z_out(r) && z_in(a);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == \old(Z(a)); */
void mpz_set(mpz_ptr r, mpz_srcptr a);

/*@ requires z_in(a);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == (Z(a) < 0 ? -1 : Z(a) > 0 ? 1 : 0); */
int mpz_sgn(mpz_srcptr a);

/*@ requires z_out(r) && z_in(a) && z_in(b);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == \old(Z(a) * Z(b)); */
void mpz_mul(mpz_ptr r, mpz_srcptr a, mpz_srcptr b);

/*@ requires z_out(r) && z_in(a);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == \old(Z(r) + Z(a) * v); */
void mpz_addmul_ui(mpz_ptr r, mpz_srcptr a, unsigned long v);

/*@ requires z_out(r) && z_in(a);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == power(\old(Z(a)), n); */
void mpz_pow_ui(mpz_ptr r, mpz_srcptr a, unsigned long n);

/*@ requires z_out(r);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == choose(n, k); */
void mpz_bin_uiui(mpz_ptr r, unsigned long n, unsigned long k);
