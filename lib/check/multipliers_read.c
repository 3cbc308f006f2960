/* The long form, and the grid. */
#include "lib/check/multipliers.h"
#include "lib/io/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_COUNT 9999
#define NO_COUNT UINT32_MAX

enum { SETTING, STEPS, MULTIPLIER };
enum axis { AXIS_UNKNOWN, AXIS_SETTINGS, AXIS_STEPS };

bool multipliers_find_header(const struct multipliers *multipliers, struct table *table,
                             size_t *columns, struct problem *problem)
{
    const struct table_column wanted[MULTIPLIER_COLUMNS] = {
        {multipliers->model->words->setting_headings, true, false},
        {multipliers->model->words->step_headings, true, false},
        {"multiplier|payout multiplier|payout|pays", true, true},
    };
    return table_find_header(table, wanted, MULTIPLIER_COLUMNS, columns, problem);
}

static bool add_figure(struct multipliers *multipliers, struct table *table, size_t column,
                       struct multiplier place, struct problem *problem)
{
    if (multipliers->count == MULTIPLIERS_MAX)
        return problem_set(problem,
                           "line %" PRIu64 ": past the limit of %d figures; split the table",
                           place.line, MULTIPLIERS_MAX);
    printed_init(&place.printed);
    bool is_read = printed_read(&place.printed, table, column, problem);
    if (!is_read || !place.printed.present) {
        printed_clear(&place.printed);
        return is_read;
    }
    mpq_init(place.exact);
    multipliers->items = memory_reserve(multipliers->items, &multipliers->capacity,
                                        multipliers->count + 1, sizeof place);
    multipliers->items[multipliers->count++] = place;
    return true;
}

bool multipliers_read_long(struct multipliers *multipliers, struct table *table,
                           const size_t *columns, struct problem *problem)
{
    const struct table_row *row;
    enum read_step step;
    while ((step = table_next(table, &row, problem)) == READ_ITEM) {
        uint64_t setting;
        uint64_t steps;
        if (table_is_note(row))
            continue;
        if (!count_read(&setting, table, columns[SETTING], MAX_COUNT, problem) ||
            !count_read(&steps, table, columns[STEPS], MAX_COUNT, problem))
            return false;
        struct multiplier place = {
            .line = row->line, .setting = (unsigned)setting, .steps = (unsigned)steps};
        if (!add_figure(multipliers, table, columns[MULTIPLIER], place, problem))
            return false;
    }
    return step == READ_END;
}

/* The first word in a heading that names an axis. */
static enum axis axis_in(const struct model_words *words, const char *field)
{
    while (*field) {
        char word[16] = "";
        size_t length = 0;
        while (isalpha((unsigned char)field[length]))
            length++;
        memcpy(word, field, length < sizeof word ? length : 0);
        if (table_name_is(word, words->setting_headings))
            return AXIS_SETTINGS;
        if (table_name_is(word, words->step_headings))
            return AXIS_STEPS;
        field += length ? length : 1;
    }
    return AXIS_UNKNOWN;
}

/* "3", "3 mines" or "Pick 3". */
static unsigned count_in(const struct model_words *words, const char *field)
{
    const char *digits = field + strcspn(field, "0123456789");
    size_t length = strspn(digits, "0123456789");
    bool is_alone = digits == field && !digits[length];
    if (length == 0 || length >= sizeof "9999" || strpbrk(digits + length, "0123456789") ||
        (!is_alone && axis_in(words, field) == AXIS_UNKNOWN))
        return NO_COUNT;
    return (unsigned)strtoul(digits, NULL, 10);
}

struct grid {
    unsigned headings[TABLE_MAX_FIELDS];
    size_t width; /* 0 until the headings are found */
    enum axis across;
};

static enum axis other_axis(enum axis axis)
{
    return axis == AXIS_UNKNOWN ? axis : axis == AXIS_SETTINGS ? AXIS_STEPS : AXIS_SETTINGS;
}

/* The corner names the rows first, as in "Mines \ Picks". */
static void try_headings(const struct model_words *words, struct grid *grid,
                         const struct table_row *row)
{
    if (row->count < 2 || count_in(words, row->fields[0]) != NO_COUNT)
        return;
    for (size_t i = 1; i < row->count; i++)
        if ((grid->headings[i] = count_in(words, row->fields[i])) == NO_COUNT)
            return;
    grid->width = row->count;
    grid->across = axis_in(words, row->fields[1]);
    if (grid->across == AXIS_UNKNOWN)
        grid->across = other_axis(axis_in(words, row->fields[0]));
}

static bool read_grid_row(struct multipliers *multipliers, struct grid *grid, struct table *table,
                          const struct table_row *row, struct problem *problem)
{
    const struct model_words *words = multipliers->model->words;
    unsigned down = count_in(words, row->fields[0]);
    if (down == NO_COUNT)
        return problem_set(problem,
                           "line %" PRIu64 ": the row begins \"%.40s\"; begin it with a count of "
                           "%s or %s",
                           row->line, row->fields[0], words->table_setting.many, words->step.many);
    if (row->count > grid->width)
        return problem_set(problem,
                           "line %" PRIu64 ": the row has %zu fields, and the headings only %zu; "
                           "quote any figure that has a comma",
                           row->line, row->count, grid->width);
    if (axis_in(words, row->fields[0]) != AXIS_UNKNOWN && multipliers->count == 0)
        grid->across = other_axis(axis_in(words, row->fields[0]));
    bool settings_across = grid->across == AXIS_SETTINGS;
    for (size_t i = 1; i < row->count; i++) {
        struct multiplier place = {.line = row->line,
                                   .setting = settings_across ? grid->headings[i] : down,
                                   .steps = settings_across ? down : grid->headings[i]};
        if (!add_figure(multipliers, table, i, place, problem))
            return false;
    }
    multipliers->form = grid->across == AXIS_UNKNOWN ? FORM_UNLABELLED_GRID
                        : settings_across            ? FORM_SETTINGS_ACROSS
                                                     : FORM_SETTINGS_DOWN;
    return true;
}

bool multipliers_read_grid(struct multipliers *multipliers, struct table *table,
                           struct problem *problem)
{
    const struct model_words *words = multipliers->model->words;
    struct grid grid = {.width = 0};
    const struct table_row *row;
    enum read_step step;
    for (size_t seen = 0; (step = table_next(table, &row, problem)) == READ_ITEM; seen++) {
        if (grid.width == 0 && seen > TABLE_MAX_TITLE_ROWS)
            return true;
        /* A long grid may go on below, under new headings. */
        if (grid.width == 0 || count_in(words, row->fields[0]) == NO_COUNT) {
            struct grid next = {.width = 0};
            try_headings(words, &next, row);
            if (next.width > 0)
                grid = next;
            if (next.width > 0 || grid.width == 0 || table_is_note(row))
                continue;
        }
        if (!read_grid_row(multipliers, &grid, table, row, problem))
            return false;
    }
    return step == READ_END;
}

void multipliers_free(struct multipliers *multipliers)
{
    for (size_t i = 0; i < multipliers->count; i++) {
        printed_clear(&multipliers->items[i].printed);
        mpq_clear(multipliers->items[i].exact);
    }
    for (size_t i = 0; multipliers->columns && i < multipliers->model->setting_count; i++) {
        mpq_clear(multipliers->columns[i].opening);
        model_walk_free(&multipliers->columns[i].walk);
    }
    free(multipliers->columns);
    free(multipliers->items);
    text_free(&multipliers->fitting_rtp);
}
