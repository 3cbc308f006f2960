/* Reads a Mines rules file as a whole. The reader of each key is in keys/. */
#include "lib/games/mines/keys/keys.h"
#include "lib/io/memory.h"

#define DEFAULT_WALLET 1000
#define DEFAULT_RESTORE_BELOW 10

/* In this order, because later keys are checked against earlier ones. */
static const struct key {
    const char *name;
    mines_key_reader *read;
    const char *example; /* NULL for an optional key */
} keys[] = {
    {"name", mines_read_name, NULL},
    {"cells", mines_read_cells, "16"},
    {"columns", mines_read_columns, NULL},
    {"first_label", mines_read_first_label, NULL},
    {"hazards", mines_read_hazards, "[3, 4, 5]"},
    {"support", mines_read_support, "{\"kind\": \"uniform\"}"},
    {"rtp", mines_read_rtp, NULL},
    {"pays", mines_read_pays, NULL},
    {"max_picks", mines_read_max_picks, NULL},
    {"cap", mines_read_cap, NULL},
    {"unit", mines_read_unit, NULL},
    {"stakes", mines_read_stakes, "[10, 20, 50, 100]"},
    {"default_stake", mines_read_default_stake, NULL},
    {"settlement", mines_read_settlement, "\"carry\""},
    {"multiplier_rounding", mines_read_multiplier_rounding, NULL},
    {"min_multiplier", mines_read_min_multiplier, NULL},
    {"round", mines_read_round, NULL},
    {"wallet", mines_read_wallet, NULL},
};

/* House keys that are easily written at the top, where no near spelling would lead to them. */
static const struct {
    const char *name;
    const char *parent;
} inner_keys[] = {
    {"opening_value", "round"}, {"collect_unplayed", "round"},
    {"reload", "round"},        {"auto_bank", "round"},
    {"second_start", "round"},  {"checks_layout", "round"},
    {"step", "stakes"},         {"profit", "cap"},
};

static bool check_places(json_object *root, struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(inner_keys); i++) {
        const char *name = inner_keys[i].name;
        const char *parent = inner_keys[i].parent;
        if (json_member(root, name))
            return problem_set(problem, "%s: belongs inside \"%s\"; write \"%s\": {\"%s\": ...}",
                               name, parent, parent, name);
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_member(json_member(root, "round"), keys[i].name))
            return problem_set(problem, "round: %s: belongs at the top; move it out of \"round\"",
                               keys[i].name);
    return true;
}

static bool check_keys(json_object *root, struct problem *problem)
{
    const char *names[COUNT_OF(keys) + 3] = {"format", "game"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        names[i + 2] = keys[i].name;
    /* A newer format or another game explains unknown keys, and a typo explains a missing one. */
    bool has_header = json_member(root, "format") && json_member(root, "game");
    return (has_header || json_check_keys(root, names, problem)) &&
           json_check_header(root, "mines", MINES_RULES_FORMAT, problem) &&
           check_places(root, problem) && json_check_keys(root, names, problem);
}

static bool check_one_price(json_object *root, struct problem *problem)
{
    if (json_member(root, "rtp") && json_member(root, "pays"))
        return problem_set(problem,
                           "pays: a pay table takes the place of \"rtp\"; keep one of them");
    return json_member(root, "rtp") || json_member(root, "pays") ||
           problem_set(problem, "rtp: is missing; add it, such as \"rtp\": \"0.97\", or give a pay "
                                "table in \"pays\"");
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
    if (!amount_is_multiple(&rules->wallet_start, &rules->unit) ||
        !amount_is_multiple(&rules->restore_to, &rules->unit))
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
    rules->stake_step = rules->min_multiplier = amount_from_ratio(0, 1);
    rules->unit = amount_from_ratio(1, 1);
    rules->wallet_start = rules->restore_to = amount_from_ratio(DEFAULT_WALLET, 1);
    rules->restore_below = amount_from_ratio(DEFAULT_RESTORE_BELOW, 1);
    if (check_keys(root, problem) && check_one_price(root, problem) &&
        read_keys(rules, root, problem))
        return rules;
    mines_rules_free(rules);
    return NULL;
}
