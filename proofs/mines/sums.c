#define SHOW_EXACT
#include "proofs/mines/sums.h"

void add_times(mpq_ptr total, uint64_t count, mpq_srcptr amount)
{
    mpq_t product;
    mpq_init(product);
    mpq_set_ui(product, count, 1);
    mpq_mul(product, product, amount);
    mpq_add(total, total, product);
    mpq_clear(product);
}

void divide_by(mpq_ptr total, uint64_t count)
{
    mpq_t divisor;
    mpq_init(divisor);
    mpq_set_ui(divisor, count, 1);
    mpq_div(total, total, divisor);
    mpq_clear(divisor);
}
