/* What the readers of both formats share: a round as text, on its way to becoming an entry. */
#ifndef LIB_AUDIT_LOG_RECORD_H
#define LIB_AUDIT_LOG_RECORD_H

#include "lib/audit/log/log.h"
#include "lib/io/table/table.h"

enum value_kind { VALUE_ABSENT, VALUE_TEXT, VALUE_NUMBER, VALUE_LIST, VALUE_NULL, VALUE_OBJECT };

struct record {
    uint64_t line;
    enum value_kind kinds[LOG_FIELD_COUNT];
    const char *texts[LOG_FIELD_COUNT]; /* a list's items are parted by spaces */
    /* A row's numbers are read by its table, which knows the decimal mark. NULL for JSON. */
    struct table *table;
    size_t columns[LOG_FIELD_COUNT];
};

struct reading {
    const struct log_map *map;
    struct log_visitor visitor;
    struct log_entry entry;
    mpq_t scratch;
    struct text outcome_word; /* the last one, since looking it up is slow */
    enum log_outcome outcome;
};

/* On failure it gives the field at fault, and the caller adds the place. */
bool record_to_entry(struct reading *reading, const struct record *record, enum log_field *culprit,
                     struct problem *problem);
bool reading_visit(struct reading *reading, struct problem *problem);

bool log_read_json(struct reading *reading, struct source *source, struct problem *problem);

#endif
