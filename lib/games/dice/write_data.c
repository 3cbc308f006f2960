/* The answer for a program: docs/dice.md lists the fields. */
#include "lib/games/dice/answer.h"
#include "lib/report/figure.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char *const question_keys[ANSWER_QUESTIONS] = {"exactly", "at_least", "at_most"};

void answer_write_csv(FILE *out, const struct answer *answer)
{
    struct answer_row row = {0};
    struct text line = {0};
    fputs("total,exactly,at_least,at_most,ways,exact\n", out);
    while (answer_next_row(&row, answer)) {
        text_clear(&line);
        for (size_t question = 0; question < ANSWER_QUESTIONS; question++) {
            text_add(&line, ",");
            text_add_dice_decimal(&line, row.ways[question], answer->figures.ways);
        }
        gmp_fprintf(out, "%" PRId64 "%s,%Zd,%s\n", row.total, line.bytes, row.ways[DICE_EXACTLY],
                    answer->roll.method == DICE_EXACT ? "true" : "false");
    }
    text_free(&line);
}

/* KEY is the fraction, or null if that is too long. */
static void add_chance(json_object *root, const char *name, const char *ending, mpq_srcptr chance,
                       bool is_fraction)
{
    struct text key = {0};
    struct text digits = {0};
    text_format(&key, "%s%s", name, ending);
    json_object_object_add(root, key.bytes, is_fraction ? json_new_fraction(chance) : NULL);
    text_add(&key, "_decimal");
    text_add_dice_decimal(&digits, mpq_numref(chance), mpq_denref(chance));
    json_object_object_add(root, key.bytes,
                           json_object_new_double_s(mpq_get_d(chance), digits.bytes));
    text_free(&key);
    text_free(&digits);
}

static void add_throw(json_object *object, const struct answer *answer)
{
    struct text seed = {0};
    text_format(&seed, "%" PRIu64, answer->request.seed);
    json_add_integer(object, "total", answer->thrown.total);
    json_add_text(object, "seed", seed.bytes);
    json_object *dice = json_add_list(object, "dice");
    for (uint64_t i = 0; i < answer->thrown.dice && i < DICE_MAX_SHOWN; i++) {
        json_object *die = json_add_item(dice);
        json_add_integer(die, "value", answer->thrown.shown[i].value);
        json_add_flag(die, "kept", answer->thrown.shown[i].kept);
    }
    text_free(&seed);
}

static json_object *describe(const struct answer *answer)
{
    const struct dice_figures *figures = &answer->figures;
    json_object *root = json_object_new_object();
    json_add_text(root, "expression", answer->request.text);
    json_add_flag(root, "exact", answer->roll.method == DICE_EXACT);
    if (answer->roll.method == DICE_SIMULATED)
        json_add_integer(root, "simulated_rolls", DICE_SIMULATED_ROLLS);
    json_add_integer(root, "min", answer->range.low);
    json_add_integer(root, "max", answer->range.high);
    json_add_exact(root, "mean", figures->mean);
    json_add_exact(root, "variance", figures->variance);
    json_add_real(root, "std_dev", sqrt(mpq_get_d(figures->variance)));
    json_object *modes = json_add_list(root, "modes");
    for (size_t i = 0; i < figures->mode_count; i++)
        json_object_array_add(
            modes, json_object_new_int64(dice_table_total(&answer->table, figures->modes[i])));
    if (answer->roll.explodes) {
        json_add_integer(root, "depth", answer->roll.depth);
        add_chance(root, "beyond_depth", "", answer->beyond.over_tries, answer->beyond.is_fraction);
    }
    for (size_t question = 0; question < ANSWER_QUESTIONS; question++) {
        const struct answer_chance *chance = &answer->chances[question];
        if (answer->request.asks[question])
            add_chance(root, question_keys[question], "", chance->once, true);
        if (answer->request.asks[question] && answer->request.tries > 1)
            add_chance(root, question_keys[question], "_in_tries", chance->over_tries,
                       chance->is_fraction);
    }
    if (answer->request.tries > 1)
        json_add_integer(root, "tries", answer->request.tries);
    if (answer->request.throws)
        add_throw(json_add_object(root, "roll"), answer);
    return root;
}

static void write_rows(FILE *out, const struct answer *answer)
{
    struct answer_row row = {0};
    mpq_t chance;
    mpq_init(chance);
    fputs(",\n  \"table\": [", out);
    for (const char *joint = ""; answer_next_row(&row, answer); joint = ",") {
        fprintf(out, "%s\n    {\"total\": %" PRId64, joint, row.total);
        for (size_t question = 0; question < ANSWER_QUESTIONS; question++) {
            mpq_set_num(chance, row.ways[question]);
            mpq_set_den(chance, answer->figures.ways);
            mpq_canonicalize(chance);
            gmp_fprintf(out, ", \"%s\": \"%Qd\"", question_keys[question], chance);
        }
        fputs("}", out);
    }
    fputs("\n  ]", out);
    mpq_clear(chance);
}

void answer_write_json(FILE *out, const struct answer *answer)
{
    json_object *root = describe(answer);
    struct text text = {0};
    text_add_document(&text, root, true);
    /* The table goes before the closing brace, which is on a line of its own. */
    fwrite(text.bytes, 1, (size_t)(strrchr(text.bytes, '}') - text.bytes) - 1, out);
    if (answer->request.table)
        write_rows(out, answer);
    fputs("\n}\n", out);
    text_free(&text);
    json_object_put(root);
}
