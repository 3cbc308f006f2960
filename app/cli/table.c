#include "app/cli/table.h"

struct table *cli_open_table(const char *path, const struct cli_arguments *arguments,
                             struct problem *problem)
{
    unsigned mark = MARK_UNKNOWN;
    if (!cli_word(&mark, arguments, "decimal", table_mark_words, problem))
        return NULL;
    struct table *table = table_open(path, problem);
    if (table && mark != MARK_UNKNOWN)
        table_set_mark(table, mark);
    return table;
}
