/* Reads everything in a Mines rules file but the support. */
#include "spec/io/memory.h"
#include "spec/mines/rules_file.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_WALLET 1000
#define DEFAULT_RESTORE_BELOW 10

const char mines_published_rules[] = {
#include "generated/two-prime.json.inc"
    '\0'};

const char *const mines_support_words[] = {"distinct-primes", "listed", "uniform", NULL};
const char *const mines_cap_mode_words[] = {"close", "clamp", NULL};
const char *const mines_rounding_words[] = {"carry", "floor", "half-up", "half-even", NULL};

static const char *const range_keys[] = {"min", "max", NULL};

enum amount_rule { ANY_AMOUNT = 0, ABOVE_ZERO = 1, WHOLE_UNITS = 2 };

static int compare_amounts(const void *a, const void *b)
{
    mpq_t left;
    mpq_t right;
    mpq_inits(left, right, NULL);
    amount_to_mpq(left, a);
    amount_to_mpq(right, b);
    int order = mpq_cmp(left, right);
    mpq_clears(left, right, NULL);
    return order;
}

static bool is_whole_units(const struct mines_rules *rules, const struct amount *amount)
{
    mpq_t number;
    mpq_t unit;
    mpq_inits(number, unit, NULL);
    amount_to_mpq(number, amount);
    amount_to_mpq(unit, &rules->unit);
    bool whole = number_is_multiple(number, unit);
    mpq_clears(number, unit, NULL);
    return whole;
}

static bool read_amount(const struct mines_rules *rules, struct amount *out, json_object *value,
                        unsigned demands, struct problem *problem)
{
    if (!value)
        return problem_set(problem, "is missing; give a number");
    mpq_t number;
    mpq_init(number);
    bool read = json_read_typed(number, value, problem);
    int sign = mpq_sgn(number);
    bool fits = amount_from_mpq(out, number);
    mpq_clear(number);
    if (!read)
        return false;
    const char *written = json_object_get_string(value);
    if (sign < 0 || (sign == 0 && (demands & ABOVE_ZERO)))
        return problem_set(problem, "%.40s is not allowed; give a number %s", written,
                           demands & ABOVE_ZERO ? "above 0" : "of 0 or more");
    if (!fits)
        return problem_set(problem, "past the limit of 77 digits (256 bits) for a numerator or "
                                    "denominator; use fewer digits");
    if ((demands & WHOLE_UNITS) && !is_whole_units(rules, out))
        return problem_set(problem, "%.40s is not a whole number of units; change it, or \"unit\"",
                           written);
    return true;
}

static bool read_amount_at(const struct mines_rules *rules, struct amount *out, json_object *object,
                           const char *key, unsigned demands, struct problem *problem)
{
    return read_amount(rules, out, json_member(object, key), demands, problem) ||
           problem_at(problem, "%s", key);
}

static bool read_count(unsigned *out, json_object *value, unsigned min, unsigned max,
                       struct problem *problem)
{
    int64_t count;
    if (!value)
        return problem_set(problem, "is missing; give a whole number from %u to %u", min, max);
    if (!json_read_integer(&count, value, min, max, problem))
        return false;
    *out = (unsigned)count;
    return true;
}

static bool read_name(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem, "expected text in quotes, found %s", json_describe(value));
    struct text name = {0};
    text_add_printable(&name, json_object_get_string(value));
    bool fits = name.length < sizeof rules->name;
    if (fits)
        memcpy(rules->name, text_string(&name), name.length);
    text_free(&name);
    return fits ||
           problem_set(problem, "past the limit of %d bytes; shorten it", MINES_MAX_NAME - 1);
}

static bool read_cells(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_count(&rules->cells, value, 2, MINES_MAX_CELLS, problem);
}

static bool read_columns(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_count(&rules->columns, value, 1, MINES_MAX_CELLS, problem);
}

static bool read_first_label(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_count(&rules->first_label, value, 0, 1, problem);
}

static bool read_hazard_range(struct mines_rules *rules, json_object *range,
                              struct problem *problem)
{
    unsigned min = 0;
    unsigned max = 0;
    if (!json_check_keys(range, range_keys, problem))
        return false;
    if (!read_count(&min, json_member(range, "min"), 1, rules->cells - 1, problem))
        return problem_at(problem, "min");
    if (!read_count(&max, json_member(range, "max"), min, rules->cells - 1, problem))
        return problem_at(problem, "max");
    for (unsigned hazards = min; hazards <= max; hazards++)
        rules->hazards_offered[hazards] = true;
    return true;
}

