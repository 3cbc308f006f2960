/* The figures of a finished run, as text and as JSON. */
#ifndef LIB_SIMULATE_REPORT_H
#define LIB_SIMULATE_REPORT_H

#include "lib/games/mines/mines.h"
#include "lib/simulate/run.h"

/* One policy at one hazard count. */
struct simulate_row {
    const struct mines_table *table;
    const char *policy_name; /* as it was given */
    struct simulate_request request;
    struct simulate_job job;
    const struct simulate_tally *tally;
    mpq_srcptr exact_rtp; /* NULL when it is not known */
    mpq_srcptr balance;   /* what each history started with */
};

void text_add_simulation(struct text *text, const struct simulate_row *row);
json_object *simulate_row_json(const struct simulate_row *row);

/* The published table's columns, as CSV. */
void text_add_simulation_header(struct text *text);
void text_add_simulation_line(struct text *text, const struct simulate_row *row);

#endif
