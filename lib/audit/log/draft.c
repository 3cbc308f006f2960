#include "lib/audit/log/draft.h"

#include "lib/audit/log/names.h"
#include "lib/audit/log/shapes.h"

#include <string.h>

#define MOST_HOMES 16
#define MOST_KINDS 8
#define PLAIN_MERIT 1000
#define CORE (LOG_BIT(LOG_SETTING) | LOG_BIT(LOG_STAKE) | LOG_BIT(LOG_ACTIONS) | LOG_BIT(LOG_PAID))

/* A round's fields mostly lie in one object, their home, while a request beside it repeats some. */
struct home {
    const char *path;
    size_t length;
};

static size_t parent_length(const char *path)
{
    const char *point = strrchr(path, '.');
    return point ? (size_t)(point - path) + 1 : 0;
}

static size_t depth_of(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '.' || *path == '[';
    return depth;
}

/* Whether the reader takes the column for this field without a map. */
static bool is_usual(const struct log_map *map, const struct sample_column *column,
                     enum log_field field)
{
    return path_is(column->path, log_usual_names(map->model, field));
}

/* Lower is better. */
static size_t cost_of(const struct log_map *map, const struct sample_column *column,
                      enum log_field field, struct home home)
{
    enum { STEP = 10000 };
    bool is_under = strncmp(column->path, home.path, home.length) == 0;
    bool is_at_home = is_under && parent_length(column->path) == home.length;
    bool is_known = is_usual(map, column, field);
    size_t distance = is_at_home ? !is_known : is_known ? 2 : is_under ? 3 : 4;
    return (distance * STEP + column->ranks[field]) * STEP + depth_of(column->path);
}

static bool is_taken(const struct proposal *proposal, const struct sample_column *column)
{
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        if (proposal->columns[field] == column)
            return true;
    return false;
}

static bool is_in_rounds(const struct proposal *proposal, const struct sample_column *column)
{
    for (size_t row = 0; row < proposal->set->rows; row++)
        if (proposal->is_round[row] && sample_value(column, row))
            return true;
    return false;
}

/* A column with a usual name is read whatever it holds, unless it has the shape of another field. */
static void choose(struct proposal *proposal, const struct log_map *map, enum log_field field,
                   struct home home)
{
    const struct sample_set *set = proposal->set;
    size_t least = SIZE_MAX;
    for (const struct sample_column *column = set->columns;
         column < set->columns + set->column_count; column++) {
        if (column->ranks[field] == TABLE_ABSENT || is_taken(proposal, column))
            continue;
        size_t cost = cost_of(map, column, field, home);
        bool is_claim = field != LOG_SETTING && field != LOG_ROUND && field != LOG_OUTCOME &&
                        is_in_rounds(proposal, column) && !(field == LOG_STAKE && set->rows > 1) &&
                        is_usual(map, column, field);
        if (cost < least && (is_claim || shape_fits(map, proposal, column, field))) {
            least = cost;
            proposal->columns[field] = column;
        }
    }
}

static bool has_core(const struct proposal *proposal, size_t row)
{
    LOG_EACH(field, CORE)
    {
        const char *text = sample_value(proposal->columns[field], row);
        bool may_be_empty = field == LOG_ACTIONS || field == LOG_PAID;
        if (proposal->columns[field] && (!text || (!*text && !may_be_empty)))
            return false;
    }
    const char *paid = sample_value(proposal->columns[LOG_PAID], row);
    const char *actions = sample_value(proposal->columns[LOG_ACTIONS], row);
    return (paid && *paid) || (actions && *actions);
}

static const char *kind_at(const struct sample_column *column, size_t row)
{
    const char *kind = sample_value(column, row);
    return kind ? kind : "";
}

/* The kinds of the rows that are whole rounds, or restores. */
static void gather_kinds(struct hashmap *kinds, const struct proposal *proposal,
                         const struct sample_column *column)
{
    for (size_t row = 0; row < proposal->set->rows && kinds->count <= MOST_KINDS; row++)
        if (has_core(proposal, row) || table_name_is(kind_at(column, row), "restore|restored"))
            hashmap_add_if_new(kinds, kind_at(column, row));
}

