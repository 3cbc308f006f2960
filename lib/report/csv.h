/* CSV a row at a time. No field can run as a spreadsheet formula. */
#ifndef LIB_REPORT_CSV_H
#define LIB_REPORT_CSV_H

#include "lib/io/text.h"

/* As text_add_csv, but a plain negative number such as -1.5 stays a number. */
void text_add_csv_field(struct text *text, const char *field);
/* The strings up to NULL, and a newline. */
__attribute__((sentinel)) void text_add_csv_row(struct text *text, ...);

#endif
