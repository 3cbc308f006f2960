#include "lib/games/regen/rules_file.h"

#include "lib/io/suggest.h"

#include <stdio.h>
#include <string.h>

#define AT(member) offsetof(struct regen_rules, member)
#define RENEWAL_PRESET 1

const char *const regen_preset_names[] = {
    "rathena",         "rathena-renewal", "hercules",  "athena-2003", "forum-2002-interval",
    "forum-2002-rate", "thai-2003",       "thai-beta", NULL,
};

const struct regen_reading regen_readings[REGEN_READING_COUNT] = {
    {"blocked_tick",
     "R10",
     REGEN_ATHENA_2003,
     AT(blocked_resets),
     {"keeps", "resets", NULL},
     {"a blocked tick resets nothing", "a blocked tick empties the accumulator"}},
    {"remainder",
     "R10",
     REGEN_ATHENA_2003,
     AT(drops_remainder),
     {"kept", "dropped", NULL},
     {"an accumulator keeps its remainder", "every fourth tick drops the remainder"}},
    {"rate_posture",
     "R3",
     REGEN_FORUM_RATE,
     AT(rate_is_standing),
     {"sitting", "standing", NULL},
     {"the formula is SP a minute while sitting, and standing is half as fast",
      "the formula is SP a minute while standing, and sitting is twice as fast"}},
    {"hp_skill",
     "R35",
     REGEN_THAI_2003,
     AT(hp_skill_from_maximum),
     {"flat", "max-hp", NULL},
     {"the HP skill is flat, which is disputed; the unstated effect of VIT is left out",
      "the HP skill follows MaxHP, which is disputed; the formula is borrowed from R13"}},
    {"weight_limit",
     "R36",
     REGEN_THAI_2003,
     AT(over_only),
     {"at-least", "over", NULL},
     {"exactly 50% or 90% of the weight is already too much",
      "exactly 50% or 90% of the weight is not yet too much"}},
    {"overweight_skills",
     "R36",
     REGEN_THAI_2003,
     AT(overweight_stops_skill),
     {"heal", "stop", NULL},
     {"the recovery skills still heal when overweight",
      "the recovery skills stop when overweight"}},
};

bool regen_reading_get(const struct regen_rules *rules, const struct regen_reading *reading)
{
    return *(const bool *)((const char *)rules + reading->offset);
}

void regen_reading_set(struct regen_rules *rules, const struct regen_reading *reading, bool second)
{
    *(bool *)((char *)rules + reading->offset) = second;
}

struct regen_named_rules regen_preset(size_t index)
{
    size_t model = index < RENEWAL_PRESET ? index : index - 1;
    struct regen_named_rules named = {
        .rules = regen_usual_rules((enum regen_model)model, index == RENEWAL_PRESET)};
    snprintf(named.name, sizeof named.name, "%s", regen_preset_names[index]);
    return named;
}

bool regen_preset_find(struct regen_named_rules *out, const char *name, struct problem *problem)
{
    unsigned index = 0;
    if (!word_find(&index, name, regen_preset_names, "model", problem))
        return false;
    *out = regen_preset(index);
    return true;
}

bool regen_rules_playable(const struct regen_rules *rules, struct problem *problem)
{
    return rules->model != REGEN_THAI_BETA ||
           problem_set(problem, "thai-beta cannot be played; choose another model. %s",
                       regen_models[REGEN_THAI_BETA].unknown);
}

static bool sets_its_weight(enum regen_model model)
{
    return model == REGEN_RATHENA || model == REGEN_HERCULES;
}

static bool read_readings(struct regen_rules *rules, json_object *root, struct problem *problem)
{
    for (size_t i = 0; i < REGEN_READING_COUNT; i++) {
        const struct regen_reading *reading = &regen_readings[i];
        json_object *value = json_member(root, reading->key);
        unsigned word = 0;
        if (!value)
            continue;
        if (reading->model != rules->model)
            return problem_set(problem, "%s: is a reading of %s only; take it out", reading->key,
                               regen_model_names[reading->model]);
        if (!json_read_word(&word, value, reading->words, problem))
            return problem_at(problem, "%s", reading->key);
        regen_reading_set(rules, reading, word == 1);
    }
    return true;
}

static bool read_weight(struct regen_rules *rules, json_object *value, struct problem *problem)
{
    if (!sets_its_weight(rules->model))
        return problem_set(problem, "is a setting of rathena and hercules only; take it out");
    return json_read_integer(&rules->weight_percent, value, 1, 100, problem);
}

static bool read_name(struct regen_named_rules *named, json_object *value, struct problem *problem)
{
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem, "expected a string, found %s", json_describe(value));
    struct text name = {0};
    text_add_printable(&name, json_object_get_string(value));
    bool fits = name.length > 0 && name.length <= REGEN_MAX_NAME && !strpbrk(name.bytes, "\t\n");
    if (fits)
        memcpy(named->name, name.bytes, name.length + 1);
    text_free(&name);
    return fits || problem_set(problem, "give one line of 1 to %d bytes", REGEN_MAX_NAME);
}

bool regen_rules_read(struct regen_named_rules *out, json_object *root, struct problem *problem)
{
    enum { PLAIN_KEYS = 5 };
    const char *keys[PLAIN_KEYS + REGEN_READING_COUNT + 1] = {"format", "game", "name", "model",
                                                              "weight_percent"};
    for (size_t i = 0; i < REGEN_READING_COUNT; i++)
        keys[PLAIN_KEYS + i] = regen_readings[i].key;
    if (!json_check_header(root, "regen", REGEN_RULES_FORMAT, problem) ||
        !json_check_keys(root, keys, problem))
        return false;

    json_object *model = json_member(root, "model");
    json_object *weight = json_member(root, "weight_percent");
    json_object *name = json_member(root, "name");
    unsigned preset = 0;
    if (!model)
        return problem_set(problem, "model: is missing; add one, such as \"model\": \"rathena\"");
    if (!json_read_word(&preset, model, regen_preset_names, problem))
        return problem_at(problem, "model");
    *out = regen_preset(preset);
    if (weight && !read_weight(&out->rules, weight, problem))
        return problem_at(problem, "weight_percent");
    if (name && !read_name(out, name, problem))
        return problem_at(problem, "name");
    return read_readings(&out->rules, root, problem);
}

json_object *regen_rules_write(const struct regen_named_rules *named)
{
    const struct regen_rules *rules = &named->rules;
    json_object *root = json_object_new_object();
    json_add_integer(root, "format", REGEN_RULES_FORMAT);
    json_add_text(root, "game", "regen");
    json_add_text(root, "name", named->name);
    json_add_text(root, "model", regen_model_names[rules->model]);
    if (sets_its_weight(rules->model))
        json_add_integer(root, "weight_percent", rules->weight_percent);
    for (size_t i = 0; i < REGEN_READING_COUNT; i++) {
        const struct regen_reading *reading = &regen_readings[i];
        if (reading->model == rules->model)
            json_add_text(root, reading->key, reading->words[regen_reading_get(rules, reading)]);
    }
    return root;
}
