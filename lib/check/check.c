#include "lib/check/check.h"

#include "lib/report/figure.h"
#include "lib/report/intake.h"

#define SHOWN_FAULTS 30

static bool check_study(struct check *check, struct table *table, const size_t *columns,
                        const struct check_request *request, struct problem *problem)
{
    struct study *study = &check->study;
    if (!study_read(study, table, columns, request->rounds, request->stake, &check->intake,
                    problem))
        return false;
    if (study->count == 0)
        return problem_set(problem, "there are no rows under the header; give at least one");
    return study_judge(study, problem);
}

static bool read_multipliers(struct check *check, struct table *table,
                             const struct problem *as_study, struct problem *problem)
{
    struct multipliers *multipliers = &check->multipliers;
    size_t columns[MULTIPLIER_COLUMNS];
    struct problem as_long;
    if (multipliers_find_header(multipliers, table, columns, &as_long))
        return multipliers_read_long(multipliers, table, columns, &check->intake, problem) &&
               (multipliers->count > 0 ||
                problem_set(problem, "there are no figures under the header; give at least one"));
    return multipliers_read_grid(multipliers, table, &check->intake, problem) &&
           (multipliers->count > 0 ||
            problem_set(problem,
                        "this is no table that can be checked.\n  As multipliers: %.400s\n  As a "
                        "simulation: %.400s\n  As a grid: no row of counts has figures under it",
                        as_long.message, as_study->message));
}

bool check_table(struct check *check, struct table *table, const struct check_request *request,
                 struct problem *problem)
{
    size_t columns[STUDY_COLUMNS];
    struct problem as_study;
    check->study.model = request->model;
    multipliers_init(&check->multipliers, request->model);
    if (study_find_header(&check->study, table, columns, &as_study))
        return check_study(check, table, columns, request, problem);
    if (!read_multipliers(check, table, &as_study, problem))
        return false;
    if (request->model->form == MODEL_BOARD && !request->model->steps_alike)
        return problem_set(problem,
                           "these are multipliers by number of %s, but under these rules %s",
                           request->model->words->step.many, request->model->words->unalike_steps);
    multipliers_judge(&check->multipliers, request->tolerance);
    return true;
}

bool check_passed(const struct check *check)
{
    return check->multipliers.failed + check->study.failed == 0;
}

void text_add_check_intake(struct text *text, const struct check *check)
{
    const struct intake *intake = &check->intake;
    if (intake->skipped > 0) {
        text_add(text, "Rows: ");
        text_add_rows_read(text, intake);
        text_add(text, ".\n");
    }
    for (size_t i = 0; i < intake->reason_count; i++) {
        text_add(text, "  ");
        text_add_skipped(text, &intake->reasons[i]);
        text_add(text, "\n");
    }
    if (intake->unread_count > 0) {
        text_add(text, "Not read: ");
        text_add_unread(text, intake);
        text_add(text, ".\n");
    }
}

void text_add_check(struct text *text, const struct check *check)
{
    const struct multipliers *multipliers = &check->multipliers;
    struct report_table table = {0};
    if (check->study.count > 0) {
        study_tabulate(&table, &check->study);
        text_add_report_table(text, &table, "");
        text_add(text, "\n");
        text_add_check_intake(text, check);
        text_add_study_verdict(text, &check->study, true);
        report_table_free(&table);
        return;
    }
    text_add_multipliers_summary(text, multipliers);
    text_add_check_intake(text, check);
    if (multipliers->failed > 0) {
        multipliers_tabulate(&table, multipliers, SHOWN_FAULTS);
        text_add(text, "\n");
        text_add_report_table(text, &table, "  ");
        if (multipliers->failed > SHOWN_FAULTS)
            text_format(text, "  and %zu more, which --json lists\n",
                        multipliers->failed - SHOWN_FAULTS);
        text_add(text, "\n");
        report_table_free(&table);
    }
    text_add_multipliers_verdict(text, multipliers);
}

json_object *check_to_json(const struct check *check, const struct check_request *request)
{
    json_object *root = json_object_new_object();
    json_add_flag(root, "ok", check_passed(check));
    json_add_text(root, "kind", check->study.count > 0 ? "simulation" : "multipliers");
    json_add_text(root, "rules_sha256", request->model->rules_sha256);
    if (check->study.count > 0)
        json_add_study(root, &check->study);
    else
        json_add_multipliers(root, &check->multipliers);
    json_add_intake(root, &check->intake);
    return root;
}

void check_free(struct check *check)
{
    multipliers_free(&check->multipliers);
    study_free(&check->study);
    intake_free(&check->intake);
}
