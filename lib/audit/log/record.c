#include "lib/audit/log/record.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define FIELDS (LOG_BIT(LOG_FIELD_COUNT) - 1)
#define LISTS                                                                                      \
    (LOG_BIT(LOG_ACTIONS) | LOG_BIT(LOG_DRAW) | LOG_BIT(LOG_PICKS) | LOG_BIT(LOG_HIT) |            \
     LOG_BIT(LOG_MULTIPLIERS))
#define AMOUNTS                                                                                    \
    (LOG_BIT(LOG_STAKE) | LOG_BIT(LOG_PAID) | LOG_BIT(LOG_BALANCE) | LOG_BIT(LOG_CARRY) |          \
     LOG_BIT(LOG_BALANCE_BEFORE))
/* A round cannot be replayed if one of these is wrong. */
#define VITAL                                                                                      \
    (LOG_BIT(LOG_SETTING) | LOG_BIT(LOG_STAKE) | LOG_BIT(LOG_ACTIONS) | LOG_BIT(LOG_PAID) |        \
     LOG_BIT(LOG_DRAW) | LOG_BIT(LOG_TARGET) | LOG_BIT(LOG_PICKS) | LOG_BIT(LOG_HIT) |             \
     LOG_BIT(LOG_CELLS))
/* A log may use one of these fields' usual names for a structure of its own. */
#define GUESSES                                                                                    \
    (LOG_BIT(LOG_ROUND) | LOG_BIT(LOG_OUTCOME) | LOG_BIT(LOG_MULTIPLIER) | LOG_BIT(LOG_MULTIPLIERS))
/* A row that is no round may announce these for the rounds after it. */
#define ANNOUNCED                                                                                  \
    (LOG_BIT(LOG_COMMITMENT) | LOG_BIT(LOG_NEXT_COMMITMENT) | LOG_BIT(LOG_CLIENT_SEED))
#define LONGEST_REASON_VALUE 40

static const char *text_of(const struct record *record, unsigned slot)
{
    return record->present & LOG_BIT(slot) && record->kinds[slot] < VALUE_NULL ? record->texts[slot]
                                                                               : "";
}

static bool is_among(const char *text, json_object *wanted)
{
    if (!json_object_is_type(wanted, json_type_array))
        return strcasecmp(text, json_object_get_string(wanted)) == 0;
    for (size_t i = 0; i < json_object_array_length(wanted); i++)
        if (strcasecmp(text, json_object_get_string(json_object_array_get_idx(wanted, i))) == 0)
            return true;
    return false;
}

/* Or LOG_SLOTS. */
static unsigned first_unmet(const struct log_map *map, const struct record *record)
{
    LOG_EACH(slot, map->conditions)
    {
        if (!is_among(text_of(record, slot), map->wanted[slot]))
            return slot;
    }
    return LOG_SLOTS;
}

/* A draft has seen only the first rows, so a whole round of a new kind is one all the same. */
bool record_is_wanted(const struct reading *reading, const struct record *record)
{
    if (!reading->map->conditions || first_unmet(reading->map, record) == LOG_SLOTS)
        return true;
    bool is_whole = reading->log->is_drafted;
    LOG_EACH(field, reading->map->needs_column & ~LOG_BIT(LOG_PAID))
    {
        is_whole &= *text_of(record, field) != '\0';
    }
    return is_whole;
}

void reading_hear(struct reading *reading, const struct record *record)
{
    LOG_EACH(field, ANNOUNCED & reading->map->given)
    {
        if (*text_of(record, field)) {
            text_clear(&reading->inherited[field]);
            text_add(&reading->inherited[field], record->texts[field]);
        }
    }
}

void reading_skip(struct reading *reading, const struct record *record)
{
    const struct log_map *map = reading->map;
    reading_hear(reading, record);
    unsigned slot = first_unmet(map, record);
    if (slot == LOG_SLOTS)
        return;
    struct text *reason = &reading->scratch_text;
    text_clear(reason);
    text_format(reason, "%.80s is \"%.*s\"", map->names[slot], LONGEST_REASON_VALUE,
                text_of(record, slot));
    intake_skip(&reading->log->intake, record->line, reason->bytes)->is_doubtful |=
        reading->log->is_drafted && *text_of(record, LOG_PAID);
}

