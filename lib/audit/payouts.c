#include "lib/audit/payouts.h"

/* A carry is a displayed real, which the line protocol also holds to one part in this many. */
#define CARRY_SLACK 1000000000

#define MOST_RIGHT_WINS 40000

/* With no carry, these decide whether a win is paid right. */
struct win {
    struct small stake;
    struct small multiplier;
    struct small paid;
};

/* These decide what a win returns before it is settled, whatever the carry. */
struct bet {
    struct small stake;
    struct small multiplier;
};

struct known_gross {
    struct small exact;
    double rough;
};

void payouts_init(struct payouts *payouts, const struct money_ref *money, uint64_t hash_seed)
{
    payouts->keeps_carry = model_keeps_carry(money);
    payouts->right_wins = (struct hashmap){.key_size = sizeof(struct win),
                                           .value_size = sizeof(double),
                                           .limit = MOST_RIGHT_WINS,
                                           .seed = hash_seed};
    payouts->grosses = (struct hashmap){.key_size = sizeof(struct bet),
                                        .value_size = sizeof(struct known_gross),
                                        .limit = MOST_RIGHT_WINS,
                                        .seed = hash_seed};
    struct price *price = &payouts->price;
    mpq_inits(price->value, price->gross, price->due, price->deviation, price->wallet.balance,
              price->wallet.carry, payouts->deviation.size, NULL);
}

void payouts_clear(struct payouts *payouts)
{
    struct price *price = &payouts->price;
    mpq_clears(price->value, price->gross, price->due, price->deviation, price->wallet.balance,
               price->wallet.carry, payouts->deviation.size, NULL);
    hashmap_free(&payouts->right_wins);
    hashmap_free(&payouts->grosses);
    text_free(&payouts->deviation.round);
}

/* Of banking after the replay's last step. */
static void find_gross(struct price *price, const struct audit_context *context,
                       const struct replay *replay)
{
    mpq_srcptr stake = context->entry->stake;
    money_ref_at_multiplier(price->value, stake, replay->path[replay->steps]->multiplier);
    money_ref_gross(context->model->money, price->gross, stake, price->value);
}

/* The same, but it may leave the value unset. Returns the gross, roughly. */
static double recall_gross(struct payouts *payouts, const struct audit_context *context,
                           const struct replay *replay)
{
    struct price *price = &payouts->price;
    struct bet bet = {context->small_stake, replay->path[replay->steps]->small_multiplier};
    const struct known_gross *known = hashmap_find_sized(&payouts->grosses, &bet, sizeof bet);
    if (known) {
        mpq_set_ui(price->gross, known->exact.num, known->exact.den);
        return known->rough;
    }
    find_gross(price, context, replay);
    struct known_gross found = {small_of(price->gross), small_get_d(price->gross)};
    if (payouts->keeps_carry && bet.stake.den != 0 && bet.multiplier.den != 0 &&
        found.exact.den != 0)
        *(struct known_gross *)hashmap_add(&payouts->grosses, &bet) = found;
    return found.rough;
}

/* What the gross return adds to the balance that a player is shown. */
static void find_due(struct price *price, const struct money_ref *money, const struct carry *carry)
{
    mpq_set_ui(price->wallet.balance, 0, 1);
    mpq_set(price->wallet.carry, carry->best);
    money_ref_settle(money, price->wallet.balance, price->wallet.carry, price->gross);
    money_ref_shown_balance(money, price->due, &price->wallet);
}

static const char *settlement_rule(const struct money_ref *money)
{
    if (money->settlement == MONEY_CEILING || money->balance_shows_carry)
        return "D26";
    return model_keeps_carry(money) ? "M10" : "D12";
}

/* Returns the message to go on with, as findings_add does. */
static struct text *report_payout(const struct audit_context *context, const char *rule,
                                  mpq_srcptr due)
{
    const struct log_entry *entry = context->entry;
    struct text *message = findings_add(context->findings, entry,
                                        (struct breach){CHECK_PAYOUT, rule, entry->paid, due});
    finding_say(message, "paid ", entry->paid);
    finding_say(message, ", but the rules pay ", due);
    return message;
}

static void report_win(const struct audit_context *context, const struct price *price,
                       const struct carry *carry)
{
    const struct money_ref *money = context->model->money;
    bool is_adjusted = !mpq_equal(price->value, price->gross);
    const char *adjustment = money->has_min_multiplier ? "D24" : "D11";
    struct text *message =
        report_payout(context, is_adjusted ? adjustment : settlement_rule(money), price->due);
    if (!message)
        return;
    text_add(message, ", from a value of ");
    text_add_readable(message, price->value);
    if (is_adjusted) {
        text_add(message, " that returns ");
        text_add_readable(message, price->gross);
    }
    if (model_keeps_carry(money) && !carry->in_doubt) {
        text_add(message, " and a carry of ");
        text_add_readable(message, carry->best);
    }
    finding_say_drift(message, price->deviation);
}

