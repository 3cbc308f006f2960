/* Runs that play one thing: a stored finding's recipe, or a single round to try a map. */
#include "lib/probe/run.h"

#include <string.h>

/* A fault may come only at times, and a race is won only at times. */
#define CASES_WANTED 20
#define TRIES_ONCE_MET 100

static bool read_finding(struct probe *probe, struct recipe *recipe, json_object *finding,
                         struct problem *problem)
{
    json_object *house_rules = json_member(finding, "house_rules");
    if (!json_object_is_type(json_member(finding, "recipe"), json_type_object))
        return problem_set(problem,
                           "it has no \"recipe\", and a server takes no draws from outside; "
                           "give a finding that assay compare --http saved");
    if (house_rules && !(json_object_is_type(house_rules, json_type_object)
                             ? house_apply(probe, house_rules, problem)
                             : problem_set(problem, "expected an object")))
        return problem_at(problem, "house_rules");
    if (!recipe_read(recipe, json_member(finding, "recipe"), probe->model, problem))
        return problem_at(problem, "recipe");
    if (recipe->twist == TWIST_RUN)
        return true;
    aim_path(probe, recipe, true);
    return recipe->depth > 0 || problem_set(problem, "recipe: the rules let no such round start");
}

bool probe_replay(struct probe *probe, json_object *finding, struct problem *problem)
{
    struct recipe recipe = {0};
    if (!read_finding(probe, &recipe, finding, problem))
        return false;
    probe->is_replay = true;
    if (recipe.twist == TWIST_RUN) {
        probe->most_rounds = probe->most_rounds ? probe->most_rounds : recipe.rounds;
        schedule_open(probe);
        schedule_play(probe, false);
        probe->replayed = probe->rounds >= recipe.rounds;
        return true;
    }
    const char *kind = json_object_get_string(json_member(finding, "kind"));
    bool is_found = false;
    text_add(&probe->replayed_kind, kind ? kind : "");
    if (!probe->seat->balance.is_known)
        schedule_open(probe);
    for (uint64_t tries = 0; !is_found && probe->replayed < CASES_WANTED &&
                             (!probe->replayed || tries < TRIES_ONCE_MET) &&
                             tries < PROBE_MOST_ROUNDS && probe_goes_on(probe);
         tries++) {
        enum attempt attempt = probe_try(probe, &recipe);
        if (attempt == ATTEMPT_IMPOSSIBLE)
            break;
        probe->replayed += attempt == ATTEMPT_MET;
        for (size_t i = 0; kind && i < probe->faults.count; i++)
            is_found |= strcmp(probe->faults.items[i].told.diagnosis.kind, kind) == 0;
    }
    return true;
}

static void add_exchanges(struct text *text, json_object *root, const char *key, const char *title,
                          const struct transcript *transcript)
{
    json_object *list = transcript_to_json(transcript);
    if (transcript->count)
        text_format(text, "%s\n", title);
    text_add_transcript(text, list, SIZE_MAX);
    json_object_object_add(root, key, list);
}

bool probe_dry_run(struct probe *probe, struct text *text, json_object *root,
                   struct problem *problem)
{
    static const char *const endings[] = {"unaffordable", "refused", "not collected",
                                          "lost",         "banked",  "collected"};
    struct seat *seat = probe->seat;
    struct recipe usual = aim_usual(probe, 0, 1);
    probe_try(probe, &usual);
    bool is_played = probe->rounds > 0 || probe_explain_idleness(probe, problem);
    add_exchanges(text, root, "setup", "Logging in:", &seat->log_in);
    add_exchanges(text, root, "round", "The round:", &seat->transcript);
    if (!is_played)
        return false;
    transcript_drop_front(&seat->transcript, seat->transcript.count);
    json_object_put(seat_finish(seat));
    add_exchanges(text, root, "finish", "Finishing:", &seat->transcript);
    json_add_text(root, "ending", endings[seat->round.ending]);
    text_format(text, "\nThe round was %s", endings[seat->round.ending]);
    if (seat->round.returned.is_known) {
        json_add_amount(root, "returned", seat->round.returned.value);
        fault_say(text, ", and returned ", seat->round.returned.value);
        fault_say(text, " on a stake of ", seat->stake);
    }
    text_add(text, ". A dry run gives no verdict.\n");
    return !seat->halt || seat_explain_halt(seat, problem);
}
