/* The last command of a finding, and the reference on both sides of it. */
#ifndef LIB_GAMES_MINES_COMPARE_EXPLAIN_SCENE_H
#define LIB_GAMES_MINES_COMPARE_EXPLAIN_SCENE_H

#include "lib/games/mines/compare/explain/explain.h"
#include "lib/games/money/causes/till.h"

struct scene {
    const struct script *script;
    const struct mines_command *command;
    const struct divergence *divergence;
    struct mines_session *session; /* its game is the state after the command */
    struct mines_ref_game before;
    bool accepted;
};

void scene_open(struct scene *scene, const struct script *script,
                const struct divergence *divergence);
void scene_close(struct scene *scene);
bool scene_ended_round(const struct scene *scene);
/* Whether the rules pay a win here, in a round or for a pay request. */
bool scene_banked(const struct scene *scene);

struct till mines_till(const struct divergence *divergence);

/* payout.c. The scene ends a round, or is an accepted pay request, and the build showed an amount. */
void scene_payout(struct paid_case *payout, const struct scene *scene);
struct tariff mines_tariff(const struct mines_ref *ref);

/* diagnose.c: the broken rule, for all but a wrong amount of money. */
struct diagnosis scene_diagnose(const struct scene *scene);

#endif
