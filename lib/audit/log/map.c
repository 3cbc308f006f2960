#include "lib/audit/log/map.h"

#include "lib/io/table/table.h"

#include <string.h>

/* No name here may commonly mean something else: "win" is often a flag. */
static const char *const usual_names[LOG_FIELD_COUNT] = {
    [LOG_STAKE] = "stake|bet amount|wager|bet",
    [LOG_PAID] = "paid|amount won|payout",
    [LOG_ROUND] = "round|round id|round number|bet id|id|#",
    [LOG_BALANCE] = "balance|balance after",
    [LOG_CARRY] = "carry|carry after",
    [LOG_OUTCOME] = "outcome|result|event",
    [LOG_PLAYER] = "player|player id|user id",
    [LOG_SERVER_SEED] = "server_seed",
    [LOG_CLIENT_SEED] = "client_seed",
    [LOG_NONCE] = "nonce",
    [LOG_COMMITMENT] = "commitment|server seed hash|server seed hashed|hashed server seed",
};

void log_map_init(struct log_map *map, const struct model *model)
{
    const struct model_log_words *words = model->log_words;
    *map = (struct log_map){
        .model = model,
        .keys = {model->words->setting.many, "stake", words->acted, "paid", "round",
                 model->words->draw.one, "balance", "carry", "outcome", "player", "server_seed",
                 "client_seed", "nonce", "commitment", LOG_MAP_OPTIONS},
        .scheme = SEED_NO_SCHEME,
        .mark = MARK_UNKNOWN,
    };
    memcpy(map->names, usual_names, sizeof usual_names);
    map->names[LOG_SETTING] = words->setting_headings;
    map->names[LOG_ACTIONS] = words->action_headings;
    map->names[LOG_DRAW] = words->draw_headings;
    mpq_init(map->scale);
    mpq_set_ui(map->scale, 1, 1);
}

void log_map_free(struct log_map *map)
{
    mpq_clear(map->scale);
    json_object_put(map->file);
}

bool log_scale_check(mpq_srcptr scale, struct problem *problem)
{
    struct amount fitted;
    return (mpq_sgn(scale) > 0 && amount_from_mpq(&fitted, scale)) ||
           problem_set(problem, "give a number above 0 of at most 77 digits, such as 0.01");
}

static bool read_name(const char **name, json_object *file, const char *key,
                      struct problem *problem)
{
    json_object *value = json_member(file, key);
    if (!value)
        return true;
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem,
                           "%s: expected a column or a path such as \"bet.amount\", found %s", key,
                           json_describe(value));
    *name = json_object_get_string(value);
    return true;
}

static bool read_names(struct log_map *map, struct problem *problem)
{
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++) {
        const char *key = map->keys[field];
        if (!read_name(&map->names[field], map->file, key, problem))
            return false;
        if (!*map->names[field] && field < LOG_FIRST_OPTIONAL)
            return problem_set(problem, "%s: is empty, but an audit needs it; give its name", key);
        map->given[field] = *map->names[field] && json_member(map->file, key);
    }
    if (!read_name(&map->rounds, map->file, "rounds", problem))
        return false;
    if (map->rounds && !map->rounds[strspn(map->rounds, "$.[]*/")]) /* the top level */
        map->rounds = NULL;
    return true;
}

static bool read_word(unsigned *out, json_object *file, const char *key, const char *const *words,
                      struct problem *problem)
{
    json_object *value = json_member(file, key);
    return !value || json_read_word(out, value, words, problem) || problem_at(problem, "%s", key);
}

static bool read_scheme(struct log_map *map, struct problem *problem)
{
    json_object *name = json_member(map->file, "scheme");
    return !name || seed_scheme_read(&map->scheme, json_object_get_string(name), problem) ||
           problem_at(problem, "scheme");
}

static bool read_scale(struct log_map *map, struct problem *problem)
{
    json_object *scale = json_member(map->file, "scale");
    return !scale ||
           (json_read_typed(map->scale, scale, problem) && log_scale_check(map->scale, problem)) ||
           problem_at(problem, "scale");
}

/* A map is written from our keys to the log's names, and the other way round is an easy slip. */
static bool explain_direction(json_object *file, struct problem *problem)
{
    if (!json_object_is_type(file, json_type_object))
        return false;
    struct problem cause = *problem;
    return problem_set(problem,
                       "%s. A map reads like {\"stake\": \"bet.amount\"}, with the log's "
                       "own names on the right",
                       cause.message);
}

bool log_map_read(struct log_map *map, json_object *file, struct problem *problem)
{
    const struct model_log_words *words = map->model->log_words;
    map->file = file;
    if (!json_check_keys(file, map->keys, problem))
        return explain_direction(file, problem);
    if (!json_member(file, "format"))
        json_add_integer(file, "format", 1);
    if (!json_member(file, "game"))
        json_add_text(file, "game", words->game);
    return json_check_header(file, words->game, LOG_MAP_FORMAT, problem) &&
           read_names(map, problem) && read_scheme(map, problem) &&
           read_word(&map->mark, file, "decimal", table_mark_words, problem) &&
           read_scale(map, problem);
}
