#include "app/cli/mines/settings.h"

#include "spec/mines/display.h"

static bool refuse(const struct mines_rules *rules, const char *option, const char *key,
                   const char *ending, struct problem *problem)
{
    struct text offered = {0};
    mines_add_offer(&offered, rules, key);
    problem_set(problem, "--%s: the rules do not offer this; choose from %s%s", option,
                offered.bytes, ending);
    text_free(&offered);
    return false;
}

bool cli_mines_settings(unsigned *hazards, mpq_ptr stake, const struct mines_table *table,
                        const struct cli_arguments *arguments, struct problem *problem)
{
    const struct mines_rules *rules = table->rules;
    int64_t count = *hazards;
    if (!cli_integer(&count, arguments, "hazards", 1, MINES_MAX_CELLS, problem) ||
        !cli_number(stake, arguments, "stake", problem)) {
        return false;
    }
    *hazards = (unsigned)count;
    if (count != 0 && !mines_ref_offers_hazards(&table->ref, *hazards)) {
        return refuse(rules, "hazards", "hazards", "", problem);
    }
    const char *in_steps = rules->stakes_are_range ? ", in whole units" : "";
    return mines_ref_offers_stake(&table->ref, stake) ||
           refuse(rules, "stake", "stakes", in_steps, problem);
}
