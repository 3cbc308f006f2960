/* cmocka, with the headers that it needs first, and assertions on exact numbers. */
#ifndef TESTS_SUPPORT_UNIT_H
#define TESTS_SUPPORT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <gmp.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* `expected` is written like "16199/595" or "0.97". */
#define assert_number(actual, expected) assert_number_at(actual, expected, __FILE__, __LINE__)
void assert_number_at(mpq_srcptr actual, const char *expected, const char *file, int line);

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

#endif
