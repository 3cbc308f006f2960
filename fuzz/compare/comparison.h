/* Holding a build to the reference: the run, and all that its reports tell. */
#ifndef FUZZ_COMPARE_COMPARISON_H
#define FUZZ_COMPARE_COMPARISON_H

#include "fuzz/harness/finding.h"

#define MAX_AIMS 64

/* What happened on one set of rules. */
struct rules_result {
    void *rules;
    struct text name;
    struct sha256 hash;
    bool generated;
    bool refused;
    struct text refusal; /* the build's own words; may be empty */
    uint64_t steps;
    uint64_t divergences;
    struct text notes; /* a line each */
};

struct reported_finding {
    struct finding finding;
    size_t rules_index;
    uint64_t occurrences;
    struct text path; /* empty until it is saved */
};

/* Set the first group of fields, and zero the rest. */
struct comparison {
    const struct game *game;
    const struct subject *subject;
    uint64_t seed;
    bool quick;
    void (*progress)(const struct comparison *comparison); /* optional */

    struct rules_result *results;
    size_t result_count;
    size_t result_capacity;
    struct reported_finding *findings;
    size_t finding_count;
    size_t finding_capacity;
    uint64_t steps;
    uint64_t left_out[MAX_FIELDS]; /* replies that lacked each optional field */
    bool wanted[MAX_AIMS];
    uint64_t hits[MAX_AIMS];
    bool broken;
};

/* Both take over the rules. comparison_play goes on to the game's boundary rules if asked to. */
void comparison_play(struct comparison *comparison, void *rules, bool with_boundary_rules);
void comparison_replay(struct comparison *comparison, const struct script *script,
                       const char *name);
void comparison_free(struct comparison *comparison);

/* It fails on a finding, and on rules that the user chose and the build did not play. */
bool comparison_passed(const struct comparison *comparison);

/* For trial.c: plays the newest result's rules, and records what it finds. */
void trial_run(struct comparison *comparison);
/* Takes over the finding. */
void comparison_add_finding(struct comparison *comparison, struct finding *finding,
                            uint64_t occurrences);
void comparison_count_step(struct comparison *comparison, const struct divergence *latest);

#endif
