#include "lib/audit/nonces.h"

#include <string.h>

/* Past so many counters, the short ones are judged as far as they have come, and forgotten. */
#define FIRST_SWEEP 32768
#define LONG_SPAN 128
/* One row in so many may be out of order, as when two rounds are in play at once. */
#define STRAYS 10

struct span {
    uint64_t low;
    uint64_t high;
    uint64_t count;
    uint64_t jump_line;
    uint64_t seeds; /* of its last round */
};

static struct hashmap no_spans(void)
{
    return (struct hashmap){.key_size = sizeof(struct fingerprint),
                            .value_size = sizeof(struct span)};
}

void nonces_init(struct nonces *nonces)
{
    for (size_t kind = 0; kind < COUNTER_KINDS; kind++)
        nonces->counters[kind] = (struct counters){no_spans(), .sweep_at = FIRST_SWEEP};
}

void nonces_clear(struct nonces *nonces)
{
    fingerprints_clear(&nonces->used);
    text_free(&nonces->seeds.text);
    for (size_t kind = 0; kind < COUNTER_KINDS; kind++)
        hashmap_free(&nonces->counters[kind].spans);
}

static void add_gaps(struct nonce_gaps *gaps, const struct span *span)
{
    if (span->high - span->low < span->count)
        return;
    if (__builtin_add_overflow(gaps->missing, span->high - span->low - (span->count - 1),
                               &gaps->missing))
        gaps->missing = UINT64_MAX;
    occurrences_add(&gaps->jumps, span->jump_line);
}

static void sweep(struct counters *counters)
{
    struct hashmap kept = no_spans();
    for (size_t i = 0; i < counters->spans.count; i++) {
        const struct span *span = hashmap_value(&counters->spans, i);
        if (span->count >= LONG_SPAN)
            *(struct span *)hashmap_add(&kept, hashmap_key(&counters->spans, i)) = *span;
        else
            add_gaps(&counters->swept, span);
    }
    hashmap_empty(&counters->spans);
    for (size_t i = 0; i < kept.count; i++)
        *(struct span *)hashmap_add(&counters->spans, hashmap_key(&kept, i)) =
            *(struct span *)hashmap_value(&kept, i);
    counters->sweep_at = 2 * kept.count + FIRST_SWEEP;
    hashmap_free(&kept);
}

static void count(struct counters *counters, struct fingerprint key, uint64_t seeds,
                  const struct log_entry *entry)
{
    uint64_t nonce = entry->nonce;
    struct span *span = hashmap_find_sized(&counters->spans, &key, sizeof key);
    if (!span) {
        if (counters->spans.count == counters->sweep_at)
            sweep(counters);
        *(struct span *)hashmap_add(&counters->spans, &key) =
            (struct span){nonce, nonce, 1, .seeds = seeds};
        return;
    }
    bool is_next = nonce == span->high + 1 || nonce + 1 == span->low;
    if (seeds != span->seeds)
        ++*(is_next ? &counters->runs_on : &counters->restarts);
    ++*(nonce > span->high ? &counters->rises : &counters->falls);
    if (!is_next && span->high - span->low < span->count)
        span->jump_line = entry->line;
    span->low = nonce < span->low ? nonce : span->low;
    span->high = nonce > span->high ? nonce : span->high;
    span->count++;
    span->seeds = seeds;
}

void nonces_begin(struct nonces *nonces, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    struct fingerprint *keys = nonces->keys;
    keys[COUNTER_OF_PLAYER] =
        (struct fingerprint){{context->settings->hash_seed, context->player + 1}};
    keys[COUNTER_OF_SERVER_SEED] =
        context->server_seed ? *context->server_seed : keys[COUNTER_OF_PLAYER];
    keys[COUNTER_OF_SEEDS] = fingerprint_again(&nonces->seeds, keys[COUNTER_OF_SERVER_SEED],
                                               entry->text[LOG_CLIENT_SEED]);
    if (!context->server_seed)
        return;
    for (size_t kind = COUNTER_OF_SERVER_SEED; kind < COUNTER_KINDS; kind++)
        hashmap_expect(&nonces->counters[kind].spans, &keys[kind], sizeof *keys);
    nonces->use =
        entry->nonce_is_text
            ? fingerprint_text(keys[COUNTER_OF_SEEDS], entry->text[LOG_NONCE])
            : fingerprint_bytes(keys[COUNTER_OF_SEEDS], &entry->nonce, sizeof entry->nonce);
    if (!entry->has[LOG_CLIENT_SEED])
        nonces->use = fingerprint_bytes(nonces->use, &keys[COUNTER_OF_PLAYER], sizeof *keys);
    fingerprints_expect(&nonces->used, nonces->use);
}

