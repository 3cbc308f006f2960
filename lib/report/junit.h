/* JUnit XML: one suite of test cases. Every string may be anyone's text.
 *
 *   struct junit suite = {.name = "assay audit", .class_name = "assay.audit"};
 *   junit_property(&suite, "log", name);
 *   junit_add(&suite, (struct junit_case){"payout", JUNIT_FAILED, .message = "paid 166"});
 *   text_add_junit(&xml, &suite, report); */
#ifndef LIB_REPORT_JUNIT_H
#define LIB_REPORT_JUNIT_H

#include "lib/io/hashmap.h"
#include "lib/io/text.h"

enum junit_result { JUNIT_PASSED, JUNIT_FAILED, JUNIT_SKIPPED, JUNIT_RESULTS };

struct junit_case {
    const char *name; /* CI servers keep one case of each name, so one that repeats is numbered */
    enum junit_result result;
    /* Each may be NULL. */
    const char *message; /* why it failed, or was skipped */
    const char *type;    /* of a failure */
    const char *details;
};

struct junit {
    const char *name;
    const char *class_name;
    size_t counts[JUNIT_RESULTS];
    struct text properties;
    struct text cases;
    struct hashmap names;
};

void junit_property(struct junit *suite, const char *name, const char *value);
void junit_add(struct junit *suite, struct junit_case test);
/* The whole file, with Assay's version, and `output` as what the suite printed. Frees the suite. */
void text_add_junit(struct text *xml, struct junit *suite, const char *output);

#endif
