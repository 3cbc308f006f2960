#include "lib/audit/seeded.h"

#include <inttypes.h>
#include <string.h>

void seeded_init(struct seeded *seeded, const struct audit_settings *settings)
{
    *seeded = (struct seeded){.committed_form = SEED_KEY_KINDS};
    fitting_init(&seeded->fitting, settings->scheme);
}

void seeded_clear(struct seeded *seeded)
{
    seeds_clear(&seeded->seeds);
    text_free(&seeded->nonce);
    text_free(&seeded->name.text);
}

static struct sha256 own_commitment(const struct seeded *seeded)
{
    const struct seed_key *keys = seeded->seeds.keys;
    bool is_hex = seeded->committed_form == SEED_HEX && keys[SEED_HEX].bytes.length > 0;
    return sha256_of(&keys[is_hex ? SEED_HEX : SEED_TEXT].bytes);
}

/* Rounds in a row that share a seed and a commitment share one check, and one finding. A log keeps
 * to one form: a seed's text, spelt in hexadecimal, is a second seed with the same commitment. */
static void check_commitment(struct seeded *seeded, const struct audit_context *context)
{
    static const char *const forms[] = {"text", "bytes"};
    const struct log_entry *entry = context->entry;
    if (strcmp(entry->commitment.hex, seeded->commitment.hex) == 0)
        return;
    seeded->commitment = entry->commitment;
    findings_count_check(context->findings, CHECK_COMMITMENT);
    enum seed_key_kind form = seeds_committed_form(&seeded->seeds, &entry->commitment);
    if (seeded->committed_form == SEED_KEY_KINDS)
        seeded->committed_form = form;
    seeded->commitment_broken = form == SEED_KEY_KINDS || form != seeded->committed_form;
    if (!seeded->commitment_broken)
        return;
    struct text *message =
        findings_add(context->findings, entry, (struct breach){.check = CHECK_COMMITMENT});
    if (message && form == SEED_KEY_KINDS)
        text_format(message, "the server seed hashes to %s, but the commitment is %s",
                    own_commitment(seeded).hex, entry->commitment.hex);
    else if (message)
        text_format(message,
                    "the commitment is to the server seed's %s, but earlier ones are to its %s, "
                    "which leaves the house a choice of two seeds",
                    forms[form], forms[seeded->committed_form]);
}

static const char *nonce_of(struct seeded *seeded, const struct log_entry *entry)
{
    if (!entry->has[LOG_NONCE])
        return NULL;
    if (entry->nonce_is_text)
        return entry->text[LOG_NONCE];
    text_clear(&seeded->nonce);
    text_format(&seeded->nonce, "%" PRIu64, entry->nonce);
    return seeded->nonce.bytes;
}

__attribute__((noinline)) static bool
take_seeds(struct seeded *seeded, const struct audit_context *context, struct problem *problem)
{
    const struct log_entry *entry = context->entry;
    if (seeds_set_server(&seeded->seeds, entry->text[LOG_SERVER_SEED])) {
        seeded->commitment.hex[0] = '\0';
        seeded->commitment_broken = false;
        if (!seeds_suit(&seeded->seeds, context->settings->scheme, problem))
            return problem_at(problem, "server_seed");
    }
    if (entry->has[LOG_COMMITMENT])
        check_commitment(seeded, context);
    seeds_set_round(&seeded->seeds, entry->text[LOG_CLIENT_SEED], nonce_of(seeded, entry));
    return true;
}

bool seeded_begin(struct seeded *seeded, const struct audit_context *context,
                  struct problem *problem)
{
    const struct log_entry *entry = context->entry;
    seeded->rounds++;
    seeded->with_seeds += entry->has[LOG_SERVER_SEED] || entry->has[LOG_COMMITMENT];
    seeded->is_blank = !entry->has[LOG_SERVER_SEED] || !entry->has[LOG_CLIENT_SEED];
    seeded->awaits_judging = false;
    return !entry->has[LOG_SERVER_SEED] || take_seeds(seeded, context, problem);
}

model_draw seeded_draw(struct seeded *seeded, const struct audit_context *context,
                       const struct replay *replay)
{
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    /* A seed that is not the committed one says nothing about the draw. */
    if (seeded->commitment_broken || !model->draw_from_seeds ||
        !model_offers_setting(model, entry->setting))
        return replay->draw;
    bool has_drawn = fitting_draw(&seeded->fitting, &seeded->seeds, &replay->round);
    seeded->is_blank = !has_drawn && !seeded->seeds.nonce;
    model_draw agreed = replay->draw ? 0 : fitting_agreed_draw(&seeded->fitting);
    seeded->given_their_draw += agreed != 0;
    seeded->awaits_judging = replay->draw
                                 ? has_drawn || (!seeded->is_blank && model->form == MODEL_BOARD)
                                 : has_drawn && !agreed;
    return replay->draw ? replay->draw : agreed;
}

void seeded_check(struct seeded *seeded, const struct audit_context *context,
                  const struct replay *replay)
{
    if (seeded->is_blank)
        occurrences_add(&seeded->blank, context->entry->line);
    if (seeded->awaits_judging && (replay->draw || replay->ending != END_ILLEGAL))
        fitting_judge(&seeded->fitting, context, replay);
}

const struct fingerprint *seeded_name(struct seeded *seeded, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    if (!entry->has[LOG_COMMITMENT] && !seeded->commitment.hex[0])
        seeded->commitment = own_commitment(seeded);
    fingerprint_again(&seeded->name, (struct fingerprint){{context->settings->hash_seed}},
                      (entry->has[LOG_COMMITMENT] ? &entry->commitment : &seeded->commitment)->hex);
    return &seeded->name.print;
}

uint64_t seeded_unverified(const struct seeded *seeded)
{
    const struct fitting *fitting = &seeded->fitting;
    uint64_t judged = fitting->is_established ? fitting->rounds : fitting->shown;
    return seeded->with_seeds ? seeded->rounds - judged - seeded->given_their_draw : 0;
}

void seeded_finish(const struct seeded *seeded, const struct audit_context *context)
{
    const struct model *model = context->model;
    struct findings *findings = context->findings;
    const char *draw = model->words->draw.one;
    fitting_finish(&seeded->fitting, context);
    uint64_t unverified = seeded_unverified(seeded);
    if (unverified == 0)
        return;
    struct text *message = findings_warn(findings, "seeds");
    text_format(message, "Rounds whose %s no seeds verify: ", draw);
    text_add_count(message, unverified);
    text_add(message, ".");
    if (!model->draw_from_seeds) {
        text_format(message, " %s", model->log_words->unseeded);
        return;
    }
    if (seeded->blank.count > 0) {
        text_add(message, " ");
        text_add_occurrences(message, &seeded->blank);
        text_add(message, " lacked server_seed, client_seed or nonce.");
    }
    if (unverified > seeded->blank.count && !seeded->fitting.is_established &&
        seeded->fitting.shown == 0)
        text_format(message, " With no %s shown, no scheme was found to fit; give --scheme.", draw);
}
