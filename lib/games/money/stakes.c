/* The unit, and what is counted in it: stakes and the wallet. */
#include "lib/games/money/keys.h"
#include "lib/io/memory.h"
#include "ref/money/money.h"

#include <stdlib.h>
#include <string.h>

static int compare_stakes(const void *a, const void *b)
{
    return amount_compare(a, b);
}

bool money_read_unit(struct money_rules *rules, json_object *value, struct problem *problem)
{
    return money_read_amount(rules, &rules->unit, value, ABOVE_ZERO, problem);
}

static bool read_stake_step(struct money_rules *rules, json_object *range, struct problem *problem)
{
    struct amount step;
    if (!money_read_amount_at(rules, &step, range, "step", ABOVE_ZERO | WHOLE_UNITS, problem))
        return false;
    if (!amount_is_multiple(&rules->stakes[0], &step))
        return problem_set(problem,
                           "min: %.40s is not a multiple of the step; change it, or \"step\"",
                           json_object_get_string(json_member(range, "min")));
    rules->has_stake_step = amount_compare(&step, &rules->unit) != 0;
    if (rules->has_stake_step)
        rules->stake_step = step;
    return true;
}

static bool read_stake_range(struct money_rules *rules, json_object *range, struct problem *problem)
{
    static const char *const keys[] = {"min", "max", "step", NULL};
    rules->stakes_are_range = true;
    rules->stake_count = 2;
    rules->stakes_have_no_max = !json_member(range, "max");
    const char *top = rules->stakes_have_no_max ? "min" : "max";
    unsigned demands = ABOVE_ZERO | WHOLE_UNITS;
    if (!json_check_nullable_keys(range, keys, COUNT_OF(keys), problem) ||
        !money_read_amount_at(rules, &rules->stakes[0], range, "min", demands, problem) ||
        !money_read_amount_at(rules, &rules->stakes[1], range, top, demands, problem))
        return false;
    if (amount_compare(&rules->stakes[0], &rules->stakes[1]) > 0)
        return problem_set(problem, "min is above max; swap them");
    return !json_member(range, "step") || read_stake_step(rules, range, problem);
}

static bool read_stake_list(struct money_rules *rules, json_object *list, struct problem *problem)
{
    if (!json_check_list(list, "[10, 20]", problem))
        return false;
    if (json_object_array_length(list) > MONEY_MAX_STAKES)
        return problem_set(problem, "past the limit of %d; use {\"min\": ..., \"max\": ...}",
                           MONEY_MAX_STAKES);
    rules->stake_count = json_object_array_length(list);
    for (size_t i = 0; i < rules->stake_count; i++) {
        if (!money_read_amount(rules, &rules->stakes[i], json_object_array_get_idx(list, i),
                               ABOVE_ZERO | WHOLE_UNITS, problem))
            return problem_at(problem, "entry %zu", i + 1);
        for (size_t j = 0; j < i; j++)
            if (memcmp(&rules->stakes[i], &rules->stakes[j], sizeof(struct amount)) == 0)
                return problem_set(problem, "entries %zu and %zu are the same; keep one", j + 1,
                                   i + 1);
    }
    qsort(rules->stakes, rules->stake_count, sizeof rules->stakes[0], compare_stakes);
    return true;
}

bool money_read_stakes(struct money_rules *rules, json_object *value, struct problem *problem)
{
    bool read = json_object_is_type(value, json_type_object)
                    ? read_stake_range(rules, value, problem)
                    : read_stake_list(rules, value, problem);
    rules->default_stake = rules->stakes[0];
    return read;
}

static bool offers_default(const struct money_rules *rules)
{
    struct money_ref money;
    money_ref_load(&money, rules);
    bool offered = money_ref_offers_stake(&money, money.default_stake);
    money_ref_free(&money);
    return offered;
}

bool money_read_default_stake(struct money_rules *rules, json_object *value,
                              struct problem *problem)
{
    if (!money_read_amount(rules, &rules->default_stake, value, ABOVE_ZERO | WHOLE_UNITS, problem))
        return false;
    return offers_default(rules) ||
           problem_set(problem, "%.40s is not among the stakes; choose one that is",
                       json_object_get_string(value));
}

bool money_read_wallet_amounts(struct money_rules *rules, json_object *value,
                               struct problem *problem)
{
    static const char *const keys[] = {"start", "restore_below", "restore_to", NULL};
    static const unsigned demands[] = {WHOLE_UNITS, ANY_AMOUNT, WHOLE_UNITS};
    struct amount *amounts[] = {&rules->wallet_start, &rules->restore_below, &rules->restore_to};
    if (!json_check_keys(value, keys, problem))
        return false;
    for (size_t i = 0; keys[i]; i++)
        if (json_member(value, keys[i]) &&
            !money_read_amount_at(rules, amounts[i], value, keys[i], demands[i], problem))
            return false;
    return true;
}
