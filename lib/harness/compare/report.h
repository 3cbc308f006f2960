/* A comparison, told four ways. A build's text stays text in each. */
#ifndef LIB_HARNESS_COMPARE_REPORT_H
#define LIB_HARNESS_COMPARE_REPORT_H

#include "lib/harness/compare/comparison.h"

/* All but the verdict. */
void report_text(struct text *out, const struct comparison *comparison);
/* One sentence that starts with PASS, FAIL or INTERRUPTED. */
void report_verdict(struct text *out, const struct comparison *comparison);
/* What went unchecked or unexercised, a line each. */
void report_gaps(struct text *out, const struct comparison *comparison);

/* The tolerances that the rules asked for, a line each. */
void report_tolerances(struct text *out, const struct comparison *comparison);

/* Parts of the reports. A finding given to the last two has a reach. */
void report_payouts_text(struct text *out, const struct comparison *comparison);
json_object *report_payouts_json(const struct comparison *comparison);
void report_payouts_html(struct text *out, const struct comparison *comparison);
void report_reach_text(struct text *out, const struct comparison *comparison,
                       const struct reported_finding *reported);
json_object *report_reach_json(const struct reported_finding *reported);
/* The finding and its reach, for a terminal. */
void report_finding(struct text *out, const struct comparison *comparison,
                    const struct reported_finding *reported);

json_object *report_json(const struct comparison *comparison);
void report_junit(struct text *out, const struct comparison *comparison);
void report_html(struct text *out, const struct comparison *comparison);

#endif
