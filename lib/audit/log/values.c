/* One field of a row, from text. */
#include "lib/audit/log/record.h"
#include "lib/io/table/quick.h"

#include <string.h>

#define MAX_AMOUNT_LIMBS AMOUNT_WORDS
#define LEAST_TELLING_DECIMALS 2

enum log_outcome reading_outcome(struct reading *reading, const char *word)
{
    if (!*word)
        return OUTCOME_UNSTATED;
    if (strcmp(word, text_string(&reading->outcome_word)) == 0)
        return reading->outcome;
    text_clear(&reading->outcome_word);
    text_add(&reading->outcome_word, word);
    return reading->outcome = log_outcome_of(reading->map->model, word);
}

static bool read_text(mpq_ptr out, struct number_style *style, const char *text,
                      enum decimal_mark mark, struct problem *problem)
{
    return (mark != MARK_COMMA && number_read_quickly(out, style, text)) ||
           number_read_typed(out, style, text, mark, problem);
}

/* A doubt about the decimal mark is one about the whole file, and no fault of this round. */
static bool read_number(mpq_ptr out, struct number_style *style, struct reading *reading,
                        const struct record *record, enum log_field field, struct problem *problem)
{
    const char *text = record->texts[field];
    *style = (struct number_style){0};
    bool is_read =
        record->table && !reading->map->templates[field]
            ? table_try_number(out, style, record->table, record->columns[field], problem)
            : read_text(out, style, text,
                        record->kinds[field] == VALUE_NUMBER ? MARK_POINT : reading->map->mark,
                        problem);
    reading->is_refused = !is_read && style->mark_in_doubt;
    if (!is_read)
        return false;
    if ((style->times || style->percent) && field != LOG_MULTIPLIER)
        return problem_set(problem, "\"%.40s\" is a ratio; give the amount itself", text);
    return mpq_sgn(out) >= 0 ||
           problem_set(problem, "%.40s is negative; give 0 or more%s", text,
                       field == LOG_PAID ? ": the whole return, and not the profit" : "");
}

static bool read_amount(mpq_ptr out, struct reading *reading, const struct record *record,
                        enum log_field field, struct problem *problem)
{
    struct number_style style;
    if (!read_number(out, &style, reading, record, field, problem))
        return false;
    if (style.currency && reading->currency && strcmp(style.currency, reading->currency) != 0)
        return problem_set(problem, "\"%.40s\" is not in %s, as the round's other amounts are",
                           record->texts[field], reading->currency);
    reading->currency = style.currency ? style.currency : reading->currency;
    if (field == LOG_CARRY) {
        mpq_ptr precision = reading->entry.carry_precision;
        mpq_set_ui(precision, style.decimals >= LEAST_TELLING_DECIMALS, 1);
        if (mpq_sgn(precision))
            mpz_ui_pow_ui(mpq_denref(precision), 10, (unsigned long)style.decimals);
        mpq_mul(precision, precision, reading->map->scale);
    } else if (mpz_size(mpq_numref(out)) > MAX_AMOUNT_LIMBS ||
               mpz_size(mpq_denref(out)) > MAX_AMOUNT_LIMBS) {
        return problem_set(problem, "\"%.40s\" is past the limit of 77 digits; shorten it",
                           record->texts[field]);
    }
    if (reading->is_scaled)
        mpq_mul(out, out, reading->map->scale);
    return true;
}

static bool read_count(uint64_t *out, struct reading *reading, const struct record *record,
                       enum log_field field, struct problem *problem)
{
    struct number_style style;
    mpq_ptr number = reading->scratch;
    if (!read_number(number, &style, reading, record, field, problem))
        return false;
    *out = mpz_get_ui(mpq_numref(number));
    return (number_is_whole(number) && mpz_fits_ulong_p(mpq_numref(number))) ||
           problem_set(problem, "%.40s is not allowed; give a whole number below 2^64",
                       record->texts[field]);
}

static bool read_nonce(struct reading *reading, const struct record *record,
                       struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    entry->nonce = 0;
    if (read_count(&entry->nonce, reading, record, LOG_NONCE, problem))
        return true;
    return entry->nonce_is_text = entry->model->form != MODEL_BOARD && !reading->is_refused;
}

static bool read_setting(struct reading *reading, const struct record *record,
                         struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    if (!entry->model->setting_names)
        return read_count(&entry->setting, reading, record, LOG_SETTING, problem);
    unsigned setting = 0;
    bool is_found = model_find_setting(entry->model, &setting, entry->text[LOG_SETTING], problem);
    entry->setting = setting;
    return is_found;
}

/* A fraction has no last place, so it must be exact. */
static struct log_figure figure_of(mpq_srcptr number, struct number_style style, const char *text)
{
    return (struct log_figure){mpq_get_d(number),
                               strchr(text, '/') ? NUMBER_MAX_EXPONENT : style.decimals};
}

static bool read_multiplier(struct reading *reading, const struct record *record,
                            struct problem *problem)
{
    struct number_style style;
    if (!read_number(reading->scratch, &style, reading, record, LOG_MULTIPLIER, problem))
        return false;
    reading->entry.multiplier = figure_of(reading->scratch, style, record->texts[LOG_MULTIPLIER]);
    return true;
}