static bool check_list(json_object *value, const char *example, struct problem *problem)
{
    if (json_object_is_type(value, json_type_array) && json_object_array_length(value) > 0)
        return true;
    return problem_set(problem, "found %s; give a list such as %s, or {\"min\": ..., \"max\": ...}",
                       json_object_is_type(value, json_type_array) ? "an empty list"
                                                                   : json_describe(value),
                       example);
}

static bool read_hazards(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    if (json_object_is_type(value, json_type_object))
        return read_hazard_range(rules, value, problem);
    if (!check_list(value, "[3, 4, 5]", problem))
        return false;
    for (size_t i = 0; i < json_object_array_length(value); i++) {
        unsigned hazards = 0;
        if (!read_count(&hazards, json_object_array_get_idx(value, i), 1, rules->cells - 1,
                        problem))
            return problem_at(problem, "entry %zu", i + 1);
        if (rules->hazards_offered[hazards])
            return problem_set(problem, "%u is listed twice; keep one", hazards);
        rules->hazards_offered[hazards] = true;
    }
    return true;
}

static bool read_rtp(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_amount(rules, &rules->rtp, value, ABOVE_ZERO, problem);
}

static bool read_mode(unsigned *out, json_object *object, const char *const *words,
                      struct problem *problem)
{
    json_object *mode = json_member(object, "mode");
    if (!mode)
        return problem_set(problem, "mode: is missing; give one such as \"%s\" or \"%s\"", words[0],
                           words[1]);
    return json_read_word(out, mode, words, problem) || problem_at(problem, "mode");
}

static bool read_cap(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"multiple", "payout", "mode", NULL};
    unsigned mode = 0;
    if (!json_check_keys(value, keys, problem))
        return false;
    if (!json_member(value, "multiple") == !json_member(value, "payout"))
        return problem_set(problem, "give exactly one of \"multiple\" and \"payout\"");
    if (!read_mode(&mode, value, mines_cap_mode_words, problem))
        return false;
    rules->cap_mode = (enum mines_cap_mode)(MINES_CAP_CLOSE + mode);
    rules->cap_basis = json_member(value, "multiple") ? MINES_CAP_MULTIPLE : MINES_CAP_PAYOUT;
    return read_amount_at(rules, &rules->cap, value, keys[rules->cap_basis], ABOVE_ZERO, problem);
}

static bool read_unit(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_amount(rules, &rules->unit, value, ABOVE_ZERO, problem);
}

static bool read_stake_range(struct mines_rules *rules, json_object *range, struct problem *problem)
{
    rules->stakes_are_range = true;
    rules->stake_count = 2;
    if (!json_check_keys(range, range_keys, problem))
        return false;
    for (size_t i = 0; i < COUNT_OF(range_keys) - 1; i++)
        if (!read_amount_at(rules, &rules->stakes[i], range, range_keys[i],
                            ABOVE_ZERO | WHOLE_UNITS, problem))
            return false;
    return compare_amounts(&rules->stakes[0], &rules->stakes[1]) <= 0 ||
           problem_set(problem, "min is above max; swap them");
}

static bool read_stake_list(struct mines_rules *rules, json_object *list, struct problem *problem)
{
    if (!check_list(list, "[10, 20]", problem))
        return false;
    if (json_object_array_length(list) > MINES_MAX_STAKES)
        return problem_set(problem, "past the limit of %d; use {\"min\": ..., \"max\": ...}",
                           MINES_MAX_STAKES);
    rules->stake_count = json_object_array_length(list);
    for (size_t i = 0; i < rules->stake_count; i++) {
        if (!read_amount(rules, &rules->stakes[i], json_object_array_get_idx(list, i),
                         ABOVE_ZERO | WHOLE_UNITS, problem))
            return problem_at(problem, "entry %zu", i + 1);
        for (size_t j = 0; j < i; j++)
            if (memcmp(&rules->stakes[i], &rules->stakes[j], sizeof(struct amount)) == 0)
                return problem_set(problem, "entries %zu and %zu are the same; keep one", j + 1,
                                   i + 1);
    }
    qsort(rules->stakes, rules->stake_count, sizeof rules->stakes[0], compare_amounts);
    return true;
}

static bool read_stakes(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    bool read = json_object_is_type(value, json_type_object)
                    ? read_stake_range(rules, value, problem)
                    : read_stake_list(rules, value, problem);
    rules->default_stake = rules->stakes[0];
    return read;
}

static bool read_default_stake(struct mines_rules *rules, json_object *value,
                               struct problem *problem)
{
    struct amount *stake = &rules->default_stake;
    if (!read_amount(rules, stake, value, ABOVE_ZERO | WHOLE_UNITS, problem))
        return false;
    bool offered = rules->stakes_are_range ? compare_amounts(&rules->stakes[0], stake) <= 0 &&
                                                 compare_amounts(stake, &rules->stakes[1]) <= 0
                                           : bsearch(stake, rules->stakes, rules->stake_count,
                                                     sizeof *stake, compare_amounts) != NULL;
    return offered || problem_set(problem, "%.40s is not among the stakes; choose one that is",
                                  json_object_get_string(value));
}

