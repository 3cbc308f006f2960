#include "lib/games/draw/rules_file.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>

#define EXAMPLE                                                                                    \
    "{\"name\": \"low\", \"draw\": {\"kind\": \"binomial\", \"rows\": 2}, \"pays\": [1.5, 0.48, "  \
    "1.5]}"
#define MOST_ROWS (DRAW_MAX_OUTCOMES - 1)
#define DEFAULT_TOP_TARGET 1000000

_Static_assert(DRAW_MAX_NAME == MODES_NAME_SIZE && DRAW_MAX_MODES == MODES_MAX &&
                   offsetof(struct draw_mode, name) == 0,
               "a draw game fits the frame");

const char draw_default_rules[] = {
#include "generated/plinko.json.inc"
    '\0'};

static bool read_binomial(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    uint64_t rows = 0;
    struct amount one = amount_from_ratio(1, 1);
    mode->right = amount_from_ratio(1, 2);
    if (!modes_read_count(&rows, draw, "rows", 1, MOST_ROWS, "16", problem) ||
        !modes_read_amount(&mode->right, draw, "right", NULL, problem))
        return false;
    mode->outcomes = (unsigned)rows + 1;
    return amount_compare(&mode->right, &one) < 0 ||
           problem_set(problem, "right: is a chance; give one above 0 and below 1");
}

static bool read_hypergeometric(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    uint64_t balls = 0;
    uint64_t drawn = 0;
    uint64_t picks = 0;
    bool is_read = modes_read_count(&balls, draw, "balls", 1, MOST_ROWS, "40", problem) &&
                   modes_read_count(&drawn, draw, "drawn", 1, balls, "10", problem) &&
                   modes_read_count(&picks, draw, "picks", 1, balls, "5", problem);
    mode->balls = (unsigned)balls;
    mode->drawn = (unsigned)drawn;
    mode->outcomes = (unsigned)picks + 1;
    return is_read;
}

/* False unless it is a whole number that fits. */
static bool count_of(uint64_t *count, mpq_srcptr number)
{
    *count = mpz_get_ui(mpq_numref(number));
    return number_is_whole(number) && mpz_fits_ulong_p(mpq_numref(number));
}

static bool read_weight(uint64_t *weight, json_object *value, struct problem *problem)
{
    mpq_t number;
    mpq_init(number);
    bool is_read = json_read_typed(number, value, problem) &&
                   (count_of(weight, number) ||
                    problem_set(problem, "%.40s is not allowed; give a whole number, 0 to 2^64 - 1",
                                json_object_get_string(value)));
    mpq_clear(number);
    return is_read;
}

static bool read_weighted(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    json_object *list = json_member(draw, "weights");
    size_t count = json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
    if (count == 0 || count > DRAW_MAX_OUTCOMES)
        return problem_set(problem, "weights: give a list of 1 to %d, such as [5, 4, 1]",
                           DRAW_MAX_OUTCOMES);
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        if (!read_weight(&mode->weights[i], json_object_array_get_idx(list, i), problem))
            return problem_at(problem, "weights: entry %zu", i + 1);
        any |= mode->weights[i] > 0;
    }
    mode->outcomes = (unsigned)count;
    return any || problem_set(problem, "weights: they sum to zero; give one above 0");
}

static bool read_rolls(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    mode->outcomes = DRAW_WINS + 1;
    mode->step = amount_from_ratio(1, 100);
    return modes_read_count(&mode->rolls, draw, "rolls", 2, DRAW_MAX_ROLLS, "10000", problem) &&
           modes_read_amount(&mode->step, draw, "step", NULL, problem);
}

