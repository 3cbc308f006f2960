#include "lib/games/regen/request.h"

#include <inttypes.h>

static const char *const ops[] = {"reset",  "change", "wait",   "lag",
                                  "damage", "potion", "revive", NULL};

static bool has_character(enum regen_op op)
{
    return op == REGEN_RESET || op == REGEN_CHANGE;
}

static bool has_points(enum regen_op op)
{
    return op == REGEN_RESET || op == REGEN_DAMAGE || op == REGEN_POTION;
}

static bool has_time(enum regen_op op)
{
    return op == REGEN_WAIT || op == REGEN_LAG;
}

static bool read_whole(int64_t *out, json_object *request, const char *key, int64_t max,
                       struct problem *problem)
{
    json_object *value = json_member(request, key);
    if (!value)
        return problem_set(problem, "%s: is missing; give a whole number", key);
    return json_read_integer(out, value, 0, max, problem) || problem_at(problem, "%s", key);
}

static bool read_character(struct regen_character *who, json_object *request,
                           struct problem *problem)
{
    json_object *value = json_member(request, "character");
    if (!value)
        return problem_set(problem, "character: is missing; give one such as {\"vit\":10}");
    return regen_character_read(who, value, problem) || problem_at(problem, "character");
}

bool regen_request_read(struct regen_command *command, json_object *request,
                        struct problem *problem)
{
    json_object *named = json_member(request, "op");
    unsigned op = 0;
    if (!named)
        return problem_set(problem,
                           "op: is missing; a request is like {\"op\":\"wait\",\"ms\":500}");
    if (!json_read_word(&op, named, ops, problem))
        return problem_at(problem, "op");
    command->op = (enum regen_op)op;
    if (has_character(command->op) && !read_character(&command->character, request, problem))
        return false;
    if (has_points(command->op))
        return read_whole(&command->hp, request, "hp", REGEN_MAX_POINTS, problem) &&
               read_whole(&command->sp, request, "sp", REGEN_MAX_POINTS, problem);
    return !has_time(command->op) ||
           read_whole(&command->ms, request, "ms", REGEN_MAX_TIME, problem);
}

void regen_request_write(struct text *line, const struct regen_command *command)
{
    text_format(line, "{\"op\":\"%s\"", ops[command->op]);
    if (has_points(command->op))
        text_format(line, ",\"hp\":%" PRId64 ",\"sp\":%" PRId64, command->hp, command->sp);
    if (has_time(command->op))
        text_format(line, ",\"ms\":%" PRId64, command->ms);
    if (has_character(command->op)) {
        json_object *character = regen_character_write(&command->character, false);
        text_format(line, ",\"character\":%s",
                    json_object_to_json_string_ext(character, JSON_C_TO_STRING_PLAIN));
        json_object_put(character);
    }
    text_add(line, "}");
}
