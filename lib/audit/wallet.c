/* Each player's wallet, and the check of its balance. */
#include "lib/audit/state.h"
#include "lib/io/memory.h"

#include <json-c/linkhash.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_TABLE_SIZE 16
#define LONGEST_PLAYER 256

void wallet_doubt_carry(struct audit *audit)
{
    if (audit->ref->money.settlement == MONEY_CARRY)
        carry_doubt(&audit->wallet->carry, audit->ref->money.unit);
}

static void open_wallet(struct audit *audit)
{
    const struct audit_settings *settings = audit->settings;
    struct wallet *wallet = audit->wallet = memory_zeroed(1, sizeof *wallet);
    mpq_inits(wallet->balance, wallet->other, NULL);
    carry_init(&wallet->carry);
    wallet->is_new = true;
    wallet->balance_known = settings->opening_balance != OPENING_UNKNOWN;
    wallet->anchored = settings->opening_balance == OPENING_GIVEN;
    mpq_set(wallet->balance, wallet->anchored ? settings->balance : audit->ref->money.wallet_start);
    if (settings->opening_carry == OPENING_GIVEN)
        mpq_set(wallet->carry.best, settings->carry);
    else if (settings->opening_carry == OPENING_UNKNOWN || !wallet->balance_known)
        wallet_doubt_carry(audit);
}

static void free_wallet(struct wallet *wallet)
{
    mpq_clears(wallet->balance, wallet->other, NULL);
    carry_clear(&wallet->carry);
    free(wallet);
}

static void free_entry(struct lh_entry *entry)
{
    free(lh_entry_k(entry));
    free_wallet(lh_entry_v(entry));
}

void wallet_free_all(struct audit *audit)
{
    if (audit->only_wallet)
        free_wallet(audit->only_wallet);
    if (audit->wallets)
        lh_table_free(audit->wallets);
}

bool wallet_select(struct audit *audit, struct problem *problem)
{
    const char *player = audit->entry->text[LOG_PLAYER];
    if (!*player) {
        audit->wallet = audit->only_wallet;
        if (!audit->wallet)
            open_wallet(audit);
        audit->only_wallet = audit->wallet;
        return true;
    }
    if (!audit->wallets)
        audit->wallets = lh_kchar_table_new(FIRST_TABLE_SIZE, free_entry);
    void *found;
    if (lh_table_lookup_ex(audit->wallets, player, &found)) {
        audit->wallet = found;
        return true;
    }
    if (lh_table_length(audit->wallets) == AUDIT_MAX_PLAYERS || strlen(player) > LONGEST_PLAYER)
        return problem_set(problem,
                           "past the limit of %d players, or of %d bytes in a player's name; "
                           "split the log by player",
                           AUDIT_MAX_PLAYERS, LONGEST_PLAYER);
    open_wallet(audit);
    char *name = memory_zeroed(strlen(player) + 1, 1);
    lh_table_insert(audit->wallets, memcpy(name, player, strlen(player) + 1), audit->wallet);
    return true;
}

static bool may_restore(const struct audit *audit)
{
    const struct wallet *wallet = audit->wallet;
    mpq_srcptr limit = audit->ref->money.restore_below;
    return mpq_cmp(wallet->balance, limit) < 0 ||
           (wallet->has_other && mpq_cmp(wallet->other, limit) < 0);
}

static void report_overdraft(struct audit *audit, mpq_srcptr opening)
{
    struct text *message = findings_add(&audit->findings, audit->entry,
                                        (struct breach){.check = CHECK_BALANCE, .rule = "D5"});
    if (!message)
        return;
    text_add(message, "the stake of ");
    text_add_exact(message, audit->entry->stake);
    text_add(message, " is more than the balance of ");
    text_add_exact(message, opening);
}

static void report_balance(struct audit *audit, const char *rule, mpq_srcptr expected)
{
    const struct log_entry *entry = audit->entry;
    struct text *message = findings_add(
        &audit->findings, entry, (struct breach){CHECK_BALANCE, rule, entry->balance, expected});
    if (!message)
        return;
    text_add(message, "the balance is ");
    text_add_exact(message, entry->balance);
    text_add(message, ", but should be ");
    text_add_exact(message, expected);
    if (entry->outcome == OUTCOME_RESTORE)
        return;
    text_add(message, " (");
    text_add_exact(message, audit->wallet->balance);
    text_add(message, " - ");
    text_add_exact(message, entry->stake);
    text_add(message, " + ");
    text_add_exact(message, entry->paid);
    text_add(message, ")");
    if (audit->wallet->is_new)
        text_add(message, "; if the wallet began elsewhere, give --balance AMOUNT or unknown");
}

