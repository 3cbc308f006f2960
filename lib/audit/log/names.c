#include "lib/audit/log/names.h"

#include "lib/io/table/table.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#define LONGEST_PATH 256
#define PATHS_KEPT 1024
#define LAST_KEYS 2
#define RANK_OF_PATTERNS 1000

static const char *likely_names(const struct model *model, enum log_field field)
{
    const struct model_log_words *words = model->log_words;
    const char *const names[LOG_FIELD_COUNT] = {
        [LOG_SETTING] = words->likely.setting,
        [LOG_STAKE] = ("stake amount|wager amount|bet size|bet value|wagered|amount bet|"
                       "amount currency|amount|cost"),
        [LOG_ACTIONS] = words->likely.actions,
        [LOG_PAID] = ("payout amount|win amount|winning amount|winnings|won amount|paid amount|"
                      "total win|prize|return|returned|credited|win|won"),
        [LOG_ROUND] = "game id|ticket|ticket id|transaction id|uuid|ref",
        [LOG_DRAW] = words->likely.draw,
        [LOG_BALANCE] = "new balance|closing balance|end balance|wallet after|wallet balance",
        [LOG_OUTCOME] = "status|state",
        [LOG_PLAYER] = "user|username|player name|account|account id|customer id",
        [LOG_SERVER_SEED] = "server seed plain|unhashed server seed|seed server",
        [LOG_CLIENT_SEED] = "player seed|user seed|seed client",
        [LOG_COMMITMENT] =
            "seed hash|server hash|active server seed hash|seed commitment|commit|hash",
        [LOG_NEXT_COMMITMENT] = "next hash|next seed hash",
        [LOG_HIT] = words->likely.hit,
        [LOG_CELLS] = words->likely.size,
        [LOG_BALANCE_BEFORE] = ("old balance|previous balance|opening balance|start balance|"
                                "wallet before"),
        [LOG_MULTIPLIER] = "mult|multi|coefficient",
    };
    return names[field] ? names[field] : "";
}

/* Of a whole path, in lower case. */
static const char *const patterns[LOG_FIELD_COUNT] = {
    [LOG_BALANCE] = "*balance*after*",
    [LOG_BALANCE_BEFORE] = "*balance*before*",
    [LOG_MULTIPLIER] = "*multiplier",
    [LOG_MULTIPLIERS] = "*multiplier",
};

/* Without brackets, which table_name_is would take for the start of a unit. */
static void copy_plainly(char *plain, const char *path)
{
    size_t length = 0;
    for (; *path && length < LONGEST_PATH - 1; path++)
        if (path[0] == '[' && path[1] == ']')
            path++;
        else
            plain[length++] = *path;
    plain[length] = '\0';
}

bool path_is(const char *path, const char *names)
{
    char plain[LONGEST_PATH];
    copy_plainly(plain, path);
    return table_name_is(plain, names);
}

bool path_passes(struct path_filter *filter, const char *path)
{
    if (strnlen(path, LONGEST_PATH) == LONGEST_PATH)
        return false;
    filter->known.value_size = sizeof(bool);
    filter->known.limit = PATHS_KEPT;
    bool *passes = hashmap_find(&filter->known, path);
    if (!passes)
        *(passes = hashmap_add(&filter->known, path)) = path_is(path, filter->names);
    return *passes;
}

static size_t rank_key(const struct model *model, enum log_field field, const char *key)
{
    size_t rank = table_name_rank(key, log_usual_names(model, field));
    if (rank != TABLE_ABSENT)
        return rank;
    rank = table_name_rank(key, likely_names(model, field));
    return rank == TABLE_ABSENT ? rank : NAMES_FIRST_LIKELY + rank;
}

bool names_rank(size_t ranks[LOG_FIELD_COUNT], const struct log_map *map, const char *path)
{
    char plain[LONGEST_PATH];
    copy_plainly(plain, path);
    for (char *letter = plain; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const char *keys[LAST_KEYS];
    size_t count = 0;
    for (const char *key = plain + strlen(plain); count < LAST_KEYS && key > plain;
         keys[count++] = key)
        for (key--; key > plain && key[-1] != '.';)
            key--;
    bool suits_any = false;
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        size_t *best = &ranks[field];
        *best = TABLE_ABSENT;
        if (!map->keys[field])
            continue;
        for (size_t i = 0; i < count; i++) {
            size_t rank = rank_key(map->model, field, keys[i]);
            *best = rank < *best ? rank : *best;
        }
        if (*best == TABLE_ABSENT && patterns[field] && fnmatch(patterns[field], plain, 0) == 0)
            *best = RANK_OF_PATTERNS;
        suits_any |= *best != TABLE_ABSENT;
    }
    return suits_any;
}

void names_suggest(struct intake *intake, const struct log_map *map, uint32_t met)
{
    struct text names = {0};
    for (enum log_field field = 0; field < LOG_FIELD_COUNT; field++) {
        const char *key = map->keys[field];
        if (!key || met & LOG_BIT(field) || (map->file && json_member(map->file, key)))
            continue;
        text_clear(&names);
        text_format(&names, "%s|%s", key, log_usual_names(map->model, field));
        intake_suggest(intake, names.bytes);
    }
    text_free(&names);
}
