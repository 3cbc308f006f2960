/* Learning a build's house rules before play. Each question is put in several forms, and a rule is
 * adopted only if all the answers follow it. Anything less regular is left to be found as a fault. */
#ifndef LIB_GAMES_MINES_COMPARE_HOUSE_HOUSE_H
#define LIB_GAMES_MINES_COMPARE_HOUSE_HOUSE_H

#include "lib/games/mines/round_script.h"
#include "lib/harness/house.h"
#include "lib/harness/plan.h"

/* The hooks of struct game: the questions, then play under the rules that they led to. */
void mines_survey_and_play(struct plan *plan, const void *rules);
void mines_survey_and_pay(struct plan *plan, const void *rules);

struct survey {
    struct plan *plan;
    struct mines_session *session; /* on the rules now in force */
    bool payouts_only;
};

/* One episode, and the build's answers to it. */
struct talk {
    struct script script;
    struct observation *answers;
};

/* Start from {0}. */
struct talks {
    struct talk *items;
    size_t count;
    size_t capacity;
};

/* talk.c. A talk is written with mines_write, then asked. It lasts until the next is begun. */
struct talk *talk_begin(struct talks *talks, const struct survey *survey);
/* Returns false, and forgets the talk, if the run has stopped. */
bool talk_ask(struct talks *talks, const struct survey *survey);
void talks_free(struct talks *talks);
bool talk_accepted(const struct talk *talk, size_t step);
/* What a step did to the build's balance. False if it did not show both ends. */
bool talk_change(mpq_ptr out, const struct talk *talk, size_t step);

/* What is held to the rules on a talk's last step. Acceptance and phase are, on every step. Other
 * faults of the build must not hide a house rule, so a question looks at no more than it needs. */
enum heed { HEED_PLAY, HEED_VALUE, HEED_MONEY };
/* The first step that these rules do not give, or the talk's length. */
size_t talk_difference(const struct talk *talk, const struct mines_rules *rules, enum heed heed);
bool talk_fits(const struct talk *talk, const struct mines_rules *rules, enum heed heed);
/* How many fit the rules in force, changed by a patch. 0 if the patch gives no valid rules. */
size_t talks_fitting(const struct talks *talks, const struct survey *survey, json_object *patch,
                     enum heed heed);

/* Reports a house rule, with the first talk that the rules in force do not give. Both release the
 * patch. The second adopts it only if every talk fits it. */
bool survey_adopt(struct survey *survey, const struct talks *talks, struct diagnosis diagnosis,
                  json_object *patch, enum heed heed);
bool survey_adopt_if_fitting(struct survey *survey, const struct talks *talks,
                             struct diagnosis diagnosis, json_object *patch, enum heed heed);

/* The questions, each in the file of its name. */
void survey_stakes(struct survey *survey);
void survey_life_cycle(struct survey *survey);
void survey_layouts(struct survey *survey);
void survey_endings(struct survey *survey);
void survey_settlement(struct survey *survey);

#endif
