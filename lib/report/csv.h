/* CSV a row at a time. No field can run as a spreadsheet formula. */
#ifndef LIB_REPORT_CSV_H
#define LIB_REPORT_CSV_H

#include "lib/io/text.h"

/* The strings up to NULL, and a newline. A plain negative number such as -1.5 stays a number. */
__attribute__((sentinel)) void text_add_csv_row(struct text *text, ...);

#endif