static bool read_settlement(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    unsigned mode = 0;
    bool read = json_read_word(&mode, value, mines_rounding_words, problem);
    rules->settlement = (enum mines_rounding)mode;
    return read;
}

static bool read_multiplier_rounding(struct mines_rules *rules, json_object *value,
                                     struct problem *problem)
{
    static const char *const keys[] = {"step", "mode", NULL};
    unsigned mode = 0;
    if (!json_check_keys(value, keys, problem) ||
        !read_mode(&mode, value, mines_rounding_words + MINES_FLOOR, problem))
        return false;
    rules->rounds_multiplier = true;
    rules->multiplier_mode = (enum mines_rounding)(MINES_FLOOR + mode);
    return read_amount_at(rules, &rules->multiplier_step, value, "step", ABOVE_ZERO, problem);
}

static bool read_wallet(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"start", "restore_below", "restore_to", NULL};
    static const unsigned demands[] = {WHOLE_UNITS, ANY_AMOUNT, WHOLE_UNITS};
    struct amount *amounts[] = {&rules->wallet_start, &rules->restore_below, &rules->restore_to};
    if (!json_check_keys(value, keys, problem))
        return false;
    for (size_t i = 0; keys[i]; i++)
        if (json_member(value, keys[i]) &&
            !read_amount_at(rules, amounts[i], value, keys[i], demands[i], problem))
            return false;
    return true;
}

/* In this order, because later keys are checked against earlier ones. */
static const struct key {
    const char *name;
    bool (*read)(struct mines_rules *rules, json_object *value, struct problem *problem);
    const char *example; /* NULL for an optional key */
} keys[] = {
    {"name", read_name, NULL},
    {"cells", read_cells, "16"},
    {"columns", read_columns, NULL},
    {"first_label", read_first_label, NULL},
    {"hazards", read_hazards, "[3, 4, 5]"},
    {"support", mines_support_read, "{\"kind\": \"uniform\"}"},
    {"rtp", read_rtp, "\"0.97\""},
    {"cap", read_cap, NULL},
    {"unit", read_unit, NULL},
    {"stakes", read_stakes, "[10, 20, 50, 100]"},
    {"default_stake", read_default_stake, NULL},
    {"settlement", read_settlement, "\"carry\""},
    {"multiplier_rounding", read_multiplier_rounding, NULL},
    {"wallet", read_wallet, NULL},
};

static bool check_keys(json_object *root, struct problem *problem)
{
    const char *names[COUNT_OF(keys) + 3] = {"format", "game"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        names[i + 2] = keys[i].name;
    /* A newer format or another game explains unknown keys, and a typo explains a missing one. */
    bool has_header = json_member(root, "format") && json_member(root, "game");
    return (has_header || json_check_keys(root, names, problem)) &&
           json_check_header(root, "mines", MINES_RULES_FORMAT, problem) &&
           json_check_keys(root, names, problem);
}

static bool read_keys(struct mines_rules *rules, json_object *root, struct problem *problem)
{
    for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++) {
        json_object *value = json_member(root, key->name);
        if (!value && key->example)
            return problem_set(problem, "%s: is missing; add it, such as \"%s\": %s", key->name,
                               key->name, key->example);
        if (value && !key->read(rules, value, problem))
            return problem_at(problem, "%s", key->name);
    }
    if (!is_whole_units(rules, &rules->wallet_start) || !is_whole_units(rules, &rules->restore_to))
        return problem_set(problem,
                           "wallet: the default of %d is not a whole number of units; "
                           "give \"start\" and \"restore_to\"",
                           DEFAULT_WALLET);
    return true;
}

struct mines_rules *mines_rules_read(json_object *root, struct problem *problem)
{
    struct mines_rules *rules = memory_zeroed(1, sizeof *rules);
    rules->first_label = 1;
    rules->cap = rules->multiplier_step = amount_from_ratio(0, 1);
    rules->unit = amount_from_ratio(1, 1);
    rules->wallet_start = rules->restore_to = amount_from_ratio(DEFAULT_WALLET, 1);
    rules->restore_below = amount_from_ratio(DEFAULT_RESTORE_BELOW, 1);
    if (check_keys(root, problem) && read_keys(rules, root, problem))
        return rules;
    mines_rules_free(rules);
    return NULL;
}

void mines_rules_free(struct mines_rules *rules)
{
    if (rules)
        free(rules->layouts);
    free(rules);
}
