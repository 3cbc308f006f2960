/* Rounds out of JSON: one object after another, a list of them, or such a list inside an object. */
#include "lib/audit/log/paths.h"
#include "lib/audit/log/record.h"
#include "lib/io/plain_member.h"
#include "lib/io/preamble.h"

#include <inttypes.h>
#include <string.h>

#define SHORT_VALUE 16

/* What one object has yielded so far. */
struct gathered {
    struct record record;
    struct text texts[LOG_SLOTS];
    size_t ranks[LOG_SLOTS];
    size_t base;           /* where its own keys begin in the path */
    struct text new_paths; /* that no round has had, each ended by a NUL */
};

struct walk {
    struct reading *reading;
    struct scanner scanner;
    struct problem *problem;
    struct paths *paths;
    struct text path;
    struct gathered outer; /* a top-level object, which is a round or else holds the rounds */
    struct gathered inner; /* an object in a list */
    bool holds_rounds;
    struct text rounds_path;    /* of the first such list */
    struct hashmap other_lists; /* of objects, outside any round */
};

/* Where a value goes. */
struct target {
    struct gathered *object;
    uint32_t slots;
    uint32_t parent_of;
    bool in_list;
    bool is_new; /* the path */
};

static bool walk_value(struct walk *walk, const struct target *target);

static void cut_path(struct walk *walk, size_t length)
{
    walk->path.length = length;
    walk->path.bytes[length] = '\0';
}

static void begin_field(struct gathered *object, unsigned field, size_t rank)
{
    object->record.present |= LOG_BIT(field);
    object->ranks[field] = rank;
    object->record.kinds[field] = VALUE_LIST;
    object->texts[field].length = 0; /* its bytes count only if it has a length */
}

/* Of two keys for one field, the better name wins. */
static bool claim_fields(struct walk *walk, struct target *target)
{
    struct gathered *object = target->object;
    const struct path_meaning *meaning = paths_look_up(walk->paths, &walk->path, object->base);
    target->is_new = !meaning->is_noted;
    target->slots = meaning->slots;
    target->parent_of = meaning->parent_of;
    LOG_EACH(field, meaning->slots)
    {
        if (!(object->record.present & LOG_BIT(field)) ||
            meaning->ranks[field] < object->ranks[field])
            begin_field(object, field, meaning->ranks[field]);
        else if (meaning->ranks[field] > object->ranks[field])
            target->slots &= ~LOG_BIT(field);
        else if (!target->in_list)
            return problem_set(walk->problem,
                               "line %" PRIu64 ": the key \"%.60s\" is given twice; keep one",
                               scanner_line(&walk->scanner), walk->path.bytes + object->base);
    }
    return true;
}

/* "3, 11" becomes "3 11". */
static void part_by_spaces(struct text *list)
{
    char *to = list->bytes;
    for (const char *from = list->bytes; *from; from++) {
        char next = *from;
        *to = (char)(next == ',' ? ' ' : next);
        to += next != ' ';
    }
    *to = '\0';
    list->length = (size_t)(to - list->bytes);
}

/* Most values are short, and go in one move, with some of the bytes after them. */
static void set_text(struct text *text, struct plain_value value, const char *limit)
{
    if (value.length < SHORT_VALUE && text->capacity >= SHORT_VALUE &&
        limit - value.bytes >= SHORT_VALUE) {
        char *bytes = memcpy(text->bytes, value.bytes, SHORT_VALUE);
        bytes[text->length = value.length] = '\0';
        return;
    }
    text->bytes = memory_reserve(text->bytes, &text->capacity, SHORT_VALUE, 1);
    text->length = 0;
    text_add_bytes(text, value.bytes, value.length);
}

/* A short cut for the members that are expected and plainly written, and that have no rival for a
 * field. It does what the walk below would. */
