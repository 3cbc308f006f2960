/* A comparison, told four ways. A build's text stays text in each. */
#ifndef FUZZ_COMPARE_REPORT_H
#define FUZZ_COMPARE_REPORT_H

#include "fuzz/compare/comparison.h"

/* All but the verdict. */
void report_text(struct text *out, const struct comparison *comparison);
/* One sentence that starts with PASS or FAIL. */
void report_verdict(struct text *out, const struct comparison *comparison);
/* What went unchecked or unexercised, a line each. */
void report_gaps(struct text *out, const struct comparison *comparison);

json_object *report_json(const struct comparison *comparison);
void report_junit(struct text *out, const struct comparison *comparison);
void report_html(struct text *out, const struct comparison *comparison);

#endif
