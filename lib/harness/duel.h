/* The reference and one other subject, stepped together and compared. */
#ifndef LIB_HARNESS_DUEL_H
#define LIB_HARNESS_DUEL_H

#include "lib/harness/script.h"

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
    struct observation seen_before;
    struct observation exact;
    struct observation seen;
    struct problem problem; /* why it refused or broke */
};

void divergence_free(struct divergence *divergence);
void divergence_copy(struct divergence *out, const struct divergence *divergence);
/* Whether the sides now differ in state, and not only in what they show. */
bool divergence_parts(const struct divergence *divergence, const struct script *script);

/* What one history has shown so far. Start from {0}. */
struct history_faults {
    bool parted; /* no later step can be compared */
    uint64_t told;
    uint64_t told_not_finite;
};

/* After a step that diverged, a mask of the fields that are news in this history: the one that
 * parts the sides, each wrong display once, and an amount that is no number even after parting. */
uint64_t history_news(struct history_faults *history, const struct divergence *divergence,
                      const struct script *script);

/* Start from {0}. One duel may be opened and closed many times, and keeps its memory. */
struct duel {
    const struct game *game;
    const struct subject *subject;
    void *reference_session;
    void *subject_session;
    size_t steps;
    /* Each is quicker. */
    bool forgets; /* leaves `before` and `seen_before` empty */
    bool packs;   /* leaves sets packed after a step that agrees: see observation.h */
    struct divergence latest;
};

/* The duel is open only after OUTCOME_AGREED. */
enum outcome duel_open(struct duel *duel, const struct game *game, const struct subject *subject,
                       const void *rules);
/* As duel_open, through each side's `restart`. After false, call duel_open. */
bool duel_restart(struct duel *duel, const void *rules);
enum outcome duel_step(struct duel *duel, const void *command);
void duel_close(struct duel *duel);
void duel_free(struct duel *duel);

/* Opens, plays up to the first difference, and closes. `duel->latest` then describes it. */
enum outcome duel_play(struct duel *duel, const struct subject *subject,
                       const struct script *script);

#endif
