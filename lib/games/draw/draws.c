/* A draw as a log shows it, and as chance deals it. Where the balls of a hypergeometric draw are
 * known, its code holds them too, above the outcome. */
#include "lib/games/draw/model.h"

#include <inttypes.h>

#define OUTCOME_BITS 11
#define OUTCOME_MASK ((UINT64_C(1) << OUTCOME_BITS) - 1)
/* More balls than these do not fit in a mask, and leave only a digest. */
#define MASKED_BALLS (64 - OUTCOME_BITS)
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

static struct labelling balls_of(const struct draw_mode *mode)
{
    return (struct labelling){mode->balls, 1};
}

/* With no picks, the player has the lowest numbers. */
static model_draw code_balls(const struct model_round *round, const unsigned *balls)
{
    const struct draw_mode *mode = draw_mode_of(round);
    uint64_t hits = 0;
    uint64_t set = 0;
    for (unsigned i = 0; i < mode->drawn; i++) {
        uint64_t ball = balls[i];
        hits += !round->picks && ball + 1 < mode->outcomes;
        for (size_t pick = 0; round->picks && pick < round->picks->count; pick++)
            hits += round->picks->items[pick] == balls[i] + 1;
        uint64_t mixed = (ball + 1) * GOLDEN_RATIO;
        set += mode->balls <= MASKED_BALLS ? UINT64_C(1) << ball : mixed * (mixed >> 32);
    }
    return set << OUTCOME_BITS | (hits + 1);
}

static bool read_outcome(const struct model_round *round, model_draw *draw, const char *text,
                         struct problem *problem)
{
    const struct draw_mode *mode = draw_mode_of(round);
    struct labels labels;
    if (!labels_read(&labels, text, problem))
        return problem_set(problem, "\"%.40s\" is not the number of an outcome", text);
    bool has_balls = mode->kind == DRAW_HYPERGEOMETRIC &&
                     (labels.count > 1 || (mode->drawn == 1 && round->picks));
    if (has_balls) {
        unsigned balls[LABELS_KEPT];
        if (!labels_check(&labels, mode->drawn, balls_of(mode), false, problem))
            return false;
        for (size_t i = 0; i < labels.count; i++)
            balls[i] = (unsigned)labels.items[i] - 1;
        *draw = round->picks ? code_balls(round, balls) : 0;
        return true;
    }
    if (!labels_check(&labels, 1, (struct labelling){mode->outcomes, 0}, false, problem))
        return false;
    *draw = (model_draw)labels.items[0] + 1;
    return draw_ref_can_draw(mode, draw_bet_of(round), *draw - 1) ||
           problem_set(problem, "outcome %" PRIu64 " has no chance", *draw - 1);
}

/* Gives 0 for a result that no roll has. */
static model_draw code_result(const struct draw_mode *mode, mpq_srcptr result)
{
    mpq_t other;
    mpq_init(other);
    amount_to_mpq(other, &mode->step);
    mpq_div(other, result, other);
    model_draw draw = mode->kind == DRAW_RANGE ? mpz_get_ui(mpq_numref(other)) + 1
                                               : draw_rolls_reaching(mode, result);
    bool is_roll = draw >= 1 && draw <= mode->rolls;
    if (is_roll)
        draw_ref_result(mode, other, draw - 1);
    is_roll = is_roll && mpq_equal(other, result);
    mpq_clear(other);
    return is_roll ? draw : 0;
}

bool draw_model_read(const struct model_round *round, model_draw *draw, const char *text,
                     struct problem *problem)
{
    const struct draw_mode *mode = draw_mode_of(round);
    if (!draw_takes_bet(mode))
        return read_outcome(round, draw, text, problem);
    mpq_t result;
    mpq_init(result);
    bool is_read = number_read_typed(result, NULL, text, MARK_UNKNOWN, problem) &&
                   ((*draw = code_result(mode, result)) != 0 ||
                    problem_set(problem, "no roll has the result %.40s", text));
    mpq_clear(result);
    return is_read;
}