/* Notes the deviation, and returns whether it is allowed. */
static bool compare_paid(struct payouts *payouts, const struct audit_context *context,
                         mpq_srcptr due)
{
    const struct log_entry *entry = context->entry;
    mpq_ptr size = payouts->price.deviation;
    if (small_is(context->small_paid, small_of(due)))
        return true;
    bool is_close = deviation_measure(size, context, entry->paid, due, due);
    deviation_note(&payouts->deviation, entry, size);
    return is_close;
}

static bool check_win(struct payouts *payouts, const struct audit_context *context,
                      struct carry *carry, const struct replay *replay)
{
    struct price *price = &payouts->price;
    const struct log_entry *entry = context->entry;
    const struct money_ref *money = context->model->money;
    if (carry->in_doubt && carry_follow_payout(carry, money, price->gross, entry->paid)) {
        if (!mpq_equal(entry->paid, price->due) && context->findings->failed_entries > 0)
            occurrences_add(&payouts->excused_by_carry, entry->line);
        return true;
    }
    bool is_right = compare_paid(payouts, context, price->due);
    if (!is_right) {
        find_gross(price, context, replay);
        report_win(context, price, carry);
    }
    if (model_keeps_carry(money))
        mpq_swap(carry->best, price->wallet.carry);
    if (carry->in_doubt)
        carry_doubt(carry, money);
    return is_right;
}

static double returned_by(const struct price *price, const struct money_ref *money)
{
    return small_get_d(model_keeps_carry(money) ? price->gross : price->due);
}

/* The reference judges each win, or has passed the very same one before. */
__attribute__((noinline)) static struct payment
judge_win(struct payouts *payouts, const struct audit_context *context, struct carry *carry,
          const struct replay *replay, const struct win *to_keep)
{
    const struct money_ref *money = context->model->money;
    struct price *price = &payouts->price;
    double gross = recall_gross(payouts, context, replay);
    find_due(price, money, carry);
    double returned = payouts->keeps_carry ? gross : returned_by(price, money);
    bool is_right = check_win(payouts, context, carry, replay);
    if (is_right && to_keep)
        *(double *)hashmap_add(&payouts->right_wins, to_keep) = returned;
    return (struct payment){is_right, !is_right, replay->ending, returned};
}

static struct payment check_any_win(struct payouts *payouts, const struct audit_context *context,
                                    struct carry *carry, const struct replay *replay)
{
    struct win win = {context->small_stake, replay->path[replay->steps]->small_multiplier,
                      context->small_paid};
    bool may_recur = !payouts->keeps_carry && mpq_sgn(carry->best) == 0 && win.stake.den != 0 &&
                     win.multiplier.den != 0 && win.paid.den != 0;
    const double *known =
        may_recur ? hashmap_find_sized(&payouts->right_wins, &win, sizeof win) : NULL;
    return known ? (struct payment){true, false, replay->ending, *known}
                 : judge_win(payouts, context, carry, replay, may_recur ? &win : NULL);
}

static const char *forfeit_rule(const struct model *model, enum model_exit way)
{
    return way == MODEL_RELOAD ? model->log_words->rules.reload : model->log_words->rules.restart;
}

static const char *forfeit_cause(enum model_exit way)
{
    return way == MODEL_RELOAD ? "reload" : "second start";
}

/* For a round that returns the stake or nothing, whatever its value. */
static bool check_fixed_return(struct payouts *payouts, const struct audit_context *context,
                               mpq_ptr due, const struct replay *replay)
{
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    mpq_set_ui(due, 0, 1);
    if (replay->is_refunded)
        mpq_set(due, entry->stake);
    if (replay->is_refunded ? compare_paid(payouts, context, due) : mpq_sgn(entry->paid) == 0)
        return true;
    bool is_lost = replay->ending == END_LOST;
    bool is_unplayed = !is_lost && replay->exit == MODEL_COLLECT;
    const char *rule = is_lost       ? model->log_words->rules.loss
                       : is_unplayed ? model->log_words->rules.unplayed
                                     : forfeit_rule(model, replay->exit);
    struct text *message = report_payout(context, rule, due);
    if (message && is_unplayed)
        text_format(message, " before any %s", model->words->step.one);
    else if (message)
        text_format(message, " after a %s",
                    is_lost ? model->words->loss : forfeit_cause(replay->exit));
    return false;
}

