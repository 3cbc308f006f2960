/* What became of a file's rows and columns, for a report. */
#ifndef LIB_REPORT_INTAKE_H
#define LIB_REPORT_INTAKE_H

#include "lib/io/intake.h"
#include "lib/io/json.h"

/* "12 read: 9 judged, 3 skipped". */
void text_add_rows_read(struct text *text, const struct intake *intake);
/* "2 skipped (lines 4, 9): a total". */
void text_add_skipped(struct text *text, const struct skipped_rows *skipped);
/* "note, ballance (did you mean balance?)": the first few, and then their count. */
void text_add_unread(struct text *text, const struct intake *intake);
/* The keys rows_read, rows_skipped, skipped and unread_columns. */
void json_add_intake(json_object *root, const struct intake *intake);

#endif
