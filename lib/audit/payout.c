/* What a legal round had to pay, and the carry that it had to leave. */
#include "lib/audit/state.h"

/* A carry is a displayed real, which the line protocol also holds to one part in this many. */
#define CARRY_SLACK 1000000000

bool payout_is_close(struct audit *audit, struct deviation *largest, mpq_srcptr logged,
                     mpq_srcptr expected)
{
    if (mpq_equal(logged, expected))
        return true;
    if (mpq_sgn(expected) <= 0)
        return false;
    mpq_ptr size = audit->deviation;
    mpq_sub(size, logged, expected);
    mpq_abs(size, size);
    mpq_div(size, size, expected);
    if (largest && mpq_cmp(size, largest->size) > 0) {
        mpq_set(largest->size, size);
        largest->line = audit->entry->line;
        text_clear(&largest->round);
        text_add_round_name(&largest->round, audit->entry);
    }
    return mpq_cmp(size, audit->settings->tolerance) <= 0;
}

/* For a round that returns a fixed amount, whatever its value: the rule, and when it applies. */
struct fixed_return {
    const char *rule;
    const char *occasion;
};

static struct fixed_return fixed_return(const struct mines_ref *ref, const struct play *play)
{
    if (play->ending == END_LOST)
        return (struct fixed_return){"M6", " after a hazard"};
    if (play->unplayed &&
        (play->ending == END_COLLECTED || ref->collect_unplayed == MINES_UNPLAYED_FORFEIT))
        return (struct fixed_return){"D16", " before any pick"};
    if (play->ending != END_FORFEITED)
        return (struct fixed_return){0};
    return ref->reload_resumes ? (struct fixed_return){"D19", " after a second start"}
                               : (struct fixed_return){"M15", " after a reload"};
}

static const char *banking_rule(const struct audit *audit)
{
    if (!mpq_equal(audit->value, audit->gross))
        return audit->ref->money.has_min_multiplier ? "D24" : "D11";
    if (audit->ref->money.settlement == MONEY_CEILING)
        return "D26";
    return audit->ref->money.settlement == MONEY_CARRY ? "M10" : "D12";
}

static void add_working(struct text *message, const struct audit *audit)
{
    text_add(message, ", from a value of ");
    text_add_readable(message, audit->value);
    if (!mpq_equal(audit->value, audit->gross)) {
        text_add(message, " that returns ");
        text_add_readable(message, audit->gross);
    }
    if (audit->ref->money.settlement == MONEY_CARRY && !audit->wallet->carry.in_doubt) {
        text_add(message, " and a carry of ");
        text_add_readable(message, audit->wallet->carry.best);
    }
}

static bool report_payout(struct audit *audit, const struct play *play)
{
    const struct log_entry *entry = audit->entry;
    struct fixed_return fixed = fixed_return(audit->ref, play);
    const char *rule = fixed.rule ? fixed.rule : banking_rule(audit);
    struct breach breach = {CHECK_PAYOUT, rule, entry->paid, audit->due};
    struct text *message = findings_add(&audit->findings, entry, breach);
    if (!message)
        return false;
    text_add(message, "paid ");
    text_add_exact(message, entry->paid);
    text_add(message, ", but the rules pay ");
    text_add_exact(message, audit->due);
    if (fixed.rule)
        text_add(message, fixed.occasion);
    else
        add_working(message, audit);
    return false;
}

/* Sets `value`, `gross` and `due`, and gives the carry that would be left. */
static void price(struct audit *audit, mpq_ptr carry_after, uint64_t weight)
{
    positions_value(audit->positions, audit->value, weight);
    money_ref_gross(&audit->ref->money, audit->gross, audit->entry->stake, audit->value);
    mpq_set_ui(audit->due, 0, 1);
    mpq_set(carry_after, audit->wallet->carry.best);
    money_ref_settle(&audit->ref->money, audit->due, carry_after, audit->gross);
}

