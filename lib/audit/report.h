/* The parts of the text report, which the other reports show too. */
#ifndef LIB_AUDIT_REPORT_H
#define LIB_AUDIT_REPORT_H

#include "lib/audit/audit.h"

/* "line 4, round 3", or "the whole log". */
void text_add_audit_place(struct text *text, uint64_t line, const struct text *round);
/* One line, with its end. */
void text_add_audit_finding(struct text *text, const struct audit *audit,
                            const struct audit_finding *finding);
/* What was read and checked, and the return. */
void text_add_audit_summary(struct text *text, const struct audit *audit, const char *log_name);
/* "PASS: 0 of 4 rounds failed" */
void text_add_audit_verdict(struct text *text, const struct audit *audit);

#endif
