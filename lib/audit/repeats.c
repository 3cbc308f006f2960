#include "lib/audit/repeats.h"

#include <string.h>

#define MANY_REPEATS 10

void repeats_init(struct repeats *repeats, uint64_t hash_seed)
{
    repeats->ids.seed = hash_seed;
    repeats->bets = (struct hashmap){.key_size = sizeof(struct fingerprint)};
}

void repeats_clear(struct repeats *repeats)
{
    fingerprints_clear(&repeats->ids);
    hashmap_free(&repeats->bets);
}

static struct fingerprint print_of(const struct audit_context *context,
                                   const enum log_field *fields)
{
    struct fingerprint print = {{context->settings->hash_seed}};
    for (; *fields != LOG_FIELD_COUNT; fields++)
        print = fingerprint_text(print, context->entry->text[*fields]);
    return print;
}
#define PRINT_OF(context, ...) print_of(context, (enum log_field[]){__VA_ARGS__, LOG_FIELD_COUNT})

/* As at a roulette table: another bet, with the id, draw and seeds of the row before. */
static bool shares_draw(struct repeats *repeats, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    if (context->model->form != MODEL_ONE_DRAW || repeats->draws_differ ||
        !(entry->has[LOG_DRAW] || entry->has[LOG_NONCE]))
        return false;
    struct fingerprint id = PRINT_OF(context, LOG_ROUND);
    struct fingerprint draw =
        PRINT_OF(context, LOG_DRAW, LOG_SERVER_SEED, LOG_COMMITMENT, LOG_CLIENT_SEED, LOG_NONCE);
    struct fingerprint bet = PRINT_OF(context, LOG_PLAYER, LOG_SETTING, LOG_TARGET, LOG_PICKS);
    bool goes_on = fingerprints_equal(id, repeats->id);
    repeats->draws_differ = goes_on && !fingerprints_equal(draw, repeats->draw);
    repeats->id = id;
    repeats->draw = draw;
    if (!goes_on)
        hashmap_free(&repeats->bets);
    return hashmap_add_if_new(&repeats->bets, &bet) && goes_on && !repeats->draws_differ;
}

__attribute__((noinline)) static void name_by_text(struct repeats *repeats,
                                                   const struct audit_context *context)
{
    const char *id = context->entry->text[LOG_ROUND];
    size_t length = strlen(id);
    struct fingerprint player = {{context->settings->hash_seed, context->player}};
    repeats->name = fingerprint_bytes(player, id, length);
    while (length > 0 && id[length - 1] >= '0' && id[length - 1] <= '9')
        length--;
    repeats->number = small_leading_count(id + length).value;
}

void repeats_begin(struct repeats *repeats, const struct audit_context *context)
{
    bool is_number = context->id.is_plain && context->player <= UINT16_MAX;
    repeats->number = context->id.value;
    repeats->is_unnamed = is_number && repeats->number > repeats->highest_number;
    if (repeats->is_unnamed)
        return;
    if (is_number)
        repeats->name =
            fingerprint_number(&repeats->ids, (uint16_t)context->player, repeats->number);
    else
        name_by_text(repeats, context);
    fingerprints_expect(&repeats->ids, repeats->name);
}

/* An id that ends in a higher number than any before it cannot be one of them. */
static bool add_id(struct repeats *repeats, size_t player)
{
    repeats->rises += repeats->number > repeats->last_number;
    repeats->last_number = repeats->number;
    if (repeats->number <= repeats->highest_number)
        return fingerprints_add(&repeats->ids, repeats->name);
    repeats->highest_number = repeats->number;
    if (repeats->is_unnamed)
        fingerprints_add_new_number(&repeats->ids, (uint16_t)player, repeats->number);
    else
        fingerprints_add_new(&repeats->ids, repeats->name);
    return true;
}

enum novelty repeats_check(struct repeats *repeats, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    if (!entry->has[LOG_ROUND])
        return ROUND_IS_NEW;
    findings_count_check(context->findings, CHECK_ID);
    bool is_new = add_id(repeats, context->player);
    if (shares_draw(repeats, context)) {
        repeats->sharing++;
        return ROUND_SHARES_DRAW;
    }
    if (is_new)
        return ROUND_IS_NEW;
    struct text *message =
        findings_add(context->findings, entry, (struct breach){.check = CHECK_ID});
    if (message)
        text_format(message, "an earlier round%s has this id, ",
                    entry->has[LOG_PLAYER] ? " of this player" : "");
    if (mpq_sgn(entry->paid) > 0)
        finding_say(message, "and it is settled again, paying ", entry->paid);
    else
        finding_say(message, "and it is settled again, at a stake of ", entry->stake);
    return ROUND_IS_REPEATED;
}

void repeats_warn(const struct repeats *repeats, const struct audit_context *context)
{
    struct findings *findings = context->findings;
    if (findings->failed[CHECK_ID] >= MANY_REPEATS)
        text_add(findings_warn(findings, "repeats"),
                 "Many ids repeat. If they start again for each player or session, map \"player\" "
                 "to that column; if they are no ids, map \"round\" to \"\".");
    if (repeats->sharing == 0)
        return;
    struct text *message = findings_warn(findings, "shared_draws");
    text_add(message, "Luck is judged by the first bet on each draw. Later bets on one: ");
    text_add_count(message, repeats->sharing);
    text_add(message, ".");
}
