#include "lib/simulate/report.h"

#include "lib/games/mines/request.h"
#include "lib/io/members.h"
#include "lib/io/memory.h"
#include "lib/report/figure.h"
#include "lib/simulate/policy.h"

#include <inttypes.h>
#include <math.h>

#define PERCENT 100.0
#define DECIMAL_PLACES 6

static const unsigned percentiles[] = {10, 25, 50, 75, 90};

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

static void mean_of(mpq_ptr out, const struct wide *sum, uint64_t count)
{
    mpz_import(mpq_numref(out), sum->size, -1, sizeof sum->word[0], 0, 0, sum->word);
    mpz_set_ui(mpq_denref(out), count);
    mpq_canonicalize(out);
}

static void parts_to_stakes(mpq_ptr parts, const struct simulate_row *row)
{
    mpq_mul(parts, parts, row->table->ref.rtp);
    mpq_div_2exp(parts, parts, SIMULATE_PART_BITS);
}

/* The variance is a difference of near-equal sums, so it is taken exactly. */
static struct figures figures_of(const struct simulate_row *row)
{
    const struct simulate_tally *tally = row->tally;
    struct figures figures = {NAN, NAN, NAN, NAN};
    if (tally->rounds == 0) {
        return figures;
    }
    mpq_t mean;
    mpq_t variance;
    mpq_t scratch;
    mpq_inits(mean, variance, scratch, NULL);
    mean_of(mean, &tally->parts, tally->rounds);
    parts_to_stakes(mean, row);
    mean_of(variance, &tally->squared_parts, tally->rounds);
    parts_to_stakes(variance, row);
    parts_to_stakes(variance, row);
    mpq_mul(scratch, mean, mean);
    mpq_sub(variance, variance, scratch);
    figures.rtp = nearest_double(mean);
    figures.hit_rate = (double)tally->hits / (double)tally->rounds;
    figures.std_error =
        tally->rounds > 1 ? sqrt(mpq_get_d(variance) / (double)(tally->rounds - 1)) : 0;
    if (row->exact_rtp != NULL && figures.std_error > 0) {
        mpq_sub(scratch, mean, row->exact_rtp);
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

static struct wallet_figures wallet_figures_of(const struct simulate_row *row)
{
    const struct simulate_tally *tally = row->tally;
    if (tally->histories == 0) {
        return (struct wallet_figures){NAN, NAN, NAN, NAN};
    }
    double histories = (double)tally->histories;
    double risk = (double)tally->ruined / histories;
    mpq_t balance;
    mpq_init(balance);
    mean_of(balance, &tally->final_units, tally->histories);
    mpq_mul(balance, balance, row->table->ref.money.unit);
    struct wallet_figures figures = {risk, sqrt(risk * (1 - risk) / histories),
                                     (double)tally->history_rounds / histories,
                                     nearest_double(balance)};
    mpq_clear(balance);
    return figures;
}

static bool is_cut_short(const struct simulate_row *row)
{
    return row->job.wallet != NULL ? row->tally->histories < row->job.histories
                                   : row->tally->rounds < row->job.rounds;
}

static uint64_t support_count(const struct simulate_row *row)
{
    const struct mines_ref *ref = &row->table->ref;
    return ref->uniform ? mines_ref_weight(ref, row->request.hazards, 0)
                        : mines_ref_layout_count(ref, row->request.hazards);
}

static void add_label(struct text *text, const char *label)
{
    text_format(text, "%-16s", label);
}

static void add_heading(struct text *text, const struct simulate_row *row)
{
    const char *name = row->table->rules->name;
    unsigned hazards = row->request.hazards;
    text_add_line(text, name);
    text_format(text, "%s%u hazard%s, stake ", *name ? ": " : "", hazards, hazards == 1 ? "" : "s");
    text_add_amount(text, &row->request.stake);
    text_add(text, ", ");
    text_add_simulate_policy(text, row->request.policy);
    text_add(text, "\n");
    add_label(text, "rounds");
    text_add_count(text, row->tally->rounds);
    text_add(text, is_cut_short(row) ? " (interrupted)\n" : "\n");
}

static void add_exact_rtp(struct text *text, const struct simulate_row *row, double z)
{
    add_label(text, "exact RTP");
    if (row->exact_rtp == NULL) {
        text_add(text, "not worked out: this policy has too many states\n");
        return;
    }
    text_format(text, "%.*f%%\n", DECIMAL_PLACES, PERCENT * nearest_double(row->exact_rtp));
    add_label(text, "z-score");
    if (isnan(z)) {
        text_add(text, "none: every round returned the same\n");
    } else {
        text_format(text, "%+.2f\n", z);
    }
}

static void add_returns(struct text *text, const struct simulate_row *row)
{
    struct figures figures = figures_of(row);
    add_label(text, "RTP");
    text_format(text, "%.*f%%\n", DECIMAL_PLACES, PERCENT * figures.rtp);
    add_label(text, "standard error");
    text_format(text, "%.*f%%\n", DECIMAL_PLACES, PERCENT * figures.std_error);
    add_exact_rtp(text, row, figures.z);
    add_label(text, "hit rate");
    text_format(text, "%.*f%%\n", DECIMAL_PLACES, PERCENT * figures.hit_rate);
}

static void add_wallets(struct text *text, const struct simulate_row *row)
{
    struct wallet_figures figures = wallet_figures_of(row);
    add_label(text, "histories");
    text_add_count(text, row->tally->histories);
    text_add(text, ", each from a balance of ");
    text_add_exact(text, row->balance);
    text_add(text, " for up to ");
    text_add_count(text, row->job.rounds);
    text_add(text, " rounds\n");
    add_label(text, "risk of ruin");
    text_format(text, "%.2f%% (standard error %.2f%%)\n", PERCENT * figures.risk_of_ruin,
                PERCENT * figures.risk_std_error);
    add_label(text, "rounds survived");
    text_format(text, "mean %.1f\n", figures.mean_rounds);
    for (size_t i = 0; i < COUNT_OF(percentiles); i++) {
        add_label(text, "");
        text_format(text, "%uth percentile ", percentiles[i]);
        text_add_count(text, simulate_length_percentile(row->tally, percentiles[i]));
        text_add(text, "\n");
    }
    add_label(text, "final balance");
    text_format(text, "mean %.2f\n", figures.mean_final_balance);
}

void text_add_simulation(struct text *text, const struct simulate_row *row)
{
    add_heading(text, row);
    if (row->tally->rounds > 0) {
        add_returns(text, row);
    }
    if (row->tally->histories > 0) {
        add_wallets(text, row);
    }
    add_label(text, "seed");
    text_format(text, "%" PRIu64 "\n", row->request.seed);
}

static json_object *wallets_json(const struct simulate_row *row)
{
    struct wallet_figures figures = wallet_figures_of(row);
    json_object *root = json_object_new_object();
    json_object *survived = json_object_new_object();
    json_add_count(root, "histories", row->tally->histories);
    json_object_object_add(root, "balance", json_new_fraction(row->balance));
    json_add_count(root, "horizon", row->job.rounds);
    json_add_count(root, "ruined", row->tally->ruined);
    json_add_double(root, "risk_of_ruin", figures.risk_of_ruin);
    json_add_double(root, "risk_std_error", figures.risk_std_error);
    json_add_double(survived, "mean", figures.mean_rounds);
    for (size_t i = 0; row->tally->histories > 0 && i < COUNT_OF(percentiles); i++) {
        struct text key = {0};
        text_format(&key, "p%u", percentiles[i]);
        json_add_count(survived, key.bytes, simulate_length_percentile(row->tally, percentiles[i]));
        text_free(&key);
    }
    json_object_object_add(root, "rounds_survived", survived);
    json_add_double(root, "mean_final_balance", figures.mean_final_balance);
    return root;
}

static void add_request_json(json_object *root, const struct simulate_row *row)
{
    struct text text = {0};
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &row->request.stake);
    json_add_integer(root, "hazards", row->request.hazards);
    json_object_object_add(root, "stake", json_new_fraction(stake));
    json_add_text(root, "policy", row->policy_name);
    text_add_simulate_policy(&text, row->request.policy);
    json_add_text(root, "plays_as", text.bytes);
    text_clear(&text);
    text_format(&text, "%" PRIu64, row->request.seed);
    json_add_text(root, "seed", text.bytes);
    json_add_count(root, "support_count", support_count(row));
    mpq_clear(stake);
    text_free(&text);
}

json_object *simulate_row_json(const struct simulate_row *row)
{
    struct figures figures = figures_of(row);
    json_object *root = json_object_new_object();
    add_request_json(root, row);
    json_add_count(root, "rounds", row->tally->rounds);
    json_add_double(root, "rtp", figures.rtp);
    json_add_double(root, "std_error", figures.std_error);
    json_object_object_add(root, "exact_rtp",
                           row->exact_rtp != NULL ? json_new_fraction(row->exact_rtp) : NULL);
    json_add_double(root, "z", figures.z);
    json_add_count(root, "hits", row->tally->hits);
    json_add_double(root, "hit_rate", figures.hit_rate);
    if (row->job.wallet != NULL) {
        json_object_object_add(root, "wallet", wallets_json(row));
    }
    json_object_object_add(root, "interrupted", json_object_new_boolean(is_cut_short(row)));
    json_add_text(root, "rules_sha256", game_hash_rules(&mines_game, row->table->rules).hex);
    return root;
}

void text_add_simulation_header(struct text *text)
{
    text_add(text, "Hazards,Policy,Support Count,Expected RTP (%),Measured RTP (%),Std Error %\n");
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

void text_add_simulation_line(struct text *text, const struct simulate_row *row)
{
    struct figures figures = figures_of(row);
    text_format(text, "%u,", row->request.hazards);
    text_add_csv(text, row->policy_name);
    text_format(text, ",%" PRIu64 ",", support_count(row));
    if (row->exact_rtp != NULL) {
        add_percent(text, row->exact_rtp);
    }
    text_add(text, ",");
    text_add_double(text, PERCENT * figures.rtp);
    text_add(text, ",");
    text_add_double(text, PERCENT * figures.std_error);
    text_add(text, "\n");
}
