#include "lib/audit/log/paths.h"

#include "lib/io/hashmap.h"
#include "lib/io/memory.h"
#include "lib/io/table/table.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define PATHS_KEPT 1024
#define LONGEST_PATH 512
#define LONGEST_LISTING 700

struct paths {
    const struct log_map *map;
    struct text parents[LOG_FIELD_COUNT];
    struct text seen;
    struct hashmap known;
    struct known_path *last; /* that was looked up, or NULL */
    struct hashmap noted;    /* each with its base */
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
    paths->known = (struct hashmap){.value_size = sizeof(struct known_path *)};
    paths->noted = (struct hashmap){.value_size = sizeof(size_t)};
    find_parent(paths, LOG_ACTIONS);
    find_parent(paths, LOG_DRAW);
    find_parent(paths, LOG_MULTIPLIERS);
    return paths;
}

static void forget_paths(struct paths *paths)
{
    for (size_t i = 0; i < paths->known.count; i++)
        free(*(struct known_path **)hashmap_value(&paths->known, i));
    hashmap_free(&paths->known);
    paths->last = NULL;
}

void paths_free(struct paths *paths)
{
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        text_free(&paths->parents[field]);
    forget_paths(paths);
    hashmap_free(&paths->noted);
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
    known->base = base;
    *meaning = (struct path_meaning){0};
    for (unsigned slot = 0; slot < paths->map->slot_count; slot++) {
        meaning->ranks[slot] = rank(path, base, paths->map->names[slot]);
        if (meaning->ranks[slot] != TABLE_ABSENT)
            meaning->slots |= LOG_BIT(slot);
        if (slot < LOG_FIELD_COUNT &&
            rank(path, base, text_string(&paths->parents[slot])) != TABLE_ABSENT)
            meaning->parent_of |= LOG_BIT(slot);
    }
    meaning->slots = log_map_settle(paths->map, meaning->slots, meaning->ranks);
}

static void remember(struct paths *paths, const char *path)
{
    if (paths->seen.length < LONGEST_LISTING)
        text_format(&paths->seen, "%s%.80s", paths->seen.length ? ", " : "", path);
}

static bool needs_escape(const char *key)
{
    while ((unsigned char)*key >= ' ' && *key != '"' && *key != '\\')
        key++;
    return *key != '\0';
}

static struct known_path *add_path(struct paths *paths, const struct text *path)
{
    if (paths->known.count == PATHS_KEPT)
        forget_paths(paths);
    remember(paths, path->bytes);
    struct known_path *known = memory_zeroed(1, sizeof *known);
    *(struct known_path **)hashmap_add(&paths->known, path->bytes) = known;
    if (!needs_escape(path->bytes))
        known->plain = hashmap_key(&paths->known, paths->known.count - 1);
    known->length = path->length;
    known->base = SIZE_MAX;
    return known;
}

const struct path_meaning *paths_look_up(struct paths *paths, const struct text *path, size_t base)
{
    static const struct path_meaning nothing = {.is_noted = true};
    if (path->length > LONGEST_PATH)
        return &nothing;
    struct known_path **found = hashmap_find(&paths->known, path->bytes);
    struct known_path *known = found ? *found : add_path(paths, path);
    if (paths->last)
        paths->last->next = known;
    paths->last = known;
    if (known->base != base)
        interpret(paths, known, path->bytes, base);
    return &known->meaning;
}

struct known_path **paths_last(struct paths *paths)
{
    return &paths->last;
}

void paths_note(struct paths *paths, const char *path, size_t base)
{
    struct known_path **known = hashmap_find(&paths->known, path);
    if (known)
        (*known)->meaning.is_noted = true;
    if (paths->noted.count <= INTAKE_MAX_UNREAD + LOG_SLOTS && !hashmap_find(&paths->noted, path))
        *(size_t *)hashmap_add(&paths->noted, path) = base;
}

void paths_list_unread(const struct paths *paths, struct intake *intake)
{
    size_t best[LOG_SLOTS];
    memset(best, UCHAR_MAX, sizeof best);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < paths->noted.count; i++) {
            const char *path = hashmap_key(&paths->noted, i);
            size_t base = *(const size_t *)hashmap_value(&paths->noted, i);
            const char *seeds = paths->map->server_seeds;
            struct known_path known;
            interpret(paths, &known, path, base);
            bool is_read = known.meaning.parent_of || (seeds && table_name_is(path, seeds));
            LOG_EACH(slot, known.meaning.slots)
            {
                size_t own = known.meaning.ranks[slot];
                best[slot] = own < best[slot] ? own : best[slot];
                is_read |= own == best[slot];
            }
            if (pass == 1 && !is_read)
                intake_leave_unread(intake, path + base);
        }
    }
}

const char *paths_seen(const struct paths *paths)
{
    return paths->seen.length ? paths->seen.bytes : "none";
}