/* The column that leaves out the most rows, and no whole round. */
static void choose_kind(struct proposal *proposal)
{
    const struct sample_set *set = proposal->set;
    size_t most = 0;
    for (const struct sample_column *column = set->columns;
         column < set->columns + set->column_count; column++) {
        if (!column->tells_kind || strstr(column->path, "[]"))
            continue;
        struct hashmap kinds = {0};
        gather_kinds(&kinds, proposal, column);
        bool is_usable = kinds.count > 0 && kinds.count <= MOST_KINDS && !hashmap_find(&kinds, "");
        size_t left_out = 0;
        for (size_t row = 0; is_usable && row < set->rows; row++)
            left_out += *kind_at(column, row) && !hashmap_find(&kinds, kind_at(column, row));
        for (size_t row = 0; left_out > most && row < set->rows; row++)
            proposal->is_round[row] = hashmap_find(&kinds, kind_at(column, row)) != NULL;
        proposal->kind = left_out > most ? column : proposal->kind;
        most = left_out > most ? left_out : most;
        hashmap_free(&kinds);
    }
}

/* A row that opens a pair of seeds may be the only one to give their commitment. */
static void choose_announced(struct proposal *proposal, const struct log_map *map)
{
    struct proposal others = *proposal;
    for (size_t row = 0; row < proposal->set->rows; row++)
        others.is_round[row] = !proposal->is_round[row];
    LOG_EACH(field, LOG_BIT(LOG_COMMITMENT) | LOG_BIT(LOG_CLIENT_SEED))
    {
        if (proposal->columns[field])
            continue;
        choose(&others, map, field, (struct home){"", 0});
        proposal->columns[field] = others.columns[field];
    }
}

static void propose(struct proposal *proposal, const struct log_map *map, struct home home)
{
    const struct sample_set *set = proposal->set;
    memset(proposal->is_round, true, sizeof proposal->is_round);
    LOG_EACH(field, CORE)
    {
        choose(proposal, map, field, home);
    }
    choose_kind(proposal);
    size_t fields = 0;
    uint32_t missing = 0;
    bool is_plain = true; /* the reader would find the rounds with no map, so nothing beats it */
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        if (!(CORE & LOG_BIT(field)))
            choose(proposal, map, field, home);
        const struct sample_column *column = proposal->columns[field];
        fields += column ? 2U + (strncmp(column->path, home.path, home.length) == 0) : 0;
        is_plain &=
            !(map->needs_column & LOG_BIT(field)) || (column && is_usual(map, column, field));
        missing |= column ? 0 : LOG_BIT(field) & map->needs_column;
    }
    if (proposal->kind && proposal->columns[LOG_NONCE])
        choose_announced(proposal, map);
    fields += is_plain ? PLAIN_MERIT : 0;
    size_t rounds = 0;
    size_t whole = 0;
    for (size_t row = 0; row < set->rows; row++) {
        rounds += proposal->is_round[row];
        whole += proposal->is_round[row] && has_core(proposal, row);
    }
    /* Whatever has all the required fields beats whatever lacks one. */
    proposal->merit =
        missing || whole == 0
            ? (double)(LOG_FIELD_COUNT - __builtin_popcount(missing)) / LOG_FIELD_COUNT -
                  1.0 / (double)(fields + 1) / LOG_FIELD_COUNT
            : 1 + (double)fields * (double)whole / (double)rounds;
}

static void propose_for_set(struct proposal *best, const struct sample_set *set,
                            const struct log_map *map)
{
    struct home homes[MOST_HOMES];
    size_t count = 0;
    for (size_t i = 0; i < set->column_count && count < MOST_HOMES; i++) {
        const struct sample_column *column = &set->columns[i];
        struct home home = {column->path, parent_length(column->path)};
        bool is_new =
            (column->ranks[LOG_PAID] != TABLE_ABSENT || column->ranks[LOG_STAKE] != TABLE_ABSENT) &&
            !strstr(column->path, "[]");
        for (size_t other = 0; is_new && other < count; other++)
            is_new = homes[other].length != home.length ||
                     strncmp(homes[other].path, home.path, home.length) != 0;
        if (!is_new)
            continue;
        homes[count++] = home;
        struct proposal proposal = {.set = set};
        propose(&proposal, map, home);
        if (proposal.merit > best->merit)
            *best = proposal;
    }
}

