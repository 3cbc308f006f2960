/* Rounds out of JSON: one object after another, a list of them, or such a list inside an object. */
#include "lib/audit/log/paths.h"
#include "lib/audit/log/record.h"
#include "lib/io/scanner.h"

#include <inttypes.h>
#include <string.h>

#define EACH_FIELD(field, set)                                                                     \
    for (unsigned rest = (set), field; rest && ((field) = (unsigned)__builtin_ctz(rest), true);    \
         rest &= rest - 1)

/* What one object has yielded so far. */
struct gathered {
    struct record record;
    struct text texts[LOG_FIELD_COUNT];
    size_t ranks[LOG_FIELD_COUNT];
    uint64_t lines[LOG_FIELD_COUNT];
    unsigned fields;
    size_t base; /* where its own keys begin in the path */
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
    struct text rounds_path; /* of the first such list */
    unsigned fields_seen;
};

/* Where a value goes. */
struct target {
    struct gathered *object;
    unsigned fields;
    unsigned parent_of;
    bool in_list;
};

static bool walk_value(struct walk *walk, struct target target);

static void cut_path(struct walk *walk, size_t length)
{
    walk->path.length = length;
    walk->path.bytes[length] = '\0';
}

static void begin_field(struct walk *walk, struct gathered *object, unsigned field, size_t rank)
{
    object->fields |= 1U << field;
    object->ranks[field] = rank;
    object->lines[field] = scanner_line(&walk->scanner);
    object->record.kinds[field] = VALUE_LIST;
    text_clear(&object->texts[field]);
}

/* Of two keys for one field, the better name wins. */
static bool claim_fields(struct walk *walk, struct target *target)
{
    struct gathered *object = target->object;
    const struct path_meaning *meaning = paths_look_up(walk->paths, &walk->path, object->base);
    target->fields = meaning->fields;
    target->parent_of = meaning->parent_of;
    EACH_FIELD(field, meaning->fields)
    {
        if (!(object->fields >> field & 1) || meaning->ranks[field] < object->ranks[field])
            begin_field(walk, object, field, meaning->ranks[field]);
        else if (meaning->ranks[field] > object->ranks[field])
            target->fields &= ~(1U << field);
        else if (!target->in_list)
            return problem_set(walk->problem,
                               "line %" PRIu64 ": the key \"%.60s\" is given twice; keep one",
                               scanner_line(&walk->scanner), walk->path.bytes + object->base);
    }
    return true;
}

static bool walk_members(struct walk *walk, struct target target)
{
    size_t parent = walk->path.length;
    enum read_step step;
    if (parent > 0)
        text_add_bytes(&walk->path, ".", 1);
    size_t prefix = walk->path.length;
    while ((step = scanner_member(&walk->scanner)) == READ_ITEM) {
        text_add_bytes(&walk->path, walk->scanner.bytes, walk->scanner.length);
        if (!scanner_colon(&walk->scanner) || !claim_fields(walk, &target) ||
            !walk_value(walk, target))
            return false;
        cut_path(walk, prefix);
    }
    cut_path(walk, parent);
    return step == READ_END;
}

/* Reads an object whose opening brace has been taken. */
static bool gather(struct walk *walk, struct gathered *object)
{
    memset(object->record.kinds, 0, sizeof object->record.kinds);
    object->record.line = scanner_line(&walk->scanner);
    object->fields = 0;
    object->base = walk->path.length + (walk->path.length > 0);
    return walk_members(walk, (struct target){.object = object});
}

static bool refuse_missing(const struct walk *walk, enum log_field field, const char *subject)
{
    const char *name = walk->reading->map->names[field];
    return problem_set(walk->problem,
                       "%s \"%.*s\"; add it, or give the path of \"%s\" with --map. The log's "
                       "keys are: %s",
                       subject, (int)strcspn(name, "|"), name, walk->reading->map->keys[field],
                       paths_seen(walk->paths));
}

static bool deliver(struct walk *walk, struct gathered *object)
{
    struct record *record = &object->record;
    EACH_FIELD(field, object->fields)
    {
        record->texts[field] = text_string(&object->texts[field]);
    }
    walk->fields_seen |= object->fields;
    enum log_field culprit;
    if (record_to_entry(walk->reading, record, &culprit, walk->problem))
        return reading_visit(walk->reading, walk->problem);
    if (record->kinds[culprit] == VALUE_ABSENT) {
        refuse_missing(walk, culprit, "the round has no");
        return problem_at(walk->problem, "line %" PRIu64, record->line);
    }
    return problem_at(walk->problem, "line %" PRIu64 ", %s", object->lines[culprit],
                      walk->reading->map->keys[culprit]);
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
    unsigned required = object->fields & ((1U << LOG_FIRST_OPTIONAL) - 1);
    return required >> LOG_STAKE & 1 && __builtin_popcount(required) > 1;
}