static void take_plain_members(struct walk *walk, struct gathered *object)
{
    bool may_hold_rounds = object == &walk->outer && walk->reading->map->rounds;
    struct plain_run run = plain_run_begin(&walk->scanner, !may_hold_rounds);
    const size_t prefix = walk->path.length;
    struct known_path **last = paths_last(walk->paths);
    struct known_path *met = *last;
    const char *start = run.at;
    for (struct known_path *next; met && (next = met->next); met = next) {
        const struct path_meaning *meaning = &next->meaning;
        struct plain_value value;
        if (!next->plain || next->base != object->base || !meaning->is_noted ||
            meaning->parent_of || meaning->slots & object->record.present ||
            (prefix > 0 &&
             (next->length < prefix || memcmp(next->plain, walk->path.bytes, prefix) != 0)) ||
            !plain_run_take(&run, next->plain + prefix, next->length - prefix, &value))
            break;
        object->record.present |= meaning->slots;
        LOG_EACH(field, meaning->slots)
        {
            object->ranks[field] = meaning->ranks[field];
            object->record.kinds[field] = value.token == TOKEN_NUMBER ? VALUE_NUMBER
                                          : value.token == TOKEN_LIST ? VALUE_LIST
                                                                      : VALUE_TEXT;
            set_text(&object->texts[field], value, run.limit);
            if (value.token == TOKEN_LIST)
                part_by_spaces(&object->texts[field]);
        }
    }
    *last = met;
    if (run.at != start)
        plain_run_end(&walk->scanner, run);
}

static enum read_step next_member(struct walk *walk, const struct target *target)
{
    if (!target->in_list)
        take_plain_members(walk, target->object);
    return scanner_member(&walk->scanner);
}

static bool walk_members(struct walk *walk, struct target target)
{
    size_t parent = walk->path.length;
    enum read_step step;
    if (parent > 0)
        text_add_bytes(&walk->path, ".", 1);
    size_t prefix = walk->path.length;
    while ((step = next_member(walk, &target)) == READ_ITEM) {
        text_add_bytes(&walk->path, walk->scanner.bytes, walk->scanner.length);
        if (!scanner_colon(&walk->scanner) || !claim_fields(walk, &target) ||
            !walk_value(walk, &target))
            return false;
        cut_path(walk, prefix);
    }
    cut_path(walk, parent);
    return step == READ_END;
}

/* Reads an object whose opening brace has been taken. */
static bool gather(struct walk *walk, struct gathered *object)
{
    object->record.line = scanner_line(&walk->scanner);
    object->record.present = 0;
    text_clear(&object->new_paths);
    object->base = walk->path.length + (walk->path.length > 0);
    if (!walk_members(walk, (struct target){.object = object}))
        return false;
    LOG_EACH(slot, object->record.present)
    {
        object->record.texts[slot] = object->texts[slot].length ? object->texts[slot].bytes : "";
    }
    return true;
}

static bool is_wanted(const struct walk *walk, const struct gathered *object)
{
    return record_is_wanted(walk->reading, &object->record);
}

static bool deliver(struct walk *walk, struct gathered *object)
{
    if (!is_wanted(walk, object)) {
        reading_skip(walk->reading, &object->record);
        return true;
    }
    const struct text *paths = &object->new_paths;
    for (size_t at = 0; at < paths->length; at += strlen(paths->bytes + at) + 1)
        paths_note(walk->paths, paths->bytes + at, object->base);
    walk->reading->known_keys = paths_seen(walk->paths);
    record_to_entry(walk->reading, &object->record);
    return reading_visit(walk->reading, &object->record, walk->problem);
}

static bool gather_round(struct walk *walk, struct gathered *object)
{
    enum token token;
    if (!scanner_value(&walk->scanner, &token))
        return false;
    if (token != TOKEN_OBJECT)
        return problem_set(walk->problem,
                           "line %" PRIu64 ": expected a round; write each as a {...} object",
                           scanner_line(&walk->scanner));
    return gather(walk, object);
}

static bool read_rounds(struct walk *walk)
{
    enum read_step step;
    while ((step = scanner_element(&walk->scanner)) == READ_ITEM)
        if (!gather_round(walk, &walk->inner) || !deliver(walk, &walk->inner))
            return false;
    return step == READ_END;
}

