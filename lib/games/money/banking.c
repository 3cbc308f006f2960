/* How a value becomes a payout: rounding, the minimum, the cap and settlement. */
#include "lib/games/mines/keys/keys.h"

static bool read_mode(unsigned *out, json_object *object, const char *const *words,
                      struct problem *problem)
{
    json_object *mode = json_member(object, "mode");
    if (!mode)
        return problem_set(problem, "mode: is missing; give one such as \"%s\" or \"%s\"", words[0],
                           words[1]);
    return json_read_word(out, mode, words, problem) || problem_at(problem, "mode");
}

bool mines_read_cap(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"multiple", "payout", "profit", "mode", NULL};
    unsigned mode = 0;
    unsigned bases = 0;
    if (!json_check_nullable_keys(value, keys, MINES_CAP_PROFIT + 1, problem))
        return false;
    for (unsigned basis = 0; mines_cap_basis_words[basis]; basis++) {
        if (json_member(value, mines_cap_basis_words[basis])) {
            rules->cap_basis = (enum mines_cap_basis)basis;
            bases++;
        }
    }
    if (bases != 1)
        return problem_set(problem, "give exactly one of \"multiple\", \"payout\" and \"profit\"");
    if (!read_mode(&mode, value, mines_cap_mode_words, problem))
        return false;
    rules->cap_mode = (enum mines_cap_mode)(MINES_CAP_CLOSE + mode);
    return mines_read_amount_at(rules, &rules->cap, value, mines_cap_basis_words[rules->cap_basis],
                                ABOVE_ZERO, problem);
}

bool mines_read_settlement(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    unsigned word = 0;
    bool read = json_read_word(&word, value, mines_settlement_words, problem);
    rules->balance_shows_carry = word == MINES_SETTLEMENT_NONE;
    rules->settlement = rules->balance_shows_carry ? MINES_CARRY : (enum mines_rounding)word;
    return read;
}

bool mines_read_multiplier_rounding(struct mines_rules *rules, json_object *value,
                                    struct problem *problem)
{
    static const char *const keys[] = {"step", "mode", NULL};
    unsigned mode = 0;
    if (!json_check_keys(value, keys, problem) ||
        !read_mode(&mode, value, mines_rounding_words + MINES_FLOOR, problem))
        return false;
    rules->rounds_multiplier = true;
    rules->multiplier_mode = (enum mines_rounding)(MINES_FLOOR + mode);
    return mines_read_amount_at(rules, &rules->multiplier_step, value, "step", ABOVE_ZERO, problem);
}

/* A cap on money allows the highest multiple at the least stake. */
bool mines_minimum_exceeds_cap(const struct mines_rules *rules)
{
    if (!rules->has_min_multiplier || rules->cap_mode == MINES_CAP_NONE)
        return false;
    mpq_t least;
    mpq_t cap;
    mpq_t stake;
    mpq_inits(least, cap, stake, NULL);
    amount_to_mpq(least, &rules->min_multiplier);
    amount_to_mpq(cap, &rules->cap);
    amount_to_mpq(stake, &rules->stakes[0]);
    if (rules->cap_basis != MINES_CAP_MULTIPLE)
        mpq_mul(least, least, stake);
    if (rules->cap_basis == MINES_CAP_PROFIT)
        mpq_add(cap, cap, stake);
    bool exceeds = mpq_cmp(least, cap) > 0;
    mpq_clears(least, cap, stake, NULL);
    return exceeds;
}

bool mines_read_min_multiplier(struct mines_rules *rules, json_object *value,
                               struct problem *problem)
{
    rules->has_min_multiplier = true;
    if (!mines_read_amount(rules, &rules->min_multiplier, value, ABOVE_ZERO, problem))
        return false;
    if (mines_minimum_exceeds_cap(rules))
        return problem_set(problem,
                           "%.40s is above the cap at every stake; lower it, or raise the cap",
                           json_object_get_string(value));
    return true;
}
