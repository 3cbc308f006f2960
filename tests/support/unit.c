#include "tests/support/unit.h"

#include "lib/io/number.h"

#include <string.h>

void assert_number_at(mpq_srcptr actual, const char *expected, const char *file, int line)
{
    struct problem problem;
    mpq_t wanted;
    mpq_init(wanted);
    bool equal = number_read(wanted, expected, &problem) && mpq_equal(actual, wanted);
    mpq_clear(wanted);
    if (!equal) {
        gmp_printf("# %Qd is not %s\n", actual, expected);
        _fail(file, line);
    }
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_message("# \"%s\" lacks \"%s\"\n", text, part);
        _fail(file, line);
    }
}
