/* A script on which a build fails: shrunk, explained, and stored for `assay replay`. */
#ifndef FUZZ_HARNESS_FINDING_H
#define FUZZ_HARNESS_FINDING_H

#include "fuzz/harness/duel.h"

#define FINDING_FORMAT 1

struct finding {
    struct script script; /* ends with the failing command; empty if the load failed */
    enum outcome outcome; /* OUTCOME_DIVERGED or OUTCOME_BROKEN */
    struct divergence divergence;
    struct diagnosis diagnosis;
    uint64_t seed;
    bool repeats; /* it failed again from a fresh load */
};

/* Records the failure that `duel` has just had on the last command of `script`. */
void finding_init(struct finding *finding, const struct script *script, const struct duel *duel,
                  enum outcome outcome);
void finding_free(struct finding *finding);

/* Plays the script from a fresh load. Fills `finding` if it diverges or breaks; after
 * OUTCOME_REFUSED, only its problem. Either way the finding may then be freed. */
enum outcome finding_check(struct finding *finding, const struct subject *subject,
                           const struct script *script);
/* Replaces the script by the shortest found on which the subject fails in the same kind of way. */
void finding_shrink(struct finding *finding, const struct subject *subject);

json_object *finding_to_json(const struct finding *finding);
/* The steps, both values, the rule and the cause, for a terminal. */
void text_add_finding(struct text *text, const struct finding *finding);
/* Writes FOLDER/GAME-KIND-HASH.json, and appends that path to `path`. */
bool finding_save(struct text *path, const struct finding *finding, const char *folder,
                  struct problem *problem);

/* Reads a stored finding's rules and commands. Release both with stored_script_free. */
bool stored_script_read(struct script *script, json_object *root, struct problem *problem);
void stored_script_free(struct script *script);

#endif