/* A list of objects holds the rounds if any of them looks like one. All must then be rounds. */
static bool try_list(struct walk *walk)
{
    uint64_t first_passed = 0;
    enum read_step step;
    while ((step = scanner_element(&walk->scanner)) == READ_ITEM) {
        bool is_object = scanner_peek(&walk->scanner) == '{';
        uint64_t line = scanner_line(&walk->scanner);
        struct target nowhere = {.object = &walk->inner, .in_list = true};
        if (!(is_object ? gather_round(walk, &walk->inner) : walk_value(walk, nowhere)))
            return false;
        if (!is_object || !looks_like_round(&walk->inner))
            first_passed = first_passed ? first_passed : line;
        else if (first_passed)
            return problem_set(walk->problem,
                               "line %" PRIu64 ": this is listed with the rounds, but lacks "
                               "their fields; complete or remove it",
                               first_passed);
        else
            return adopt_list(walk) && deliver(walk, &walk->inner) && read_rounds(walk);
    }
    return step == READ_END;
}

static bool walk_list(struct walk *walk, struct target target)
{
    const char *rounds = walk->reading->map->rounds;
    if (target.object == &walk->outer && !target.in_list) {
        if (rounds && table_name_is(walk->path.bytes, rounds))
            return adopt_list(walk) && read_rounds(walk);
        if (!rounds && !target.fields && !target.parent_of && !looks_like_round(&walk->outer) &&
            scanner_peek(&walk->scanner) == '{')
            return try_list(walk);
    }
    /* An empty list of objects is an empty list of labels. */
    EACH_FIELD(field, target.parent_of & ~target.object->fields)
    {
        begin_field(walk, target.object, field, TABLE_ABSENT);
    }
    target.in_list = true;
    enum read_step step;
    while ((step = scanner_element(&walk->scanner)) == READ_ITEM)
        if (!walk_value(walk, target))
            return false;
    return step == READ_END;
}

static bool store(struct walk *walk, struct target target, unsigned field, enum token token)
{
    struct text *text = &target.object->texts[field];
    enum value_kind *kind = &target.object->record.kinds[field];
    if (token == TOKEN_OBJECT) {
        *kind = VALUE_OBJECT;
        return true;
    }
    if (target.in_list && text->length > 0)
        text_add_bytes(text, " ", 1);
    text_add_bytes(text, walk->scanner.bytes, walk->scanner.length);
    if (!target.in_list)
        *kind = token == TOKEN_NULL                                  ? VALUE_NULL
                : token == TOKEN_NUMBER || token == TOKEN_NOT_FINITE ? VALUE_NUMBER
                                                                     : VALUE_TEXT;
    return text->length <= TABLE_MAX_FIELD ||
           problem_set(walk->problem, "line %" PRIu64 ", %s: past the limit of %d bytes",
                       scanner_line(&walk->scanner), walk->reading->map->keys[field],
                       TABLE_MAX_FIELD);
}

static bool walk_value(struct walk *walk, struct target target)
{
    enum token token;
    if (!scanner_value(&walk->scanner, &token))
        return false;
    if (token == TOKEN_LIST)
        return walk_list(walk, target);
    EACH_FIELD(field, target.fields)
    {
        if (!store(walk, target, field, token))
            return false;
    }
    return token != TOKEN_OBJECT || walk_members(walk, target);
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
    if (rounds && !looks_like_round(&walk->outer))
        return problem_set(walk->problem,
                           "line %" PRIu64 ": there is no list \"%.60s\"; correct \"rounds\" in "
                           "the map. The log's keys are: %s",
                           walk->outer.record.line, rounds, paths_seen(walk->paths));
    return deliver(walk, &walk->outer);
}

/* A mistyped path must not pass for a field that the log leaves out. */
static bool check_map_was_met(const struct walk *walk)
{
    for (unsigned field = 0; walk->fields_seen && field < LOG_FIELD_COUNT; field++)
        if (walk->reading->map->given[field] && !(walk->fields_seen >> field & 1))
            return refuse_missing(walk, field, "no round has");
    return true;
}

bool log_read_json(struct reading *reading, struct source *source, struct problem *problem)
{
    struct walk walk = {.reading = reading, .problem = problem, .paths = paths_new(reading->map)};
    walk.scanner = (struct scanner){
        .source = source, .problem = problem, .if_cut_short = "complete or remove its last round"};
    text_add(&walk.path, "");
    bool read = true;
    while (read && scanner_peek(&walk.scanner))
        read = read_top_level(&walk);
    read = read && !walk.scanner.broken && check_map_was_met(&walk);
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++) {
        text_free(&walk.outer.texts[field]);
        text_free(&walk.inner.texts[field]);
    }
    text_free(&walk.path);
    text_free(&walk.rounds_path);
    text_free(&walk.scanner.held);
    paths_free(walk.paths);
    return read;
}
