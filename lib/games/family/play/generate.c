#include "lib/games/family/play/generate.h"

#include <inttypes.h>

#define BOUNDARY_RULES 18
#define MOST_MODES 3
#define CHOSEN(array, choice) ((array)[(choice) % COUNT_OF(array)])
#define TAME_STAKES 4

static const char *const stakes[] = {
    "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.1\",\"max\":100}",
    "\"unit\":1,\"stakes\":[10,20,50,100]",
    "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.5\",\"max\":500,\"step\":\"0.25\"}",
    "\"unit\":1,\"stakes\":{\"min\":1,\"max\":1000},\"wallet\":{\"restore_below\":0}",
    "\"unit\":\"1e-8\",\"stakes\":{\"min\":\"1e-8\"},\"wallet\":{\"restore_below\":\"1/3\"}",
    "\"unit\":\"1e-18\",\"stakes\":{\"min\":\"0.001\",\"max\":1000}",
    "\"unit\":\"1/3\",\"stakes\":{\"min\":1,\"max\":\"1e15\"}",
    "\"unit\":\"1e-30\",\"stakes\":[\"1e-30\",1,\"1e30\"]",
};
static const char *const settlements[] = {"floor",     "half-up", "carry",
                                          "half-even", "ceiling", "none"};
static const char *const roundings[] = {NULL,
                                        "\"0.01\",\"mode\":\"floor\"",
                                        NULL,
                                        "\"0.01\",\"mode\":\"half-up\"",
                                        NULL,
                                        "\"0.0001\",\"mode\":\"ceiling\"",
                                        "\"0.1\",\"mode\":\"half-even\""};
static const char *const minimums[] = {NULL, NULL, "\"1.01\""};
static const char *const caps[] = {
    NULL,
    "\"payout\":231,\"mode\":\"close\"",
    "\"multiple\":\"3.3\",\"mode\":\"clamp\"",
    "\"multiple\":\"7.7\",\"mode\":\"close\"",
    "\"payout\":\"115.5\",\"mode\":\"clamp\"",
    "\"profit\":230,\"mode\":\"close\"",
    "\"profit\":\"57.5\",\"mode\":\"clamp\"",
};

void family_generate_rtp(struct text *out, struct random *random, bool wild)
{
    static const char *const tame[] = {"0.99", "0.97", "0.98", "1", "0.96", "0.825"};
    static const char *const others[] = {"36/37", "1.1", "1e-9", "0.333333333333333333333333333"};
    bool is_tame = !wild || random_one_in(random, 2);
    text_add_json(out, is_tame ? RANDOM_PICK(random, tame) : RANDOM_PICK(random, others));
}

void family_generate_pays(struct text *out, struct random *random, bool wild, unsigned count,
                          bool with_losses)
{
    /* Some meet the caps above exactly, and most have no double. */
    static const char *const tame[] = {"1.1", "0.29", "3.3",  "7.7",   "1.005", "2.31",
                                       "1",   "0.57", "4.62", "1.125", "1.15"};
    static const char *const others[] = {
        "1e-20", "1e20", "10/3", "3.29999999999999999999", "7.70000000000000000001", "1/7"};
    text_add_key(out, "pays");
    for (unsigned i = 0; i < count; i++) {
        text_add(out, i ? "," : "[");
        if (with_losses && random_one_in(random, 4))
            text_add(out, "0");
        else if (wild && random_one_in(random, 4))
            text_add_json(out, RANDOM_PICK(random, others));
        else if (random_one_in(random, 3))
            text_format(out, "\"%" PRIu64 "e-2\"", 1 + random_below(random, 770));
        else
            text_add_json(out, RANDOM_PICK(random, tame));
    }
    text_add(out, "]");
}

static void add_money(struct text *out, struct family_recipe recipe)
{
    text_format(out, ",%s,\"settlement\":\"%s\"",
                stakes[recipe.stakes % (recipe.wild ? COUNT_OF(stakes) : TAME_STAKES)],
                CHOSEN(settlements, recipe.settlement));
    if (CHOSEN(roundings, recipe.rounding))
        text_format(out, ",\"multiplier_rounding\":{\"step\":%s}",
                    CHOSEN(roundings, recipe.rounding));
    if (CHOSEN(minimums, recipe.minimum))
        text_format(out, ",\"min_multiplier\":%s", CHOSEN(minimums, recipe.minimum));
    if (CHOSEN(caps, recipe.cap))
        text_format(out, ",\"cap\":{%s}", CHOSEN(caps, recipe.cap));
}

void *family_generate_rules(const struct family *family, struct family_recipe recipe)
{
    struct text out = {0};
    struct problem problem;
    text_format(&out, "{\"format\":%d,\"game\":\"%s\",\"name\":\"generated: %s\"", MODES_FORMAT,
                family->modes->game, CHOSEN(settlements, recipe.settlement));
    add_money(&out, recipe);
    uint64_t count = 1 + random_below(&recipe.modes, MOST_MODES);
    for (uint64_t i = 0; i < count; i++) {
        text_format(&out, "%s{\"name\":\"mode-%" PRIu64 "\"", i ? "," : ",\"modes\":[", i + 1);
        family->generate(&out, &recipe.modes, recipe.wild);
        text_add(&out, "}");
    }
    text_add(&out, "]}");
    void *rules = game_parse_rules(family->game, out.bytes, out.length, &problem);
    text_free(&out);
    return rules;
}

static uint8_t take_digit(size_t *number, size_t base)
{
    uint8_t digit = (uint8_t)(*number % base);
    *number /= base;
    return digit;
}

bool family_nth_recipe(struct family_recipe *recipe, size_t index)
{
    *recipe = (struct family_recipe){.modes = {index}};
    recipe->stakes = take_digit(&index, TAME_STAKES);
    recipe->settlement = take_digit(&index, COUNT_OF(settlements));
    recipe->rounding = take_digit(&index, COUNT_OF(roundings));
    recipe->minimum = take_digit(&index, COUNT_OF(minimums));
    recipe->cap = take_digit(&index, COUNT_OF(caps));
    return index == 0;
}

/* Each key turns at a pace of its own, so that each index is a new mixture. */
void *family_boundary_rules(const struct family *family, size_t index, uint64_t seed)
{
    uint8_t choice = (uint8_t)index;
    struct family_recipe recipe = {.stakes = (uint8_t)(choice + choice / COUNT_OF(settlements)),
                                   .settlement = choice,
                                   .rounding = (uint8_t)(choice + choice / COUNT_OF(caps)),
                                   .minimum = choice / 4,
                                   .cap = (uint8_t)(choice + 1),
                                   .modes = {seed + index * UINT32_MAX}};
    return index < BOUNDARY_RULES ? family_generate_rules(family, recipe) : NULL;
}
