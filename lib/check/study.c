/* Judging a study: each row as described, and then a search if that fails. */
#include "lib/check/study.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <math.h>

#define CHOICES (SIMULATE_RANDOM + 1)
/* Other policies are tried with the stated picks, and with this many more or fewer. */
#define PICKS_REACH 2
#define MAX_MODELS (CHOICES * (2 * PICKS_REACH + 1))

/* `rtp` may be NULL. Returns false when the work runs out. */
static bool add_model(const struct study *study, struct study_row *row, mpq_ptr rtp,
                      struct simulate_policy policy, uint64_t *work)
{
    const struct mines_ref *ref = &study->table->ref;
    struct simulate_round round = simulate_round_of(ref, row->hazards, row->stake);
    struct simulate_chances endings;
    if (!simulate_endings(&endings, &round, policy, work))
        return false;
    struct simulate_distribution distribution;
    simulate_distribution_init(&distribution, &round, &endings);
    double coin =
        simulate_keeps_carry(ref) ? mpq_get_d(ref->money.unit) / mpq_get_d(row->stake) : 0;
    row->models[row->model_count++] =
        (struct study_model){policy, spread_of(&distribution, row->stake), coin};
    if (rtp)
        mpq_set(rtp, distribution.rtp);
    simulate_distribution_clear(&distribution);
    simulate_chances_free(&endings);
    return true;
}

static bool is_playable(const struct mines_ref *ref, const struct study_row *row)
{
    if (!mines_ref_offers_hazards(ref, row->hazards) ||
        !money_ref_offers_stake(&ref->money, row->stake))
        return false;
    struct simulate_round round = simulate_round_of(ref, row->hazards, row->stake);
    return simulate_round_starts(&round);
}

static bool prepare(const struct study *study, struct study_row *row, uint64_t *work,
                    struct problem *problem)
{
    const struct mines_ref *ref = &study->table->ref;
    row->playable = is_playable(ref, row);
    if (!row->playable)
        return true;
    row->models = memory_zeroed(MAX_MODELS, sizeof *row->models);
    if (!add_model(study, row, row->exact_rtp, row->policy, work))
        return problem_set(problem,
                           "line %" PRIu64
                           ": following %s is past the limit of work for one table; "
                           "check fewer rows, or fewer picks",
                           row->line, row->name);
    row->exact_support = ref->uniform ? mines_ref_weight(ref, row->hazards, 0)
                                      : mines_ref_layout_count(ref, row->hazards);
    row->support_fits = !row->has_support || row->support == row->exact_support;
    row->expected_fits =
        !row->expected.present || printed_printings(&row->expected, row->exact_rtp);
    return true;
}

/* Those that the work does not stretch to are left out, random ones first. */
static void add_other_models(struct study *study)
{
    uint64_t work = SIMULATE_WORK_LIMIT;
    unsigned choices = study->table->ref.uniform ? 1 : CHOICES;
    for (unsigned step = 0; step < choices; step++) {
        for (struct study_row *row = study->rows; row < study->rows + study->count; row++) {
            struct simulate_policy policy = {choices == 1 ? row->policy.choice : step, 0};
            unsigned stated = row->policy.picks;
            for (policy.picks = stated > PICKS_REACH ? stated - PICKS_REACH : 1;
                 row->playable && policy.picks <= stated + PICKS_REACH; policy.picks++)
                if (policy.choice != row->policy.choice || policy.picks != stated)
                    add_model(study, row, NULL, policy, &work);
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
            double unstated = common > 0 ? common : fmax(1, study_implied_rounds(row, row->models));
            row->judged_rounds = row->rounds > 0 ? (double)row->rounds : unstated;
            row->fit = study_fit(study, row, row->models, row->judged_rounds);
            all_fit &= row->fit.mean_fits && row->fit.error_fits;
        }
        study->failed += !study_row_passes(row);
    }
    return all_fit;
}

bool study_judge(struct study *study, struct problem *problem)
{
    uint64_t work = 2 * SIMULATE_WORK_LIMIT;
    bool all_stated = true;
    for (size_t i = 0; i < study->count; i++) {
        if (!prepare(study, &study->rows[i], &work, problem))
            return false;
        all_stated &= study->rows[i].rounds > 0;
    }
    if (judge_rows(study, 0) && all_stated)
        return true;
    add_other_models(study);
    study_search(study);
    /* Only exact evidence may overrule rows that fit at their own counts. */
    if (study->explained == study->count &&
        (study->reread == 0 || study->explained_exactly == study->count))
        judge_rows(study, study->fitting_rounds);
    return true;
}
