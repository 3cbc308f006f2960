#include "lib/audit/log/shapes.h"

#include "lib/audit/log/entry.h"
#include "lib/audit/log/names.h"

#include <math.h>
#include <string.h>

/* A multiplier that was cut to two decimals may be this far from paid ÷ stake. */
#define SHOWN_SLACK 0.01
#define FINE_SLACK 1e-9

enum verdict { UNTOLD, FITS, MISFITS };

struct cell {
    const struct log_map *map;
    const struct proposal *proposal;
    size_t row;
};

static enum verdict verdict_of(bool fits)
{
    return fits ? FITS : MISFITS;
}

/* NAN for what is none. */
static double number_in(const char *text, int *decimals)
{
    struct problem ignored;
    struct number_style style = {0};
    mpq_t number;
    mpq_init(number);
    bool is_read = text && (number_read_typed(number, &style, text, MARK_POINT, &ignored) ||
                            number_read_typed(number, &style, text, MARK_COMMA, &ignored));
    double value = is_read ? mpq_get_d(number) : NAN;
    mpq_clear(number);
    if (decimals)
        *decimals = style.decimals;
    return value;
}

static const char *beside(const struct cell *cell, enum log_field field)
{
    return sample_value(cell->proposal->columns[field], cell->row);
}

/* Or SIZE_MAX. */
static size_t count_labels(struct labels *labels, const char *text)
{
    struct problem ignored;
    return text && labels_read(labels, text, &ignored) ? labels->count : SIZE_MAX;
}

static enum verdict judge_multiplier(const struct cell *cell, const char *text)
{
    int decimals;
    double shown = number_in(text, &decimals);
    double ratio =
        number_in(beside(cell, LOG_PAID), NULL) / number_in(beside(cell, LOG_STAKE), NULL);
    if (!(ratio > 0))
        return UNTOLD;
    int paid_decimals;
    double paid = number_in(beside(cell, LOG_PAID), &paid_decimals);
    double slack = fmin(pow(10, -decimals), SHOWN_SLACK) +
                   ratio * (fmin(pow(10, -paid_decimals), 1) / paid + FINE_SLACK);
    return verdict_of(fabs(shown - ratio) <= slack);
}

/* A win has one for each step, and the last is what it paid. */
static enum verdict judge_multipliers(const struct cell *cell, const char *text)
{
    struct labels actions;
    const char *last = strrchr(text, ' ');
    enum verdict verdict = judge_multiplier(cell, last ? last + 1 : text);
    size_t count = 1;
    for (const char *at = text; (at = strchr(at, ' ')); at++)
        count++;
    double steps = cell->map->model->form == MODEL_BOARD
                       ? (double)count_labels(&actions, beside(cell, LOG_ACTIONS))
                       : number_in(beside(cell, LOG_ACTIONS), NULL);
    return verdict == FITS ? verdict_of((double)count == steps) : verdict;
}

/* A flag of 0 or 1 also stands in rounds that were won. */
static enum verdict judge_hit(const struct cell *cell, const char *text)
{
    struct labels hit;
    struct labels draw;
    if (strcmp(text, "-1") == 0 || strcmp(text, "-") == 0)
        return UNTOLD;
    if (count_labels(&hit, text) != 1 || number_in(beside(cell, LOG_PAID), NULL) > 0)
        return MISFITS;
    size_t count = count_labels(&draw, beside(cell, LOG_DRAW));
    bool is_drawn = count == SIZE_MAX || count == 0;
    for (size_t i = 0; !is_drawn && i < count; i++)
        is_drawn = draw.items[i] == hit.items[0];
    return verdict_of(is_drawn);
}

