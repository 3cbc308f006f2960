/* A PAR sheet in each of its forms. */
#ifndef LIB_PAR_REPORT_H
#define LIB_PAR_REPORT_H

#include "lib/par/sheet.h"

void par_report_summary(struct text *out, const struct par_sheet *sheet);
/* The summary, and then every table. */
void par_report_text(struct text *out, const struct par_sheet *sheet);
void par_report_csv(struct text *out, const struct par_sheet *sheet);
void par_report_html(struct text *out, const struct par_sheet *sheet);
json_object *par_report_json(const struct par_sheet *sheet);

#endif
