/* The rules in force: those that were stated, and the house rules that the server has shown. */
#include "lib/io/format.h"
#include "lib/probe/run.h"
#include "lib/report/figure.h"

#include <string.h>

#define TRIES_AT_A_LIMIT 60

static bool add_edition(struct probe *probe, void *rules, struct problem *problem)
{
    struct house *house = &probe->house;
    struct model *model = probe->game->open_model(rules ? rules : probe->stated, problem);
    if (!model)
        return false;
    house->editions = memory_resize(house->editions, house->count + 1, sizeof *house->editions);
    house->editions[house->count++] = (struct edition){rules, model};
    probe->model = model;
    return true;
}

bool house_open(struct probe *probe, struct problem *problem)
{
    return add_edition(probe, NULL, problem);
}

void house_close(struct probe *probe)
{
    struct house *house = &probe->house;
    for (size_t i = 0; i < house->count; i++) {
        house->editions[i].model->close(house->editions[i].model);
        if (house->editions[i].rules)
            probe->game->rules_free(house->editions[i].rules);
    }
    free(house->editions);
    json_object_put(house->adopted);
}

const void *house_rules_in_force(const struct probe *probe)
{
    const void *latest = probe->house.editions[probe->house.count - 1].rules;
    return latest ? latest : probe->stated;
}

bool house_apply(struct probe *probe, json_object *patch, struct problem *problem)
{
    struct house *house = &probe->house;
    void *rules = game_patch_rules(probe->game, house_rules_in_force(probe), patch, problem);
    if (!rules)
        return false;
    if (!add_edition(probe, rules, problem)) {
        probe->game->rules_free(rules);
        return false;
    }
    json_object *copy = NULL;
    json_object_deep_copy(patch, &copy, NULL);
    if (!house->adopted)
        house->adopted = json_object_new_object();
    patch_extend(house->adopted, copy);
    json_object_put(copy);
    return true;
}

/* Rivals answer one question, which is named by its first answer. */
static enum house_way question_of(enum house_way rule)
{
    while (rule - 1 > HOUSE_NONE && strcmp(house_readings[rule - 1].diagnosis.rule,
                                           house_readings[rule].diagnosis.rule) == 0)
        rule--;
    return rule;
}

bool house_adopt(struct probe *probe, const struct recipe *recipe, enum house_way rule,
                 json_object *patch)
{
    const struct house_reading *reading = &house_readings[rule];
    struct problem ignored;
    if (!patch)
        patch = json_tokener_parse(reading->patch);
    bool is_adopted = house_apply(probe, patch, &ignored);
    probe->house.is_settled[question_of(rule)] |= is_adopted;
    /* A replay is of one finding, and not of the other house rules that it meets on the way. */
    if (is_adopted && (!probe->is_replay ||
                       strcmp(reading->diagnosis.kind, text_string(&probe->replayed_kind)) == 0)) {
        fault_add(probe, recipe, reading->diagnosis, SEVERITY_HOUSE_RULE);
        struct finding *told =
            &fault_find(probe, reading->diagnosis.kind, SEVERITY_HOUSE_RULE)->told;
        if (!told->suggested_rules)
            told->suggested_rules = json_object_new_object();
        patch_extend(told->suggested_rules, patch);
        /* A replay must meet the rule afresh. */
        json_object_put(told->house_rules);
        told->house_rules = NULL;
    }
    json_object_put(patch);
    return is_adopted;
}

void house_observe(struct probe *probe, const struct recipe *recipe, enum house_way stated,
                   enum house_way seen, enum severity severity)
{
    bool *is_settled = &probe->house.is_settled[question_of(stated)];
    if (seen == stated)
        *is_settled = true;
    else if (*is_settled)
        fault_say(fault_add(probe, recipe, house_readings[seen].diagnosis, severity),
                  "At other times it is not so.", NULL);
    else if (!house_adopt(probe, recipe, seen, NULL))
        fault_say(fault_add(probe, recipe, house_readings[seen].diagnosis, severity),
                  "These rules have no key for that.", NULL);
}

/* Whether it stops there again at the least stake, where no cap on an amount can be the reason. A
 * depth that is too rare to reach again is given the benefit of the doubt. */
static bool stops_again(struct probe *probe, struct recipe recipe, unsigned limit)
{
    const struct seat_round *round = &probe->seat->round;
    recipe.twist = TWIST_NONE;
    recipe.stake = stakes_within(probe->model->money, 0);
    probe->house.is_at_limit = true;
    bool stops = true;
    for (unsigned i = 0; i < TRIES_AT_A_LIMIT && probe_goes_on(probe); i++) {
        if (probe_try(probe, &recipe) == ATTEMPT_IMPOSSIBLE)
            break;
        if (round->ending == SEAT_LOST && round->steps < limit)
            continue;
        stops = round->steps == limit && (round->step_refused || round->ending == SEAT_BANKED);
        break;
    }
    probe->house.is_at_limit = false;
    return stops;
}

void house_meet_limit(struct probe *probe, const struct recipe *recipe)
{
    struct seat *seat = probe->seat;
    bool was_banked = seat->round.ending == SEAT_BANKED;
    unsigned limit = seat->round.steps;
    const struct diagnosis early = {
        was_banked ? "auto-bank-early" : "step-refused", probe->model->log_words->rules.auto_bank,
        was_banked ? "The round is banked by itself, though a choice is left."
                   : "A step is refused, though the rules leave it open."};
    if (probe->house.is_at_limit)
        return;
    if (limit == 0 || probe->model->setting_names ||
        aim_was_won(probe, recipe->setting, limit + 1) ||
        fault_find(probe, early.kind, SEVERITY_REFUSES_LEGAL)) {
        fault_add(probe, recipe, early, SEVERITY_REFUSES_LEGAL);
        return;
    }
    struct transcript evidence = transcript_copy(&seat->transcript);
    bool is_regular = stops_again(probe, *recipe, limit);
    struct transcript latest = seat->transcript;
    seat->transcript = evidence;
    char key[sizeof "4294967295"];
    format_into(key, sizeof key, "%u", recipe->setting);
    json_object *patch = json_object_new_object();
    json_add_integer(json_add_object(patch, "max_picks"), key, limit);
    if (is_regular && house_adopt(probe, recipe, HOUSE_PICK_LIMIT, json_object_get(patch)))
        aim_close_spots(probe, recipe->setting, limit + 1);
    else
        fault_add(probe, recipe, early, SEVERITY_REFUSES_LEGAL);
    json_object_put(patch);
    seat->transcript = latest;
    transcript_free(&evidence);
}
