/* A figure as a table prints it: its value, and the step of its last digit. */
#ifndef LIB_CHECK_PRINTED_H
#define LIB_CHECK_PRINTED_H

#include "lib/io/table/table.h"

#define PRINTED_MAX_LENGTH 200

struct printed {
    bool present;
    bool percent; /* it had a % sign, and is already divided by 100 */
    mpq_t value;
    mpq_t step; /* 0 for a fraction, which is exact */
    int places;
};

enum printing { PRINT_HALF_UP, PRINT_HALF_EVEN, PRINT_FLOOR, PRINT_CEILING, PRINTING_COUNT };
extern const char *const printing_words[];
#define EVERY_PRINTING ((1U << PRINTING_COUNT) - 1)

void printed_init(struct printed *printed);
void printed_clear(struct printed *printed);
/* A blank, a dash or "n/a" leaves it absent. Refuses a negative number. */
bool printed_read(struct printed *printed, struct table *table, size_t column,
                  struct problem *problem);
void printed_set_places(struct printed *printed, int places);
void printed_as_percent(struct printed *printed);

/* What `exact` prints as, at this figure's precision. */
void printed_round(mpq_ptr out, const struct printed *printed, mpq_srcptr exact,
                   enum printing printing);
/* A bit for each way of rounding `exact` that gives this figure. */
unsigned printed_printings(const struct printed *printed, mpq_srcptr exact);
void text_add_as_printed(struct text *text, const struct printed *printed, mpq_srcptr number);

/* A whole number from 0 to `max`. */
bool count_read(uint64_t *out, struct table *table, size_t column, uint64_t max,
                struct problem *problem);

#endif
