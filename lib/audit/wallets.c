#include "lib/audit/wallets.h"

#include <string.h>

#define MOST_PLAYERS 1000000
#define LONGEST_PLAYER 256

void wallets_init(struct wallets *wallets, const struct money_ref *money, uint64_t hash_seed)
{
    wallets->by_player = (struct hashmap){.value_size = sizeof(struct wallet), .seed = hash_seed};
    wallets->common_den = 1;
    money_ref_wallet_init(money, &wallets->trial);
    struct passage *passage = &wallets->passage;
    mpq_inits(passage->restored, passage->closing, passage->deviation, wallets->deviation.size,
              NULL);
}

void wallets_clear(struct wallets *wallets)
{
    for (size_t i = 0; i < wallets->by_player.count; i++) {
        struct wallet *wallet = hashmap_value(&wallets->by_player, i);
        mpq_clears(wallet->balance, wallet->other, NULL);
        carry_clear(&wallet->carry);
    }
    hashmap_free(&wallets->by_player);
    money_ref_wallet_clear(&wallets->trial);
    struct passage *passage = &wallets->passage;
    mpq_clears(passage->restored, passage->closing, passage->deviation, wallets->deviation.size,
               NULL);
    text_free(&wallets->deviation.round);
}

static void open_wallet(struct wallet *wallet, const struct audit_settings *settings,
                        const struct money_ref *money)
{
    mpq_inits(wallet->balance, wallet->other, NULL);
    carry_init(&wallet->carry);
    wallet->is_new = true;
    wallet->balance_known = settings->opening_balance != OPENING_UNKNOWN;
    wallet->anchored = settings->opening_balance == OPENING_GIVEN;
    mpq_set(wallet->balance, wallet->anchored ? settings->balance : money->wallet_start);
    if (settings->opening_carry == OPENING_GIVEN)
        mpq_set(wallet->carry.best, settings->carry);
    else if (settings->opening_carry == OPENING_UNKNOWN || !wallet->balance_known)
        carry_doubt(&wallet->carry, money);
}

struct wallet *wallets_find(struct wallets *wallets, const struct audit_context *context,
                            struct problem *problem)
{
    const char *player = context->entry->text[LOG_PLAYER];
    if (wallets->last && *player == *wallets->last_name &&
        (!*player || strcmp(player, wallets->last_name) == 0))
        return wallets->last;
    struct wallet *wallet = wallets->last = hashmap_find(&wallets->by_player, player);
    if (wallet) {
        wallets->last_name = hashmap_key(&wallets->by_player, wallet->number);
        return wallet;
    }
    if (wallets->by_player.count == MOST_PLAYERS || strlen(player) > LONGEST_PLAYER) {
        problem_set(problem,
                    "past the limit of %d players, or of %d bytes in a player's name; "
                    "split the log by player",
                    MOST_PLAYERS, LONGEST_PLAYER);
        return NULL;
    }
    wallet = hashmap_add(&wallets->by_player, player);
    wallet->number = wallets->by_player.count - 1;
    open_wallet(wallet, context->settings, context->model->money);
    return wallet;
}

/* Makes it the wallet that shows this balance. */
static void hold(struct money_wallet *trial, const struct money_ref *money, mpq_srcptr balance)
{
    mpq_set(trial->balance, balance);
    if (!money->balance_shows_carry)
        return;
    money_ref_round(trial->balance, balance, money->unit, MONEY_FLOOR);
    mpq_sub(trial->carry, balance, trial->balance);
}

/* A sum of printed fractions may fall just short of the stake that their exact sum is. */
static bool can_afford(struct money_wallet *trial, const struct audit_context *context,
                       mpq_srcptr balance)
{
    const struct money_ref *money = context->model->money;
    mpq_srcptr stake = context->entry->stake;
    if (context->stake->is_offered && mpq_cmp(balance, stake) >= 0)
        return true;
    hold(trial, money, balance);
    return money_ref_take_stake(money, trial, stake) || amounts_agree(money, balance, stake, stake);
}

