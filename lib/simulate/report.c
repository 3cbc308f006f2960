#include "lib/simulate/report.h"

#include "lib/report/figure.h"

#include <inttypes.h>
#include <math.h>

#define PERCENT 100.0
#define DECIMAL_PLACES 6
#define LABEL "%-16s"

/* Per unit of stake. A figure that the rounds cannot give is NAN. */
struct figures {
    double rtp;
    double std_error;
    double hit_rate;
    double z;
};

/* mpq_get_d truncates, which would print 97/100 as 0.9699999999999999. */
static double nearest_double(mpq_srcptr number)
{
    double below = mpq_get_d(number);
    double above = nextafter(below, copysign(INFINITY, below));
    mpq_t middle;
    mpq_t other;
    mpq_inits(middle, other, NULL);
    mpq_set_d(middle, below);
    mpq_set_d(other, above);
    mpq_add(middle, middle, other);
    mpq_div_2exp(middle, middle, 1);
    bool is_past_middle = mpq_cmp(number, middle) * mpq_sgn(number) > 0;
    mpq_clears(middle, other, NULL);
    return is_past_middle ? above : below;
}

static void mean_of(mpq_ptr out, mpq_srcptr sum, uint64_t count)
{
    mpq_set_ui(out, 1, count);
    mpq_mul(out, out, sum);
}

/* The variance is a difference of near-equal sums, so it is taken exactly. */
static struct figures figures_of(const struct simulate_result *result)
{
    const struct model_totals *totals = &result->totals;
    struct figures figures = {NAN, NAN, NAN, NAN};
    if (totals->rounds == 0)
        return figures;
    mpq_t mean;
    mpq_t variance;
    mpq_t scratch;
    mpq_inits(mean, variance, scratch, NULL);
    mean_of(mean, totals->returns, totals->rounds);
    mean_of(variance, totals->squared_returns, totals->rounds);
    mpq_mul(scratch, mean, mean);
    mpq_sub(variance, variance, scratch);
    figures.rtp = nearest_double(mean);
    figures.hit_rate = (double)totals->hits / (double)totals->rounds;
    figures.std_error =
        totals->rounds > 1 ? sqrt(mpq_get_d(variance) / (double)(totals->rounds - 1)) : 0;
    if (result->has_exact_rtp && figures.std_error > 0) {
        mpq_sub(scratch, mean, result->exact_rtp);
        figures.z = mpq_get_d(scratch) / figures.std_error;
    }
    mpq_clears(mean, variance, scratch, NULL);
    return figures;
}

struct wallet_figures {
    double risk_of_ruin;
    double risk_std_error;
    double mean_rounds;
    double mean_final_balance;
};

static struct wallet_figures wallet_figures_of(const struct simulate_result *result)
{
    const struct model_totals *totals = &result->totals;
    if (totals->histories == 0)
        return (struct wallet_figures){NAN, NAN, NAN, NAN};
    double histories = (double)totals->histories;
    double risk = (double)totals->ruined / histories;
    mpq_t balance;
    mpq_init(balance);
    mean_of(balance, totals->final_balances, totals->histories);
    struct wallet_figures figures = {risk, sqrt(risk * (1 - risk) / histories),
                                     (double)totals->history_rounds / histories,
                                     nearest_double(balance)};
    mpq_clear(balance);
    return figures;
}

static bool is_cut_short(const struct simulate_result *result)
{
    return result->job->sampling.balance != NULL ? result->totals.histories < result->job->histories
                                                 : result->totals.rounds < result->job->rounds;
}

static uint64_t support_count(const struct model_round *round)
{
    return round->model->support(round->model, round->setting).draws;
}

static void add_heading(struct text *text, const struct simulate_result *result)
{
    const struct model_round *round = &result->job->sampling.round;
    text_add_line(text, round->model->name);
    text_add(text, *round->model->name ? ": " : "");
    model_say_setting(text, round->model, round->setting);
    text_add(text, ", stake ");
    text_add_exact(text, round->stake);
    text_add(text, ", ");
    if (round->target)
        model_say_target(text, round);
    else
        model_add_policy(text, round->model, &result->job->sampling.policy);
    text_add(text, "\n");
    text_format(text, LABEL, "rounds");
    text_add_count(text, result->totals.rounds);
    text_add(text, is_cut_short(result) ? " (interrupted)\n" : "\n");
}

static void add_exact_rtp(struct text *text, const struct simulate_result *result, double z)
{
    text_format(text, LABEL, "exact RTP");
    if (!result->has_exact_rtp) {
        text_add(text, "not worked out: this policy has too many states\n");
        return;
    }
    text_format(text, "%.*f%%\n", DECIMAL_PLACES, PERCENT * nearest_double(result->exact_rtp));
    text_format(text, LABEL, "z-score");
    if (isnan(z))
        text_add(text, "none: every round returned the same\n");
    else
        text_format(text, "%+.2f\n", z);
}

static void add_returns(struct text *text, const struct simulate_result *result)
{
    struct figures figures = figures_of(result);
    text_format(text, LABEL "%.*f%%\n", "RTP", DECIMAL_PLACES, PERCENT * figures.rtp);
    text_format(text, LABEL "%.*f%%\n", "standard error", DECIMAL_PLACES,
                PERCENT * figures.std_error);
    add_exact_rtp(text, result, figures.z);
    text_format(text, LABEL "%.*f%%\n", "hit rate", DECIMAL_PLACES, PERCENT * figures.hit_rate);
}

