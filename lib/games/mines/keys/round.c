/* The "round" key: a house's life cycle of a round. */
#include "lib/games/mines/keys/keys.h"

/* Leaves the choice alone when the key is absent. */
static bool read_choice(unsigned *choice, json_object *round, const char *key,
                        const char *const *words, struct problem *problem)
{
    json_object *value = json_member(round, key);
    return !value || json_read_word(choice, value, words, problem) ||
           problem_at(problem, "%s", key);
}

/* For a key that is true by default. */
static bool read_is_off(bool *is_off, json_object *round, const char *key, struct problem *problem)
{
    json_object *value = json_member(round, key);
    if (value && !json_object_is_type(value, json_type_boolean))
        return problem_set(problem, "%s: found %s; give true or false, without quotes", key,
                           json_describe(value));
    *is_off = value && !json_object_get_boolean(value);
    return true;
}

bool mines_read_round(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"opening_value", "collect_unplayed", "reload", "auto_bank",
                                       "second_start",  "checks_layout",    NULL};
    unsigned opening = rules->opening_value;
    unsigned unplayed = 0;
    unsigned resumes = 0;
    unsigned forfeits = 0;
    if (!json_check_keys(value, keys, problem) ||
        !read_choice(&opening, value, "opening_value", mines_opening_words, problem) ||
        !read_choice(&unplayed, value, "collect_unplayed", mines_unplayed_words, problem) ||
        !read_choice(&resumes, value, "reload", mines_reload_words, problem) ||
        !read_is_off(&rules->waits_for_collect, value, "auto_bank", problem) ||
        !read_choice(&forfeits, value, "second_start", mines_second_start_words, problem) ||
        !read_is_off(&rules->trusts_layout, value, "checks_layout", problem))
        return false;
    if (rules->pays && opening == MINES_OPENING_RTP)
        return problem_set(problem, "opening_value: a game with \"pays\" states no rtp; give "
                                    "\"stake\" or \"zero\"");
    rules->opening_value = (enum mines_opening)opening;
    rules->collect_unplayed = (enum mines_unplayed)unplayed;
    rules->reload_resumes = resumes;
    rules->second_start_forfeits = forfeits;
    return true;
}
