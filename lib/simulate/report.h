/* The figures of a finished run, as text and as JSON. */
#ifndef LIB_SIMULATE_REPORT_H
#define LIB_SIMULATE_REPORT_H

#include "lib/simulate/run.h"

void text_add_simulation(struct text *text, const struct simulate_result *result);
json_object *simulate_result_json(const struct simulate_result *result);

/* The published table's columns, as CSV. */
void text_add_simulation_header(struct text *text, const struct model *model);
void text_add_simulation_line(struct text *text, const struct simulate_result *result);

#endif
