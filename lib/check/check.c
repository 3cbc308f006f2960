#include "lib/check/check.h"

#include "lib/report/figure.h"

static bool check_study(struct study *study, struct table *table, const size_t *columns,
                        const struct check_request *request, struct problem *problem)
{
    if (!study_read(study, table, columns, request->rounds, request->stake, problem))
        return false;
    if (study->count == 0)
        return problem_set(problem, "there are no rows under the header; give at least one");
    return study_judge(study, problem);
}

static bool read_multipliers(struct multipliers *multipliers, struct table *table,
                             const struct problem *as_study, struct problem *problem)
{
    size_t columns[MULTIPLIER_COLUMNS];
    struct problem as_long;
    if (multipliers_find_header(multipliers, table, columns, &as_long))
        return multipliers_read_long(multipliers, table, columns, problem) &&
               (multipliers->count > 0 ||
                problem_set(problem, "there are no figures under the header; give at least one"));
    return multipliers_read_grid(multipliers, table, problem) &&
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
    check->study.model = check->multipliers.model = request->model;
    if (study_find_header(&check->study, table, columns, &as_study))
        return check_study(&check->study, table, columns, request, problem);
    if (!read_multipliers(&check->multipliers, table, &as_study, problem))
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

void text_add_check(struct text *text, const struct check *check)
{
    if (check->study.count > 0)
        text_add_study(text, &check->study);
    else
        text_add_multipliers(text, &check->multipliers);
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
    return root;
}

void check_free(struct check *check)
{
    multipliers_free(&check->multipliers);
    study_free(&check->study);
}
