#include "lib/audit/log/paths.h"

#include "lib/io/hashmap.h"
#include "lib/io/memory.h"
#include "lib/io/table/table.h"

#include <stdlib.h>
#include <string.h>

#define PATHS_KEPT 1024
#define LONGEST_PATH 512
#define LONGEST_LISTING 700

struct known_path {
    size_t base;
    struct path_meaning meaning;
};

struct paths {
    const struct log_map *map;
    struct text parents[LOG_FIELD_COUNT];
    struct text seen;
    struct hashmap known;
};

/* "picks" for "picks[].cell" or "picks.cell", unless the stake lies there too. */
static void find_parent(struct paths *paths, enum log_field field)
{
    const char *name = paths->map->names[field];
    const char *end = strrchr(name, '[');
    end = end ? end : strrchr(name, '.');
    if (end && strncmp(name, paths->map->names[LOG_STAKE], (size_t)(end - name) + 1) != 0)
        text_add_bytes(&paths->parents[field], name, (size_t)(end - name));
}

struct paths *paths_new(const struct log_map *map)
{
    struct paths *paths = memory_zeroed(1, sizeof *paths);
    paths->map = map;
    paths->known = (struct hashmap){.value_size = sizeof(struct known_path), .limit = PATHS_KEPT};
    find_parent(paths, LOG_ACTIONS);
    find_parent(paths, LOG_DRAW);
    return paths;
}

void paths_free(struct paths *paths)
{
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        text_free(&paths->parents[field]);
    hashmap_free(&paths->known);
    text_free(&paths->seen);
    free(paths);
}

/* A map may give a path from the round, or from the top of the file. */
static size_t rank(const char *path, size_t base, const char *names)
{
    size_t from_round = table_name_rank(path + base, names);
    return from_round != TABLE_ABSENT ? from_round : table_name_rank(path, names);
}

static void interpret(const struct paths *paths, struct known_path *known, const char *path,
                      size_t base)
{
    struct path_meaning *meaning = &known->meaning;
    unsigned given = 0;
    *known = (struct known_path){.base = base};
    for (unsigned field = 0; field < LOG_FIELD_COUNT; field++) {
        meaning->ranks[field] = rank(path, base, paths->map->names[field]);
        if (meaning->ranks[field] != TABLE_ABSENT)
            meaning->fields |= 1U << field;
        if (rank(path, base, text_string(&paths->parents[field])) != TABLE_ABSENT)
            meaning->parent_of |= 1U << field;
        given |= (unsigned)paths->map->given[field] << field;
    }
    if (meaning->fields & given)
        meaning->fields &= given;
}

static void remember(struct paths *paths, const char *path)
{
    if (paths->seen.length < LONGEST_LISTING)
        text_format(&paths->seen, "%s%.80s", paths->seen.length ? ", " : "", path);
}

const struct path_meaning *paths_look_up(struct paths *paths, const struct text *path, size_t base)
{
    static const struct path_meaning nothing;
    if (path->length > LONGEST_PATH)
        return &nothing;
    struct known_path *known = hashmap_find(&paths->known, path->bytes);
    if (!known) {
        remember(paths, path->bytes);
        known = hashmap_add(&paths->known, path->bytes);
        known->base = SIZE_MAX;
    }
    if (known->base != base)
        interpret(paths, known, path->bytes, base);
    return &known->meaning;
}

const char *paths_seen(const struct paths *paths)
{
    return paths->seen.length ? paths->seen.bytes : "none";
}
