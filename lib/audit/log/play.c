/* The fields of an entry that depend on one another: what was played, and what came of it. */
#include "lib/audit/log/record.h"

#include <string.h>

static bool join_hit(struct log_entry *entry, struct problem *problem)
{
    const char *text = entry->text[LOG_HIT];
    struct labels hit;
    if (strcmp(text, "-1") == 0 || table_name_is(text, "false|none|null|n/a|-"))
        return true;
    if (!labels_read(&hit, text, problem))
        return false;
    if (hit.count == 0)
        return true;
    if (hit.count > 1)
        return problem_set(problem, "\"%.40s\" is more than one; a round ends at its first %s",
                           text, entry->model->words->loss);
    if (entry->outcome == OUTCOME_WIN || entry->outcome == OUTCOME_FORFEIT)
        return problem_set(problem, "%.40s ended the round, but the outcome is \"%.40s\"", text,
                           entry->text[LOG_OUTCOME]);
    struct labels *actions = &entry->actions;
    if (actions->count == 0 ||
        (actions->count < LABELS_KEPT && actions->items[actions->count - 1] != hit.items[0]))
        actions->items[actions->count++] = hit.items[0];
    if (entry->outcome != OUTCOME_LOSS)
        entry->text[LOG_OUTCOME] = "hit";
    entry->outcome = OUTCOME_LOSS;
    return true;
}

static bool lacks(struct reading *reading, struct problem *problem)
{
    reading->is_misshapen = true;
    return problem_set(problem, "is missing; add it, or give its name with --map");
}

static bool count_steps(struct reading *reading, struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    if (entry->model->form == MODEL_ONE_DRAW)
        entry->steps = 1;
    else if (!entry->has[LOG_ACTIONS] && !entry->has[LOG_PICKS])
        return lacks(reading, problem);
    else if (!entry->has[LOG_ACTIONS])
        entry->steps = entry->picks.count;
    return entry->steps <= model_most_steps(entry->model) ||
           problem_set(problem, "no round has so many");
}

static bool read_target(struct reading *reading, struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    struct model_round round = log_entry_round(entry);
    if (!model_takes_target(entry->model, round.setting))
        return true;
    if (!entry->has[LOG_TARGET])
        return lacks(reading, problem);
    if (!entry->model->targets->read(&round, entry->text[LOG_TARGET], problem))
        return false;
    entry->target = round.target;
    entry->target_place = round.target_place;
    return true;
}

/* A column "result" holds the draw in some logs, and "win" or "loss" in others. */
static bool read_draw(struct reading *reading, struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    const char *text = entry->text[LOG_DRAW];
    struct model_round round = log_entry_round(entry);
    bool is_read = entry->model->read_draw(&round, &entry->drawn, text, problem);
    entry->has[LOG_DRAW] = is_read && entry->drawn != 0;
    if (is_read || entry->has[LOG_OUTCOME] || reading_outcome(reading, text) > OUTCOME_FORFEIT)
        return is_read;
    entry->outcome = reading_outcome(reading, text);
    entry->text[LOG_OUTCOME] = text;
    entry->text[LOG_DRAW] = "";
    entry->drawn = 0;
    return entry->has[LOG_OUTCOME] = true;
}

bool entry_read_play(struct reading *reading, struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    if (entry->model->form == MODEL_BOARD) {
        reading->culprit = LOG_HIT;
        bool is_read = !entry->has[LOG_HIT] || join_hit(entry, problem);
        entry->steps = entry->actions.count;
        return is_read;
    }
    reading->culprit = LOG_ACTIONS;
    if (!count_steps(reading, problem))
        return false;
    reading->culprit = LOG_TARGET;
    if (!read_target(reading, problem))
        return false;
    reading->culprit = LOG_PICKS;
    struct model_round round = log_entry_round(entry);
    if (round.picks && !entry->model->check_picks(&round, (unsigned)entry->steps, problem))
        return false;
    reading->culprit = LOG_DRAW;
    return !entry->has[LOG_DRAW] || read_draw(reading, problem);
}
