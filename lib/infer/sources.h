/* Evidence from logs and tables. */
#ifndef LIB_INFER_SOURCES_H
#define LIB_INFER_SOURCES_H

#include "lib/audit/log/log.h"
#include "lib/check/check.h"
#include "lib/infer/evidence.h"

/* A log_visitor, for EVIDENCE_ROUNDS. */
bool evidence_take_round(void *evidence, const struct log_entry *entry, struct problem *problem);

/* For EVIDENCE_FIGURES. The check starts from {0}, and is left with an account of the rows. */
bool evidence_take_table(struct evidence *evidence, struct check *check, struct table *table,
                         struct problem *problem);

#endif
