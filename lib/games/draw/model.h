/* A draw game as a round model. A setting is a mode.
 *
 *               target            state past the start    draw
 *   a table     none              the outcome + 1         the outcome + 1, and see draws.c
 *   a range     its winning rolls the target              the roll + 1
 *   a target    it, in steps      the target              the last roll with that result, + 1 */
#ifndef LIB_GAMES_DRAW_MODEL_H
#define LIB_GAMES_DRAW_MODEL_H

#include "lib/games/draw/rules_file.h"
#include "ref/draw/game.h"

struct draw_model {
    struct modes_model base;
    const struct draw_mode *modes;
    model_state *paying[DRAW_MAX_MODES]; /* of a table, ended by MODEL_LOST; listed on first use */
    double *bounds[DRAW_MAX_MODES];      /* likewise: see pattern.c */
};

static inline const struct draw_mode *draw_mode_of(const struct model_round *round)
{
    return &((const struct draw_model *)round->model->game)->modes[round->setting];
}

static inline bool draw_takes_bet(const struct draw_mode *mode)
{
    return mode->kind == DRAW_RANGE || mode->kind == DRAW_TARGET;
}

/* targets.c */
extern const struct model_targets draw_targets;
struct draw_bet draw_bet_of(const struct model_round *round);
/* How many rolls have at least this result, in a target mode. */
uint64_t draw_rolls_reaching(const struct draw_mode *mode, mpq_srcptr result);

/* draws.c */
bool draw_model_read(const struct model_round *round, model_draw *draw, const char *text,
                     struct problem *problem);
void draw_model_add(struct text *text, const struct model_round *round, model_draw draw);
bool draw_model_shows(const struct model_round *round, model_draw shown, model_draw whole);
bool draw_model_check_picks(const struct model_round *round, unsigned steps,
                            struct problem *problem);
model_state draw_model_resolve(const struct model_round *round, model_draw draw, model_state state,
                               unsigned action);
model_draw draw_model_deal(const struct model_round *round, struct model_chance *chance);
struct model_pattern draw_model_balls(const struct model_round *round, model_draw draw);

/* pattern.c */
struct model_pattern draw_model_pattern(const struct model_round *round, model_draw draw,
                                        unsigned steps);

#endif
