/* The columns that say which play a row is about. */
#ifndef LIB_CHECK_PLAYS_H
#define LIB_CHECK_PLAYS_H

#include "lib/io/table/table.h"
#include "lib/model/model.h"

/* Rules with one named mode need no column for it. */
bool setting_is_needed(const struct model *model);
/* A name that the rules have, or any count up to `most`. */
bool setting_read(unsigned *setting, const struct model *model, struct table *table, size_t column,
                  uint64_t most, struct problem *problem);
/* For a round whose setting takes one. */
bool target_read(struct model_round *round, struct table *table, size_t column,
                 struct problem *problem);
/* Lists a note, a total or a row of units, and returns whether the row is one. */
bool remark_skip(struct intake *intake, const struct table_row *row);

#endif
