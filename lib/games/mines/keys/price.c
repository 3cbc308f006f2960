/* What each pick is worth, and how many picks a round may have. */
#include "lib/games/mines/keys/keys.h"
#include "lib/io/memory.h"
#include "lib/io/words.h"

typedef bool entry_reader(struct mines_rules *rules, unsigned hazards, json_object *value,
                          struct problem *problem);

bool mines_read_rtp(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return money_read_amount(&rules->money, &rules->rtp, value, ABOVE_ZERO, problem);
}

static bool read_by_hazards(struct mines_rules *rules, json_object *session,
                            entry_reader *read_entry, const char *example, struct problem *problem)
{
    if (!json_object_is_type(session, json_type_object))
        return problem_set(problem, "found %s; give an object by hazard count, such as %s",
                           json_describe(session), example);
    bool seen[MINES_MAX_CELLS] = {0};
    json_object_iter entry;
    json_object_object_foreachC(session, entry)
    {
        int64_t hazards;
        if (!whole_read(&hazards, entry.key, 1, rules->cells - 1, problem))
            return problem_at(problem, "each key is a hazard count");
        if (!rules->hazards_offered[hazards])
            return problem_set(problem, "%d is not in \"hazards\"; add it there, or drop it here",
                               (int)hazards);
        if (seen[hazards])
            return problem_set(problem, "%d is given twice; keep one", (int)hazards);
        seen[hazards] = true;
        if (!read_entry(rules, (unsigned)hazards, entry.val, problem))
            return problem_at(problem, "%d", (int)hazards);
    }
    return true;
}

static bool read_pay_list(struct mines_rules *rules, unsigned hazards, json_object *list,
                          struct problem *problem)
{
    if (!json_object_is_type(list, json_type_array) || json_object_array_length(list) == 0)
        return problem_set(problem, "give the multiplier after each pick, as a list such as "
                                    "[\"1.12\", \"1.29\"]");
    size_t picks = json_object_array_length(list);
    if (picks > rules->cells - hazards)
        return problem_set(problem,
                           "the list has %zu multipliers, and the safe cells number %u; shorten "
                           "it. Its first entry is for one pick, not for none",
                           picks, rules->cells - hazards);
    rules->paid_picks[hazards] = (uint8_t)picks;
    for (size_t pick = 1; pick <= picks; pick++)
        if (!money_read_amount(&rules->money, &rules->pays[MINES_PAY_AT((size_t)hazards, pick)],
                               json_object_array_get_idx(list, pick - 1), ABOVE_ZERO, problem))
            return problem_at(problem, "entry %zu", pick);
    return true;
}

bool mines_read_pays(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    if (rules->support != MINES_SUPPORT_UNIFORM)
        return problem_set(problem, "a pay table needs a uniform board; set \"support\" to "
                                    "{\"kind\": \"uniform\"}, or give \"rtp\" instead");
    rules->rtp = amount_from_ratio(1, 1);
    rules->opening_value = MINES_OPENING_STAKE;
    rules->pays = memory_zeroed(MINES_PAY_SLOTS, sizeof *rules->pays);
    if (!read_by_hazards(rules, value, read_pay_list, "{\"3\": [\"1.12\", \"1.29\"]}", problem))
        return false;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        if (rules->hazards_offered[hazards] && !rules->paid_picks[hazards])
            return problem_set(problem,
                               "%u is in \"hazards\" and has no list; add \"%u\": [...], or drop "
                               "it there",
                               hazards, hazards);
    return true;
}

static bool read_pick_limit(struct mines_rules *rules, unsigned hazards, json_object *value,
                            struct problem *problem)
{
    unsigned picks = 0;
    bool read = mines_read_count(&picks, value, 1, rules->cells - hazards, problem);
    rules->max_picks[hazards] = (uint8_t)picks;
    return read;
}

bool mines_read_max_picks(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    return read_by_hazards(rules, value, read_pick_limit, "{\"3\": 17}", problem);
}
