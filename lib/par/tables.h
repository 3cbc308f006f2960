/* The tables for one hazard count, which the text and the page share. */
#ifndef APP_PAR_TABLES_H
#define APP_PAR_TABLES_H

#include "app/par/sheet.h"
#include "app/report/table.h"

#define PAR_PLACES 4

typedef void par_table_writer(struct text *out, const char *title,
                              const struct report_table *table);

/* Hands `write` each table that has any rows. */
void par_write_tables(struct text *out, const struct par_sheet *sheet, const struct par_mode *mode,
                      par_table_writer *write);

/* How to read them. NULL-terminated. */
extern const char *const par_table_notes[];

#endif
