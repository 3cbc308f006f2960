/* The long form, and the grid. */
#include "lib/check/multipliers.h"
#include "lib/check/plays.h"
#include "lib/io/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_COUNT 9999
#define MOST_BLANKS (4 * MULTIPLIERS_MAX)
#define NO_COUNT UINT32_MAX

enum { SETTING, STEPS, MULTIPLIER };
enum axis { AXIS_UNKNOWN, AXIS_SETTINGS, AXIS_STEPS };

void multipliers_init(struct multipliers *multipliers, const struct model *model)
{
    *multipliers = (struct multipliers){.model = model};
    mpq_init(multipliers->best_rtp);
}

bool multipliers_find_header(const struct multipliers *multipliers, struct table *table,
                             size_t *columns, struct problem *problem)
{
    const struct table_column wanted[MULTIPLIER_COLUMNS] = {
        {multipliers->model->words->setting_headings, setting_is_needed(multipliers->model), false},
        {multipliers->model->words->step_headings, true, false},
        {"multiplier|payout multiplier|payout|pays", true, true},
    };
    return table_find_header(table, wanted, MULTIPLIER_COLUMNS, columns, problem);
}

static bool add_figure(struct multipliers *multipliers, struct table *table, size_t column,
                       struct multiplier place, struct problem *problem)
{
    if (multipliers->count == MULTIPLIERS_MAX || multipliers->blank_count == MOST_BLANKS)
        return problem_set(problem,
                           "line %" PRIu64 ": past the limit of %d figures; split the table",
                           place.line, MULTIPLIERS_MAX);
    printed_init(&place.printed);
    bool is_read = printed_read(&place.printed, table, column, problem);
    if (!is_read || !place.printed.present) {
        printed_clear(&place.printed);
        multipliers->blanks = memory_reserve(multipliers->blanks, &multipliers->blank_capacity,
                                             multipliers->blank_count + 1, sizeof place);
        multipliers->blanks[multipliers->blank_count++] = place;
        return is_read;
    }
    printed_init(&place.held);
    mpq_inits(place.exact, place.own, NULL);
    multipliers->items = memory_reserve(multipliers->items, &multipliers->capacity,
                                        multipliers->count + 1, sizeof place);
    multipliers->items[multipliers->count++] = place;
    return true;
}

/* A cell that is merged down a column is saved in its first row alone. `place` is the last row's. */
static bool read_place(struct multiplier *place, const struct model *model, struct table *table,
                       const size_t *columns, struct problem *problem)
{
    bool has_setting = *table_field(table, columns[SETTING]) != '\0';
    bool has_steps = *table_field(table, columns[STEPS]) != '\0';
    bool is_merged = place->line > 0 && has_setting != has_steps;
    if ((has_setting || !is_merged) &&
        !setting_read(&place->setting, model, table, columns[SETTING], MAX_COUNT, problem))
        return false;
    bool takes_target = model_takes_target(model, place->setting);
    if (!has_steps && is_merged && !takes_target && !place->target)
        return true;
    struct model_round round = {model, .setting = place->setting};
    uint64_t steps = 0;
    bool is_read = takes_target ? target_read(&round, table, columns[STEPS], problem)
                                : count_read(&steps, table, columns[STEPS], MAX_COUNT, problem);
    place->steps = (unsigned)steps;
    place->target = round.target;
    place->target_place = round.target_place;
    return is_read;
}

