#include "lib/audit/state.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define DEFAULT_MAX_FINDINGS 20
#define Z_95 1.959963984540054
/* Fractions with ever new denominators would make the totals, and the time, grow without end. */
#define MAX_TOTAL_LIMBS 64
/* A double's error in the expected RTP, which counts when there is no variance at all. */
#define BAND_SLACK 1e-9

void audit_settings_init(struct audit_settings *settings)
{
    *settings =
        (struct audit_settings){.scheme = SCHEME_UNKNOWN, .max_findings = DEFAULT_MAX_FINDINGS};
    mpq_inits(settings->tolerance, settings->balance, settings->carry, NULL);
}

void audit_settings_clear(struct audit_settings *settings)
{
    mpq_clears(settings->tolerance, settings->balance, settings->carry, NULL);
}

/* No return is less than the opening one at the least stake, unless a pay table sets it. */
static bool has_unpaid_wins(struct audit *audit)
{
    const struct mines_ref *ref = audit->ref;
    mines_ref_opening_value(ref, audit->value, ref->money.stakes[0]);
    money_ref_gross(&ref->money, audit->gross, ref->money.stakes[0], audit->value);
    return ref->pays != NULL || mpq_cmp(audit->gross, ref->money.unit) < 0;
}

static void each_number(struct audit *audit, void (*apply)(mpq_ptr))
{
    mpq_ptr numbers[] = {
        audit->value,
        audit->gross,
        audit->due,
        audit->deviation,
        audit->scratch[0],
        audit->scratch[1],
        audit->staked,
        audit->paid,
        audit->payout_deviation.size,
        audit->balance_deviation.size,
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        apply(numbers[i]);
}

struct audit *audit_new(const struct mines_table *table, const struct audit_settings *settings)
{
    struct audit *audit = memory_zeroed(1, sizeof *audit);
    *audit = (struct audit){
        .table = table,
        .ref = &table->ref,
        .settings = settings,
        .board = {table->rules->cells, table->rules->first_label},
        .positions = positions_new(&table->ref),
        .fairness.scheme = settings->scheme,
        .rtp = mpq_get_d(table->ref.rtp),
        .findings.limit = settings->max_findings,
    };
    each_number(audit, mpq_init);
    clues_init(&audit->clues, table->ref.money.unit);
    audit->has_unpaid_wins = has_unpaid_wins(audit);
    return audit;
}

void audit_free(struct audit *audit)
{
    for (size_t i = 0; i < audit->warning_count; i++)
        text_free(&audit->warnings[i].message);
    free(audit->warnings);
    text_free(&audit->payout_deviation.round);
    text_free(&audit->balance_deviation.round);
    each_number(audit, mpq_clear);
    clues_free(&audit->clues);
    findings_free(&audit->findings);
    fairness_free(&audit->fairness);
    wallet_free_all(audit);
    positions_free(audit->positions);
    free(audit);
}

/* What rounding or a reload took from the round is taken from its expectation too. */
static void add_to_totals(struct audit *audit, const struct play *play)
{
    double returned = 0;
    if (play->ending == END_COLLECTED || play->ending == END_AUTO_BANKED)
        returned =
            mpq_get_d(audit->ref->money.settlement == MONEY_CARRY ? audit->gross : audit->due);
    audit->mean_sum += (play->mean - play->worth) * audit->stake + returned;
    audit->variance_sum += play->variance * audit->stake * audit->stake;
    mpq_add(audit->staked, audit->staked, audit->entry->stake);
    mpq_add(audit->paid, audit->paid, audit->entry->paid);
}

static bool take_round(struct audit *audit, struct problem *problem)
{
    const struct log_entry *entry = audit->entry;
    audit->rounds++;
    audit->findings.checked[CHECK_LEGALITY]++;
    audit->stake = mpq_get_d(entry->stake);
    clues_gather(audit);
    if (entry->outcome == OUTCOME_UNKNOWN_WORD)
        occurrences_add(&audit->unknown_outcomes, entry->line);

    uint64_t layout;
    struct play play = {.ending = END_ILLEGAL};
    if (play_read_layout(audit, &layout)) {
        if (!fairness_check(audit, &layout, problem))
            return false;
        audit->without_layout += !layout;
        play = play_round(audit, layout);
    }
    bool sound = play.ending != END_ILLEGAL && payout_check(audit, &play);
    if (play.ending == END_ILLEGAL)
        wallet_doubt_carry(audit);
    else
        add_to_totals(audit, &play);
    audit->endings[play.ending]++;
    if (sound && entry->has[LOG_CARRY])
        payout_check_carry(audit);
    wallet_check_round(audit, sound);
    return true;
}

bool audit_take(void *context, const struct log_entry *entry, struct problem *problem)
{
    struct audit *audit = context;
    uint64_t found_before = audit->findings.total;
    audit->entry = entry;
    if (!wallet_select(audit, problem))
        return false;
    if (entry->outcome == OUTCOME_RESTORE)
        wallet_check_restore(audit);
    else if (!take_round(audit, problem))
        return false;
    audit->failed_rounds += audit->findings.total > found_before;
    return mpz_size(mpq_denref(audit->paid)) <= MAX_TOTAL_LIMBS ||
           problem_set(problem, "the amounts so far have no common denominator within the limit "
                                "of 4096 bits; write them as decimals");
}

static struct band find_band(const struct audit *audit)
{
    double staked = mpq_get_d(audit->staked);
    if (staked <= 0)
        return (struct band){0};
    double expected = audit->mean_sum / staked;
    double std_error = sqrt(audit->variance_sum) / staked;
    double reach = Z_95 * std_error + BAND_SLACK;
    return (struct band){
        .known = true,
        .observed = mpq_get_d(audit->paid) / staked,
        .expected = expected,
        .std_error = std_error,
        .low = fmax(expected - reach, 0),
        .high = expected + reach,
    };
}

bool audit_finish(struct audit *audit, struct problem *problem)
{
    if (audit->rounds == 0)
        return problem_set(problem, "there are no rounds in it; give a log with at least one");
    audit->band = find_band(audit);
    warnings_write(audit);
    return true;
}

bool audit_passed(const struct audit *audit)
{
    return audit->findings.total == 0;
}
