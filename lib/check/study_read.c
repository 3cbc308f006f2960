#include "lib/check/plays.h"
#include "lib/check/study.h"
#include "lib/io/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* With no % to go by, an RTP from here up is a percentage. */
#define LEAST_PERCENTAGE 10
#define MEASURED_HEADINGS "measured rtp|observed rtp|simulated rtp"

enum { SETTING, POLICY, MEASURED, STD_ERROR, EXPECTED, SUPPORT, ROUNDS, STAKE, TARGET };

static void list_columns(struct table_column *columns, const struct model *model)
{
    /* A single draw needs no policy. A plain "RTP" is then as likely to be the advertised one. */
    bool has_policies = model->form != MODEL_ONE_DRAW;
    const struct table_column wanted[STUDY_COLUMNS] = {
        {model->words->study_headings, setting_is_needed(model), false},
        {"policy|strategy", has_policies, false},
        {has_policies ? MEASURED_HEADINGS "|rtp" : MEASURED_HEADINGS, true, true},
        {"std error|standard error|std err|se", false, true},
        {"expected rtp|theoretical rtp|exact rtp", false, true},
        {model->words->support_headings, false, false},
        {"rounds|trials", false, false},
        {"stake|bet", false, true},
        {model->targets ? model->log_words->target_headings : "", false, false},
    };
    memcpy(columns, wanted, sizeof wanted);
}

bool study_find_header(const struct study *study, struct table *table, size_t *columns,
                       struct problem *problem)
{
    struct table_column wanted[STUDY_COLUMNS];
    list_columns(wanted, study->model);
    return table_find_header(table, wanted, STUDY_COLUMNS, columns, problem);
}

static void list_unread(const struct model *model, const struct table *table, const size_t *columns,
                        struct intake *intake)
{
    struct table_column wanted[STUDY_COLUMNS];
    list_columns(wanted, model);
    table_list_unread(table, columns, STUDY_COLUMNS, intake);
    for (size_t i = 0; i < STUDY_COLUMNS; i++)
        if (columns[i] == TABLE_ABSENT)
            intake_suggest(intake, wanted[i].names);
}

static bool read_policy(const struct model *model, struct study_row *row, struct table *table,
                        size_t column, struct problem *problem)
{
    const char *name =
        column == TABLE_ABSENT ? model->words->usual_policies[0] : table_field(table, column);
    if (!model_policy_read(model, &row->policy, name, problem))
        return table_blame(table, column, problem);
    for (char *letter = row->policy.name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return true;
}

static bool read_rtp(struct printed *rtp, struct table *table, size_t column,
                     struct problem *problem)
{
    if (!printed_read(rtp, table, column, problem))
        return false;
    if (strchr(table_heading(table, column), '%') ||
        mpq_cmp_ui(rtp->value, LEAST_PERCENTAGE, 1) >= 0)
        printed_as_percent(rtp);
    return true;
}

static bool read_figures(struct study_row *row, struct table *table, const size_t *columns,
                         struct problem *problem)
{
    if (!read_rtp(&row->measured, table, columns[MEASURED], problem) ||
        !read_rtp(&row->expected, table, columns[EXPECTED], problem) ||
        !printed_read(&row->std_error, table, columns[STD_ERROR], problem))
        return false;
    if (row->measured.percent || strchr(table_heading(table, columns[STD_ERROR]), '%'))
        printed_as_percent(&row->std_error);
    if (row->measured.present)
        return true;
    problem_set(problem, "this is empty; give the RTP that was measured");
    return table_blame(table, columns[MEASURED], problem);
}

static bool read_target(const struct model *model, struct study_row *row, struct table *table,
                        size_t column, struct problem *problem)
{
    struct model_round round = model_usual_round(model, row->setting, NULL);
    bool is_read = !*table_field(table, column) || target_read(&round, table, column, problem);
    row->target = round.target;
    return is_read;
}

static bool read_row(const struct model *model, struct study_row *row, bool is_first,
                     struct table *table, const size_t *columns, struct problem *problem)
{
    /* A cell that is merged down a column is saved in its first row alone. */
    bool is_merged = !is_first && !*table_field(table, columns[SETTING]);
    if (is_merged)
        row->setting = row[-1].setting;
    row->has_support = *table_field(table, columns[SUPPORT]) != '\0';
    if ((!is_merged && !setting_read(&row->setting, model, table, columns[SETTING],
                                     MODEL_MAX_ACTIONS, problem)) ||
        !read_target(model, row, table, columns[TARGET], problem) ||
        !read_policy(model, row, table, columns[POLICY], problem) ||
        !read_figures(row, table, columns, problem) ||
        (row->has_support &&
         !count_read(&row->support, table, columns[SUPPORT], INT64_MAX, problem)) ||
        (*table_field(table, columns[ROUNDS]) &&
         !count_read(&row->rounds, table, columns[ROUNDS], STUDY_MAX_ROUNDS, problem)) ||
        (*table_field(table, columns[STAKE]) &&
         !table_number(row->stake, NULL, table, columns[STAKE], problem)))
        return false;
    return row->rounds > 0 || (row->std_error.present && mpq_sgn(row->std_error.value) > 0) ||
           problem_set(problem,
                       "line %" PRIu64 ": the row has no round count, nor a standard error to "
                       "imply one; give --rounds N",
                       row->line);
}

bool study_read(struct study *study, struct table *table, const size_t *columns, uint64_t rounds,
                mpq_srcptr stake, struct intake *intake, struct problem *problem)
{
    const struct table_row *fields;
    enum read_step step;
    table_report_to(table, intake);
    list_unread(study->model, table, columns, intake);
    while ((step = table_next(table, &fields, problem)) == READ_ITEM) {
        if (remark_skip(intake, fields))
            continue;
        intake_use(intake);
        if (study->count == STUDY_MAX_ROWS)
            return problem_set(problem,
                               "line %" PRIu64 ": past the limit of %d rows; split the table",
                               fields->line, STUDY_MAX_ROWS);
        study->rows =
            memory_reserve(study->rows, &study->capacity, study->count + 1, sizeof *study->rows);
        struct study_row *row = &study->rows[study->count++];
        *row = (struct study_row){.line = fields->line, .rounds = rounds};
        mpq_inits(row->stake, row->exact_rtp, NULL);
        mpq_set(row->stake, stake);
        printed_init(&row->expected);
        printed_init(&row->measured);
        printed_init(&row->std_error);
        if (!read_row(study->model, row, study->count == 1, table, columns, problem))
            return false;
    }
    return step == READ_END;
}

void study_free(struct study *study)
{
    for (struct study_row *row = study->rows; study->count > 0; study->count--, row++) {
        mpq_clears(row->stake, row->exact_rtp, NULL);
        printed_clear(&row->expected);
        printed_clear(&row->measured);
        printed_clear(&row->std_error);
        free(row->guesses);
    }
    free(study->rows);
}