static void supply(struct record *record, enum log_field field, const struct text *text)
{
    record->present |= LOG_BIT(field);
    record->kinds[field] = VALUE_TEXT;
    record->texts[field] = text_string(text);
}

static void fill_template(struct reading *reading, struct record *record, enum log_field field)
{
    struct text *joined = &reading->joined[field];
    const char *at = reading->map->templates[field];
    unsigned slot = reading->map->first_part[field];
    text_clear(joined);
    for (const char *part; (part = strstr(at, "${")); at = strchr(part, '}') + 1) {
        text_add_bytes(joined, at, (size_t)(part - at));
        text_add(joined, text_of(record, slot++));
    }
    text_add(joined, at);
    supply(record, field, joined);
}

static void complete(struct reading *reading, struct record *record)
{
    LOG_EACH(field, LOG_BIT(LOG_SETTING) | LOG_BIT(LOG_TARGET))
    {
        if (reading->map->templates[field])
            fill_template(reading, record, field);
    }
    LOG_EACH(field, reading->map->conditions ? ANNOUNCED : 0)
    {
        if (reading->inherited[field].length > 0 && !*text_of(record, field))
            supply(record, field, &reading->inherited[field]);
    }
}

static bool refuse_shape(struct reading *reading, enum log_field field, enum value_kind kind,
                         struct problem *problem)
{
    if (GUESSES & ~reading->map->given & LOG_BIT(field))
        return true;
    reading->is_misshapen = true;
    return problem_set(problem, "expected %s, found %s; give the path to it with --map",
                       LISTS & LOG_BIT(field) ? "a plain list" : "one value",
                       kind == VALUE_LIST ? "a list" : "an object");
}

static bool refuse_absence(struct reading *reading, enum log_field field, struct problem *problem)
{
    const char *name = reading->map->names[field];
    reading->is_misshapen = true;
    if (reading->rounds > 0)
        return problem_set(problem, "is missing; if the row is no round, leave it out with "
                                    "\"where\" in --map");
    return problem_set(problem,
                       "the round has no \"%.*s\"; add it, or give its path with --map. The log's "
                       "keys are: %s",
                       (int)strcspn(name, "|"), name, reading->known_keys);
}

static bool read_field(struct reading *reading, const struct record *record, enum log_field field,
                       struct problem *problem)
{
    struct log_entry *entry = &reading->entry;
    bool is_required = reading->map->needs_value & LOG_BIT(field);
    bool is_present = record->present & LOG_BIT(field);
    enum value_kind kind = is_present ? record->kinds[field] : VALUE_TEXT;
    const char *text = text_of(record, field);
    if (field == LOG_PAID && kind == VALUE_TEXT && (!*text || strcmp(text, "-") == 0)) {
        mpq_set_ui(entry->paid, 0, 1);
        return entry->has[field] = entry->paid_is_blank = true;
    }
    if (!is_present)
        return refuse_absence(reading, field, problem);
    if (kind == VALUE_NULL)
        return !(is_required || AMOUNTS & LOG_BIT(field)) ||
               problem_set(problem, "this is null; give %s",
                           LISTS & LOG_BIT(field) ? "a list" : "a value");
    if (kind == VALUE_OBJECT || (kind == VALUE_LIST && !(LISTS & LOG_BIT(field))))
        return refuse_shape(reading, field, kind, problem);
    /* A client seed may be empty, and so may the multipliers of a round with no safe step. */
    if ((!*text || (field == LOG_MULTIPLIER && strcmp(text, "-") == 0)) && !is_required &&
        field != LOG_CLIENT_SEED && kind != VALUE_LIST)
        return true;
    if (!*text && kind == VALUE_LIST && (field == LOG_DRAW || field == LOG_PICKS))
        return true;
    entry->has[field] = true;
    entry->text[field] = text;
    return record_read_value(reading, record, field, problem);
}

