/* How a value becomes a payout: rounding, the minimum, the cap and settlement. */
#include "lib/games/money/keys.h"
#include "ref/money/money.h"

static bool read_mode(unsigned *out, json_object *object, const char *const *words,
                      struct problem *problem)
{
    json_object *mode = json_member(object, "mode");
    if (!mode)
        return problem_set(problem, "mode: is missing; give one such as \"%s\" or \"%s\"", words[0],
                           words[1]);
    return json_read_word(out, mode, words, problem) || problem_at(problem, "mode");
}

bool money_read_cap(struct money_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"multiple", "payout", "profit", "mode", NULL};
    unsigned mode = 0;
    unsigned bases = 0;
    if (!json_check_nullable_keys(value, keys, MONEY_CAP_PROFIT + 1, problem))
        return false;
    for (unsigned basis = 0; money_cap_basis_words[basis]; basis++) {
        if (json_member(value, money_cap_basis_words[basis])) {
            rules->cap_basis = (enum money_cap_basis)basis;
            bases++;
        }
    }
    if (bases != 1)
        return problem_set(problem, "give exactly one of \"multiple\", \"payout\" and \"profit\"");
    if (!read_mode(&mode, value, money_cap_mode_words, problem))
        return false;
    rules->cap_mode = (enum money_cap_mode)(MONEY_CAP_CLOSE + mode);
    return money_read_amount_at(rules, &rules->cap, value, money_cap_basis_words[rules->cap_basis],
                                ABOVE_ZERO, problem);
}

bool money_read_settlement(struct money_rules *rules, json_object *value, struct problem *problem)
{
    unsigned word = 0;
    bool read = json_read_word(&word, value, money_settlement_words, problem);
    rules->balance_shows_carry = word == MONEY_SETTLEMENT_NONE;
    rules->settlement = rules->balance_shows_carry ? MONEY_CARRY : (enum money_rounding)word;
    return read;
}

bool money_read_multiplier_rounding(struct money_rules *rules, json_object *value,
                                    struct problem *problem)
{
    static const char *const keys[] = {"step", "mode", NULL};
    unsigned mode = 0;
    if (!json_check_keys(value, keys, problem) ||
        !read_mode(&mode, value, money_rounding_words + MONEY_FLOOR, problem))
        return false;
    rules->rounds_multiplier = true;
    rules->multiplier_mode = (enum money_rounding)(MONEY_FLOOR + mode);
    return money_read_amount_at(rules, &rules->multiplier_step, value, "step", ABOVE_ZERO, problem);
}

/* A cap on money allows the highest multiple at the least stake. */
bool money_minimum_exceeds_cap(const struct money_rules *rules)
{
    if (!rules->has_min_multiplier || rules->cap_mode == MONEY_CAP_NONE)
        return false;
    struct money_ref money;
    money_ref_load(&money, rules);
    mpq_t least;
    mpq_t cap;
    mpq_inits(least, cap, NULL);
    money_ref_at_multiplier(least, money.stakes[0], money.min_multiplier);
    money_ref_cap(&money, cap, money.stakes[0]);
    bool exceeds = mpq_cmp(least, cap) > 0;
    mpq_clears(least, cap, NULL);
    money_ref_free(&money);
    return exceeds;
}

bool money_read_min_multiplier(struct money_rules *rules, json_object *value,
                               struct problem *problem)
{
    rules->has_min_multiplier = true;
    if (!money_read_amount(rules, &rules->min_multiplier, value, ABOVE_ZERO, problem))
        return false;
    if (money_minimum_exceeds_cap(rules))
        return problem_set(problem,
                           "%.40s is above the cap at every stake; lower it, or raise the cap",
                           json_object_get_string(value));
    return true;
}
