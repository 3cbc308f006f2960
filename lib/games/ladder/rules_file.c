#include "lib/games/ladder/rules_file.h"

#include "lib/io/memory.h"

#include <stdlib.h>

#define EXAMPLE "{\"name\": \"easy\", \"steps\": 8, \"safe\": \"2/3\", \"rtp\": \"0.98\"}"
/* A draw holds a path's hazards as a mask. */
#define MAX_CELLS 64

_Static_assert(LADDER_MAX_NAME == MODES_NAME_SIZE && LADDER_MAX_MODES == MODES_MAX &&
                   offsetof(struct ladder_mode, name) == 0 && LADDER_MAX_STEPS <= MODEL_MAX_STEPS,
               "a ladder fits the frame");

const char ladder_default_rules[] = {
#include "generated/towers.json.inc"
    '\0'};

static const char *const board_keys[] = {[LADDER_ROWS] = "row", [LADDER_PATH] = "path"};

static bool check_chance(const struct amount *chance, struct problem *problem)
{
    struct amount one = amount_from_ratio(1, 1);
    return amount_compare(chance, &one) <= 0 ||
           problem_set(problem, "a chance is at most 1; write two in three as \"2/3\"");
}

static bool read_safe(struct ladder_mode *mode, json_object *object, struct problem *problem)
{
    if (!json_object_is_type(json_member(object, "safe"), json_type_array)) {
        if (!modes_read_amount(mode->safe, object, "safe", "\"2/3\"", problem))
            return false;
        for (unsigned i = 1; i < mode->steps; i++)
            mode->safe[i] = mode->safe[0];
        return check_chance(mode->safe, problem) || problem_at(problem, "safe");
    }
    if (!modes_read_list(mode->safe, object, "safe", mode->steps, "step", ABOVE_ZERO, problem))
        return false;
    for (unsigned i = 0; i < mode->steps; i++)
        if (!check_chance(&mode->safe[i], problem))
            return problem_at(problem, "safe: entry %u", i + 1);
    return true;
}

static bool read_board(struct ladder_mode *mode, json_object *board, struct problem *problem)
{
    uint64_t cells = 0;
    uint64_t hazards = 0;
    if (!json_check_keys(board, (const char *[]){"cells", "hazards", NULL}, problem) ||
        !modes_read_count(&cells, board, "cells", 2, MAX_CELLS, "3", problem) ||
        !modes_read_count(&hazards, board, "hazards", 1, cells - 1, "1", problem))
        return false;
    mode->cells = (unsigned)cells;
    mode->hazards = (unsigned)hazards;
    return mode->board == LADDER_ROWS || mode->steps <= cells - hazards ||
           problem_set(problem, "only %u cells are safe, but there are %u steps; give fewer steps",
                       mode->cells - mode->hazards, mode->steps);
}

/* A file may give the chances beside the cells that they follow from, as the writer does. */
static bool read_chances(struct ladder_mode *mode, json_object *object, struct problem *problem)
{
    bool has_safe = json_member(object, "safe") != NULL;
    if (json_member(object, "row") && json_member(object, "path"))
        return problem_set(problem, "\"row\" and \"path\" are two kinds of board; keep one");
    mode->board = json_member(object, "row")    ? LADDER_ROWS
                  : json_member(object, "path") ? LADDER_PATH
                                                : LADDER_PLAIN;
    if (mode->board == LADDER_PLAIN)
        return read_safe(mode, object, problem);
    const char *key = board_keys[mode->board];
    if (!read_board(mode, json_member(object, key), problem))
        return problem_at(problem, "%s", key);
    if (has_safe && !read_safe(mode, object, problem))
        return false;
    for (unsigned i = 0; i < mode->steps; i++) {
        unsigned left = mode->cells - (mode->board == LADDER_PATH ? i : 0);
        struct amount chance = amount_from_ratio(left - mode->hazards, left);
        if (has_safe && amount_compare(&chance, &mode->safe[i]) != 0)
            return problem_set(problem, "safe: \"%s\" gives step %u a chance of %u/%u; keep one",
                               key, i + 1, left - mode->hazards, left);
        mode->safe[i] = chance;
    }
    return true;
}

static bool read_price(struct ladder_mode *mode, json_object *object, struct problem *problem)
{
    bool has_rtp = json_member(object, "rtp") || json_member(object, "step_rtp");
    mode->has_pays = json_member(object, "pays") != NULL;
    mode->rtp = mode->step_rtp = amount_from_ratio(1, 1);
    if (mode->has_pays && has_rtp)
        return problem_set(problem, "pays: a pay table takes the place of \"rtp\" and "
                                    "\"step_rtp\"; keep one or the other");
    if (mode->has_pays)
        return modes_read_list(mode->pays, object, "pays", mode->steps, "step", ABOVE_ZERO,
                               problem);
    if (!has_rtp)
        return problem_set(problem, "rtp: is missing; add it, such as \"rtp\": \"0.98\", or give "
                                    "\"step_rtp\" or a pay table in \"pays\"");
    return modes_read_amount(&mode->rtp, object, "rtp", NULL, problem) &&
           modes_read_amount(&mode->step_rtp, object, "step_rtp", NULL, problem);
}

static bool read_mode(void *out, json_object *object, struct problem *problem)
{
    static const char *const keys[] = {"name", "steps",    "safe", "row", "path",
                                       "rtp",  "step_rtp", "pays", NULL};
    struct ladder_mode *mode = out;
    uint64_t steps = 0;
    if (!json_check_keys(object, keys, problem) ||
        !modes_read_count(&steps, object, "steps", 1, LADDER_MAX_STEPS, "8", problem))
        return false;
    mode->steps = (unsigned)steps;
    return read_chances(mode, object, problem) && read_price(mode, object, problem);
}

static void write_mode(struct text *out, const void *written)
{
    const struct ladder_mode *mode = written;
    text_format(out, ",\"steps\":%u", mode->steps);
    if (mode->board != LADDER_PLAIN)
        text_format(out, ",\"%s\":{\"cells\":%u,\"hazards\":%u}", board_keys[mode->board],
                    mode->cells, mode->hazards);
    modes_write_list(out, "safe", mode->safe, mode->steps);
    if (mode->has_pays) {
        modes_write_list(out, "pays", mode->pays, mode->steps);
    } else {
        text_add_quoted_member(out, "rtp", &mode->rtp);
        text_add_quoted_member(out, "step_rtp", &mode->step_rtp);
    }
}

const struct modes_family ladder_family = {"ladder", EXAMPLE, sizeof(struct ladder_mode), read_mode,
                                           write_mode};

void *ladder_rules_read(json_object *root, struct problem *problem)
{
    struct ladder_rules *rules = memory_zeroed(1, sizeof *rules);
    rules->modes =
        modes_read(&ladder_family, rules->name, &rules->money, &rules->mode_count, root, problem);
    if (rules->modes)
        return rules;
    free(rules);
    return NULL;
}

json_object *ladder_rules_write(const void *rules)
{
    const struct ladder_rules *own = rules;
    return modes_write(&ladder_family, own->name, &own->money, own->modes, own->mode_count);
}

void ladder_rules_free(void *rules)
{
    if (rules)
        free(((struct ladder_rules *)rules)->modes);
    free(rules);
}