static void add_wallets(struct text *text, const struct simulate_result *result)
{
    struct wallet_figures figures = wallet_figures_of(result);
    text_format(text, LABEL, "histories");
    text_add_count(text, result->totals.histories);
    text_add(text, ", each from a balance of ");
    text_add_exact(text, result->job->sampling.balance);
    text_add(text, " for up to ");
    text_add_count(text, result->job->rounds);
    text_add(text, " rounds\n");
    text_format(text, LABEL "%.2f%% (standard error %.2f%%)\n", "risk of ruin",
                PERCENT * figures.risk_of_ruin, PERCENT * figures.risk_std_error);
    text_format(text, LABEL "mean %.1f\n", "rounds survived", figures.mean_rounds);
    for (size_t i = 0; i < SIMULATE_PERCENTILES; i++) {
        text_format(text, LABEL "%uth percentile ", "", simulate_percentiles[i]);
        text_add_count(text, result->lengths[i]);
        text_add(text, "\n");
    }
    text_format(text, LABEL "mean %.2f\n", "final balance", figures.mean_final_balance);
}

void text_add_simulation(struct text *text, const struct simulate_result *result)
{
    add_heading(text, result);
    if (result->totals.rounds > 0)
        add_returns(text, result);
    if (result->totals.histories > 0)
        add_wallets(text, result);
    text_format(text, LABEL, "seed");
    text_format(text, "%" PRIu64 "\n", result->job->sampling.seed);
}

static json_object *wallets_json(const struct simulate_result *result)
{
    struct wallet_figures figures = wallet_figures_of(result);
    json_object *root = json_object_new_object();
    json_add_count(root, "histories", result->totals.histories);
    json_object_object_add(root, "balance", json_new_fraction(result->job->sampling.balance));
    json_add_count(root, "horizon", result->job->rounds);
    json_add_count(root, "ruined", result->totals.ruined);
    json_add_double(root, "risk_of_ruin", figures.risk_of_ruin);
    json_add_double(root, "risk_std_error", figures.risk_std_error);
    json_object *survived = json_add_object(root, "rounds_survived");
    json_add_double(survived, "mean", figures.mean_rounds);
    for (size_t i = 0; result->totals.histories > 0 && i < SIMULATE_PERCENTILES; i++) {
        struct text key = {0};
        text_format(&key, "p%u", simulate_percentiles[i]);
        json_add_count(survived, key.bytes, result->lengths[i]);
        text_free(&key);
    }
    json_add_double(root, "mean_final_balance", figures.mean_final_balance);
    return root;
}

static void add_job_json(json_object *root, const struct simulate_job *job)
{
    const struct model_round *round = &job->sampling.round;
    struct text seed = {0};
    text_format(&seed, "%" PRIu64, job->sampling.seed);
    model_json_add_setting(root, round->model, round->setting);
    model_json_add_target(root, round);
    json_object_object_add(root, "stake", json_new_fraction(round->stake));
    json_add_text(root, "policy", job->policy_name);
    model_json_add_policy(root, "plays_as", round->model, &job->sampling.policy);
    json_add_text(root, "seed", seed.bytes);
    json_add_count(root, "support_count", support_count(round));
    text_free(&seed);
}

json_object *simulate_result_json(const struct simulate_result *result)
{
    struct figures figures = figures_of(result);
    json_object *root = json_object_new_object();
    add_job_json(root, result->job);
    json_add_count(root, "rounds", result->totals.rounds);
    json_add_double(root, "rtp", figures.rtp);
    json_add_double(root, "std_error", figures.std_error);
    json_object_object_add(root, "exact_rtp",
                           result->has_exact_rtp ? json_new_fraction(result->exact_rtp) : NULL);
    json_add_double(root, "z", figures.z);
    json_add_count(root, "hits", result->totals.hits);
    json_add_double(root, "hit_rate", figures.hit_rate);
    if (result->job->sampling.balance != NULL)
        json_object_object_add(root, "wallet", wallets_json(result));
    json_add_flag(root, "interrupted", is_cut_short(result));
    json_add_text(root, "rules_sha256", result->job->sampling.round.model->rules_sha256);
    return root;
}

void text_add_simulation_header(struct text *text, const struct model *model)
{
    text_add(text, model->words->setting.title);
    text_add(text, ",Policy,Support Count,Expected RTP (%),Measured RTP (%),Std Error %\n");
}

static void add_percent(struct text *text, mpq_srcptr ratio)
{
    mpq_t percent;
    mpq_init(percent);
    mpq_set_d(percent, PERCENT);
    mpq_mul(percent, percent, ratio);
    text_add_double(text, nearest_double(percent));
    mpq_clear(percent);
}

void text_add_simulation_line(struct text *text, const struct simulate_result *result)
{
    struct figures figures = figures_of(result);
    const struct model_round *round = &result->job->sampling.round;
    struct text setting = {0};
    model_add_setting(&setting, round->model, round->setting);
    text_add_csv(text, setting.bytes);
    text_free(&setting);
    text_add(text, ",");
    text_add_csv(text, result->job->policy_name);
    text_format(text, ",%" PRIu64 ",", support_count(round));
    if (result->has_exact_rtp)
        add_percent(text, result->exact_rtp);
    text_add(text, ",");
    text_add_double(text, PERCENT * figures.rtp);
    text_add(text, ",");
    text_add_double(text, PERCENT * figures.std_error);
    text_add(text, "\n");
}