/* Gives the balance that a restore leaves, or would if it were allowed, and whether it is. */
static bool try_restore(struct money_wallet *trial, const struct money_ref *money, mpq_ptr restored,
                        mpq_srcptr balance)
{
    hold(trial, money, balance);
    bool is_allowed = money_ref_restore(money, trial);
    if (!is_allowed)
        mpq_set(trial->balance, money->restore_to);
    money_ref_shown_balance(money, restored, trial);
    return is_allowed;
}

static bool try_restore_either(struct money_wallet *trial, const struct money_ref *money,
                               mpq_ptr restored, const struct wallet *wallet)
{
    return try_restore(trial, money, restored, wallet->balance) ||
           (wallet->has_other && try_restore(trial, money, restored, wallet->other));
}

/* By the log's own stake and payout, which have been judged apart. `closing` may be `opening`. */
static void follow_round(mpq_ptr closing, mpq_srcptr opening, const struct log_entry *entry)
{
    mpq_sub(closing, opening, entry->stake);
    if (mpq_sgn(entry->paid) != 0)
        mpq_add(closing, closing, entry->paid);
}

static void report_overdraft(const struct audit_context *context, mpq_srcptr opening)
{
    struct text *message = findings_add(context->findings, context->entry,
                                        (struct breach){.check = CHECK_BALANCE, .rule = "D5"});
    finding_say(message, "the stake of ", context->entry->stake);
    finding_say(message, " is more than the balance of ", opening);
}

/* Returns the message to go on with, as findings_add does. */
static struct text *report_balance(const struct audit_context *context, const char *rule,
                                   mpq_srcptr expected)
{
    const struct log_entry *entry = context->entry;
    struct text *message = findings_add(
        context->findings, entry, (struct breach){CHECK_BALANCE, rule, entry->balance, expected});
    finding_say(message, "the balance is ", entry->balance);
    finding_say(message, ", but should be ", expected);
    return message;
}

/* Returns whether it leads to the logged balance. */
static bool try_opening(struct passage *passage, const struct audit_context *context,
                        mpq_srcptr opening)
{
    follow_round(passage->closing, opening, context->entry);
    return deviation_measure(passage->deviation, context, context->entry->balance, passage->closing,
                             opening);
}

/* The balance before the round that leads to the logged one. An exact fit comes first. With none it
 * returns NULL, and the passage is from the wallet's own balance. */
static mpq_srcptr find_opening(struct passage *passage, struct money_wallet *trial,
                               const struct audit_context *context, const struct wallet *wallet)
{
    bool is_close = try_opening(passage, context, wallet->balance);
    if (mpq_equal(passage->closing, context->entry->balance))
        return wallet->balance;
    bool may_restore = !context->entry->has[LOG_BALANCE_BEFORE] &&
                       try_restore_either(trial, context->model->money, passage->restored, wallet);
    if (wallet->has_other && try_opening(passage, context, wallet->other))
        return wallet->other;
    if (may_restore && try_opening(passage, context, passage->restored))
        return passage->restored;
    if (wallet->has_other || may_restore)
        is_close = try_opening(passage, context, wallet->balance);
    return is_close ? wallet->balance : NULL;
}

/* The usual round: the balance covers the stake, and less that and plus the payout it is exactly the
 * one logged. False says nothing. */
static bool plainly_follows(struct wallets *wallets, const struct audit_context *context,
                            const struct wallet *wallet)
{
    struct small_sum sum = {0, wallets->common_den};
    bool follows = small_sum_add(&sum, small_of(wallet->balance), 1) &&
                   small_sum_add(&sum, context->small_stake, -1) && sum.num >= 0 &&
                   small_sum_add(&sum, context->small_paid, 1) &&
                   small_sum_add(&sum, small_of(context->entry->balance), -1) && sum.num == 0;
    wallets->common_den = follows ? sum.den : 1;
    return follows;
}