static bool adopt_list(struct walk *walk)
{
    if (!walk->rounds_path.bytes)
        text_add(&walk->rounds_path, walk->path.bytes);
    walk->holds_rounds = true;
    return strcmp(walk->rounds_path.bytes, walk->path.bytes) == 0 ||
           problem_set(walk->problem,
                       "line %" PRIu64 ": both \"%.60s\" and \"%.60s\" hold rounds; choose one "
                       "with \"rounds\" in --map",
                       scanner_line(&walk->scanner), walk->rounds_path.bytes, walk->path.bytes);
}

static bool looks_like_round(const struct gathered *object)
{
    uint32_t present = object->record.present;
    return present & LOG_BIT(LOG_STAKE) &&
           present & (LOG_BIT(LOG_SETTING) | LOG_BIT(LOG_ACTIONS) | LOG_BIT(LOG_PAID));
}

/* A list of objects holds the rounds if any of them looks like one. All must then be rounds, or be
 * left out by the map's conditions. */
static bool try_list(struct walk *walk)
{
    uint64_t first_stray = 0;
    struct occurrences unwanted = {0};
    enum read_step step;
    while ((step = scanner_element(&walk->scanner)) == READ_ITEM) {
        bool is_object = scanner_peek(&walk->scanner) == '{';
        uint64_t line = scanner_line(&walk->scanner);
        struct target nowhere = {.object = &walk->inner, .in_list = true};
        if (!(is_object ? gather_round(walk, &walk->inner) : walk_value(walk, &nowhere)))
            return false;
        if (is_object && !is_wanted(walk, &walk->inner)) {
            occurrences_add(&unwanted, line);
            reading_hear(walk->reading, &walk->inner.record);
        } else if (!is_object || !looks_like_round(&walk->inner)) {
            first_stray = first_stray ? first_stray : line;
        } else if (first_stray) {
            return problem_set(walk->problem,
                               "line %" PRIu64 ": this is listed with the rounds, but lacks "
                               "their fields; complete it, or leave it out with \"where\" in --map",
                               first_stray);
        } else {
            intake_skip_all(&walk->reading->log->intake, &unwanted, "before the first round");
            return adopt_list(walk) && deliver(walk, &walk->inner) && read_rounds(walk);
        }
    }
    return step == READ_END;
}

static bool walk_list(struct walk *walk, struct target target)
{
    const char *rounds = walk->reading->map->rounds;
    if (target.object == &walk->outer && !target.in_list) {
        if (rounds && table_name_is(walk->path.bytes, rounds))
            return adopt_list(walk) && read_rounds(walk);
        if (!rounds && !target.slots && !target.parent_of && !looks_like_round(&walk->outer) &&
            scanner_peek(&walk->scanner) == '{')
            return try_list(walk);
        if (rounds && scanner_peek(&walk->scanner) == '{' &&
            walk->other_lists.count < INTAKE_MAX_UNREAD)
            hashmap_add_if_new(&walk->other_lists, walk->path.bytes);
    }
    /* An empty list of objects is an empty list of labels. */
    LOG_EACH(field, target.parent_of & ~target.object->record.present)
    {
        begin_field(target.object, field, TABLE_ABSENT);
    }
    target.in_list = true;
    enum read_step step;
    while ((step = scanner_element(&walk->scanner)) == READ_ITEM)
        if (!walk_value(walk, &target))
            return false;
    return step == READ_END;
}

static bool store(struct walk *walk, const struct target *target, unsigned field, enum token token)
{
    struct text *text = &target->object->texts[field];
    enum value_kind *kind = &target->object->record.kinds[field];
    if (token == TOKEN_OBJECT) {
        *kind = VALUE_OBJECT;
        return true;
    }
    if (target->in_list && text->length > 0)
        text_add_bytes(text, " ", 1);
    text_add_bytes(text, walk->scanner.bytes, walk->scanner.length);
    if (!target->in_list)
        *kind = token == TOKEN_NULL                                  ? VALUE_NULL
                : token == TOKEN_NUMBER || token == TOKEN_NOT_FINITE ? VALUE_NUMBER
                                                                     : VALUE_TEXT;
    return text->length <= TABLE_MAX_FIELD ||
           problem_set(walk->problem, "line %" PRIu64 ", %s: past the limit of %d bytes",
                       scanner_line(&walk->scanner), log_map_key(walk->reading->map, field),
                       TABLE_MAX_FIELD);
}

