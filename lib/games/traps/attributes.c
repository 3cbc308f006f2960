#include "lib/games/traps/attributes.h"

#include "lib/io/suggest.h"
#include "lib/io/words.h"
#include "spec/traps/rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const traps_flag_words[] = {"false", "true", NULL};
const char *const traps_direction_words[] = {
    "stay", "up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left", NULL};
const char *const traps_status_words[] = {"sleep", "bind",  "freeze",    "paralysis",
                                          "stun",  "blind", "confusion", "oil",
                                          "wet",   "burn",  "none",      NULL};
const char *const traps_phase_words[] = {"no-floor", "playing", "cleared", "fallen", NULL};
const char *const traps_state_words[] = {"armed", "counting", "gone", NULL};

static const char *const powers[] = {"harmless", "small", "medium", "large", "huge", NULL};
static const char *const rarities[] = {"N", "R", "SR", "SSR", "UR", NULL};
static const char *const bonuses[] = {"1", "1.5", "2", NULL};
static const char *const armours[] = {"0", "0.1", "0.2", NULL};
static const char *const speeds[] = {"slow", "normal", "fast", NULL};
static const char *const manners[] = {"chaser", "hunter", "fleer", "guard", NULL};
static const char *const elements[] = {"physical", "fire", "lightning", "neutral", NULL};
static const char *const triggers[] = {"step", "timer", "fuse", NULL};
static const char *const shapes[] = {"spot", "line", "sweep", NULL};
static const char *const baits[] = {"none", "lure", "decoy", NULL};

// clang-format off
#define NUMBER(type, key, member, min, max, usual) {key, offsetof(struct type, member), NULL, min, max, usual}
#define WORD(type, key, member, words, usual) \
    {key, offsetof(struct type, member), words, 0, (int)(sizeof(words) / sizeof *(words)) - 2, usual}
#define FLAG(type, member) WORD(type, #member, member, traps_flag_words, 0)
#define PLACE(type) \
    NUMBER(type, "x", at.x, 1, TRAPS_MAX_SIDE, 1), NUMBER(type, "y", at.y, 1, TRAPS_MAX_SIDE, 1)
#define FACING(type) \
    {"facing", offsetof(struct type, facing), traps_direction_words, TRAPS_UP, TRAPS_UP_LEFT, TRAPS_RIGHT}
#define STRENGTH(type) \
    WORD(type, "power", power, powers, TRAPS_MEDIUM), WORD(type, "rarity", rarity, rarities, TRAPS_N), \
    NUMBER(type, "level", level, 1, TRAPS_MAX_LEVEL, 1)
// clang-format on

const struct traps_attribute traps_hit_attributes[] = {
    STRENGTH(traps_hit),
    WORD(traps_hit, "element", bonus, bonuses, TRAPS_PLAIN),
    NUMBER(traps_hit, "combo", combo, 1, TRAPS_MAX_COUNT, 1),
    NUMBER(traps_hit, "chain", chain, 1, TRAPS_MAX_COUNT, 1),
    WORD(traps_hit, "armour", armour, armours, 0),
    {0},
};

const struct traps_attribute traps_lily_attributes[] = {
    PLACE(traps_lily),
    FACING(traps_lily),
    NUMBER(traps_lily, "armour_hp", armour_hp, 0, TRAPS_MAX_BASE_HP, 0),
    WORD(traps_lily, "armour", armour, armours, 0),
    FLAG(traps_lily, wades),
    FLAG(traps_lily, climbs),
    {0},
};

const struct traps_attribute traps_enemy_attributes[] = {
    PLACE(traps_enemy),
    NUMBER(traps_enemy, "hp", base_hp, 1, TRAPS_MAX_BASE_HP, 100),
    NUMBER(traps_enemy, "level", level, 1, TRAPS_MAX_LEVEL, 1),
    NUMBER(traps_enemy, "attack", attack, 0, TRAPS_MAX_BASE_HP, 10),
    WORD(traps_enemy, "speed", speed, speeds, TRAPS_NORMAL),
    NUMBER(traps_enemy, "sight", sight, 0, TRAPS_MAX_RANGE, 6),
    WORD(traps_enemy, "manner", manner, manners, TRAPS_CHASER),
    FLAG(traps_enemy, boss),
    FLAG(traps_enemy, flies),
    FLAG(traps_enemy, jumps),
    FLAG(traps_enemy, swims),
    FLAG(traps_enemy, sees_traps),
    {0},
};

