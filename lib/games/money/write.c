#include "lib/games/money/rules_file.h"
#include "lib/io/members.h"

static void add_stakes(struct text *out, const struct money_rules *rules)
{
    text_add_key(out, "stakes");
    if (rules->stakes_are_range) {
        text_add(out, "{");
        text_add_quoted_member(out, "min", &rules->stakes[0]);
        if (!rules->stakes_have_no_max)
            text_add_quoted_member(out, "max", &rules->stakes[1]);
        if (rules->has_stake_step)
            text_add_quoted_member(out, "step", &rules->stake_step);
        text_add(out, "}");
    } else {
        for (size_t i = 0; i < rules->stake_count; i++) {
            text_add(out, i ? "," : "[");
            text_add_json_amount(out, &rules->stakes[i]);
        }
        text_add(out, "]");
    }
    if (amount_compare(&rules->default_stake, &rules->stakes[0]) != 0)
        text_add_amount_member(out, "default_stake", &rules->default_stake);
}

void money_write_rules(struct text *out, const struct money_rules *rules)
{
    if (rules->cap_mode != MONEY_CAP_NONE) {
        text_add(out, ",\"cap\":{");
        text_add_quoted_member(out, money_cap_basis_words[rules->cap_basis], &rules->cap);
        text_format(out, ",\"mode\":\"%s\"}",
                    money_cap_mode_words[rules->cap_mode - MONEY_CAP_CLOSE]);
    }
    struct amount one = amount_from_ratio(1, 1);
    if (amount_compare(&rules->unit, &one) != 0)
        text_add_quoted_member(out, "unit", &rules->unit);
    add_stakes(out, rules);
    text_add_word_member(out, "settlement", money_settlement_word(rules));
    if (rules->rounds_multiplier) {
        text_add(out, ",\"multiplier_rounding\":{");
        text_add_quoted_member(out, "step", &rules->multiplier_step);
        text_format(out, ",\"mode\":\"%s\"}", money_rounding_words[rules->multiplier_mode]);
    }
    if (rules->has_min_multiplier)
        text_add_quoted_member(out, "min_multiplier", &rules->min_multiplier);
    text_add(out, ",\"wallet\":{");
    text_add_amount_member(out, "start", &rules->wallet_start);
    text_add_amount_member(out, "restore_below", &rules->restore_below);
    text_add_amount_member(out, "restore_to", &rules->restore_to);
    text_add(out, "}");
}
