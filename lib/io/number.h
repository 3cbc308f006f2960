/* Exact numbers, to and from text. */
#ifndef LIB_IO_NUMBER_H
#define LIB_IO_NUMBER_H

#include "lib/io/text.h"
#include "spec/amount.h"

#include <gmp.h>

#define NUMBER_MAX_LENGTH 100000
#define NUMBER_MAX_EXPONENT 1000

/* Reads "12", "-0.97", "1e-9" or "16199/595", and nothing else. */
bool number_read(mpq_ptr out, const char *string, struct problem *problem);

enum decimal_mark { MARK_UNKNOWN, MARK_POINT, MARK_COMMA };

/* How a typed number was written. */
struct number_style {
    enum decimal_mark mark; /* the mark that this spelling proves, if it proves one */
    int decimals;           /* printed places, less any exponent; 0 for a fraction */
    bool percent;           /* the result is already divided by 100 */
    bool times;
    const char *currency; /* its sign or code, which lasts; or NULL */
    bool mark_in_doubt;   /* it was refused only for want of the file's decimal mark */
};

/* Reads a number as people type it: also "97%", "1.13x", "0,97", "1,000.5", "1 000" and "$1".
 * Under MARK_UNKNOWN "1,000" is refused as ambiguous, and "1.000" is 1. `style` may be NULL. */
bool number_read_typed(mpq_ptr out, struct number_style *style, const char *string,
                       enum decimal_mark mark, struct problem *problem);

/* Returns false for a negative number, or one whose terms do not fit. */
bool amount_from_mpq(struct amount *out, mpq_srcptr number);
/* The least significant word comes first. */
void integer_from_words(mpz_ptr out, const uint64_t *words, size_t count);
void amount_to_mpq(mpq_ptr out, const struct amount *amount);
/* The amount, only to be read, in a `view` that needs neither mpq_init nor mpq_clear. */
mpq_srcptr amount_view(mpq_ptr view, const struct amount *amount);
struct amount amount_from_ratio(uint64_t numerator, uint64_t denominator);
/* Below, at or above 0, as with strcmp. */
int amount_compare(const struct amount *a, const struct amount *b);
bool amount_is_multiple(const struct amount *amount, const struct amount *step);

bool number_is_whole(mpq_srcptr number);
bool number_is_multiple(mpq_srcptr number, mpq_srcptr step);

/* "167" or "16199/595". */
void text_add_fraction(struct text *text, mpq_srcptr number);
/* With exactly `places` decimals, rounded half away from zero. */
void text_add_decimal(struct text *text, mpq_srcptr number, unsigned places);
/* Exactly: as a decimal when it has one ("0.97"), and otherwise as a fraction. */
void text_add_exact(struct text *text, mpq_srcptr number);
/* As text_add_exact, but a long or endless one reads "16199/595 (27.2252100840)". */
void text_add_readable(struct text *text, mpq_srcptr number);
/* The shortest decimal that reads back as this double. */
void text_add_double(struct text *text, double number);
/* The same, but rounded to `most` significant digits, from 15 to 17, if it needs more. */
void text_add_digits(struct text *text, double number, int most);

#endif