static bool check_win(struct audit *audit, const struct play *play)
{
    const struct log_entry *entry = audit->entry;
    struct carry *carry = &audit->wallet->carry;
    mpq_ptr carry_after = audit->scratch[0];
    price(audit, carry_after, play->weight);
    if (carry->in_doubt &&
        carry_explains_payout(carry, audit->gross, entry->paid, audit->ref->money.unit)) {
        if (!mpq_equal(entry->paid, audit->due) && audit->failed_rounds > 0)
            occurrences_add(&audit->excused_by_carry, entry->line);
        return true;
    }
    bool right = payout_is_close(audit, &audit->payout_deviation, entry->paid, audit->due) ||
                 report_payout(audit, play);
    if (!right)
        clues_try_scales(audit);
    mpq_swap(carry->best, carry_after);
    if (!right || carry->in_doubt)
        wallet_doubt_carry(audit);
    return right;
}

/* D16 */
static bool check_refund(struct audit *audit, const struct play *play)
{
    const struct log_entry *entry = audit->entry;
    mpq_set(audit->gross, entry->stake);
    mpq_set(audit->due, entry->stake);
    if (payout_is_close(audit, &audit->payout_deviation, entry->paid, audit->due))
        return true;
    wallet_doubt_carry(audit);
    return report_payout(audit, play);
}

/* A win can be too small to pay a unit. Nothing then tells it from a round that returned nothing. */
static bool may_be_unpaid_win(struct audit *audit, const struct play *play)
{
    if (audit->entry->revealed.count == 0 || !audit->has_unpaid_wins)
        return false;
    price(audit, audit->scratch[0], play->weight);
    if (audit->wallet->carry.in_doubt)
        return mpq_cmp(audit->gross, audit->ref->money.unit) < 0;
    return mpq_sgn(audit->due) == 0;
}

bool payout_check(struct audit *audit, struct play *play)
{
    audit->findings.checked[CHECK_PAYOUT]++;
    if (play->ending == END_COLLECTED || play->ending == END_AUTO_BANKED)
        return play->unplayed ? check_refund(audit, play) : check_win(audit, play);
    if (play->assumed && may_be_unpaid_win(audit, play)) {
        wallet_doubt_carry(audit);
        play->ending = play->ending == END_FORFEITED ? END_COLLECTED : END_LOST;
    }
    if (play->assumed && play->ending == END_FORFEITED)
        occurrences_add(&audit->assumed_forfeits, audit->entry->line);
    if (mpq_sgn(audit->entry->paid) == 0)
        return true;
    mpq_set_ui(audit->due, 0, 1);
    wallet_doubt_carry(audit);
    return report_payout(audit, play);
}

static void set_slack(struct audit *audit, mpq_ptr slack, mpq_ptr other)
{
    const struct log_entry *entry = audit->entry;
    mpq_set_ui(slack, 1, CARRY_SLACK);
    mpq_mul(slack, slack, audit->ref->money.unit);
    mpq_mul(other, audit->settings->tolerance, entry->carry);
    if (mpq_cmp(other, slack) > 0)
        mpq_set(slack, other);
    if (mpq_cmp(entry->carry_precision, slack) > 0 &&
        mpq_cmp(entry->carry_precision, audit->ref->money.unit) < 0)
        mpq_set(slack, entry->carry_precision);
}

void payout_check_carry(struct audit *audit)
{
    const struct log_entry *entry = audit->entry;
    struct carry *carry = &audit->wallet->carry;
    mpq_ptr slack = audit->scratch[0];
    mpq_ptr gap = audit->scratch[1];
    audit->findings.checked[CHECK_CARRY]++;
    set_slack(audit, slack, gap);
    mpq_sub(gap, entry->carry, carry->best);
    mpq_abs(gap, gap);
    if (carry->in_doubt ? carry_explains_reading(carry, entry->carry, slack)
                        : mpq_cmp(gap, slack) <= 0)
        return;
    const char *rule = audit->ref->money.settlement != MONEY_CARRY ? "D12"
                       : mpq_sgn(entry->paid)                      ? "M10"
                                                                   : "M11";
    struct text *message = findings_add(
        &audit->findings, entry, (struct breach){CHECK_CARRY, rule, entry->carry, carry->best});
    if (message) {
        text_add(message, "the carry is ");
        text_add_exact(message, entry->carry);
        text_add(message, ", but should be ");
        text_add_readable(message, carry->best);
    }
    wallet_doubt_carry(audit);
}
