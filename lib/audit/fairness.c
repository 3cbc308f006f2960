/* A round's seeds: the commitment to the server's, and the layout that they give. */
#include "lib/audit/state.h"

#include <string.h>

/* A scheme that fits this many more rounds than any other is the log's own. With one hazard on 25
 * cells, a wrong one fits a round in 25. */
#define DECISIVE_LEAD 8

void fairness_free(struct fairness *fairness)
{
    text_free(&fairness->server_seed);
    for (size_t scheme = 0; scheme < SCHEME_COUNT; scheme++)
        text_free(&fairness->keys[scheme]);
}

enum seed_scheme fairness_scheme(const struct fairness *fairness)
{
    if (fairness->scheme != SCHEME_UNKNOWN)
        return fairness->scheme;
    enum seed_scheme best = 0;
    for (enum seed_scheme scheme = 0; scheme < SCHEME_COUNT; scheme++)
        if (fairness->fits[scheme] > fairness->fits[best])
            best = scheme;
    return fairness->fits[best] ? best : SCHEME_UNKNOWN;
}

static bool is_candidate(const struct fairness *fairness, enum seed_scheme scheme)
{
    return fairness->has_key[scheme] &&
           (fairness->scheme == SCHEME_UNKNOWN || fairness->scheme == scheme);
}

static bool take_server_seed(struct audit *audit, struct problem *problem)
{
    struct fairness *fairness = &audit->fairness;
    const char *seed = audit->entry->text[LOG_SERVER_SEED];
    if (strcmp(seed, text_string(&fairness->server_seed)) == 0)
        return true;
    text_clear(&fairness->server_seed);
    text_add(&fairness->server_seed, seed);
    fairness->commitment.hex[0] = '\0';
    fairness->commitment_broken = false;
    for (enum seed_scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        fairness->has_key[scheme] = seed_key(&fairness->keys[scheme], scheme, seed, problem);
        if (!fairness->has_key[scheme] && scheme == audit->settings->scheme)
            return problem_at(problem, "server_seed");
    }
    return true;
}

/* Rounds in a row that share a seed and a commitment share one check, and one finding. */
static void check_commitment(struct audit *audit)
{
    struct fairness *fairness = &audit->fairness;
    const struct log_entry *entry = audit->entry;
    if (strcmp(entry->commitment.hex, fairness->commitment.hex) == 0)
        return;
    fairness->commitment = entry->commitment;
    fairness->commitment_broken = false;
    audit->findings.checked[CHECK_COMMITMENT]++;
    struct sha256 hash = sha256_of(&fairness->keys[SCHEME_PICK]);
    for (enum seed_scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        if (!is_candidate(fairness, scheme))
            continue;
        hash = sha256_of(&fairness->keys[scheme]);
        if (strcmp(hash.hex, entry->commitment.hex) == 0)
            return;
    }
    fairness->commitment_broken = true;
    struct text *message =
        findings_add(&audit->findings, entry, (struct breach){.check = CHECK_COMMITMENT});
    if (message)
        text_format(message, "the server seed hashes to %s, but the commitment is %s", hash.hex,
                    entry->commitment.hex);
}

static void settle_scheme(struct fairness *fairness)
{
    enum seed_scheme best = fairness_scheme(fairness);
    for (enum seed_scheme scheme = 0; scheme < SCHEME_COUNT; scheme++)
        if (best == SCHEME_UNKNOWN ||
            (scheme != best && fairness->fits[scheme] + DECISIVE_LEAD > fairness->fits[best]))
            return;
    fairness->scheme = best;
}

static void report_layout(struct audit *audit, uint64_t logged, const uint64_t *drawn)
{
    struct text *message =
        findings_add(&audit->findings, audit->entry, (struct breach){.check = CHECK_LAYOUT});
    if (!message)
        return;
    enum seed_scheme scheme = fairness_scheme(&audit->fairness);
    text_add(message, "the layout is ");
    text_add_cell_labels(message, logged, audit->board);
    if (scheme == SCHEME_UNKNOWN || !drawn[scheme]) {
        text_add(message, ", which the seeds do not give");
        return;
    }
    text_format(message, ", but under %s the seeds give ", seed_scheme_words[scheme]);
    text_add_cell_labels(message, drawn[scheme], audit->board);
}

static void check_layout(struct audit *audit, uint64_t logged, const struct seed_draw *draw)
{
    struct fairness *fairness = &audit->fairness;
    uint64_t drawn[SCHEME_COUNT] = {0};
    for (enum seed_scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        if (is_candidate(fairness, scheme))
            drawn[scheme] = seed_layout(scheme, &fairness->keys[scheme], draw);
        fairness->fits[scheme] += drawn[scheme] == logged;
    }
    audit->findings.checked[CHECK_LAYOUT]++;
    enum seed_scheme best = fairness_scheme(fairness);
    bool fits = false;
    for (enum seed_scheme scheme = 0; best != SCHEME_UNKNOWN && scheme < SCHEME_COUNT; scheme++)
        fits |= drawn[scheme] == logged && fairness->fits[scheme] >= fairness->fits[best];
    if (!fits)
        report_layout(audit, logged, drawn);
    settle_scheme(fairness);
}

bool fairness_check(struct audit *audit, uint64_t *layout, struct problem *problem)
{
    struct fairness *fairness = &audit->fairness;
    const struct log_entry *entry = audit->entry;
    if (!entry->has[LOG_SERVER_SEED]) {
        fairness->unverified += entry->has[LOG_COMMITMENT];
        return true;
    }
    if (!take_server_seed(audit, problem))
        return false;
    if (entry->has[LOG_COMMITMENT])
        check_commitment(audit);
    /* A seed that is not the committed one says nothing about the layout. */
    if (fairness->commitment_broken || entry->hazards == 0 || entry->hazards >= audit->board.count)
        return true;
    enum seed_scheme scheme = fairness->scheme;
    bool can_draw = entry->has[LOG_CLIENT_SEED] && entry->has[LOG_NONCE] && audit->ref->uniform;
    struct seed_draw draw = {entry->text[LOG_CLIENT_SEED], entry->nonce, audit->board.count,
                             (unsigned)entry->hazards};
    if (can_draw && *layout)
        check_layout(audit, *layout, &draw);
    else if (can_draw && scheme != SCHEME_UNKNOWN && fairness->has_key[scheme])
        *layout = seed_layout(scheme, &fairness->keys[scheme], &draw);
    else
        fairness->unverified++;
    return true;
}
