/* Holding a build to the reference: the run, and all that its reports tell. */
#ifndef LIB_HARNESS_COMPARE_COMPARISON_H
#define LIB_HARNESS_COMPARE_COMPARISON_H

#include "lib/harness/compare/budget.h"
#include "lib/harness/finding.h"

#define MAX_EVENTS 64

/* What happened on one set of rules. */
struct rules_result {
    void *rules; /* as they were stated */
    struct text name;
    struct sha256 hash;
    bool generated;
    bool refused;
    bool cut_short;
    struct text refusal; /* the build's own words; may be empty */
    uint64_t steps;
    uint64_t divergences;
    struct text notes; /* a line each */
    struct text gaps;
    json_object *house_rules; /* the keys that the reference adopted, or NULL */
    void **adopted;           /* the rules after each adoption, which findings borrow */
    size_t adopted_count;
    size_t adopted_capacity;
};

struct reported_finding {
    struct finding finding;
    size_t rules_index;
    uint64_t occurrences;
    bool undercounted;   /* so many steps differed that only some were diagnosed */
    struct reach *reach; /* on its own rules; NULL unless it is about payouts */
    struct text path;    /* empty until it is saved */
};

/* Payouts that were compared. One that is neither low nor high may still be no number. */
struct payout_tally {
    uint64_t compared;
    uint64_t low;
    uint64_t high;
};

struct payout_table {
    struct payout_tally total;
    struct payout_tally cells[PAY_CELL_LIMIT][PAY_CELL_LIMIT]; /* by hazards, then picks */
};

/* Set the first group of fields, and zero the rest. */
struct comparison {
    const struct game *game;
    const struct subject *subject;
    uint64_t seed;
    bool quick;
    bool payouts_only;
    bool typed; /* the build is behind adapter.h */
    struct budget budget;
    void (*progress)(const struct comparison *comparison); /* optional */

    struct rules_result *results;
    size_t result_count;
    size_t result_capacity;
    size_t rules_left_out;             /* generated rules that the run ended before */
    struct reported_finding *findings; /* in the order of harm, once the run is over */
    size_t finding_count;
    size_t finding_capacity;
    struct payout_table *payouts; /* on the first rules; NULL if there were none */
    uint64_t steps;
    uint64_t steps_unjudged;        /* answered after their history had already differed */
    uint64_t left_out[MAX_FIELDS];  /* replies that lacked each optional field */
    struct slack slack[MAX_FIELDS]; /* what the rules allowed each amount to be off by */
    bool wanted[MAX_EVENTS];
    uint64_t hits[MAX_EVENTS];
    bool broken;
    bool shrinking;
};

enum verdict { VERDICT_PASS, VERDICT_FAIL, VERDICT_INTERRUPTED };

/* Takes over the rules, and goes on to the game's boundary rules if asked to. */
void comparison_play(struct comparison *comparison, void *rules, bool with_boundary_rules);
/* Takes over the stored finding's rules. */
void comparison_replay(struct comparison *comparison, const struct stored_finding *stored,
                       const char *name);
void comparison_free(struct comparison *comparison);

/* It fails on a finding, on rules that the user chose and the build did not play, and when nothing
 * was compared. An interrupted run never passes. */
enum verdict comparison_verdict(const struct comparison *comparison);

/* For the rest of this folder. */
struct rules_result *comparison_add_result(struct comparison *comparison, void *rules);
/* The rules changed by a patch, which the result then owns. NULL if they would not be valid. */
const void *result_patch_rules(struct rules_result *result, const struct game *game,
                               const void *rules, json_object *patch);
/* Takes over the finding and its reach. */
void comparison_add_finding(struct comparison *comparison, const struct reported_finding *reported);
/* The finding that stands for this fault, or NULL. */
struct reported_finding *comparison_find(const struct comparison *comparison,
                                         const struct finding *finding);
void comparison_count_step(struct comparison *comparison, struct rules_result *result,
                           const struct divergence *latest);
/* Below 0 when the first does more harm. */
int harm_order(const struct reported_finding *a, const struct reported_finding *b);
void reported_finding_free(struct reported_finding *reported);
/* Plays one set of rules, and records what it finds. */
void trial_run(struct comparison *comparison, size_t rules_index, bool quick, bool budgeted);

#endif