static bool is_first_use(struct nonces *nonces, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    findings_count_check(context->findings, CHECK_NONCE);
    if (fingerprints_add(&nonces->used, nonces->use))
        return true;
    if (!entry->has[LOG_CLIENT_SEED]) {
        occurrences_add(&nonces->doubtful, entry->line);
        return false;
    }
    struct text *message =
        findings_add(context->findings, entry, (struct breach){.check = CHECK_NONCE});
    if (message)
        text_format(message,
                    "an earlier round has the same seeds and the nonce %.80s"
                    ", so this one's %s could be known before it was played",
                    entry->text[LOG_NONCE], context->model->words->draw.one);
    return false;
}

void nonces_check(struct nonces *nonces, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    struct fingerprint *keys = nonces->last_keys;
    /* A round whose seeds are blank still fills its place in the count of the row before. */
    bool follows =
        fingerprints_equal(nonces->keys[COUNTER_OF_PLAYER], keys[COUNTER_OF_PLAYER]) &&
        (entry->nonce == nonces->last_nonce + 1 || entry->nonce + 1 == nonces->last_nonce);
    nonces->last_nonce = entry->nonce;
    if (context->server_seed || !follows)
        memcpy(keys, nonces->keys, sizeof nonces->keys);
    if ((context->server_seed && !is_first_use(nonces, context)) || entry->nonce_is_text)
        return;
    for (size_t kind = 0; kind < COUNTER_KINDS; kind++)
        count(&nonces->counters[kind], keys[kind], keys[COUNTER_OF_SEEDS].words[0], entry);
}

static const struct counters *kept_counters(const struct nonces *nonces)
{
    const struct counters *counters = nonces->counters;
    while (counters < &nonces->counters[COUNTER_OF_SEEDS] &&
           counters->runs_on <= 2 * counters->restarts)
        counters++;
    return counters;
}

enum row_order nonces_order(const struct nonces *nonces)
{
    const struct counters *counters = kept_counters(nonces);
    if (counters->rises + counters->falls == 0)
        return ORDER_UNKNOWN;
    if (counters->rises > STRAYS * counters->falls)
        return ORDER_OLDEST_FIRST;
    return counters->falls > STRAYS * counters->rises ? ORDER_NEWEST_FIRST : ORDER_SHUFFLED;
}

struct nonce_gaps nonces_gaps(const struct nonces *nonces)
{
    const struct counters *counters = kept_counters(nonces);
    struct nonce_gaps gaps = counters->swept;
    for (size_t i = 0; i < counters->spans.count; i++)
        add_gaps(&gaps, hashmap_value(&counters->spans, i));
    return gaps;
}

bool nonces_are_unbroken(const struct nonces *nonces, uint64_t rounds)
{
    const struct counters *counters = kept_counters(nonces);
    return 2 * (counters->rises + counters->falls) > rounds && nonces_gaps(nonces).missing == 0;
}

void nonces_finish(const struct nonces *nonces, const struct audit_context *context)
{
    const struct audit_settings *settings = context->settings;
    struct findings *findings = context->findings;
    findings_warn_of(findings, "nonces", &nonces->doubtful,
                     "had the server seed and nonce of an earlier round. That is a fault unless "
                     "the client seed, which the log lacks, had changed.");
    const struct counters *counters = kept_counters(nonces);
    bool is_complete = settings->coverage == COVERAGE_COMPLETE;
    if (is_complete && counters->rises + counters->falls == 0)
        text_add(findings_warn(findings, "complete"),
                 "The log has no run of nonces, so --complete cannot tell if rounds are missing.");
    struct nonce_gaps gaps = nonces_gaps(nonces);
    if (gaps.missing == 0 || settings->coverage == COVERAGE_EXTRACT)
        return;
    struct text *message = is_complete
                               ? findings_add(findings, NULL, (struct breach){.check = CHECK_NONCE})
                               : findings_warn(findings, "gaps");
    text_add_count(message, gaps.missing);
    text_format(message, " %s missing, first just before ",
                gaps.missing == 1 ? "nonce is" : "nonces are");
    text_add_occurrences(message, &gaps.jumps);
    if (!is_complete)
        text_add(message, ". Other games may have used them, or the house may have passed over "
                          "draws that it did not like. --complete makes this a fault.");
}