static bool walk_value(struct walk *walk, const struct target *target)
{
    enum token token;
    if (!scanner_value(&walk->scanner, &token))
        return false;
    if (token == TOKEN_LIST)
        return walk_list(walk, *target);
    struct text *new_paths = &target->object->new_paths;
    if (target->is_new && token != TOKEN_OBJECT && new_paths->length < SOURCE_MAX_LINE)
        text_add_bytes(new_paths, walk->path.bytes, walk->path.length + 1);
    LOG_EACH(field, target->slots)
    {
        if (!store(walk, target, field, token))
            return false;
    }
    return token != TOKEN_OBJECT || walk_members(walk, *target);
}

static bool read_top_level(struct walk *walk)
{
    const char *rounds = walk->reading->map->rounds;
    enum token token;
    if (scanner_peek(&walk->scanner) == '[')
        return scanner_value(&walk->scanner, &token) && read_rounds(walk);
    walk->holds_rounds = false;
    if (!gather_round(walk, &walk->outer))
        return false;
    if (walk->holds_rounds)
        return true;
    if (rounds && !looks_like_round(&walk->outer) &&
        (is_wanted(walk, &walk->outer) ||
         !(walk->outer.record.present & walk->reading->map->conditions)))
        return problem_set(walk->problem,
                           "line %" PRIu64 ": there is no list \"%.60s\"; correct \"rounds\" in "
                           "the map. The log's keys are: %s",
                           walk->outer.record.line, rounds, paths_seen(walk->paths));
    return deliver(walk, &walk->outer);
}

/* A mistyped path must not pass for a field that the log leaves out. */
static bool check_map_was_met(const struct walk *walk)
{
    const struct reading *reading = walk->reading;
    const struct log_map *map = reading->map;
    uint32_t unmet = reading->rounds ? (map->given | LOG_BIT(LOG_PAID)) & ~reading->met : 0;
    if (!unmet)
        return true;
    unsigned slot = (unsigned)__builtin_ctz(unmet);
    return problem_set(walk->problem,
                       "no round has \"%.*s\"; add it, or give the path of \"%s\" with --map. The "
                       "log's keys are: %s",
                       (int)strcspn(map->names[slot], "|"), map->names[slot],
                       log_map_key(map, slot), paths_seen(walk->paths));
}

/* One of them may hold more rounds. */
static void list_other_lists(const struct walk *walk)
{
    const char *seeds = walk->reading->map->server_seeds;
    struct text name = {0};
    for (size_t i = 0; walk->rounds_path.bytes && i < walk->other_lists.count; i++) {
        const char *path = hashmap_key(&walk->other_lists, i);
        text_clear(&name);
        text_format(&name, "%s[]", path);
        if (!seeds || !strstr(seeds, path))
            intake_leave_unread(&walk->reading->log->intake, name.bytes);
    }
    text_free(&name);
}

bool log_read_json(struct reading *reading, struct source *source, struct problem *problem)
{
    struct walk walk = {.reading = reading, .problem = problem, .paths = paths_new(reading->map)};
    walk.scanner = (struct scanner){
        .source = source, .problem = problem, .if_cut_short = "complete or remove its last round"};
    text_add(&walk.path, "");
    bool read = true;
    bool is_inside = false;
    while (read && scanner_skip_remarks(&walk.scanner, &is_inside, &reading->log->intake))
        read = read_top_level(&walk);
    read = read && !walk.scanner.broken && check_map_was_met(&walk);
    list_other_lists(&walk);
    hashmap_free(&walk.other_lists);
    paths_list_unread(walk.paths, &reading->log->intake);
    for (size_t slot = 0; slot < LOG_SLOTS; slot++) {
        text_free(&walk.outer.texts[slot]);
        text_free(&walk.inner.texts[slot]);
    }
    text_free(&walk.outer.new_paths);
    text_free(&walk.inner.new_paths);
    text_free(&walk.path);
    text_free(&walk.rounds_path);
    text_free(&walk.scanner.held);
    paths_free(walk.paths);
    return read;
}