bool multipliers_read_long(struct multipliers *multipliers, struct table *table,
                           const size_t *columns, struct intake *intake, struct problem *problem)
{
    const struct table_row *row;
    enum read_step step;
    struct multiplier place = {0};
    table_report_to(table, intake);
    table_list_unread(table, columns, MULTIPLIER_COLUMNS, intake);
    while ((step = table_next(table, &row, problem)) == READ_ITEM) {
        if (remark_skip(intake, row))
            continue;
        size_t count = multipliers->count;
        if (!read_place(&place, multipliers->model, table, columns, problem))
            return false;
        place.line = row->line;
        if (!add_figure(multipliers, table, columns[MULTIPLIER], place, problem))
            return false;
        if (multipliers->count > count)
            intake_use(intake);
        else
            intake_skip(intake, row->line, "no figure");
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

/* "3", "3 mines", "Pick 3", or a data frame's "3.0". */
static unsigned count_in(const struct model_words *words, const char *field)
{
    const char *digits = field + strcspn(field, "0123456789");
    size_t length = strspn(digits, "0123456789");
    const char *rest = digits + length;
    rest += strncmp(rest, ".0", 2) == 0 ? 1 + strspn(rest + 1, "0") : 0;
    bool is_alone = digits == field && !*rest;
    if (length == 0 || length >= sizeof "9999" || strpbrk(rest, "0123456789") ||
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

/* What begins a row, or heads a column, on this axis. */
static unsigned place_in(const struct model *model, enum axis axis, const char *field)
{
    struct problem unused;
    unsigned setting;
    if (!model->setting_names || axis != AXIS_SETTINGS)
        return count_in(model->words, field);
    return model_find_setting(model, &setting, field, &unused) ? setting : NO_COUNT;
}

static bool heads_all(const struct model *model, struct grid *grid, const struct table_row *row,
                      enum axis across)
{
    for (size_t i = 1; i < row->count; i++) {
        grid->headings[i] = place_in(model, across, row->fields[i]);
        /* Counts that do not run on are the figures of a mode whose name is mistyped. */
        if (grid->headings[i] == NO_COUNT ||
            (across == AXIS_STEPS && i > 1 && grid->headings[i] != grid->headings[i - 1] + 1))
            return false;
    }
    grid->width = row->count;
    grid->across = across;
    return true;
}

/* Names tell the axes. A row that begins with one needs no headings: its figures are in order. */
static void try_named_headings(const struct model *model, struct grid *grid,
                               const struct table_row *row)
{
    if (place_in(model, AXIS_SETTINGS, row->fields[0]) == NO_COUNT) {
        bool says_down = axis_in(model->words, row->fields[0]) == AXIS_SETTINGS;
        if (count_in(model->words, row->fields[0]) != NO_COUNT ||
            heads_all(model, grid, row, says_down ? AXIS_STEPS : AXIS_SETTINGS) ||
            heads_all(model, grid, row, says_down ? AXIS_SETTINGS : AXIS_STEPS) ||
            !isdigit((unsigned char)*row->fields[1]))
            return;
    }
    for (size_t i = 1; i < TABLE_MAX_FIELDS; i++)
        grid->headings[i] = (unsigned)i - (model->form == MODEL_ONE_DRAW);
    grid->width = TABLE_MAX_FIELDS;
    grid->across = AXIS_STEPS;
}

/* The corner names the rows first, as in "Mines \ Picks". */
static void try_headings(const struct model *model, struct grid *grid, const struct table_row *row)
{
    const struct model_words *words = model->words;
    if (row->count >= 2 && model->setting_names) {
        try_named_headings(model, grid, row);
        return;
    }
    if (row->count < 2 || count_in(words, row->fields[0]) != NO_COUNT ||
        !heads_all(model, grid, row, AXIS_UNKNOWN))
        return;
    grid->across = axis_in(words, row->fields[1]);
    if (grid->across == AXIS_UNKNOWN)
        grid->across = other_axis(axis_in(words, row->fields[0]));
}

static bool read_grid_row(struct multipliers *multipliers, struct grid *grid, struct table *table,
                          const struct table_row *row, struct problem *problem)
{
    const struct model *model = multipliers->model;
    const struct model_words *words = model->words;
    unsigned down = place_in(model, other_axis(grid->across), row->fields[0]);
    if (down == NO_COUNT && model->setting_names && grid->across == AXIS_STEPS)
        return model_find_setting(model, &down, row->fields[0], problem) ||
               problem_at(problem, "line %" PRIu64, row->line);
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
    if (!model->setting_names && axis_in(words, row->fields[0]) != AXIS_UNKNOWN &&
        multipliers->count == 0)
        grid->across = other_axis(axis_in(words, row->fields[0]));
    bool settings_across = grid->across == AXIS_SETTINGS;
    for (size_t i = 1; i < (grid->width < TABLE_MAX_FIELDS ? grid->width : row->count); i++) {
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
                           struct intake *intake, struct problem *problem)
{
    const struct model *model = multipliers->model;
    struct grid grid = {.width = 0};
    const struct table_row *row;
    enum read_step step;
    for (size_t seen = 0; (step = table_next(table, &row, problem)) == READ_ITEM; seen++) {
        if (grid.width == 0 && seen > TABLE_MAX_TITLE_ROWS)
            return true;
        /* A long grid may go on below, under new headings. */
        if (grid.width == 0 ||
            place_in(model, other_axis(grid.across), row->fields[0]) == NO_COUNT) {
            struct grid next = {.width = 0};
            try_headings(model, &next, row);
            if (next.width > 0)
                grid = next;
            bool is_heading = next.width > 0 && next.width < TABLE_MAX_FIELDS;
            if (!is_heading && grid.width == 0)
                intake_skip(intake, row->line, "above the header");
            if (is_heading || grid.width == 0 || remark_skip(intake, row))
                continue;
        }
        if (!read_grid_row(multipliers, &grid, table, row, problem))
            return false;
        intake_use(intake);
    }
    return step == READ_END;
}

void multipliers_free(struct multipliers *multipliers)
{
    for (size_t i = 0; i < multipliers->count; i++) {
        printed_clear(&multipliers->items[i].printed);
        printed_clear(&multipliers->items[i].held);
        mpq_clears(multipliers->items[i].exact, multipliers->items[i].own, NULL);
    }
    for (size_t i = 0; multipliers->columns && i < multipliers->model->setting_count; i++) {
        mpq_clear(multipliers->columns[i].opening);
        model_walk_free(&multipliers->columns[i].walk);
    }
    free(multipliers->columns);
    free(multipliers->items);
    free(multipliers->blanks);
    free(multipliers->faults);
    if (multipliers->model)
        mpq_clear(multipliers->best_rtp);
}
