#include "lib/audit/log/map.h"

#include "lib/io/table/table.h"

#include <string.h>

/* No name here may commonly mean something else: "win" is often a flag. */
const char *log_usual_names(const struct model *model, enum log_field field)
{
    const struct model_log_words *words = model->log_words;
    const char *const names[LOG_FIELD_COUNT] = {
        [LOG_SETTING] = words->setting_headings,
        [LOG_STAKE] = "stake|bet amount|wager|bet",
        [LOG_ACTIONS] = words->action_headings,
        [LOG_PAID] = "paid|amount won|payout",
        [LOG_ROUND] = "round|round id|round number|bet id|id|#",
        [LOG_DRAW] = words->draw_headings,
        [LOG_BALANCE] = "balance|balance after",
        [LOG_CARRY] = "carry|carry after",
        /* A single draw's "result" is read as the draw, unless it holds such a word. */
        [LOG_OUTCOME] = model->form == MODEL_ONE_DRAW ? "outcome|event" : "outcome|result|event",
        [LOG_PLAYER] = "player|player id|user id",
        [LOG_SERVER_SEED] = "server_seed",
        [LOG_CLIENT_SEED] = "client_seed|drand signature",
        [LOG_NONCE] = "nonce",
        [LOG_COMMITMENT] = "commitment|server seed hash|server seed hashed|hashed server seed",
        [LOG_NEXT_COMMITMENT] = ("next_commitment|next server seed hash|next server seed hashed|"
                                 "next hashed server seed|hashed next server seed"),
        [LOG_TARGET] = words->target_headings,
        [LOG_PICKS] = words->pick_headings,
        [LOG_BALANCE_BEFORE] = "balance_before",
        [LOG_MULTIPLIER] = "multiplier|payout multiplier",
        [LOG_MULTIPLIERS] = "multipliers",
    };
    return names[field] ? names[field] : "";
}

void log_map_init(struct log_map *map, const struct model *model)
{
    const struct model_log_words *words = model->log_words;
    bool has_board = model->form == MODEL_BOARD;
    uint32_t needed =
        LOG_BIT(LOG_STAKE) | LOG_BIT(LOG_PAID) | (has_board ? LOG_BIT(LOG_ACTIONS) : 0) |
        (model->setting_names && model->setting_count == 1 ? 0 : LOG_BIT(LOG_SETTING));
    *map = (struct log_map){
        .model = model,
        .keys = {model_setting_key(model),
                 "stake",
                 model->form == MODEL_ONE_DRAW ? NULL : words->acted,
                 "paid",
                 "round",
                 model->words->draw.one,
                 "balance",
                 "carry",
                 "outcome",
                 "player",
                 "server_seed",
                 "client_seed",
                 "nonce",
                 "commitment",
                 "next_commitment",
                 words->target_headings ? "target" : NULL,
                 words->pick_headings ? "picks" : NULL,
                 has_board ? "hit" : NULL,
                 has_board ? model->words->action.many : NULL,
                 "balance_before",
                 "multiplier",
                 "multipliers"},
        .slot_count = LOG_FIELD_COUNT,
        .needs_column = needed,
        .needs_value = needed,
        .scheme = SEED_NO_SCHEME,
        .mark = MARK_UNKNOWN,
    };
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++)
        map->names[field] = log_usual_names(model, field);
    mpq_init(map->scale);
    mpq_set_ui(map->scale, 1, 1);
}

void log_map_free(struct log_map *map)
{
    for (size_t slot = 0; slot < LOG_SLOTS; slot++)
        text_free(&map->parts[slot]);
    mpq_clear(map->scale);
    json_object_put(map->file);
}

const char *log_map_key(const struct log_map *map, unsigned slot)
{
    if (map->conditions & LOG_BIT(slot))
        return "where";
    if (slot < LOG_FIELD_COUNT)
        return map->keys[slot];
    return map
        ->keys[map->templates[LOG_TARGET] && slot >= map->first_part[LOG_TARGET] ? LOG_TARGET
                                                                                 : LOG_SETTING];
}