/* Without the brackets at its end. */
static json_object *new_path(const char *path)
{
    size_t length = strlen(path);
    bool is_list = length >= 2 && strcmp(path + length - 2, "[]") == 0;
    return json_object_new_string_len(path, (int)(length - (is_list ? 2 : 0)));
}

static void add_condition(json_object *file, const struct proposal *proposal)
{
    struct hashmap kinds = {0};
    gather_kinds(&kinds, proposal, proposal->kind);
    json_object *values = kinds.count > 1 ? json_object_new_array() : NULL;
    for (size_t i = 0; values && i < kinds.count; i++)
        json_object_array_add(values, json_object_new_string(hashmap_key(&kinds, i)));
    json_object *where = json_object_new_object();
    json_object_object_add(where, proposal->kind->path,
                           values ? values : json_object_new_string(hashmap_key(&kinds, 0)));
    json_object_object_add(file, "where", where);
    hashmap_free(&kinds);
}

static bool lacks_seeds(const struct proposal *proposal)
{
    const struct sample_column *seeds = proposal->columns[LOG_SERVER_SEED];
    for (size_t row = 0; seeds && row < proposal->set->rows; row++)
        if (proposal->is_round[row] && *kind_at(seeds, row))
            return false;
    return proposal->columns[LOG_COMMITMENT] != NULL;
}

static bool add_seed_paths(json_object *file, const struct sample *sample)
{
    struct text paths = {0};
    for (size_t i = 0; i < sample->seed_paths.count; i++)
        text_format(&paths, "%s%s", i ? "|" : "",
                    (const char *)hashmap_key(&sample->seed_paths, i));
    if (paths.length > 0)
        json_object_object_add(file, "server_seeds", json_object_new_string(paths.bytes));
    text_free(&paths);
    return sample->seed_paths.count > 0;
}

struct draft draft_from(const struct sample *sample, const struct log_map *map)
{
    struct proposal best = {0};
    size_t rivals = 0;
    for (size_t i = 0; i < sample->set_count; i++) {
        struct proposal own = {0};
        propose_for_set(&own, sample->sets[i], map);
        rivals += own.merit > 1 && *sample->sets[i]->list;
        best = own.merit > best.merit ? own : best;
    }
    if (!best.set)
        return (struct draft){.wants_more = true};
    json_object *file = json_object_new_object();
    bool is_news = best.kind != NULL;
    json_add_integer(file, "format", LOG_MAP_FORMAT);
    if (*best.set->list && rivals < 2) /* otherwise the reader asks which, if they are alike */
        json_object_object_add(file, "rounds", new_path(best.set->list));
    if (best.kind)
        add_condition(file, &best);
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        const struct sample_column *column = best.columns[field];
        is_news |= column && !is_usual(map, column, field);
        if (column && !(field == LOG_SERVER_SEED && lacks_seeds(&best)))
            json_object_object_add(file, map->keys[field], new_path(column->path));
    }
    if (lacks_seeds(&best))
        is_news |= add_seed_paths(file, sample);
    if (!is_news)
        json_object_put(file);
    return (struct draft){is_news ? file : NULL, best.merit <= 1 || lacks_seeds(&best)};
}

bool draft_apply(struct log_map *map, struct draft draft, bool *is_drafted, struct problem *problem)
{
    if (!map->file)
        return (*is_drafted = true) && log_map_read(map, draft.file, problem);
    LOG_EACH(field, LOG_BIT(LOG_HIT) | LOG_BIT(LOG_CELLS))
    {
        const char *key = map->keys[field];
        const char *name = key ? json_object_get_string(json_member(draft.file, key)) : NULL;
        if (name && table_name_is(name, key) && !json_member(map->file, key))
            map->names[field] = key;
    }
    json_object_put(draft.file);
    return true;
}

void draft_show(json_object *file, struct problem *problem)
{
    struct problem cause = *problem;
    struct text map = {0};
    text_add_document(&map, file, false);
    problem_set(problem,
                "%.900s. This map was drafted from the log; correct it, and give it with "
                "--map: %s",
                cause.message, map.bytes);
    text_free(&map);
}
