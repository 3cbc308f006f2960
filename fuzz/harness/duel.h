/* The reference and one other subject, stepped together and compared. */
#ifndef FUZZ_HARNESS_DUEL_H
#define FUZZ_HARNESS_DUEL_H

#include "fuzz/harness/script.h"

enum outcome {
    OUTCOME_AGREED,
    OUTCOME_DIVERGED,
    OUTCOME_REFUSED, /* the subject, or the reference, cannot play the rules */
    OUTCOME_BROKEN,
};

/* The latest step of a duel. Start from {0}. */
struct divergence {
    size_t step;
    size_t field;              /* the first that differs, when one does */
    struct observation before; /* the reference, one step earlier; empty at step 0 */
    struct observation exact;
    struct observation seen;
    struct problem problem; /* why it refused or broke */
};

void divergence_free(struct divergence *divergence);

/* Start from {0}. One duel may be opened and closed many times, and keeps its memory. */
struct duel {
    const struct game *game;
    const struct subject *subject;
    void *reference_session;
    void *subject_session;
    size_t steps;
    struct divergence latest;
};

/* The duel is open only after OUTCOME_AGREED. */
enum outcome duel_open(struct duel *duel, const struct game *game, const struct subject *subject,
                       const void *rules);
enum outcome duel_step(struct duel *duel, const void *command);
void duel_close(struct duel *duel);
void duel_free(struct duel *duel);

/* Opens, plays up to the first difference, and closes. `duel->latest` then describes it. */
enum outcome duel_play(struct duel *duel, const struct subject *subject,
                       const struct script *script);

#endif