static void check_logged(struct wallets *wallets, const struct audit_context *context,
                         struct wallet *wallet, bool round_is_sound)
{
    const struct log_entry *entry = context->entry;
    struct passage *passage = &wallets->passage;
    mpq_srcptr opening = find_opening(passage, &wallets->trial, context, wallet);
    wallets->restores += opening == passage->restored;
    wallet->has_other = !opening;
    if (!opening)
        mpq_set(wallet->other, passage->closing);
    if (opening || round_is_sound)
        deviation_note(&wallets->deviation, entry, passage->deviation);
    if (!round_is_sound)
        return;
    findings_count_check(context->findings, CHECK_BALANCE);
    if (opening) {
        if (!can_afford(&wallets->trial, context, opening))
            report_overdraft(context, opening);
        return;
    }
    struct text *message = report_balance(context, "M3", passage->closing);
    finding_say(message, " (", wallet->balance);
    finding_say(message, " - ", entry->stake);
    finding_say(message, " + ", entry->paid);
    if (message)
        text_add(message, wallet->is_new ? "); if the wallet began elsewhere, give --balance "
                                           "AMOUNT or unknown"
                                         : ")");
    finding_say_drift(message, passage->deviation);
    carry_doubt(&wallet->carry, context->model->money); /* a round may be missing */
}

static bool opens_at(struct passage *passage, const struct audit_context *context,
                     mpq_srcptr balance)
{
    return deviation_measure(passage->deviation, context, context->entry->balance_before, balance,
                             balance);
}

static void compare_opening(struct wallets *wallets, const struct audit_context *context,
                            const struct wallet *wallet)
{
    const struct log_entry *entry = context->entry;
    struct passage *passage = &wallets->passage;
    if (!entry->has[LOG_BALANCE])
        findings_count_check(context->findings, CHECK_BALANCE);
    if (opens_at(passage, context, wallet->balance) ||
        (wallet->has_other && opens_at(passage, context, wallet->other)))
        return;
    if (try_restore_either(&wallets->trial, context->model->money, passage->restored, wallet) &&
        opens_at(passage, context, passage->restored)) {
        wallets->restores++;
    } else if (context->settings->shared_wallet) {
        occurrences_add(&wallets->moves, entry->line);
    } else {
        struct breach breach = {CHECK_BALANCE, "M3", entry->balance_before, wallet->balance};
        struct text *message = findings_add(context->findings, entry, breach);
        finding_say(message, "the balance before the round is ", entry->balance_before);
        finding_say(message, ", but was left at ", wallet->balance);
        if (message)
            text_add(message, "; if other play moves it, set \"shared_wallet\" in --map");
    }
}

/* The first one is taken as it stands, unless --balance says otherwise. */
void wallets_check_opening(struct wallets *wallets, const struct audit_context *context,
                           struct wallet *wallet)
{
    const struct log_entry *entry = context->entry;
    if (wallet->balance_known && wallet->anchored)
        compare_opening(wallets, context, wallet);
    bool may_be_fresh = wallet->is_new && context->settings->opening_carry == OPENING_GIVEN;
    if (!may_be_fresh && !mpq_equal(wallet->balance, entry->balance_before))
        carry_doubt(&wallet->carry, context->model->money);
    mpq_set(wallet->balance, entry->balance_before);
    wallet->balance_known = wallet->anchored = true;
    wallet->has_other = wallet->is_new = false;
}

void wallets_lose_track(const struct audit_context *context, struct wallet *wallet)
{
    const struct log_entry *entry = context->entry;
    carry_doubt(&wallet->carry, context->model->money);
    wallet->balance_known = wallet->anchored = entry->has[LOG_BALANCE];
    wallet->has_other = wallet->is_new = false;
    if (entry->has[LOG_BALANCE])
        mpq_set(wallet->balance, entry->balance);
}