/* A null or a dash counts as 0, which is right only for the step that lost. */
static bool read_multipliers(struct reading *reading, const struct record *record,
                             struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    const char *at = record->texts[LOG_MULTIPLIERS];
    enum decimal_mark mark = record->table ? table_mark(record->table) : reading->map->mark;
    mark = mark == MARK_COMMA && !strchr(at, '.') ? MARK_COMMA : MARK_POINT;
    const char *separators = mark == MARK_COMMA ? " ;|\t\n[]{}()\"'" : " ,;|\t\n[]{}()\"'";
    struct text *item = &reading->scratch_text;
    entry->multiplier_count = 0;
    while (*(at += strspn(at, separators)) && entry->multiplier_count < LABELS_KEPT) {
        text_clear(item);
        text_add_bytes(item, at, strcspn(at, separators));
        at += item->length;
        struct number_style style = {0};
        bool is_none = strcmp(item->bytes, "null") == 0 || strcmp(item->bytes, "-") == 0;
        if (!read_text(reading->scratch, &style, is_none ? "0" : item->bytes, mark, problem))
            return false;
        entry->multipliers[entry->multiplier_count++] =
            figure_of(reading->scratch, style, item->bytes);
    }
    return true;
}

static bool read_board(struct reading *reading, const struct record *record,
                       struct problem *problem)
{
    const struct model *model = reading->map->model;
    uint64_t size;
    if (!read_count(&size, reading, record, LOG_CELLS, problem))
        return false;
    if (size == model->actions.count)
        return true;
    if (size > MODEL_MAX_ACTIONS || !model->resize)
        return problem_set(problem, "the rules have no board of %.40s %s", record->texts[LOG_CELLS],
                           model->words->action.many);
    struct model **board = &reading->log->boards[size];
    if (!*board && !(*board = model->resize(model, (unsigned)size, problem)))
        return false;
    reading->entry.model = *board;
    return true;
}

bool record_read_value(struct reading *reading, const struct record *record, enum log_field field,
                       struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    const char *text = entry->text[field];
    bool has_board = entry->model->form == MODEL_BOARD;
    switch (field) {
    case LOG_SETTING:
        return read_setting(reading, record, problem);
    case LOG_CELLS:
        return read_board(reading, record, problem);
    case LOG_NONCE:
        return read_nonce(reading, record, problem);
    case LOG_STAKE:
        return read_amount(entry->stake, reading, record, field, problem);
    case LOG_PAID:
        return read_amount(entry->paid, reading, record, field, problem);
    case LOG_BALANCE:
        return read_amount(entry->balance, reading, record, field, problem);
    case LOG_BALANCE_BEFORE:
        return read_amount(entry->balance_before, reading, record, field, problem);
    case LOG_CARRY:
        return read_amount(entry->carry, reading, record, field, problem);
    case LOG_MULTIPLIER:
        return read_multiplier(reading, record, problem);
    case LOG_MULTIPLIERS:
        return read_multipliers(reading, record, problem);
    case LOG_ACTIONS:
        return has_board ? labels_read(&entry->actions, text, problem)
                         : read_count(&entry->steps, reading, record, field, problem);
    case LOG_PICKS:
        return labels_read(&entry->picks, text, problem);
    case LOG_DRAW:
        if (has_board && !labels_read(&entry->draw, text, problem))
            return false;
        entry->has[field] = !has_board || entry->draw.count > 0;
        return true;
    case LOG_COMMITMENT:
        return seed_commitment_read(&entry->commitment, text, problem);
    case LOG_NEXT_COMMITMENT:
        return seed_commitment_read(&entry->next_commitment, text, problem);
    default:
        return true;
    }
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* A number with a point may have another meaning, unless the log is known to use points. */
static inline bool read_plain_value(struct reading *reading, const struct record *record,
                                    enum log_field field, bool has_points)
{
    struct log_entry *entry = &reading->entry;
    const char *text = record->texts[field];
    struct problem ignored;
    bool is_list = field == LOG_ACTIONS || field == LOG_DRAW;
    if (record->kinds[field] > (is_list ? VALUE_LIST : VALUE_NUMBER) || !is_digit(*text))
        return false;
    switch (field) {
    case LOG_SETTING:
        if (entry->model->setting_names || (text[1] && (!is_digit(text[1]) || text[2])))
            return false;
        entry->setting = (uint64_t)(text[1] ? 10 * (text[0] - '0') + text[1] - '0' : text[0] - '0');
        return true;
    case LOG_STAKE:
        return quick_read(entry->stake, text, has_points);
    case LOG_PAID:
        return quick_read(entry->paid, text, has_points);
    case LOG_BALANCE:
        return quick_read(entry->balance, text, has_points);
    case LOG_ACTIONS:
        return labels_read(&entry->actions, text, &ignored);
    case LOG_DRAW:
        return labels_read(&entry->draw, text, &ignored);
    default:
        return true;
    }
}

static inline uint32_t take_plain_value(struct reading *reading, const struct record *record,
                                        uint32_t fields, enum log_field field, bool has_points)
{
    if (!(fields & LOG_BIT(field)) || !read_plain_value(reading, record, field, has_points))
        return 0;
    reading->entry.has[field] = true;
    reading->entry.text[field] = record->texts[field];
    return LOG_BIT(field);
}

/* One call for each field, so that each is compiled for its own. */
__attribute__((flatten)) uint32_t
record_read_plain_values(struct reading *reading, const struct record *record, uint32_t fields)
{
    bool has_points =
        record->table ? table_has_points(record->table) : reading->map->mark != MARK_COMMA;
    if (reading->is_scaled || reading->entry.model->form != MODEL_BOARD)
        return 0;
    return take_plain_value(reading, record, fields, LOG_SETTING, has_points) |
           take_plain_value(reading, record, fields, LOG_STAKE, has_points) |
           take_plain_value(reading, record, fields, LOG_ACTIONS, has_points) |
           take_plain_value(reading, record, fields, LOG_PAID, has_points) |
           take_plain_value(reading, record, fields, LOG_ROUND, has_points) |
           take_plain_value(reading, record, fields, LOG_DRAW, has_points) |
           take_plain_value(reading, record, fields, LOG_BALANCE, has_points);
}