static bool read_range(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    if (!read_rolls(mode, draw, problem))
        return false;
    json_object *middle = json_member(draw, "middle");
    if (middle && !json_object_is_type(middle, json_type_boolean))
        return problem_set(problem, "middle: found %s; give true or false", json_describe(middle));
    mode->ends_only = middle && !json_object_get_boolean(middle);
    mode->least = 1;
    if (!modes_read_count(&mode->least, draw, "min", 1, mode->rolls, NULL, problem))
        return false;
    mode->most = mode->least < mode->rolls ? mode->rolls - 1 : mode->rolls;
    return modes_read_count(&mode->most, draw, "max", mode->least, mode->rolls, NULL, problem);
}

/* Counts the target under `key` in steps. If there is none, it takes the steps in `usual`. */
static bool read_limit(uint64_t *steps, const struct draw_mode *mode, json_object *draw,
                       const char *key, uint64_t usual, struct problem *problem)
{
    struct amount limit = amount_from_ratio(usual, 1);
    if (!modes_read_amount(&limit, draw, key, NULL, problem))
        return false;
    mpq_t number;
    mpq_t step;
    mpq_inits(number, step, NULL);
    amount_to_mpq(number, &limit);
    amount_to_mpq(step, &mode->step);
    bool is_given = json_member(draw, key) != NULL;
    bool is_above_one = mpq_cmp_ui(number, 1, 1) > 0;
    mpq_div(number, number, step);
    if (!is_given) {
        mpz_fdiv_q(mpq_numref(number), mpq_numref(number), mpq_denref(number));
        mpz_add_ui(mpq_numref(number), mpq_numref(number), !is_above_one);
        mpz_set_ui(mpq_denref(number), 1);
    }
    bool fits = count_of(steps, number) && *steps <= DRAW_MAX_ROLLS && (is_above_one || !is_given);
    mpq_clears(number, step, NULL);
    return fits || problem_set(problem,
                               "%s: give a target above 1 that is a whole number of steps, and at "
                               "most 2^53 of them",
                               key);
}

static bool read_target(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    return read_rolls(mode, draw, problem) &&
           read_limit(&mode->least, mode, draw, "min", 1, problem) &&
           read_limit(&mode->most, mode, draw, "max", DEFAULT_TOP_TARGET, problem) &&
           (mode->least <= mode->most || problem_set(problem, "max: is below \"min\"; raise it"));
}

static const char *const kind_words[] = {"binomial", "hypergeometric", "weighted",
                                         "range",    "target",         NULL};
static const struct kind {
    bool (*read)(struct draw_mode *mode, json_object *draw, struct problem *problem);
    const char *draw_keys[7];
    const char *mode_keys[5];
    const char *outcome; /* NULL where there is no pay table */
} kinds[] = {
    {read_binomial, {"kind", "rows", "right"}, {"name", "draw", "pays"}, "slot (rows + 1)"},
    {read_hypergeometric,
     {"kind", "balls", "drawn", "picks"},
     {"name", "draw", "pays"},
     "number of hits from 0 (picks + 1)"},
    {read_weighted, {"kind", "weights"}, {"name", "draw", "pays"}, "weight"},
    {read_range,
     {"kind", "rolls", "step", "min", "max", "middle"},
     {"name", "draw", "rtp", "out_of"},
     NULL},
    {read_target,
     {"kind", "rolls", "step", "min", "max"},
     {"name", "draw", "rtp", "win_share"},
     NULL},
};

static bool read_draw(struct draw_mode *mode, json_object *draw, struct problem *problem)
{
    unsigned kind;
    if (!json_member(draw, "kind"))
        return problem_set(problem, "give an object with a \"kind\": binomial, hypergeometric, "
                                    "weighted, range or target");
    if (!json_read_word(&kind, json_member(draw, "kind"), kind_words, problem))
        return problem_at(problem, "kind");
    mode->kind = (enum draw_kind)kind;
    return json_check_keys(draw, kinds[kind].draw_keys, problem) &&
           kinds[kind].read(mode, draw, problem);
}