void draw_model_add(struct text *text, const struct model_round *round, model_draw draw)
{
    const struct draw_mode *mode = draw_mode_of(round);
    if (draw_takes_bet(mode)) {
        mpq_t result;
        mpq_init(result);
        draw_ref_result(mode, result, draw - 1);
        text_add_exact(text, result);
        mpq_clear(result);
    } else if (draw > OUTCOME_MASK && mode->balls <= MASKED_BALLS) {
        text_add_cell_labels(text, draw >> OUTCOME_BITS, balls_of(mode));
    } else {
        text_format(text, draw > OUTCOME_MASK ? "a set of balls that hits %" PRIu64 : "%" PRIu64,
                    (draw & OUTCOME_MASK) - 1);
    }
}

/* A log may give the hits without the balls. */
bool draw_model_shows(const struct model_round *round, model_draw shown, model_draw whole)
{
    return draw_mode_of(round)->kind == DRAW_HYPERGEOMETRIC && shown == (whole & OUTCOME_MASK);
}

struct model_pattern draw_model_balls(const struct model_round *round, model_draw draw)
{
    const struct draw_mode *mode = draw_mode_of(round);
    if (draw <= OUTCOME_MASK || mode->balls > MASKED_BALLS || !round->picks)
        return (struct model_pattern){0};
    struct model_pattern balls = {balls_of(mode), .drawn = draw >> OUTCOME_BITS};
    labels_to_mask(&balls.played, round->picks, balls.places);
    return balls;
}

bool draw_model_check_picks(const struct model_round *round, unsigned steps,
                            struct problem *problem)
{
    (void)steps;
    const struct draw_mode *mode = draw_mode_of(round);
    return mode->kind != DRAW_HYPERGEOMETRIC ||
           labels_check(round->picks, mode->outcomes - 1, balls_of(mode), false, problem);
}

model_state draw_model_resolve(const struct model_round *round, model_draw draw, model_state state,
                               unsigned action)
{
    (void)state, (void)action;
    const struct draw_mode *mode = draw_mode_of(round);
    if (draw_takes_bet(mode))
        return draw_ref_outcome(mode, draw_bet_of(round), draw - 1) == DRAW_WINS ? round->target
                                                                                 : MODEL_LOST;
    const uint64_t *pay = mode->pays[(draw & OUTCOME_MASK) - 1].num;
    return mpn_zero_p(pay, AMOUNT_WORDS) ? MODEL_LOST : draw & OUTCOME_MASK;
}

static model_draw deal_weighted(const struct draw_mode *mode, struct model_chance *chance)
{
    uint64_t total = 0;
    for (unsigned i = 0; i < mode->outcomes; i++)
        if (__builtin_add_overflow(total, mode->weights[i], &total))
            return 0;
    unsigned outcome = 0;
    for (uint64_t place = chance->below(chance, total); place >= mode->weights[outcome];)
        place -= mode->weights[outcome++];
    return outcome + 1;
}

static model_draw deal_roll(const struct draw_mode *mode, struct model_chance *chance)
{
    uint64_t roll = chance->below(chance, mode->rolls);
    if (mode->kind == DRAW_RANGE || !chance->is_real)
        return roll + 1;
    mpq_t result;
    mpq_init(result);
    draw_ref_result(mode, result, roll);
    model_draw draw = code_result(mode, result);
    mpq_clear(result);
    return draw;
}

model_draw draw_model_deal(const struct model_round *round, struct model_chance *chance)
{
    const struct draw_mode *mode = draw_mode_of(round);
    if (draw_takes_bet(mode))
        return deal_roll(mode, chance);
    if (mode->kind == DRAW_WEIGHTED)
        return deal_weighted(mode, chance);
    if (mode->kind == DRAW_HYPERGEOMETRIC) {
        unsigned balls[DRAW_MAX_OUTCOMES];
        chance->subset(chance, balls, mode->drawn, mode->balls);
        return round->picks || !chance->is_real ? code_balls(round, balls) : 0;
    }
    model_draw draw = 1;
    for (unsigned row = 1; row < mode->outcomes; row++)
        draw += model_happens(chance, &mode->right);
    return draw;
}
