/* Reads a Mines rules file as a whole. */
#include "lib/games/mines/keys/keys.h"
#include "lib/io/memory.h"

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

static bool check_places(json_object *root, const char *const *names, struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(inner_keys); i++) {
        const char *name = inner_keys[i].name;
        const char *parent = inner_keys[i].parent;
        if (json_member(root, name))
            return problem_set(problem, "%s: belongs inside \"%s\"; write \"%s\": {\"%s\": ...}",
                               name, parent, parent, name);
    }
    for (; *names; names++)
        if (json_member(json_member(root, "round"), *names))
            return problem_set(problem, "round: %s: belongs at the top; move it out of \"round\"",
                               *names);
    return true;
}

static bool check_keys(json_object *root, struct problem *problem)
{
    const char *names[COUNT_OF(keys) + MONEY_TERM_COUNT + 5] = {"format", "game"};
    const char **next = names + 2;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        *next++ = keys[i].name;
    money_list_terms(next);
    next[MONEY_TERM_COUNT] = "round";
    next[MONEY_TERM_COUNT + 1] = "wallet";
    /* A newer format or another game explains unknown keys, and a typo explains a missing one. */
    bool has_header = json_member(root, "format") && json_member(root, "game");
    return (has_header || json_check_keys(root, names, problem)) &&
           json_check_header(root, "mines", MINES_RULES_FORMAT, problem) &&
           check_places(root, names + 2, problem) && json_check_keys(root, names, problem);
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
        if (key->read == mines_read_rtp && !check_one_price(root, problem))
            return false;
        if (!value && key->example)
            return json_refuse_missing(key->name, key->example, problem);
        if (value && !key->read(rules, value, problem))
            return problem_at(problem, "%s", key->name);
    }
    if (!money_read_terms(&rules->money, root, problem))
        return false;
    json_object *round = json_member(root, "round");
    if (round && !mines_read_round(rules, round, problem))
        return problem_at(problem, "round");
    return money_read_wallet(&rules->money, root, problem);
}

struct mines_rules *mines_rules_read(json_object *root, struct problem *problem)
{
    struct mines_rules *rules = memory_zeroed(1, sizeof *rules);
    rules->first_label = 1;
    if (check_keys(root, problem) && read_keys(rules, root, problem))
        return rules;
    mines_rules_free(rules);
    return NULL;
}