/* With no balance to go by, a restore shows only when the stake needs one. */
static void follow_unlogged(struct wallets *wallets, const struct audit_context *context,
                            struct wallet *wallet, bool round_is_sound)
{
    struct money_wallet *trial = &wallets->trial;
    bool affordable = can_afford(trial, context, wallet->balance);
    bool restorable =
        !context->entry->has[LOG_BALANCE_BEFORE] &&
        try_restore(trial, context->model->money, wallets->passage.restored, wallet->balance);
    if (!round_is_sound || wallet->has_other || (affordable && restorable)) {
        wallet->balance_known = wallet->has_other = false;
        return;
    }
    if (restorable) {
        mpq_set(wallet->balance, wallets->passage.restored);
        affordable = can_afford(trial, context, wallet->balance);
        wallets->restores += affordable;
    }
    if (!affordable && wallet->anchored)
        report_overdraft(context, wallet->balance);
    else if (!affordable)
        occurrences_add(&wallets->overdrafts, context->entry->line);
    wallet->balance_known = affordable;
    struct small_sum sum = {0, wallets->common_den};
    bool is_small = small_sum_add(&sum, small_of(wallet->balance), 1) &&
                    small_sum_add(&sum, context->small_stake, -1) &&
                    small_sum_add(&sum, context->small_paid, 1);
    wallets->common_den = is_small ? sum.den : 1;
    if (is_small)
        small_sum_get(wallet->balance, sum);
    else
        follow_round(wallet->balance, wallet->balance, context->entry);
}

__attribute__((noinline)) static void check_in_full(struct wallets *wallets,
                                                    const struct audit_context *context,
                                                    struct wallet *wallet, bool round_is_sound)
{
    const struct log_entry *entry = context->entry;
    if (wallet->balance_known && entry->has[LOG_BALANCE])
        check_logged(wallets, context, wallet, round_is_sound);
    else if (wallet->balance_known)
        follow_unlogged(wallets, context, wallet, round_is_sound);
    if (entry->has[LOG_BALANCE]) {
        mpq_set(wallet->balance, entry->balance);
        wallet->balance_known = wallet->anchored = true;
    }
    wallet->is_new = false;
}

void wallets_check_round(struct wallets *wallets, const struct audit_context *context,
                         struct wallet *wallet, bool round_is_sound)
{
    const struct log_entry *entry = context->entry;
    if (!round_is_sound || !wallet->balance_known || !entry->has[LOG_BALANCE] ||
        !plainly_follows(wallets, context, wallet)) {
        check_in_full(wallets, context, wallet, round_is_sound);
        return;
    }
    findings_count_check(context->findings, CHECK_BALANCE);
    struct small balance = small_of(entry->balance);
    mpq_set_ui(wallet->balance, balance.num, balance.den);
    wallet->anchored = true;
    wallet->has_other = wallet->is_new = false;
}

void wallets_check_restore(struct wallets *wallets, const struct audit_context *context,
                           struct wallet *wallet)
{
    const struct log_entry *entry = context->entry;
    const struct money_ref *money = context->model->money;
    bool is_logged = entry->has[LOG_BALANCE];
    /* A restore keeps the carry. Where the balance shows that, and is unknown, any will do. */
    if (!wallet->balance_known && is_logged)
        mpq_set(wallet->balance, entry->balance);
    mpq_ptr restored = wallets->passage.restored;
    bool is_allowed = try_restore_either(&wallets->trial, money, restored, wallet);
    wallets->restores++;
    findings_count_check(context->findings, CHECK_BALANCE);
    wallet->has_other =
        is_logged && !amounts_agree(money, entry->balance, restored, wallet->balance);
    if (wallet->balance_known && !is_allowed) {
        struct text *message = findings_add(context->findings, entry,
                                            (struct breach){.check = CHECK_BALANCE, .rule = "M13"});
        finding_say(message, "the wallet is restored at a balance of ", wallet->balance);
        finding_say(message, ", which is not under ", money->restore_below);
    } else if (wallet->has_other) {
        report_balance(context, "M13", restored);
    }
    mpq_set(wallet->other, restored);
    mpq_set(wallet->balance, is_logged ? entry->balance : restored);
    wallet->balance_known |= is_logged || !money->balance_shows_carry;
    wallet->anchored = true;
    wallet->is_new = false;
}

void wallets_warn(const struct wallets *wallets, const struct audit_context *context)
{
    findings_warn_of(context->findings, "overdraft", &wallets->overdrafts,
                     "staked more than the rules' wallet would then hold. The log has no balance "
                     "to confirm it; --balance makes this a check.");
    findings_warn_of(context->findings, "shared_wallet", &wallets->moves,
                     "began at another balance than the round before had left.");
}
