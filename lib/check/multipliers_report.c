#include "lib/check/multipliers.h"
#include "lib/report/figure.h"
#include "lib/report/table.h"

#include <inttypes.h>

#define SHOWN_FAULTS 30
#define EXACT_PLACES 6

static const struct {
    const char *key;
    const char *words;
} verdicts[] = {
    [MULTIPLIER_WRONG] = {"wrong", "no rounding gives it"},
    [MULTIPLIER_TIE] = {"tie", "an exact tie, rounded the other way"},
    [MULTIPLIER_ROUNDED] = {"rounding", "rounded unlike the rest"},
    [MULTIPLIER_DRIFT] = {"drift", "floating-point drift; see --tolerance"},
    [MULTIPLIER_IMPOSSIBLE] = {"impossible", "the rules have no such play"},
};

static void add_form(struct text *text, const struct multipliers *multipliers, bool as_key)
{
    const char *settings = multipliers->model->words->table_setting.many;
    if (multipliers->form == FORM_SETTINGS_DOWN)
        text_format(text, as_key ? "grid-%s-down" : "a grid with %s down the side", settings);
    else if (multipliers->form == FORM_SETTINGS_ACROSS)
        text_format(text, as_key ? "grid-%s-across" : "a grid with %s across the top", settings);
    else if (multipliers->form == FORM_LONG)
        text_add(text, as_key ? "long" : "one a row");
    else
        text_add(text,
                 as_key ? "grid" : "a grid, whose figures are the same with its axes swapped");
}

static bool has_a_rounding(const struct multipliers *multipliers)
{
    return multipliers->printings != EVERY_PRINTING && multipliers->failed * 2 < multipliers->count;
}

static void add_expected(struct text *text, const struct multipliers *multipliers,
                         const struct multiplier *figure)
{
    mpq_t expected;
    mpq_init(expected);
    multipliers_expected(expected, multipliers, figure);
    if (mpq_sgn(figure->printed.step) == 0 || number_is_multiple(expected, figure->printed.step))
        text_add_as_printed(text, &figure->printed, expected);
    else
        text_add_exact(text, expected);
    mpq_clear(expected);
}

static void add_faults(struct text *text, const struct multipliers *multipliers)
{
    struct report_table table = {.align = "rrrrrrl"};
    const struct model_words *words = multipliers->model->words;
    size_t shown = 0;
    report_row(&table, "Line", words->table_setting.title, words->step.title, "Printed",
               "Should be", "Exact", "Cause", NULL);
    for (size_t i = 0; i < multipliers->count && shown < SHOWN_FAULTS; i++) {
        const struct multiplier *figure = &multipliers->items[i];
        if (figure->verdict == MULTIPLIER_RIGHT)
            continue;
        shown++;
        report_cell(&table, "%" PRIu64, figure->line);
        struct model_round round = multiplier_round(multipliers->model, figure);
        model_add_setting(report_next_cell(&table), round.model, round.setting);
        if (round.target)
            round.model->targets->add(report_next_cell(&table), &round);
        else
            report_cell(&table, "%u", figure->steps);
        text_add_as_printed(report_next_cell(&table), &figure->printed, figure->printed.value);
        if (figure->stated) {
            add_expected(report_next_cell(&table), multipliers, figure);
            text_add_rounded(report_next_cell(&table), figure->exact, EXACT_PLACES);
        } else {
            report_cell(&table, "-");
            report_cell(&table, "-");
        }
        report_cell(&table, "%s", verdicts[figure->verdict].words);
    }
    text_add(text, "\n");
    text_add_report_table(text, &table, "  ");
    if (multipliers->failed > shown)
        text_format(text, "  and %zu more, which --json lists\n", multipliers->failed - shown);
    report_table_free(&table);
}

