/* The play of one set of rules. trial.c plays it, interview.c asks for house rules before it, and
 * suspects.c turns its differences into findings. */
#ifndef LIB_HARNESS_COMPARE_TRIAL_H
#define LIB_HARNESS_COMPARE_TRIAL_H

#include "lib/harness/compare/relay.h"
#include "lib/harness/compare/suspects.h"
#include "lib/harness/compare/tape.h"
#include "lib/harness/plan.h"

/* What a command counts for, once its answer has been compared. */
struct mark {
    size_t command;
    uint64_t *counter; /* NULL for a payout */
    struct pay_cell cell;
};

struct episode {
    size_t end;
    bool withdrawn;
};

struct trial {
    struct comparison *comparison;
    struct rules_result *result;
    size_t rules_index;
    struct relay relay;
    struct duel duel;
    struct suspects suspects;
    struct text notes;
    struct text gaps;

    /* It begins with earlier play, as history. Its rules are those now in force. */
    struct script batch;
    size_t played;
    size_t announced;
    size_t window; /* how many commands the build is sent ahead */
    double window_opened;
    struct episode *episodes;
    size_t episode_count;
    size_t episode_capacity;
    bool withdrawn; /* the episode in hand */
    struct mark *marks;
    size_t mark_count;
    size_t mark_capacity;

    struct tape tape; /* answers to questions, not yet compared */
    bool asked;
    json_object *house_rules;
};

#endif
