/* Judging a study: each row as described, and then a search if that fails. */
#include "lib/check/study.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <math.h>

/* Other policies are tried with the stated steps, and with this many more or fewer. */
#define STEPS_REACH 2

/* `rtp` may be NULL. Returns false when the work runs out. */
static bool add_guess(const struct study *study, struct study_row *row, mpq_ptr rtp,
                      struct model_policy policy, uint64_t *work)
{
    const struct money_ref *money = study->model->money;
    struct model_round round = {study->model, row->setting, row->stake, .target = row->target};
    struct model_distribution distribution;
    if (!model_follow(&distribution, &round, &policy, work))
        return false;
    double coin = model_keeps_carry(money) ? mpq_get_d(money->unit) / mpq_get_d(row->stake) : 0;
    row->guesses[row->guess_count++] =
        (struct study_guess){policy, spread_of(&distribution, row->stake), coin};
    if (rtp)
        mpq_set(rtp, distribution.rtp);
    model_distribution_clear(&distribution);
    return true;
}

static bool prepare(const struct study *study, struct study_row *row, uint64_t *work,
                    struct problem *problem)
{
    const struct model *model = study->model;
    row->playable = model_offers_setting(model, row->setting) &&
                    money_ref_offers_stake(model->money, row->stake) &&
                    model->has_choice(&(struct model_round){model, row->setting, row->stake,
                                                            .target = row->target},
                                      MODEL_START);
    if (!row->playable)
        return true;
    row->guesses = memory_zeroed((size_t)model->words->choice_count * (2 * STEPS_REACH + 1),
                                 sizeof *row->guesses);
    if (!add_guess(study, row, row->exact_rtp, row->policy, work))
        return problem_set(problem,
                           "line %" PRIu64
                           ": following %s is past the limit of work for one table; "
                           "check fewer rows, or fewer %s",
                           row->line, row->policy.name, model->words->step.many);
    row->exact_support = model->support(model, row->setting).draws;
    row->support_fits = !row->has_support || row->support == row->exact_support;
    row->expected_fits =
        !row->expected.present || printed_printings(&row->expected, row->exact_rtp);
    return true;
}

/* Those that the work does not stretch to are left out, the game's last choices first. */
static void add_other_guesses(struct study *study)
{
    uint64_t work = MODEL_WORK_LIMIT;
    unsigned choices = study->model->steps_alike ? 1 : study->model->words->choice_count;
    for (unsigned choice = 0; choice < choices; choice++) {
        for (struct study_row *row = study->rows; row < study->rows + study->count; row++) {
            struct model_policy policy = {.choice = choices == 1 ? row->policy.choice : choice};
            unsigned stated = row->policy.steps;
            for (policy.steps = stated > STEPS_REACH ? stated - STEPS_REACH : 1;
                 row->playable && policy.steps <= stated + STEPS_REACH &&
                 policy.steps <= model_most_steps(study->model);
                 policy.steps++)
                if (policy.choice != row->policy.choice || policy.steps != stated)
                    add_guess(study, row, NULL, policy, &work);
        }
    }
}

bool study_row_passes(const struct study_row *row)
{
    return row->playable && row->support_fits && row->expected_fits && row->fit.mean_fits &&
           row->fit.error_fits;
}

/* A row that states no round count is judged at `common`, or failing that at its own. Returns
 * whether every row's measurements fit. */
static bool judge_rows(struct study *study, double common)
{
    bool all_fit = true;
    study->failed = 0;
    for (struct study_row *row = study->rows; row < study->rows + study->count; row++) {
        if (row->playable) {
            double unstated =
                common > 0 ? common : fmax(1, study_implied_rounds(row, row->guesses));
            row->judged_rounds = row->rounds > 0 ? (double)row->rounds : unstated;
            row->fit = study_fit(study, row, row->guesses, row->judged_rounds);
            all_fit &= row->fit.mean_fits && row->fit.error_fits;
        }
        study->failed += !study_row_passes(row);
    }
    return all_fit;
}

bool study_judge(struct study *study, struct problem *problem)
{
    uint64_t work = 2 * MODEL_WORK_LIMIT;
    bool all_stated = true;
    for (size_t i = 0; i < study->count; i++) {
        if (!prepare(study, &study->rows[i], &work, problem))
            return false;
        all_stated &= study->rows[i].rounds > 0;
    }
    if (judge_rows(study, 0) && all_stated)
        return true;
    add_other_guesses(study);
    study_search(study);
    /* Only exact evidence may overrule rows that fit at their own counts. */
    if (study->explained == study->count &&
        (study->reread == 0 || study->explained_exactly == study->count))
        judge_rows(study, study->fitting_rounds);
    return true;
}