static void add_rounding(struct text *text, const struct multipliers *multipliers)
{
    const char *joint = "Rounding: ";
    if (!has_a_rounding(multipliers) && multipliers->failed > 0)
        return;
    for (size_t i = 0; has_a_rounding(multipliers) && i < PRINTING_COUNT; i++) {
        if (multipliers->printings >> i & 1) {
            text_format(text, "%s%s%s", joint, printing_words[i],
                        i == PRINT_FLOOR ? " (truncated)" : "");
            joint = " or ";
        }
    }
    if (has_a_rounding(multipliers))
        text_add(text, ".\n");
    else if (multipliers->model->money->rounds_multiplier)
        text_format(text, "Rounding: %s, as the rules round their multipliers.\n",
                    multipliers->model->multiplier_mode);
    else
        text_add(text, "Rounding: none shows in these figures.\n");
}

void text_add_multipliers(struct text *text, const struct multipliers *multipliers)
{
    text_add_counted(text, multipliers->count, "multiplier");
    text_add(text, ", as ");
    add_form(text, multipliers, false);
    text_format(text, ". They cover %zu of the rules' %zu plays.\n", multipliers->covered,
                multipliers->offered);
    add_rounding(text, multipliers);
    if (multipliers->above_cap > 0) {
        text_add(text, "Warning: at the default stake, the cap keeps ");
        text_add_counted(text, multipliers->above_cap, "figure");
        text_add(text, " from being paid.\n");
    }
    if (multipliers->failed == 0) {
        text_add(text, "PASS: each figure is right at its printed precision.\n");
        return;
    }
    add_faults(text, multipliers);
    text_add(text, "\n");
    if (multipliers->fitting_rtp.length > 0)
        text_format(text, "Every figure fits an RTP of %s instead.\n",
                    multipliers->fitting_rtp.bytes);
    text_format(text, "FAIL: %zu of %zu figures do not fit the rules.\n", multipliers->failed,
                multipliers->count);
}

static void describe_fault(json_object *item, const struct multipliers *multipliers,
                           const struct multiplier *figure)
{
    struct text text = {0};
    json_add_integer(item, "line", (int64_t)figure->line);
    struct model_round round = multiplier_round(multipliers->model, figure);
    const struct model_noun *step = &round.model->words->step;
    model_json_add_setting(item, round.model, round.setting);
    model_json_add_target(item, &round);
    if (!round.target)
        json_add_integer(item, round.model->form == MODEL_ONE_DRAW ? step->one : step->many,
                         figure->steps);
    json_add_text(item, "cause", verdicts[figure->verdict].key);
    text_add_as_printed(&text, &figure->printed, figure->printed.value);
    json_add_text(item, "printed", text.bytes);
    if (figure->stated) {
        text_clear(&text);
        add_expected(&text, multipliers, figure);
        json_add_text(item, "expected", text.bytes);
        json_add_exact(item, "exact", figure->exact);
    }
    text_free(&text);
}

void json_add_multipliers(json_object *root, const struct multipliers *multipliers)
{
    struct text form = {0};
    add_form(&form, multipliers, true);
    json_add_text(root, "form", form.bytes);
    text_free(&form);
    json_add_integer(root, "figures", (int64_t)multipliers->count);
    json_add_integer(root, "failed", (int64_t)multipliers->failed);
    json_add_integer(root, "covered", (int64_t)multipliers->covered);
    json_add_integer(root, "offered", (int64_t)multipliers->offered);
    json_add_integer(root, "above_cap", (int64_t)multipliers->above_cap);
    json_object *roundings = json_add_list(root, "rounding");
    for (size_t i = 0; has_a_rounding(multipliers) && i < PRINTING_COUNT; i++)
        if (multipliers->printings >> i & 1)
            json_object_array_add(roundings, json_new_text(printing_words[i]));
    if (multipliers->fitting_rtp.length > 0)
        json_add_text(root, "fitting_rtp", multipliers->fitting_rtp.bytes);
    json_object *faults = json_add_list(root, "findings");
    for (size_t i = 0; i < multipliers->count; i++)
        if (multipliers->items[i].verdict != MULTIPLIER_RIGHT)
            describe_fault(json_add_item(faults), multipliers, &multipliers->items[i]);
}
