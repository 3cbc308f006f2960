#include "lib/audit/audit.h"

#include "lib/audit/account.h"
#include "lib/audit/multipliers.h"

#define DEFAULT_MAX_FINDINGS 20

void audit_settings_init(struct audit_settings *settings)
{
    *settings =
        (struct audit_settings){.scheme = SEED_NO_SCHEME, .max_findings = DEFAULT_MAX_FINDINGS};
    mpq_inits(settings->tolerance, settings->balance, settings->carry, NULL);
}

void audit_settings_clear(struct audit_settings *settings)
{
    mpq_clears(settings->tolerance, settings->balance, settings->carry, NULL);
}

void audit_init(struct audit *audit, const struct model *model,
                const struct audit_settings *settings)
{
    *audit = (struct audit){
        .model = model,
        .settings = settings,
        .findings.limit = settings->max_findings,
    };
    positions_init(&audit->positions);
    stakes_init(&audit->stakes, settings->hash_seed);
    seeded_init(&audit->seeded, settings);
    payouts_init(&audit->payouts, model->money, settings->hash_seed);
    wallets_init(&audit->wallets, model->money, settings->hash_seed);
    totals_init(&audit->totals);
    clues_init(&audit->clues, model->money->unit);
    repeats_init(&audit->repeats, settings->hash_seed);
    nonces_init(&audit->nonces);
    chain_init(&audit->chain);
    chances_init(&audit->chances, model->money);
}

void audit_clear(struct audit *audit)
{
    findings_clear(&audit->findings);
    positions_clear(&audit->positions);
    stakes_clear(&audit->stakes);
    seeded_clear(&audit->seeded);
    payouts_clear(&audit->payouts);
    wallets_clear(&audit->wallets);
    totals_clear(&audit->totals);
    clues_clear(&audit->clues);
    repeats_clear(&audit->repeats);
    nonces_clear(&audit->nonces);
    chain_clear(&audit->chain);
    chances_clear(&audit->chances);
}

/* A draw counts once, however many rows show it. */
static void check_among_others(struct audit *audit, const struct audit_context *context,
                               const struct replay *replay)
{
    struct seeded *seeded = &audit->seeded;
    enum novelty novelty = repeats_check(&audit->repeats, context);
    if (novelty == ROUND_SHARES_DRAW)
        return;
    chances_take(&audit->chances, context, replay, seeded->is_blank);
    if (context->entry->has[LOG_NONCE])
        nonces_check(&audit->nonces, context);
    if (context->server_seed)
        chain_follow(&audit->chain, context, &seeded->seeds);
}

static bool take_round(struct audit *audit, struct audit_context *context, struct wallet *wallet,
                       struct problem *problem)
{
    const struct log_entry *entry = context->entry;
    struct replay replay;
    context->stake = stakes_look_up(&audit->stakes, context->model->money, entry->stake);
    if (entry->has[LOG_ROUND]) {
        context->id = small_leading_count(entry->text[LOG_ROUND]);
        repeats_begin(&audit->repeats, context);
    }
    if (entry->has[LOG_BALANCE_BEFORE])
        wallets_check_opening(&audit->wallets, context, wallet);
    if (!seeded_begin(&audit->seeded, context, problem))
        return false;
    if (entry->has[LOG_COMMITMENT] || entry->has[LOG_SERVER_SEED]) {
        context->server_seed = seeded_name(&audit->seeded, context);
        chain_expect(&audit->chain, context);
    }
    if (entry->has[LOG_NONCE])
        nonces_begin(&audit->nonces, context);
    if (replay_begin(&replay, context))
        replay_round(&replay, context, &audit->positions,
                     audit->seeded.is_blank ? replay.draw
                                            : seeded_draw(&audit->seeded, context, &replay));
    seeded_check(&audit->seeded, context, &replay);
    struct payment payment = payouts_check(&audit->payouts, context, &wallet->carry, &replay);
    if (entry->paid_is_blank)
        account_for_blank(context, &replay);
    if (entry->has[LOG_MULTIPLIER] || entry->has[LOG_MULTIPLIERS])
        multipliers_check_round(context, &replay);
    wallets_check_round(&audit->wallets, context, wallet, payment.is_right);
    clues_gather(&audit->clues, context, &replay, payment);
    check_among_others(audit, context, &replay);
    return totals_add(&audit->totals, context, &replay, payment, problem);
}

