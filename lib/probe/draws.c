/* The draw that a round showed, against the way that the round went. */
#include "lib/probe/run.h"

#include <string.h>

static bool is_flag(const char *word, size_t length, bool *is_set)
{
    *is_set = (length == 1 && *word == '1') || (length == 4 && strncmp(word, "true", length) == 0);
    return *is_set || (length == 1 && *word == '0') ||
           (length == 5 && strncmp(word, "false", length) == 0);
}

/* A flag for each cell, in one list or in rows. No list of hazards is as long as the board. */
static bool read_grid(model_draw *draw, const char *text, struct labelling board)
{
    static const char parting[] = " ,[]";
    unsigned cells = 0;
    *draw = 0;
    for (size_t length; *(text += strspn(text, parting)); text += length, cells++) {
        bool is_set;
        length = strcspn(text, parting);
        if (cells == board.count || !is_flag(text, length, &is_set))
            return false;
        *draw |= (uint64_t)is_set << cells;
    }
    return cells == board.count;
}

static void report_impossible(struct probe *probe, const struct recipe *recipe,
                              enum severity severity)
{
    const struct diagnosis impossible = {"impossible-draw", probe->model->log_words->rules.support,
                                         "The server shows a draw that the rules cannot make. See "
                                         "how many hazards it has, and whether "
                                         "the rules number the cells as the server does."};
    fault_add(probe, recipe, impossible, severity);
}

static bool read_board(struct probe *probe, const struct recipe *recipe, model_draw *draw,
                       const char *text)
{
    const struct model *model = probe->model;
    struct labels labels;
    struct problem ignored;
    bool is_whole = read_grid(draw, text, model->actions);
    if (!is_whole && !labels_read(&labels, text, &ignored)) {
        probe->diary.unread_draws++;
        return false;
    }
    is_whole = is_whole || labels_to_mask(draw, &labels, model->actions) == labels.count;
    uint64_t size = (uint64_t)__builtin_popcountll(*draw);
    if (is_whole && size == model->draw_size(recipe->setting) &&
        model->can_draw(model, recipe->setting, *draw))
        return true;
    report_impossible(probe, recipe,
                      !is_whole || size == model->draw_size(recipe->setting) ? SEVERITY_DISPLAY
                      : size > model->draw_size(recipe->setting)             ? SEVERITY_UNDERPAYS
                                                                             : SEVERITY_OVERPAYS);
    return false;
}

static void report_step(struct probe *probe, const struct recipe *recipe, bool was_lost)
{
    const char *rule = probe->model->log_words->rules.loss;
    const struct diagnosis lost = {
        "safe-cell-lost", rule,
        "The round was lost on a step that was safe, by the draw that the "
        "server shows or by the rules."};
    const struct diagnosis spared = {
        "hazard-survived", rule,
        "The round went on past a hazard of the draw that the server shows."};
    fault_add(probe, recipe, was_lost ? lost : spared,
              was_lost ? SEVERITY_UNDERPAYS : SEVERITY_OVERPAYS);
}

static bool follows_draw(struct probe *probe, const struct recipe *recipe,
                         const struct course *course, model_draw draw)
{
    const struct model *model = probe->model;
    const struct seat_round *round = &probe->seat->round;
    model_state state = MODEL_START;
    for (unsigned i = 0; i < round->steps + (round->ending == SEAT_LOST); i++) {
        unsigned action = model->form == MODEL_BOARD
                              ? (unsigned)round->picks.items[i] - model->actions.first_label
                              : 0;
        state = model->resolve(&course->round, draw, state, action);
        if ((state == MODEL_LOST) != (i == round->steps)) {
            report_step(probe, recipe, i == round->steps);
            return false;
        }
    }
    return true;
}

static void judge_certain_step(struct probe *probe, const struct recipe *recipe,
                               const struct course *course)
{
    const struct seat_round *round = &probe->seat->round;
    if (round->ending != SEAT_LOST)
        return;
    mpq_t before;
    mpq_t after;
    mpq_inits(before, after, NULL);
    probe->model->reach(&course->round, before, course->state);
    probe->model->reach(
        &course->round, after,
        course_step(&course->round, course->state, round->picks.items[round->steps]));
    if (mpq_equal(before, after))
        report_step(probe, recipe, true);
    mpq_clears(before, after, NULL);
}

/* A reply that ends the round may have the same keys as one that does not. */
static void judge_secrecy(struct probe *probe, const struct recipe *recipe, const char *name)
{
    const struct diagnosis leaked = {
        "draw-leaked", probe->model->log_words->rules.support,
        "A reply gives the draw or the server's seed away while the round "
        "is live, so that a player need never lose."};
    const struct seat_round *round = &probe->seat->round;
    json_object *early = json_object_object_get(round->live, name);
    if (round->ending == SEAT_LOST && early &&
        json_object_equal(early, json_object_object_get(round->kept, name)) &&
        !json_object_equal(early, json_object_object_get(round->prior, name)))
        fault_add(probe, recipe, leaked, SEVERITY_OVERPAYS);
}

void judge_draw(struct probe *probe, const struct recipe *recipe, struct course *course,
                struct text *text)
{
    const struct model *model = probe->model;
    const char *name = model->words->draw.one;
    struct problem ignored;
    model_draw draw = 0;
    bool is_read = seat_add_kept(probe->seat, text, probe->seat->round.kept, name);
    if (is_read && model->form == MODEL_BOARD) {
        is_read = read_board(probe, recipe, &draw, text->bytes);
    } else if (is_read) {
        is_read = model->read_draw(&course->round, &draw, text->bytes, &ignored);
        probe->diary.unread_draws += !is_read;
    }
    course->is_unsure = model->form == MODEL_ONE_DRAW && !is_read;
    if (model->form == MODEL_ONE_DRAW && is_read)
        course->state = model->resolve(&course->round, draw, MODEL_START, 0);
    else if (is_read)
        is_read = follows_draw(probe, recipe, course, draw);
    else
        judge_certain_step(probe, recipe, course);
    if (is_read)
        judge_secrecy(probe, recipe, name);
    judge_secrecy(probe, recipe, "server_seed");
    probe->diary.draws += is_read;
    if (is_read && model->form == MODEL_BOARD) {
        text_clear(text);
        model_add_draw(text, &course->round, draw);
    }
    if (!is_read)
        text_clear(text);
}
