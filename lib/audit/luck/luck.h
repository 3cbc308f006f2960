/* Whether a log's losses and draws could be luck: see docs/luck.md. It may be judged after any
 * round, as often as one likes, and the bounds hold for all those looks together. */
#ifndef LIB_AUDIT_LUCK_LUCK_H
#define LIB_AUDIT_LUCK_LUCK_H

#include "lib/audit/luck/boards.h"
#include "lib/audit/luck/census.h"
#include "lib/audit/luck/losses.h"
#include "lib/audit/luck/periods.h"
#include "lib/audit/luck/players.h"
#include "lib/audit/luck/rolls.h"
#include "lib/audit/luck/standing.h"
#include "lib/audit/luck/stretch.h"

/* The chance that an honest log gets this far. */
#define LUCK_FAILS_AT 1e-6
#define LUCK_WARNS_AT 1e-3

struct luck {
    uint8_t *showing; /* by setting: whether rounds showed their draw, or hid it */
    size_t setting_room;
    uint64_t rounds;  /* with a trial */
    uint64_t draws;   /* shown */
    bool hides_draws; /* off a board, at a setting that shows others */
    uint64_t wins;
    uint64_t turns; /* from a win to a loss, or back */
    bool last_was_won;
    double last_paid;
    uint64_t rises; /* of the payout, from one row to the next */
    uint64_t falls;
    struct losses losses;
    struct stretch stretch;
    struct periods periods;
    struct standing standing;
    struct players players;
    struct boards boards;
    struct census census;
    struct rolls rolls;
};

struct luck_verdict {
    struct luck_result results[LUCK_TESTS];
    enum luck_test order[LUCK_TESTS]; /* the strongest first */
    struct tally overall;
    bool is_selection; /* so the tests that need every round are not run */
    bool is_sorted;    /* so those that need their order are not */
    /* A house that turned this share of won rounds into losses would fail about nine such logs in
     * ten. It is 1 if even that might pass. */
    double hidden_share;
};

extern const char *const luck_test_names[LUCK_TESTS];

void luck_init(struct luck *luck);
void luck_clear(struct luck *luck);
void luck_take(struct luck *luck, const struct luck_round *round);

void luck_judge(struct luck_verdict *verdict, const struct luck *luck,
                const struct luck_log *whole);
void luck_verdict_clear(struct luck_verdict *verdict);
bool luck_result_fails(const struct luck_result *result);
bool luck_fails(const struct luck_verdict *verdict);
/* Whether the log is too short for the tests to say anything, for it or against it. */
bool luck_is_silent(const struct luck_verdict *verdict);
/* "not run", "passes", "warns" or "fails". */
const char *luck_result_word(const struct luck_result *result);
/* Whether an honest log gets such a result, from any test, with no more than this chance. */
bool luck_is_beyond(const struct luck_result *result, double chance);

#endif
