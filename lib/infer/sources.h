/* Evidence from logs and tables. */
#ifndef LIB_INFER_SOURCES_H
#define LIB_INFER_SOURCES_H

#include "lib/audit/log/log.h"
#include "lib/infer/evidence.h"
#include "lib/io/table/table.h"

/* A log_visitor, for EVIDENCE_ROUNDS. */
bool evidence_take_round(void *evidence, const struct log_entry *entry, struct problem *problem);

/* For EVIDENCE_FIGURES. */
bool evidence_take_table(struct evidence *evidence, struct table *table, struct problem *problem);

#endif
