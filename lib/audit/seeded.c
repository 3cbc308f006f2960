#include "lib/audit/seeded.h"

#include <string.h>

/* A scheme that fits this many more rounds than any other is the log's own. Among 25 draws, a wrong
 * one fits a round in 25. */
#define DECISIVE_LEAD 8

void seeded_clear(struct seeded *seeded)
{
    text_free(&seeded->server_seed);
    for (size_t scheme = 0; scheme < SEED_MAX_SCHEMES; scheme++)
        text_free(&seeded->keys[scheme]);
}

unsigned seeded_scheme(const struct seeded *seeded)
{
    if (seeded->scheme != SEED_NO_SCHEME)
        return seeded->scheme;
    unsigned best = 0;
    for (unsigned scheme = 0; scheme < SEED_MAX_SCHEMES; scheme++)
        if (seeded->fits[scheme] > seeded->fits[best])
            best = scheme;
    return seeded->fits[best] ? best : SEED_NO_SCHEME;
}

static bool is_candidate(const struct seeded *seeded, unsigned scheme)
{
    return seeded->has_key[scheme] &&
           (seeded->scheme == SEED_NO_SCHEME || seeded->scheme == scheme);
}

static bool take_server_seed(struct seeded *seeded, const struct audit_context *context,
                             struct problem *problem)
{
    const struct seed_schemes *schemes = context->model->log_words->schemes;
    const char *seed = context->entry->text[LOG_SERVER_SEED];
    if (strcmp(seed, text_string(&seeded->server_seed)) == 0)
        return true;
    text_clear(&seeded->server_seed);
    text_add(&seeded->server_seed, seed);
    seeded->commitment.hex[0] = '\0';
    seeded->commitment_broken = false;
    for (unsigned scheme = 0; scheme < schemes->count; scheme++) {
        seeded->has_key[scheme] = seed_key(&seeded->keys[scheme], schemes, scheme, seed, problem);
        if (!seeded->has_key[scheme] && scheme == context->settings->scheme)
            return problem_at(problem, "server_seed");
    }
    return true;
}

/* Rounds in a row that share a seed and a commitment share one check, and one finding. */
static void check_commitment(struct seeded *seeded, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    if (strcmp(entry->commitment.hex, seeded->commitment.hex) == 0)
        return;
    seeded->commitment = entry->commitment;
    seeded->commitment_broken = false;
    findings_count_check(context->findings, CHECK_COMMITMENT);
    struct sha256 hash = sha256_of(&seeded->server_seed);
    for (unsigned scheme = 0; scheme < SEED_MAX_SCHEMES; scheme++) {
        if (!is_candidate(seeded, scheme))
            continue;
        hash = sha256_of(&seeded->keys[scheme]);
        if (strcmp(hash.hex, entry->commitment.hex) == 0)
            return;
    }
    seeded->commitment_broken = true;
    struct text *message =
        findings_add(context->findings, entry, (struct breach){.check = CHECK_COMMITMENT});
    if (message)
        text_format(message, "the server seed hashes to %s, but the commitment is %s", hash.hex,
                    entry->commitment.hex);
}

static model_draw draw_under(const struct seeded *seeded, const struct audit_context *context,
                             unsigned scheme)
{
    const struct log_entry *entry = context->entry;
    struct seed_stream stream =
        seed_stream_of(&seeded->keys[scheme], entry->text[LOG_CLIENT_SEED], entry->nonce);
    return context->model->draw_from_seeds(context->model, (unsigned)entry->setting, scheme,
                                           &stream);
}

/* `drawn` is what the best scheme gives, or 0. */
static void report_draw(const struct audit_context *context, model_draw logged, unsigned scheme,
                        model_draw drawn)
{
    const struct model *model = context->model;
    struct text *message =
        findings_add(context->findings, context->entry, (struct breach){.check = CHECK_DRAW});
    if (!message)
        return;
    text_format(message, "the %s is ", model->words->draw.one);
    text_add_cell_labels(message, logged, model->actions);
    if (drawn)
        text_format(message, ", but under %s the seeds give ",
                    model->log_words->schemes->names[scheme]);
    else
        text_add(message, ", which the seeds do not give");
    text_add_cell_labels(message, drawn, model->actions);
}

static void check_draw(struct seeded *seeded, const struct audit_context *context,
                       model_draw logged)
{
    unsigned count = context->model->log_words->schemes->count;
    model_draw drawn[SEED_NO_SCHEME + 1] = {0};
    for (unsigned scheme = 0; scheme < count; scheme++) {
        if (is_candidate(seeded, scheme))
            drawn[scheme] = draw_under(seeded, context, scheme);
        seeded->fits[scheme] += drawn[scheme] == logged;
    }
    findings_count_check(context->findings, CHECK_DRAW);
    unsigned best = seeded_scheme(seeded);
    bool fits = false;
    bool is_decisive = true;
    for (unsigned scheme = 0; best != SEED_NO_SCHEME && scheme < count; scheme++) {
        fits |= drawn[scheme] == logged && seeded->fits[scheme] >= seeded->fits[best];
        is_decisive &= scheme == best || seeded->fits[scheme] + DECISIVE_LEAD <= seeded->fits[best];
    }
    if (!fits)
        report_draw(context, logged, best, drawn[best]);
    if (is_decisive)
        seeded->scheme = best;
}

bool seeded_check(struct seeded *seeded, const struct audit_context *context, model_draw *draw,
                  struct problem *problem)
{
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    if (!entry->has[LOG_SERVER_SEED]) {
        seeded->unverified += entry->has[LOG_COMMITMENT];
        return true;
    }
    if (!take_server_seed(seeded, context, problem))
        return false;
    if (entry->has[LOG_COMMITMENT])
        check_commitment(seeded, context);
    /* A seed that is not the committed one says nothing about the draw. */
    uint64_t size = model->draw_size(entry->setting);
    if (seeded->commitment_broken || size == 0 || size >= model->actions.count)
        return true;
    bool can_draw = entry->has[LOG_CLIENT_SEED] && entry->has[LOG_NONCE] && model->draw_from_seeds;
    if (can_draw && *draw)
        check_draw(seeded, context, *draw);
    else if (can_draw && seeded->scheme != SEED_NO_SCHEME && seeded->has_key[seeded->scheme])
        *draw = draw_under(seeded, context, seeded->scheme);
    else
        seeded->unverified++;
    return true;
}

void seeded_warn(const struct seeded *seeded, const struct audit_context *context)
{
    const struct model *model = context->model;
    if (seeded->unverified == 0)
        return;
    struct text *message = findings_warn(context->findings, "seeds");
    text_format(message, "Rounds with seeds whose %s was not verified: ", model->words->draw.one);
    text_add_count(message, seeded->unverified);
    if (model->draw_from_seeds)
        text_format(message,
                    ". That needs server_seed, client_seed and nonce, and either a %s or --scheme.",
                    model->words->draw.one);
    else
        text_format(message, ". %s", model->log_words->unseeded);
}
