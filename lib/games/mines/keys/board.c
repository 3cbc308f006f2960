/* The name, the board and the hazard counts. */
#include "lib/games/mines/keys/keys.h"

#include <string.h>

bool mines_read_count(unsigned *out, json_object *value, unsigned min, unsigned max,
                      struct problem *problem)
{
    int64_t count;
    if (!value)
        return problem_set(problem, "is missing; give a whole number from %u to %u", min, max);
    if (!json_read_integer(&count, value, min, max, problem))
        return false;
    *out = (unsigned)count;
    return true;
}

bool mines_read_name(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem, "expected text in quotes, found %s", json_describe(value));
    struct text name = {0};
    text_add_printable(&name, json_object_get_string(value));
    bool fits = name.length < sizeof rules->name;
    if (fits)
        memcpy(rules->name, text_string(&name), name.length);
    text_free(&name);
    return fits ||
           problem_set(problem, "past the limit of %d bytes; shorten it", MINES_MAX_NAME - 1);
}

bool mines_read_cells(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return mines_read_count(&rules->cells, value, 2, MINES_MAX_CELLS, problem);
}

bool mines_read_columns(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return mines_read_count(&rules->columns, value, 1, MINES_MAX_CELLS, problem);
}

bool mines_read_first_label(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return mines_read_count(&rules->first_label, value, 0, 1, problem);
}

static bool read_hazard_range(struct mines_rules *rules, json_object *range,
                              struct problem *problem)
{
    static const char *const keys[] = {"min", "max", NULL};
    unsigned min = 0;
    unsigned max = 0;
    if (!json_check_keys(range, keys, problem))
        return false;
    if (!mines_read_count(&min, json_member(range, "min"), 1, rules->cells - 1, problem))
        return problem_at(problem, "min");
    if (!mines_read_count(&max, json_member(range, "max"), min, rules->cells - 1, problem))
        return problem_at(problem, "max");
    for (unsigned hazards = min; hazards <= max; hazards++)
        rules->hazards_offered[hazards] = true;
    return true;
}

bool mines_read_hazards(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    if (json_object_is_type(value, json_type_object))
        return read_hazard_range(rules, value, problem);
    if (!json_check_list(value, "[3, 4, 5]", problem))
        return false;
    for (size_t i = 0; i < json_object_array_length(value); i++) {
        unsigned hazards = 0;
        if (!mines_read_count(&hazards, json_object_array_get_idx(value, i), 1, rules->cells - 1,
                              problem))
            return problem_at(problem, "entry %zu", i + 1);
        if (rules->hazards_offered[hazards])
            return problem_set(problem, "%u is listed twice; keep one", hazards);
        rules->hazards_offered[hazards] = true;
    }
    return true;
}