uint32_t log_map_settle(const struct log_map *map, uint32_t slots, const size_t *ranks)
{
    uint32_t others = slots & ~(LOG_BIT(LOG_FIELD_COUNT) - 1);
    if (slots & map->given & ~map->conditions)
        return slots & map->given;
    unsigned best = LOG_FIELD_COUNT;
    LOG_EACH(field, slots & ~others)
    {
        best = best == LOG_FIELD_COUNT || ranks[field] < ranks[best] ? field : best;
    }
    return best == LOG_FIELD_COUNT ? others : others | LOG_BIT(best);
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

static bool add_slot(struct log_map *map, const char *name, size_t length, struct problem *problem)
{
    if (map->slot_count == LOG_SLOTS)
        return problem_set(problem, "past the limit of %d paths in conditions and templates",
                           LOG_SLOTS - LOG_FIELD_COUNT);
    unsigned slot = map->slot_count++;
    text_add_bytes(&map->parts[slot], name, length);
    map->names[slot] = text_string(&map->parts[slot]);
    map->given |= LOG_BIT(slot);
    return true;
}

static bool read_template(struct log_map *map, enum log_field field, struct problem *problem)
{
    const char *template = map->names[field];
    if ((field != LOG_SETTING && field != LOG_TARGET) || !strstr(template, "${"))
        return true;
    map->templates[field] = template;
    map->first_part[field] = map->slot_count;
    map->names[field] = "";
    map->needs_column &= ~LOG_BIT(field);
    map->needs_value |= LOG_BIT(field) & LOG_BIT(LOG_SETTING); /* even where the game has but one */
    for (const char *at = template; (at = strstr(at, "${")); at = strchr(at, '}')) {
        if (!strchr(at, '}'))
            return problem_set(problem, "a ${ is never closed; write it like ${rows}-${risk}");
        if (!add_slot(map, at + 2, strcspn(at + 2, "}"), problem))
            return false;
    }
    return true;
}

static bool read_names(struct log_map *map, json_object *file, struct problem *problem)
{
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        const char *key = map->keys[field];
        if (!key || !json_member(file, key))
            continue;
        if (!read_name(&map->names[field], file, key, problem))
            return false;
        if (!*map->names[field] && map->needs_column & LOG_BIT(field))
            return problem_set(problem, "%s: is empty, but an audit needs it; give its name", key);
        if (!read_template(map, field, problem))
            return problem_at(problem, "%s", key);
        map->given |= *map->names[field] ? LOG_BIT(field) : 0;
    }
    if (!read_name(&map->rounds, file, "rounds", problem) ||
        !read_name(&map->server_seeds, file, "server_seeds", problem))
        return false;
    if (map->rounds && !map->rounds[strspn(map->rounds, "$.[]*/")]) /* the top level */
        map->rounds = NULL;
    if (map->server_seeds && !*map->server_seeds)
        map->server_seeds = NULL;
    return true;
}

static bool is_simple(json_object *value)
{
    return value && !json_object_is_type(value, json_type_array) &&
           !json_object_is_type(value, json_type_object);
}

static bool is_choice(json_object *value)
{
    if (!json_object_is_type(value, json_type_array))
        return is_simple(value);
    for (size_t i = 0; i < json_object_array_length(value); i++)
        if (!is_simple(json_object_array_get_idx(value, i)))
            return false;
    return json_object_array_length(value) > 0;
}

static bool read_conditions(struct log_map *map, json_object *where, struct problem *problem)
{
    if (!json_object_is_type(where, json_type_object))
        return !where || problem_set(problem,
                                     "expected an object such as {\"type\": \"bet\"}, "
                                     "found %s",
                                     json_describe(where));
    json_object_object_foreach(where, path, value)
    {
        if (!is_choice(value))
            return problem_set(problem,
                               "%.60s: give the value that a round has there, or a list "
                               "of such values",
                               path);
        if (!add_slot(map, path, strlen(path), problem))
            return false;
        map->conditions |= LOG_BIT(map->slot_count - 1);
        map->wanted[map->slot_count - 1] = value;
    }
    return true;
}

static bool read_options(struct log_map *map, json_object *file, struct problem *problem)
{
    json_object *scheme = json_member(file, "scheme");
    json_object *mark = json_member(file, "decimal");
    json_object *scale = json_member(file, "scale");
    json_object *shared = json_member(file, "shared_wallet");
    if (shared && !json_object_is_type(shared, json_type_boolean))
        return problem_set(problem, "shared_wallet: give true or false");
    map->shared_wallet |= json_object_get_boolean(shared);
    return (!scheme || seed_scheme_read(&map->scheme, json_object_get_string(scheme), problem) ||
            problem_at(problem, "scheme")) &&
           (!mark || json_read_word(&map->mark, mark, table_mark_words, problem) ||
            problem_at(problem, "decimal")) &&
           (!scale ||
            (json_read_typed(map->scale, scale, problem) && log_scale_check(map->scale, problem)) ||
            problem_at(problem, "scale"));
}

/* A map is written from our keys to the log's names, and the other way round is an easy slip. */
static bool check_keys(const struct log_map *map, json_object *file, struct problem *problem)
{
    static const char *const options[] = {LOG_MAP_OPTIONS};
    const char *keys[LOG_FIELD_COUNT + COUNT_OF(options)];
    size_t count = 0;
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        if (map->keys[field])
            keys[count++] = map->keys[field];
    memcpy(keys + count, options, sizeof options);
    if (json_check_keys(file, keys, problem))
        return true;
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
    if (!check_keys(map, file, problem))
        return false;
    if (!json_member(file, "format"))
        json_add_integer(file, "format", 1);
    if (!json_member(file, "game"))
        json_add_text(file, "game", words->game);
    return json_check_header(file, words->game, LOG_MAP_FORMAT, problem) &&
           read_names(map, file, problem) &&
           (read_conditions(map, json_member(file, "where"), problem) ||
            problem_at(problem, "where")) &&
           read_options(map, file, problem);
}
