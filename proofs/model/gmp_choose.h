/* Binomial coefficients, which dice and draws trust. */

/*@ logic integer choose(integer n, integer k) =
      k <= 0 ? 1 : n <= 0 ? 0 : choose(n - 1, k - 1) + choose(n - 1, k);
*/

/*@ requires z_out(r);
    terminates \true; exits \false;
    assigns r->z_handle;
    ensures z_out(r) && Z(r) == choose(n, k); */
void mpz_bin_uiui(mpz_ptr r, unsigned long n, unsigned long k);
