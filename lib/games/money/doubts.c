#include "lib/games/money/doubts.h"

#include "lib/games/money/rules_file.h"
#include "ref/money/money.h"

/* Of a range, from each end. Rounding repeats itself, so a few hundred show what it can do. */
#define STAKES_TRIED 256
/* No game means to return twice its stakes, and none means 1.99%. */
#define LEAST_PERCENTAGE 2

/* A payout never falls as the value rises, so none at this stake passes that of the cap itself. */
static bool pays_over_cap_at(struct text *doubt, const struct money_ref *money, mpq_srcptr stake)
{
    mpq_t cap;
    mpq_t paid;
    mpq_inits(cap, paid, NULL);
    money_ref_cap(money, cap, stake);
    if (money->settlement == MONEY_CARRY) {
        money_ref_gross(money, paid, stake, cap);
    } else {
        mpq_div(paid, cap, stake);
        money_ref_payout(money, paid, stake, paid);
    }
    bool is_over = mpq_cmp(paid, cap) > 0;
    if (is_over) {
        text_add(doubt, "cap: at a stake of ");
        text_add_exact(doubt, stake);
        text_add(doubt, ", a round worth the cap of ");
        text_add_exact(doubt, cap);
        text_add(doubt, " pays ");
        text_add_exact(doubt, paid);
        text_add(doubt, money->has_min_multiplier ? ", after rounding and the minimum"
                                                  : ", after rounding");
        text_add(doubt, money->cap_mode == MONEY_CAP_CLAMP
                            ? "; make the cap a whole number of units, or settle by \"floor\""
                            : "; round by \"floor\", or give the cap \"mode\": \"clamp\"");
    }
    mpq_clears(cap, paid, NULL);
    return is_over;
}

static bool pays_over_cap(struct text *doubt, const struct money_ref *money)
{
    if (money->cap_mode == MONEY_CAP_NONE)
        return false;
    for (size_t i = 0; i < money->stake_count; i++)
        if (pays_over_cap_at(doubt, money, money->stakes[i]))
            return true;
    mpq_t stake;
    mpq_init(stake);
    bool is_over = false;
    for (long steps = -STAKES_TRIED; money->stakes_are_range && steps <= STAKES_TRIED; steps++) {
        mpq_set_si(stake, steps, 1);
        mpq_mul(stake, stake, money->stake_step);
        mpq_add(stake, stake, money->stakes[steps < 0]);
        if (!is_over && money_ref_offers_stake(money, stake))
            is_over = pays_over_cap_at(doubt, money, stake);
    }
    mpq_clear(stake);
    return is_over;
}

static bool restore_lowers_balance(struct text *doubt, const struct money_ref *money)
{
    mpq_t highest;
    mpq_init(highest);
    money_ref_round(highest, money->restore_below, money->unit, MONEY_CEILING);
    mpq_sub(highest, highest, money->unit);
    bool lowers = mpq_cmp(highest, money->restore_to) > 0;
    if (lowers) {
        text_add(doubt, "wallet: a restore lowers a balance of ");
        text_add_exact(doubt, highest);
        text_add(doubt, " to ");
        text_add_exact(doubt, money->restore_to);
        text_add(doubt, "; raise \"restore_to\", or lower \"restore_below\"");
    }
    mpq_clear(highest);
    return lowers;
}

static bool is_percentage(struct text *doubt, json_object *object, const char *key)
{
    json_object *value = json_member(object, key);
    struct problem ignored;
    mpq_t rtp;
    mpq_init(rtp);
    bool is_high =
        value && json_read_typed(rtp, value, &ignored) && mpq_cmp_ui(rtp, LEAST_PERCENTAGE, 1) >= 0;
    if (is_high) {
        mpq_t hundred;
        mpq_t other;
        mpq_inits(hundred, other, NULL);
        mpq_set_ui(hundred, 100, 1);
        text_format(doubt, "%s: this is ", key);
        mpq_mul(other, rtp, hundred);
        text_add_exact(doubt, other);
        text_add(doubt, "%; write ");
        mpq_div(other, rtp, hundred);
        text_add_exact(doubt, other);
        text_add(doubt, " or \"");
        mpq_clears(hundred, other, NULL);
        text_add_exact(doubt, rtp);
        text_add(doubt, "%\"");
    }
    mpq_clear(rtp);
    return is_high;
}

static bool has_percentage(struct text *doubt, json_object *root)
{
    json_object *modes = json_member(root, "modes");
    size_t count =
        json_object_is_type(modes, json_type_array) ? json_object_array_length(modes) : 0;
    for (size_t i = 0; i < count; i++) {
        json_object *mode = json_object_array_get_idx(modes, i);
        text_format(doubt, "modes: entry %zu: ", i + 1);
        if (is_percentage(doubt, mode, "rtp") || is_percentage(doubt, mode, "step_rtp"))
            return true;
        text_clear(doubt);
    }
    return is_percentage(doubt, root, "rtp");
}

size_t money_find_doubts(struct problem doubts[static MONEY_MAX_DOUBTS], json_object *root)
{
    struct money_rules rules;
    if (!money_read_terms(&rules, root, doubts) || !money_read_wallet(&rules, root, doubts))
        return 0;
    struct money_ref money;
    money_ref_load(&money, &rules);
    struct text found[MONEY_MAX_DOUBTS] = {0};
    const bool is_found[MONEY_MAX_DOUBTS] = {has_percentage(&found[0], root),
                                             pays_over_cap(&found[1], &money),
                                             restore_lowers_balance(&found[2], &money)};
    size_t count = 0;
    for (size_t i = 0; i < MONEY_MAX_DOUBTS; i++) {
        if (is_found[i])
            problem_set(&doubts[count++], "%s", found[i].bytes);
        text_free(&found[i]);
    }
    money_ref_free(&money);
    return count;
}