/* The balance before the round that leads to the logged one. An exact fit comes first. */
static bool find_opening(struct audit *audit, mpq_srcptr *opening, mpq_srcptr change)
{
    const struct wallet *wallet = audit->wallet;
    mpq_srcptr logged = audit->entry->balance;
    mpq_ptr closing = audit->scratch[1];
    mpq_add(closing, wallet->balance, change);
    *opening = wallet->balance;
    if (mpq_equal(closing, logged))
        return true;
    mpq_srcptr openings[] = {wallet->other, audit->ref->money.restore_to, wallet->balance};
    bool is_possible[] = {wallet->has_other, may_restore(audit), true};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        if (!is_possible[i])
            continue;
        *opening = openings[i];
        mpq_add(closing, *opening, change);
        if (payout_is_close(audit, NULL, logged, closing) &&
            payout_is_close(audit, &audit->balance_deviation, logged, closing))
            return true;
    }
    return false;
}

static void check_logged(struct audit *audit, mpq_srcptr change, bool round_is_sound)
{
    const struct log_entry *entry = audit->entry;
    struct wallet *wallet = audit->wallet;
    mpq_srcptr opening;
    bool follows = find_opening(audit, &opening, change);
    audit->findings.checked[CHECK_BALANCE] += round_is_sound;
    audit->restores += opening == audit->ref->money.restore_to;
    wallet->has_other = !follows;
    if (follows) {
        if (round_is_sound && mpq_cmp(entry->stake, opening) > 0)
            report_overdraft(audit, opening);
        return;
    }
    mpq_add(wallet->other, wallet->balance, change);
    if (!round_is_sound)
        return;
    payout_is_close(audit, &audit->balance_deviation, entry->balance, wallet->other);
    report_balance(audit, "M3", wallet->other);
    wallet_doubt_carry(audit); /* a round may be missing */
}

/* With no balance to go by, a restore shows only when the stake needs one. */
static void follow_unlogged(struct audit *audit, mpq_srcptr change, bool round_is_sound)
{
    struct wallet *wallet = audit->wallet;
    mpq_srcptr stake = audit->entry->stake;
    bool affordable = mpq_cmp(stake, wallet->balance) <= 0;
    bool restorable = may_restore(audit);
    if (!round_is_sound || wallet->has_other || (affordable && restorable)) {
        wallet->balance_known = wallet->has_other = false;
        return;
    }
    if (restorable) {
        mpq_set(wallet->balance, audit->ref->money.restore_to);
        affordable = mpq_cmp(stake, wallet->balance) <= 0;
        audit->restores += affordable;
    }
    if (!affordable && wallet->anchored)
        report_overdraft(audit, wallet->balance);
    else if (!affordable)
        occurrences_add(&audit->overdrafts, audit->entry->line);
    wallet->balance_known = affordable;
    mpq_add(wallet->balance, wallet->balance, change);
}

void wallet_check_round(struct audit *audit, bool round_is_sound)
{
    const struct log_entry *entry = audit->entry;
    struct wallet *wallet = audit->wallet;
    mpq_ptr change = audit->scratch[0];
    mpq_sub(change, entry->paid, entry->stake);
    if (wallet->balance_known && entry->has[LOG_BALANCE])
        check_logged(audit, change, round_is_sound);
    else if (wallet->balance_known)
        follow_unlogged(audit, change, round_is_sound);
    if (entry->has[LOG_BALANCE]) {
        mpq_set(wallet->balance, entry->balance);
        wallet->balance_known = wallet->anchored = true;
    }
    wallet->is_new = false;
}

static void report_early_restore(struct audit *audit)
{
    struct text *message = findings_add(&audit->findings, audit->entry,
                                        (struct breach){.check = CHECK_BALANCE, .rule = "M13"});
    if (!message)
        return;
    text_add(message, "the wallet is restored at a balance of ");
    text_add_exact(message, audit->wallet->balance);
    text_add(message, ", which is not under ");
    text_add_exact(message, audit->ref->money.restore_below);
}

void wallet_check_restore(struct audit *audit)
{
    const struct log_entry *entry = audit->entry;
    struct wallet *wallet = audit->wallet;
    mpq_srcptr restored = audit->ref->money.restore_to;
    bool allowed = !wallet->balance_known || may_restore(audit);
    audit->restores++;
    audit->findings.checked[CHECK_BALANCE]++;
    wallet->has_other = entry->has[LOG_BALANCE] && !mpq_equal(entry->balance, restored);
    if (!allowed)
        report_early_restore(audit);
    else if (wallet->has_other)
        report_balance(audit, "M13", restored);
    mpq_set(wallet->other, restored);
    mpq_set(wallet->balance, entry->has[LOG_BALANCE] ? entry->balance : restored);
    wallet->balance_known = wallet->anchored = true;
    wallet->is_new = false;
}