static void note_fault(struct reading *reading, const struct record *record, enum log_field field,
                       const char *cause)
{
    struct log_entry *entry = &reading->entry;
    struct text *fault = &entry->faults[field];
    text_clear(fault);
    if (record->table && record->columns[field] != TABLE_ABSENT)
        text_format(fault, "column \"%.40s\": %s",
                    table_heading(record->table, record->columns[field]), cause);
    else
        text_format(fault, "%s: %s", reading->map->keys[field], cause);
    entry->has[field] = false;
    entry->faulty |= LOG_BIT(field);
    entry->is_unreadable |= (VITAL & LOG_BIT(field)) != 0;
    reading->is_refused |= reading->is_misshapen && reading->rounds == 0;
    reading->culprit = field;
}

static void begin_entry(struct reading *reading, const struct record *record)
{
    struct log_entry *entry = &reading->entry;
    entry->line = record->line;
    entry->model = reading->map->model;
    entry->faulty = 0;
    entry->setting = entry->steps = entry->target = entry->target_place = entry->drawn = 0;
    entry->is_unreadable = entry->paid_is_blank = entry->nonce_is_text = false;
    reading->is_refused = reading->is_misshapen = false;
    reading->currency = NULL;
    memset(entry->has, false, sizeof entry->has);
    memcpy(entry->text, reading->no_texts, sizeof entry->text);
    bool has_word =
        record->present & LOG_BIT(LOG_OUTCOME) && record->kinds[LOG_OUTCOME] == VALUE_TEXT;
    entry->outcome =
        has_word ? reading_outcome(reading, record->texts[LOG_OUTCOME]) : OUTCOME_UNSTATED;
}

void record_to_entry(struct reading *reading, struct record *record)
{
    struct log_entry *entry = &reading->entry;
    struct problem cause;
    complete(reading, record);
    begin_entry(reading, record);
    if (record->flaw) {
        text_clear(&entry->faults[LOG_SETTING]);
        text_add(&entry->faults[LOG_SETTING], record->flaw);
        entry->faulty = LOG_BIT(LOG_SETTING);
        entry->is_unreadable = true;
    }
    uint32_t fields = (record->present | reading->map->needs_value) & FIELDS;
    if (record->flaw)
        fields &= LOG_BIT(LOG_ROUND) | LOG_BIT(LOG_PLAYER);
    else if (entry->outcome == OUTCOME_RESTORE)
        fields &= ~VITAL;
    fields &= ~record_read_plain_values(reading, record, fields & record->present);
    LOG_EACH(field, fields)
    {
        if (!reading->is_refused && !read_field(reading, record, field, &cause))
            note_fault(reading, record, field, cause.message);
    }
    if (!reading->is_refused && !entry->is_unreadable && entry->outcome != OUTCOME_RESTORE &&
        !entry_read_play(reading, &cause))
        note_fault(reading, record, reading->culprit, cause.message);
}

static void find_seed(struct reading *reading)
{
    struct log_entry *entry = &reading->entry;
    if (!reading->map->server_seeds || !entry->has[LOG_COMMITMENT] || entry->has[LOG_SERVER_SEED])
        return;
    const char *seed = seed_book_find(&reading->log->seeds, &entry->commitment, entry->line);
    entry->has[LOG_SERVER_SEED] = seed != NULL;
    entry->text[LOG_SERVER_SEED] = seed ? seed : "";
}

bool reading_visit(struct reading *reading, const struct record *record, struct problem *problem)
{
    const struct log_entry *entry = &reading->entry;
    struct log *log = reading->log;
    if (reading->is_refused)
        return problem_set(problem, "line %" PRIu64 ", %s", entry->line,
                           entry->faults[reading->culprit].bytes);
    reading->met |= record->present;
    reading->rounds++;
    if (entry->is_unreadable && !log->visits_unreadable) {
        intake_skip(&log->intake, entry->line, "unreadable")->is_doubtful = true;
        return true;
    }
    if (entry->outcome == OUTCOME_RESTORE && !entry->is_unreadable)
        intake_skip(&log->intake, entry->line, "a restore, checked apart");
    else
        intake_use(&log->intake);
    find_seed(reading);
    return reading->visitor.visit(reading->visitor.context, entry, problem) ||
           problem_at(problem, "line %" PRIu64, entry->line);
}