struct log_visitor audit_visitor(struct audit *audit, struct log *log)
{
    audit->log = log;
    log->visits_unreadable = true;
    return (struct log_visitor){audit_take, audit};
}

static void take_unreadable(struct audit *audit, const struct audit_context *context,
                            struct wallet *wallet)
{
    audit->totals.rounds++;
    audit->totals.endings[END_ILLEGAL]++;
    findings_count_check(context->findings, CHECK_LEGALITY);
    wallets_lose_track(context, wallet);
}

bool audit_take(void *visitor_context, const struct log_entry *entry, struct problem *problem)
{
    struct audit *audit = visitor_context;
    const struct model *model = entry->model ? entry->model : audit->model;
    struct audit_context context = {model,
                                    audit->settings,
                                    &audit->findings,
                                    entry,
                                    .small_stake = small_of(entry->stake),
                                    .small_paid = small_of(entry->paid)};
    struct wallet *wallet = wallets_find(&audit->wallets, &context, problem);
    if (!wallet)
        return false;
    context.player = wallet->number;
    if (entry->faulty)
        account_for_faults(&context);
    if (entry->is_unreadable)
        take_unreadable(audit, &context, wallet);
    else if (entry->outcome == OUTCOME_RESTORE)
        wallets_check_restore(&audit->wallets, &context, wallet);
    else if (!take_round(audit, &context, wallet, problem))
        return false;
    history_note(&audit->history, &audit->totals);
    findings_end_entry(&audit->findings);
    return true;
}

/* Balances that follow from each other show that the rows are in order, and that none is missing. */
static struct luck_log describe_log(const struct audit *audit)
{
    const struct audit_settings *settings = audit->settings;
    const struct findings *findings = &audit->findings;
    uint64_t rounds = audit->totals.rounds;
    bool is_followed =
        settings->in_order ||
        (findings->failed[CHECK_BALANCE] + audit->wallets.moves.count == 0 &&
         findings->checked[CHECK_BALANCE] > rounds / 2 + audit->wallets.by_player.count);
    return (struct luck_log){
        .model = audit->model,
        .player_names = &audit->wallets.by_player,
        .is_in_order = is_followed || nonces_order(&audit->nonces) == ORDER_OLDEST_FIRST,
        .ids_rise = audit->repeats.rises + audit->repeats.sharing + 1 >= rounds &&
                    nonces_order(&audit->nonces) == ORDER_UNKNOWN,
        .is_whole = is_followed || settings->coverage == COVERAGE_COMPLETE ||
                    nonces_are_unbroken(&audit->nonces, rounds),
        .is_real = settings->in_order || settings->coverage == COVERAGE_COMPLETE,
        .is_extract = settings->coverage == COVERAGE_EXTRACT,
    };
}

bool audit_finish(struct audit *audit, struct problem *problem)
{
    struct audit_context context = {audit->model, audit->settings, &audit->findings, .entry = NULL};
    if (audit->totals.rounds == 0)
        return problem_set(problem, "there are no rounds in it; give a log with at least one");
    totals_gather(&audit->totals);
    if (!audit_passed(audit))
        clues_suggest_causes(&audit->clues, &context);
    struct luck_log log = describe_log(audit);
    chances_finish(&audit->chances, &context, &log);
    if (luck_is_silent(&audit->chances.verdict))
        totals_warn(&audit->totals, &context);
    repeats_warn(&audit->repeats, &context);
    nonces_finish(&audit->nonces, &context);
    chain_finish(&audit->chain, &context, &audit->nonces, audit->totals.endings[END_LOST] == 0);
    payouts_warn(&audit->payouts, &context);
    wallets_warn(&audit->wallets, &context);
    clues_warn(&audit->clues, &context);
    seeded_finish(&audit->seeded, &context);
    account_finish(audit->log, &context);
    return true;
}

bool audit_passed(const struct audit *audit)
{
    return audit->findings.total == 0;
}