static bool read_mode(void *out, json_object *object, struct problem *problem)
{
    struct draw_mode *mode = out;
    if (!read_draw(mode, json_member(object, "draw"), problem))
        return problem_at(problem, "draw");
    const struct kind *kind = &kinds[mode->kind];
    if (!json_check_keys(object, kind->mode_keys, problem))
        return false;
    if (kind->outcome)
        return modes_read_list(mode->pays, object, "pays", mode->outcomes, kind->outcome,
                               ANY_AMOUNT, problem);
    if (mode->kind == DRAW_RANGE)
        mode->out_of = mode->rolls;
    else
        mode->win_share = amount_from_ratio(1, 1);
    return modes_read_amount(&mode->rtp, object, "rtp", "\"0.99\"", problem) &&
           modes_read_count(&mode->out_of, object, "out_of", 1, DRAW_MAX_ROLLS, NULL, problem) &&
           modes_read_amount(&mode->win_share, object, "win_share", NULL, problem);
}

void draw_add_steps(struct text *text, const struct draw_mode *mode, uint64_t steps)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, &mode->step);
    mpz_mul_ui(mpq_numref(number), mpq_numref(number), steps);
    mpq_canonicalize(number);
    text_add_exact(text, number);
    mpq_clear(number);
}

static void write_rolls(struct text *out, const struct draw_mode *mode)
{
    text_format(out, ",\"rolls\":%" PRIu64, mode->rolls);
    text_add_quoted_member(out, "step", &mode->step);
    if (mode->kind == DRAW_RANGE) {
        text_format(out, ",\"middle\":%s", mode->ends_only ? "false" : "true");
        text_format(out, ",\"min\":%" PRIu64 ",\"max\":%" PRIu64 "},\"out_of\":%" PRIu64,
                    mode->least, mode->most, mode->out_of);
    } else {
        text_add(out, ",\"min\":\"");
        draw_add_steps(out, mode, mode->least);
        text_add(out, "\",\"max\":\"");
        draw_add_steps(out, mode, mode->most);
        text_add(out, "\"}");
        text_add_quoted_member(out, "win_share", &mode->win_share);
    }
    text_add_quoted_member(out, "rtp", &mode->rtp);
}

static void write_mode(struct text *out, const void *written)
{
    const struct draw_mode *mode = written;
    text_format(out, ",\"draw\":{\"kind\":\"%s\"", kind_words[mode->kind]);
    if (mode->kind == DRAW_BINOMIAL) {
        text_format(out, ",\"rows\":%u", mode->outcomes - 1);
        text_add_quoted_member(out, "right", &mode->right);
    } else if (mode->kind == DRAW_HYPERGEOMETRIC) {
        text_format(out, ",\"balls\":%u,\"drawn\":%u,\"picks\":%u", mode->balls, mode->drawn,
                    mode->outcomes - 1);
    } else if (mode->kind == DRAW_WEIGHTED) {
        text_add(out, ",\"weights\":");
        for (unsigned i = 0; i < mode->outcomes; i++) {
            struct amount weight = amount_from_ratio(mode->weights[i], 1);
            text_add(out, i ? "," : "[");
            text_add_json_amount(out, &weight);
        }
        text_add(out, "]");
    } else {
        write_rolls(out, mode);
        return;
    }
    text_add(out, "}");
    modes_write_list(out, "pays", mode->pays, mode->outcomes);
}

const struct modes_family draw_family = {"draw", EXAMPLE, sizeof(struct draw_mode), read_mode,
                                         write_mode};

void *draw_rules_read(json_object *root, struct problem *problem)
{
    struct draw_rules *rules = memory_zeroed(1, sizeof *rules);
    rules->modes =
        modes_read(&draw_family, rules->name, &rules->money, &rules->mode_count, root, problem);
    if (rules->modes)
        return rules;
    free(rules);
    return NULL;
}

json_object *draw_rules_write(const void *rules)
{
    const struct draw_rules *own = rules;
    return modes_write(&draw_family, own->name, &own->money, own->modes, own->mode_count);
}

void draw_rules_free(void *rules)
{
    if (rules)
        free(((struct draw_rules *)rules)->modes);
    free(rules);
}
