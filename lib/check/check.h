/* A published table of either kind, told by its header. */
#ifndef LIB_CHECK_CHECK_H
#define LIB_CHECK_CHECK_H

#include "lib/check/multipliers.h"
#include "lib/check/study.h"

struct check_request {
    const struct model *model;
    uint64_t rounds; /* 0 when not stated */
    mpq_srcptr stake;
    mpq_srcptr tolerance;
};

/* Start from {0}. After check_table, just one of the two has a count. */
struct check {
    const char *name; /* of the file, for a page or JUnit */
    struct intake intake;
    struct multipliers multipliers;
    struct study study;
};

/* Reads and judges. It fails only for a table that cannot be judged. */
bool check_table(struct check *check, struct table *table, const struct check_request *request,
                 struct problem *problem);
bool check_passed(const struct check *check);
void text_add_check(struct text *text, const struct check *check);
/* The rows that were skipped and the columns that were not read, if any. */
void text_add_check_intake(struct text *text, const struct check *check);
void text_add_check_html(struct text *html, const struct check *check);
void text_add_check_junit(struct text *xml, const struct check *check);
json_object *check_to_json(const struct check *check, const struct check_request *request);
void check_free(struct check *check);

#endif