static void find_slack(mpq_ptr slack, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    mpq_srcptr unit = context->model->money->unit;
    mpq_t tolerated;
    mpq_init(tolerated);
    mpq_set_ui(slack, 1, CARRY_SLACK);
    mpq_mul(slack, slack, unit);
    mpq_mul(tolerated, context->settings->tolerance, entry->carry);
    if (mpq_cmp(tolerated, slack) > 0)
        mpq_set(slack, tolerated);
    if (mpq_cmp(entry->carry_precision, slack) > 0 && mpq_cmp(entry->carry_precision, unit) < 0)
        mpq_set(slack, entry->carry_precision);
    mpq_clear(tolerated);
}

__attribute__((noinline)) static void check_carry(const struct audit_context *context,
                                                  struct carry *carry)
{
    const struct log_entry *entry = context->entry;
    const struct money_ref *money = context->model->money;
    findings_count_check(context->findings, CHECK_CARRY);
    mpq_t slack;
    mpq_init(slack);
    find_slack(slack, context);
    bool fits = carry_follow_reading(carry, entry->carry, slack);
    mpq_clear(slack);
    if (fits)
        return;
    const char *rule = money->balance_shows_carry  ? "D26"
                       : !model_keeps_carry(money) ? "D12"
                       : mpq_sgn(entry->paid)      ? "M10"
                                                   : "M11";
    struct text *message = findings_add(
        context->findings, entry, (struct breach){CHECK_CARRY, rule, entry->carry, carry->best});
    finding_say(message, "the carry is ", entry->carry);
    if (message) {
        text_add(message, ", but should be ");
        text_add_readable(message, carry->best);
    }
    carry_doubt(carry, money);
}

/* A win can be too small to pay a unit. Nothing then tells it from a round that returned nothing. */
static bool may_pay_nothing(struct price *price, const struct audit_context *context,
                            const struct carry *carry, const struct replay *replay)
{
    find_gross(price, context, replay);
    if (mpq_cmp(price->gross, context->model->money->unit) >= 0)
        return false;
    find_due(price, context->model->money, carry);
    return carry->in_doubt || mpq_sgn(price->due) == 0;
}

__attribute__((noinline)) static struct payment check_no_win(struct payouts *payouts,
                                                             const struct audit_context *context,
                                                             struct carry *carry,
                                                             const struct replay *replay)
{
    const struct money_ref *money = context->model->money;
    struct price *price = &payouts->price;
    struct payment payment = {.ending = replay->ending};
    if (replay->is_assumed && replay->steps > 0 && may_pay_nothing(price, context, carry, replay)) {
        carry_doubt(carry, money);
        if (replay->ending == END_FORFEITED)
            payment =
                (struct payment){.ending = END_COLLECTED, .returned = returned_by(price, money)};
    }
    if (replay->is_assumed && payment.ending == END_FORFEITED) {
        occurrences_add(&payouts->assumed_forfeits, context->entry->line);
        payouts->assumed_exit = replay->exit;
    }
    if (replay->is_refunded)
        payment.returned = context->stake->amount;
    payment.is_right = check_fixed_return(payouts, context, price->due, replay);
    return payment;
}

struct payment payouts_check(struct payouts *payouts, const struct audit_context *context,
                             struct carry *carry, const struct replay *replay)
{
    struct payment payment = {.ending = END_ILLEGAL};
    if (replay->is_unsure)
        carry_doubt(carry, context->model->money);
    if (replay->ending != END_ILLEGAL) {
        bool is_win =
            !replay->is_refunded && replay->ending != END_LOST && replay->ending != END_FORFEITED;
        findings_count_check(context->findings, CHECK_PAYOUT);
        payment = is_win ? check_any_win(payouts, context, carry, replay)
                         : check_no_win(payouts, context, carry, replay);
    }
    if (!payment.is_right || replay->is_unsure)
        carry_doubt(carry, context->model->money);
    if (payment.is_right && context->entry->has[LOG_CARRY])
        check_carry(context, carry);
    return payment;
}

void payouts_warn(const struct payouts *payouts, const struct audit_context *context)
{
    struct text forfeited = {0};
    text_format(&forfeited,
                "hit no %s and paid nothing, as after a %s (%s). If the game cannot lose a round "
                "that way, give --no-forfeits.",
                context->model->words->loss, forfeit_cause(payouts->assumed_exit),
                forfeit_rule(context->model, payouts->assumed_exit));
    findings_warn_of(context->findings, "forfeits", &payouts->assumed_forfeits, forfeited.bytes);
    text_free(&forfeited);
    findings_warn_of(context->findings, "carry_in_doubt", &payouts->excused_by_carry,
                     "paid a unit more or less than first expected, which the unknown carry after "
                     "an earlier fault can explain. Audit again once that is fixed.");
}
