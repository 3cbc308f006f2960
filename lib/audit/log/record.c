#include "lib/audit/log/record.h"

#include "lib/io/table/quick.h"

#include <inttypes.h>
#include <string.h>

#define MAX_AMOUNT_LIMBS AMOUNT_WORDS
#define LEAST_TELLING_DECIMALS 2

static enum log_outcome read_outcome(struct reading *reading, const char *word)
{
    if (!*word)
        return OUTCOME_UNSTATED;
    if (strcmp(word, text_string(&reading->outcome_word)) == 0)
        return reading->outcome;
    const char *const outcome_words[] = {
        [OUTCOME_WIN] =
            "win|won|collect|collected|cash out|cashed out|auto-bank|auto-banked|banked",
        [OUTCOME_LOSS] = reading->map->model->log_words->loss_outcomes,
        [OUTCOME_FORFEIT] = "reload|forfeit|forfeited|abandoned",
        [OUTCOME_RESTORE] = "restore|restored",
    };
    text_clear(&reading->outcome_word);
    text_add(&reading->outcome_word, word);
    reading->outcome = OUTCOME_WIN;
    while (reading->outcome < OUTCOME_UNKNOWN_WORD &&
           !table_name_is(word, outcome_words[reading->outcome]))
        reading->outcome++;
    return reading->outcome;
}

static bool read_number(mpq_ptr out, struct number_style *style, const struct reading *reading,
                        const struct record *record, enum log_field field, struct problem *problem)
{
    const char *text = record->texts[field];
    bool read;
    *style = (struct number_style){0};
    if (record->table)
        read = table_try_number(out, style, record->table, record->columns[field], problem);
    else if (record->kinds[field] == VALUE_NUMBER)
        read = number_read_quickly(out, style, text) ||
               number_read_typed(out, style, text, MARK_POINT, problem);
    else
        read = (reading->map->mark != MARK_COMMA && number_read_quickly(out, style, text)) ||
               number_read_typed(out, style, text, reading->map->mark, problem);
    if (!read)
        return false;
    if (style->times || style->percent)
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
    if (mpq_cmp_ui(reading->map->scale, 1, 1) != 0)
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

static bool read_value(struct reading *reading, const struct record *record, enum log_field field,
                       struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    switch (field) {
    case LOG_SETTING:
        return read_count(&entry->setting, reading, record, field, problem);
    case LOG_NONCE:
        return read_count(&entry->nonce, reading, record, field, problem);
    case LOG_STAKE:
        return read_amount(entry->stake, reading, record, field, problem);
    case LOG_PAID:
        return read_amount(entry->paid, reading, record, field, problem);
    case LOG_BALANCE:
        return read_amount(entry->balance, reading, record, field, problem);
    case LOG_CARRY:
        return read_amount(entry->carry, reading, record, field, problem);
    case LOG_ACTIONS:
        return labels_read(&entry->actions, entry->text[field], problem);
    case LOG_DRAW:
        if (!labels_read(&entry->draw, entry->text[field], problem))
            return false;
        entry->has[field] = entry->draw.count > 0;
        return true;
    case LOG_COMMITMENT:
        return seed_commitment_read(&entry->commitment, entry->text[field], problem);
    default:
        return true;
    }
}

static bool is_amount(enum log_field field)
{
    return field == LOG_STAKE || field == LOG_PAID || field == LOG_BALANCE || field == LOG_CARRY;
}

/* A log may use one of these fields' usual names for a structure of its own. */
static bool is_only_a_guess(const struct log_map *map, enum log_field field)
{
    return !map->given[field] && (field == LOG_ROUND || field == LOG_OUTCOME);
}

static bool read_field(struct reading *reading, const struct record *record, enum log_field field,
                       struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    enum value_kind kind = record->kinds[field];
    bool required = field < LOG_FIRST_OPTIONAL;
    bool takes_list = field == LOG_ACTIONS || field == LOG_DRAW;
    if (kind == VALUE_ABSENT)
        return !required || problem_set(problem, "is missing");
    if (kind == VALUE_NULL && (required || is_amount(field)))
        return problem_set(problem, "this is null; give %s", takes_list ? "a list" : "a number");
    if (kind == VALUE_OBJECT || (kind == VALUE_LIST && !takes_list))
        return is_only_a_guess(reading->map, field) ||
               problem_set(problem, "expected %s%s, found %s; give the path to it with --map",
                           takes_list ? "a list of " : "one value",
                           takes_list ? reading->map->model->words->action.many : "",
                           kind == VALUE_LIST ? "a list" : "an object");
    /* A client seed may be empty. */
    if (kind == VALUE_NULL || (!*record->texts[field] && !required && field != LOG_CLIENT_SEED))
        return true;
    entry->has[field] = true;
    entry->text[field] = record->texts[field];
    return read_value(reading, record, field, problem);
}

bool record_to_entry(struct reading *reading, const struct record *record, enum log_field *culprit,
                     struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    bool has_word = record->kinds[LOG_OUTCOME] == VALUE_TEXT;
    entry->line = record->line;
    entry->outcome = read_outcome(reading, has_word ? record->texts[LOG_OUTCOME] : "");
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        entry->has[field] = false;
        entry->text[field] = "";
        if (entry->outcome == OUTCOME_RESTORE && field < LOG_FIRST_OPTIONAL)
            continue;
        *culprit = field;
        if (!read_field(reading, record, field, problem))
            return false;
    }
    return true;
}

bool reading_visit(struct reading *reading, struct problem *problem)
{
    return reading->visitor.visit(reading->visitor.context, &reading->entry, problem) ||
           problem_at(problem, "line %" PRIu64, reading->entry.line);
}
