#include "lib/check/plays.h"

#include "lib/check/printed.h"

bool setting_is_needed(const struct model *model)
{
    return !model->setting_names || model->setting_count > 1;
}

bool setting_read(unsigned *setting, const struct model *model, struct table *table, size_t column,
                  uint64_t most, struct problem *problem)
{
    uint64_t count = model->settings[0];
    *setting = model->settings[0];
    if (model->setting_names)
        return column == TABLE_ABSENT ||
               model_find_setting(model, setting, table_field(table, column), problem) ||
               table_blame(table, column, problem);
    bool is_read = count_read(&count, table, column, most, problem);
    *setting = (unsigned)count;
    return is_read;
}

bool target_read(struct model_round *round, struct table *table, size_t column,
                 struct problem *problem)
{
    return round->model->targets->read(round, table_field(table, column), problem) ||
           table_blame(table, column, problem);
}

bool remark_skip(struct intake *intake, const struct table_row *row)
{
    const char *reason = table_is_note(row)    ? "a note"
                         : table_is_total(row) ? "a total"
                         : table_is_units(row) ? "units"
                                               : NULL;
    if (reason)
        intake_skip(intake, row->line, reason);
    return reason != NULL;
}