const struct traps_attribute traps_trap_attributes[] = {
    PLACE(traps_trap),
    FACING(traps_trap),
    STRENGTH(traps_trap),
    WORD(traps_trap, "element", element, elements, TRAPS_PHYSICAL),
    WORD(traps_trap, "status", status, traps_status_words, TRAPS_NO_STATUS),
    NUMBER(traps_trap, "duration", duration, 1, TRAPS_MAX_DURATION, 3),
    WORD(traps_trap, "trigger", trigger, triggers, TRAPS_ON_STEP),
    NUMBER(traps_trap, "delay", delay, 1, TRAPS_MAX_DURATION, 3),
    WORD(traps_trap, "shape", shape, shapes, TRAPS_SPOT),
    NUMBER(traps_trap, "reach", reach, 0, TRAPS_MAX_RANGE, 1),
    WORD(traps_trap, "bait", bait, baits, TRAPS_NO_BAIT),
    NUMBER(traps_trap, "range", range, 0, TRAPS_MAX_RANGE, TRAPS_MAX_RANGE),
    FLAG(traps_trap, on_water),
    NUMBER(traps_trap, "harm", harm, 0, TRAPS_MAX_BASE_HP, 0),
    {0},
};

int traps_attribute_get(const void *object, const struct traps_attribute *attribute)
{
    return *(const int *)((const char *)object + attribute->offset);
}

void traps_attribute_set(void *object, const struct traps_attribute *attribute, int value)
{
    *(int *)((char *)object + attribute->offset) = value;
}

void traps_attributes_reset(void *object, const struct traps_attribute *list)
{
    for (; list->key; list++)
        traps_attribute_set(object, list, list->usual);
}

const struct traps_attribute *traps_attribute_find(const struct traps_attribute *list,
                                                   const char *name, struct problem *problem)
{
    const char *keys[TRAPS_MAX_ATTRIBUTES + 1] = {0};
    for (size_t i = 0; list[i].key; i++)
        keys[i] = list[i].key;
    unsigned index = 0;
    return key_find(&index, name, keys, "attribute", problem) ? &list[index] : NULL;
}

static bool has_decimal_words(const struct traps_attribute *attribute)
{
    return attribute->words && isdigit((unsigned char)attribute->words[0][0]);
}

/* "1.50", "1,5" and "1.5x" are all the word "1.5". */
static bool find_decimal(unsigned *index, const char *typed, const char *const *words,
                         struct problem *problem)
{
    struct text plain = {0};
    mpq_t number;
    mpq_init(number);
    bool is_read = number_read_typed(number, NULL, typed, MARK_UNKNOWN, problem);
    text_add_exact(&plain, number);
    is_read = is_read && word_find(index, plain.bytes, words, "value", problem);
    mpq_clear(number);
    text_free(&plain);
    return is_read;
}

bool traps_attribute_read(void *object, const struct traps_attribute *attribute, const char *typed,
                          struct problem *problem)
{
    int64_t number = 0;
    unsigned index = 0;
    if (!attribute->words && !whole_read(&number, typed, attribute->min, attribute->max, problem))
        return false;
    if (attribute->words) {
        const char *const *words = attribute->words + attribute->min;
        if (has_decimal_words(attribute) ? !find_decimal(&index, typed, words, problem)
                                         : !word_find(&index, typed, words, "value", problem))
            return false;
        number = attribute->min + (int)index;
    }
    traps_attribute_set(object, attribute, (int)number);
    return true;
}

bool traps_attributes_read(void *object, const struct traps_attribute *list, json_object *json,
                           struct problem *problem)
{
    traps_attributes_reset(object, list);
    for (; list->key; list++) {
        json_object *value = json_member(json, list->key);
        if (value && !traps_attribute_read(object, list, json_object_get_string(value), problem))
            return problem_at(problem, "%s", list->key);
    }
    return true;
}

void traps_attributes_write(json_object *json, const void *object,
                            const struct traps_attribute *list)
{
    for (; list->key; list++) {
        int value = traps_attribute_get(object, list);
        json_object_object_add(json, list->key,
                               !list->words                      ? json_object_new_int(value)
                               : list->words == traps_flag_words ? json_object_new_boolean(value)
                               : has_decimal_words(list)
                                   ? json_tokener_parse(list->words[value])
                                   : json_object_new_string(list->words[value]));
    }
}