/* The side of a board, such as 5, is not its size. */
static enum verdict judge_size(const struct cell *cell, const char *text)
{
    struct labels size;
    struct labels actions;
    size_t count = count_labels(&actions, beside(cell, LOG_ACTIONS));
    bool fits = count_labels(&size, text) == 1 && size.items[0] <= MODEL_MAX_ACTIONS &&
                (double)size.items[0] > number_in(beside(cell, LOG_SETTING), NULL);
    for (size_t i = 0; fits && count != SIZE_MAX && i < count; i++)
        fits = actions.items[i] <= size.items[0];
    return verdict_of(fits);
}

static enum verdict judge_draw(const struct cell *cell, const char *text)
{
    const struct model *model = cell->map->model;
    struct labels labels;
    double setting = number_in(beside(cell, LOG_SETTING), NULL);
    if (model->form != MODEL_BOARD)
        return FITS;
    return verdict_of(setting >= 0 && setting <= MODEL_MAX_ACTIONS &&
                      count_labels(&labels, text) == model->draw_size((uint64_t)setting));
}

static enum verdict judge(const struct cell *cell, enum log_field field, const char *text)
{
    const struct model *model = cell->map->model;
    struct labels labels;
    struct sha256 hash;
    struct problem ignored;
    switch (field) {
    case LOG_SETTING:
        return verdict_of(model->setting_names || count_labels(&labels, text) == 1);
    case LOG_ACTIONS:
    case LOG_PICKS:
        return verdict_of(count_labels(&labels, text) != SIZE_MAX);
    case LOG_DRAW:
        return judge_draw(cell, text);
    case LOG_HIT:
        return judge_hit(cell, text);
    case LOG_CELLS:
        return judge_size(cell, text);
    case LOG_MULTIPLIER:
        return judge_multiplier(cell, text);
    case LOG_MULTIPLIERS:
        return judge_multipliers(cell, text);
    case LOG_STAKE:
    case LOG_PAID:
    case LOG_BALANCE:
    case LOG_BALANCE_BEFORE:
    case LOG_CARRY:
    case LOG_NONCE:
        return verdict_of(number_in(text, NULL) >= 0);
    case LOG_COMMITMENT:
    case LOG_NEXT_COMMITMENT:
        return verdict_of(seed_commitment_read(&hash, text, &ignored));
    case LOG_OUTCOME:
        return verdict_of(log_outcome_of(model, text) != OUTCOME_UNKNOWN_WORD);
    default:
        return FITS;
    }
}

static bool is_in_right_container(const struct sample_column *column, enum log_field field,
                                  const struct model *model)
{
    const char *list = strstr(column->path, "[]");
    bool is_list = field == LOG_MULTIPLIERS || field == LOG_PICKS || field == LOG_DRAW ||
                   (field == LOG_ACTIONS && model->form == MODEL_BOARD);
    if (list)
        return is_list && !strstr(list + 1, "[]");
    return field != LOG_MULTIPLIERS || column->ranks[field] < NAMES_FIRST_LIKELY;
}

bool shape_fits(const struct log_map *map, const struct proposal *proposal,
                const struct sample_column *column, enum log_field field)
{
    if (!is_in_right_container(column, field, map->model))
        return false;
    size_t counts[MISFITS + 1] = {0};
    struct hashmap distinct = {0};
    for (size_t row = 0; row < proposal->set->rows; row++) {
        const char *text = sample_value(column, row);
        if (!proposal->is_round[row] || !text || !*text)
            continue;
        counts[judge(&(struct cell){map, proposal, row}, field, text)]++;
        if (field == LOG_ROUND)
            hashmap_add_if_new(&distinct, text);
    }
    bool is_unique = 2 * distinct.count > counts[FITS];
    hashmap_free(&distinct);
    if (field == LOG_ROUND && column->ranks[field] >= NAMES_FIRST_LIKELY)
        return is_unique;
    if (field == LOG_HIT || field == LOG_CELLS || field == LOG_MULTIPLIERS)
        return counts[FITS] > 9 * counts[MISFITS];
    return counts[FITS] > counts[MISFITS];
}
