/* Reads the money keys as a whole, and the amounts that they are made of. */
#include "lib/games/money/keys.h"

#define DEFAULT_WALLET 1000
#define DEFAULT_RESTORE_BELOW 10

/* In this order, because later keys are checked against earlier ones. */
static const struct term {
    const char *name;
    money_key_reader *read;
    const char *example; /* NULL for an optional key */
} terms[MONEY_TERM_COUNT] = {
    {"cap", money_read_cap, NULL},
    {"unit", money_read_unit, NULL},
    {"stakes", money_read_stakes, "[10, 20, 50, 100]"},
    {"default_stake", money_read_default_stake, NULL},
    {"settlement", money_read_settlement, "\"carry\""},
    {"multiplier_rounding", money_read_multiplier_rounding, NULL},
    {"min_multiplier", money_read_min_multiplier, NULL},
};

bool money_read_amount(const struct money_rules *rules, struct amount *out, json_object *value,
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
    if ((demands & WHOLE_UNITS) && !amount_is_multiple(out, &rules->unit))
        return problem_set(problem, "%.40s is not a whole number of units; change it, or \"unit\"",
                           written);
    return true;
}

bool money_read_amount_at(const struct money_rules *rules, struct amount *out, json_object *object,
                          const char *key, unsigned demands, struct problem *problem)
{
    return money_read_amount(rules, out, json_member(object, key), demands, problem) ||
           problem_at(problem, "%s", key);
}

void money_list_terms(const char *names[static MONEY_TERM_COUNT])
{
    for (size_t i = 0; i < MONEY_TERM_COUNT; i++)
        names[i] = terms[i].name;
}

bool money_read_terms(struct money_rules *rules, json_object *root, struct problem *problem)
{
    *rules = (struct money_rules){0};
    rules->cap = rules->multiplier_step = amount_from_ratio(0, 1);
    rules->stake_step = rules->min_multiplier = amount_from_ratio(0, 1);
    rules->unit = amount_from_ratio(1, 1);
    rules->wallet_start = rules->restore_to = amount_from_ratio(DEFAULT_WALLET, 1);
    rules->restore_below = amount_from_ratio(DEFAULT_RESTORE_BELOW, 1);
    for (const struct term *term = terms; term < terms + MONEY_TERM_COUNT; term++) {
        json_object *value = json_member(root, term->name);
        if (!value && term->example)
            return json_refuse_missing(term->name, term->example, problem);
        if (value && !term->read(rules, value, problem))
            return problem_at(problem, "%s", term->name);
    }
    return true;
}

bool money_read_wallet(struct money_rules *rules, json_object *root, struct problem *problem)
{
    json_object *wallet = json_member(root, "wallet");
    if (wallet && !money_read_wallet_amounts(rules, wallet, problem))
        return problem_at(problem, "wallet");
    if (!amount_is_multiple(&rules->wallet_start, &rules->unit) ||
        !amount_is_multiple(&rules->restore_to, &rules->unit))
        return problem_set(problem,
                           "wallet: the default of %d is not a whole number of units; "
                           "give \"start\" and \"restore_to\"",
                           DEFAULT_WALLET);
    return true;
}
