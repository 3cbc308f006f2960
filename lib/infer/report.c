#include "lib/infer/inference.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>

#define MOST_SHOWN 20

static const char *const source_nouns[] = {"wins", "figures", "answers"};
static const struct {
    const char *key;
    const char *words;
} gaps[GAP_COUNT] = {
    [GAP_NO_WIN] = {"no_win", "paid nothing"},
    [GAP_NO_STEP] = {"no_step", "took no step"},
    [GAP_IMPOSSIBLE] = {"impossible", "cannot happen on this board"},
    [GAP_NO_AMOUNT] = {"no_amount", "could not be read as amounts"},
    [GAP_OTHER_BOARD] = {"other_board", "were played on another size of board"},
    [GAP_NOT_PLAYED] = {"not_played", "were refused, or could not be afforded"},
};

/* The exceptions of one kind in one cell. */
struct group {
    uint64_t times;
    const struct evidence_case *first;
};

static uint64_t count_fits(const struct inference *inference, enum fit fit)
{
    uint64_t count = 0;
    for (size_t i = 0; i < inference->evidence->cases.count; i++)
        count += inference->fits[i] == fit ? evidence_case(inference->evidence, i)->times : 0;
    return count;
}

static void add_group(struct text *text, const struct inference *inference, struct group group)
{
    const struct evidence *evidence = inference->evidence;
    const struct evidence_case *seen = group.first;
    const struct evidence_cell *cell = evidence_cell(evidence, seen->cell);
    const struct model_noun *step = &evidence->model->words->step;
    text_add(text, "  ");
    model_say_setting(text, evidence->model, cell->setting);
    text_format(text, ", %u %s", cell->steps, cell->steps == 1 ? step->one : step->many);
    if (seen->line)
        text_format(text, ", line %" PRIu64, seen->line);
    text_add(text, ": ");
    if (evidence->source != EVIDENCE_FIGURES) {
        text_add(text, "a stake of ");
        text_add_exact(text, seen->stake);
        text_add(text, seen->is_refused ? " is refused" : " pays ");
    }
    if (!seen->is_refused)
        text_add_readable(text, seen->paid);
    mpq_t due;
    mpq_init(due);
    terms_payout(due, &inference->terms, evidence, seen);
    text_add(text, ", where these rules give ");
    text_add_readable(text, due);
    mpq_clear(due);
    if (group.times > 1) {
        text_add(text, "; and ");
        text_add_count(text, group.times - 1);
        text_add(text, " more there");
    }
    text_add(text, "\n");
}

static void add_exceptions(struct text *text, const struct inference *inference, enum fit fit,
                           const char *heading)
{
    const struct evidence *evidence = inference->evidence;
    uint64_t count = count_fits(inference, fit);
    if (count == 0)
        return;
    struct group *groups = memory_zeroed(evidence->cells.count, sizeof *groups);
    for (size_t i = evidence->cases.count; i-- > 0;) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        if (inference->fits[i] == fit)
            groups[seen->cell] = (struct group){groups[seen->cell].times + seen->times, seen};
    }
    text_format(text, "\n%s: ", heading);
    text_add_count(text, count);
    text_add(text, "\n");
    for (size_t i = 0, shown = 0; i < evidence->cells.count && shown < MOST_SHOWN; i++)
        if (groups[i].times > 0) {
            add_group(text, inference, groups[i]);
            count -= groups[i].times;
            shown++;
        }
    if (count > 0)
        text_format(text, "  and %" PRIu64 " more, which --json lists\n", count);
    free(groups);
}

void text_add_inference(struct text *text, const struct inference *inference)
{
    const struct evidence *evidence = inference->evidence;
    text_add(text, "These rules fit ");
    text_add_count(text, count_fits(inference, FIT_EXACT));
    text_add(text, " of ");
    text_add_count(text, evidence->used);
    text_format(text, " %s.", source_nouns[evidence->source]);
    if (inference->terms.pays)
        text_add(text, " No RTP fits well, so they have a pay table.");
    const char *lead = "\nNot used: ";
    for (size_t gap = 0; gap < GAP_COUNT; gap++)
        if (evidence->unused[gap] > 0) {
            text_add(text, lead);
            text_add_count(text, evidence->unused[gap]);
            text_format(text, " that %s", gaps[gap].words);
            lead = ", ";
        }
    text_add(text, *lead == ',' ? ".\n" : "\n");
    add_exceptions(text, inference, FIT_WRONG, "Exceptions");
    add_exceptions(text, inference, FIT_DRIFT, "Exceptions that floating-point drift explains");
    text_add(text, "\nWhat the data cannot tell:\n");
    struct text label = {0};
    for (size_t i = 0; i < inference->doubt_count; i++) {
        text_clear(&label);
        text_format(&label, "  %s: ", inference->doubts[i].key);
        text_add_wrapped(text, label.bytes, "    ", inference->doubts[i].words.bytes);
    }
    text_free(&label);
}

static json_object *exception_to_json(const struct inference *inference, size_t number)
{
    const struct evidence *evidence = inference->evidence;
    const struct evidence_case *seen = evidence_case(evidence, number);
    const struct evidence_cell *cell = evidence_cell(evidence, seen->cell);
    json_object *item = json_object_new_object();
    json_add_text(item, "kind",
                  seen->is_refused                       ? "refused"
                  : inference->fits[number] == FIT_DRIFT ? "drift"
                                                         : "other");
    model_json_add_setting(item, evidence->model, cell->setting);
    json_add_count(item, evidence->model->words->step.many, cell->steps);
    if (seen->line)
        json_add_count(item, "line", seen->line);
    json_add_count(item, "times", seen->times);
    json_add_amount(item, "stake", seen->stake);
    if (!seen->is_refused)
        json_add_amount(item, "paid", seen->paid);
    mpq_t due;
    mpq_init(due);
    terms_payout(due, &inference->terms, evidence, seen);
    json_add_amount(item, "expected", due);
    mpq_clear(due);
    return item;
}

void json_add_inference(json_object *root, const struct inference *inference)
{
    const struct evidence *evidence = inference->evidence;
    json_add_count(root, "used", evidence->used);
    json_add_count(root, "fitted", count_fits(inference, FIT_EXACT));
    json_object *unused = json_object_new_object();
    for (size_t gap = 0; gap < GAP_COUNT; gap++)
        json_add_count(unused, gaps[gap].key, evidence->unused[gap]);
    json_object_object_add(root, "unused", unused);
    json_object *exceptions = json_object_new_array();
    for (size_t i = 0; i < evidence->cases.count; i++)
        if (inference->fits[i] != FIT_EXACT)
            json_object_array_add(exceptions, exception_to_json(inference, i));
    json_object_object_add(root, "exceptions", exceptions);
    json_object *undecided = json_object_new_object();
    for (size_t i = 0; i < inference->doubt_count; i++)
        json_add_text(undecided, inference->doubts[i].key, inference->doubts[i].words.bytes);
    json_object_object_add(root, "undecided", undecided);
}
