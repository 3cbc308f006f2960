/* What every check is given: one entry, what it is held to, and where its faults go. */
#ifndef LIB_AUDIT_CONTEXT_H
#define LIB_AUDIT_CONTEXT_H

#include "lib/audit/findings.h"
#include "lib/audit/fingerprints.h"
#include "lib/audit/stakes.h"

enum audit_opening { OPENING_DEFAULT, OPENING_GIVEN, OPENING_UNKNOWN };

/* What the user says of the rounds that the log leaves out. */
enum audit_coverage { COVERAGE_UNSTATED, COVERAGE_COMPLETE, COVERAGE_EXTRACT };

struct audit_settings {
    mpq_t tolerance; /* relative; from 0, and below 1 */
    enum audit_opening opening_balance;
    mpq_t balance; /* for OPENING_GIVEN, as is the carry */
    enum audit_opening opening_carry;
    mpq_t carry;
    unsigned scheme;    /* or SEED_NO_SCHEME, for the one that fits */
    bool no_forfeits;   /* an unpaid round that was not lost is then a fault, unless it is marked */
    bool scaled;        /* so the log is not to be suspected of minor units */
    bool shared_wallet; /* other play may move a balance between rounds */
    enum audit_coverage coverage;
    bool in_order; /* every round comes as it is played, as from a live server */
    size_t max_findings;
    uint64_t hash_seed; /* for names and ids; it changes no result */
};

struct audit_context {
    const struct model *model;
    const struct audit_settings *settings;
    struct findings *findings;
    const struct log_entry *entry; /* NULL once the log has ended */
    size_t player;                 /* numbered in the order of their first entries */
    const struct stake *stake;     /* of a round that could be read */
    struct leading_count id;       /* these are of such a round too */
    struct small small_stake;
    struct small small_paid;
    const struct fingerprint *server_seed; /* of its commitment, or NULL */
};

/* Of a legal round, with steps counted from 0. */
static inline unsigned context_action(const struct audit_context *context, unsigned step)
{
    const struct model *model = context->model;
    return model->form == MODEL_BOARD
               ? (unsigned)context->entry->actions.items[step] - model->actions.first_label
               : 0;
}

#endif
