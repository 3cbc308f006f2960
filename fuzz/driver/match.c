#include "fuzz/driver/match.h"

#include "lib/harness/finding.h"
#include "lib/io/file.h"

#include <inttypes.h>
#include <stdlib.h>

void match_fail(const char *claim)
{
    fprintf(stderr, "FAILED CHECK: %s\n", claim);
    abort();
}

static const struct subject *subject_of(const struct match *match)
{
    const struct differential *target = match->target;
    return match->against_control ? target->control->subject : target->game->engine;
}

/* Each entry replaces the last, so after a crash the file ends with the command that crashed. */
static void write_journal(struct match *match)
{
    struct finding finding;
    struct problem problem;
    struct text path = {0};
    struct text contents = {0};
    problem_set(&match->duel.latest.problem, "the engine crashed, or failed a check");
    finding_init(&finding, &match->script, &match->duel, OUTCOME_BROKEN);
    json_object *root = finding_to_json(&finding);
    text_add_document(&contents, root, true);
    text_format(&path, "%s/journal.json", match->findings);
    match_require(file_write(path.bytes, &contents, &problem), "the journal can be written");
    json_object_put(root);
    text_free(&path);
    text_free(&contents);
    finding_free(&finding);
}

static void report_and_abort(struct match *match, enum outcome outcome)
{
    struct finding finding;
    struct problem problem;
    struct text report = {0};
    struct text path = {0};
    if (finding_check(&finding, subject_of(match), &match->script) != outcome) {
        finding_free(&finding);
        finding_init(&finding, &match->script, &match->duel, outcome);
    }
    finding_shrink(&finding, subject_of(match));
    text_add_finding(&report, &finding);
    fprintf(stderr, "DIVERGENCE: %s", text_string(&report));
    if (match->findings && finding_save(&path, &finding, match->findings, &problem))
        fprintf(stderr, "Saved as %s\n", text_string(&path));
    else if (match->findings)
        fprintf(stderr, "Not saved: %s\n", problem.message);
    if (match->exits)
        _Exit(EXIT_FAILURE);
    abort();
}

bool match_open(struct match *match, const void *rules)
{
    const struct game *game = match->target->game;
    match->script.game = game;
    match->script.rules = rules;
    match->script.count = 0;
    match->duel.packs = !match->against_control;
    match->duel.forgets = true; /* a finding is played again, in a duel of its own */
    if (match->journal)
        write_journal(match);
    enum outcome outcome = match->target->keeps_sessions && duel_restart(&match->duel, rules)
                               ? OUTCOME_AGREED
                               : duel_open(&match->duel, game, subject_of(match), rules);
    if (outcome == OUTCOME_BROKEN)
        report_and_abort(match, outcome);
    match->counts.refused += outcome == OUTCOME_REFUSED;
    match->over = outcome != OUTCOME_AGREED;
    match->accepted_any = false;
    return !match->over;
}

static void count_fault(struct match *match)
{
    size_t fault = match->target->control->classify(&match->script, &match->duel.latest);
    if (fault < MATCH_MAX_FAULTS)
        match->counts.faults[fault]++;
}

bool match_play(struct match *match, const void *command)
{
    match->over |= match->script.count == match->target->max_commands;
    if (match->over)
        return false;
    script_add(&match->script, command);
    if (match->journal)
        write_journal(match);
    enum outcome outcome = duel_step(&match->duel, command);
    match->counts.commands++;
    match->accepted_any |= observed_integer(&match->duel.latest.exact, 0) != 0;
    if (outcome == OUTCOME_AGREED)
        return true;
    if (!match->against_control || outcome == OUTCOME_BROKEN)
        report_and_abort(match, outcome);
    count_fault(match);
    match->over = true;
    return false;
}

void match_close(struct match *match)
{
    match->counts.played += match->accepted_any;
    match->accepted_any = false;
    if (!match->target->keeps_sessions)
        duel_close(&match->duel);
}

void match_event(struct match *match, size_t event)
{
    match_require(event < match->target->event_count && event < MATCH_MAX_EVENTS,
                  "the event is one of the target's");
    match->counts.events[event]++;
    if (match->feedback)
        match->feedback[event] = 1;
}

void text_add_match_counts(struct text *text, const struct match *match)
{
    const struct differential *target = match->target;
    const struct match_counts *counts = &match->counts;
    text_format(text, "inputs %" PRIu64 "\nplayed %" PRIu64 "\n", counts->inputs, counts->played);
    text_format(text, "refused %" PRIu64 "\ncommands %" PRIu64 "\n", counts->refused,
                counts->commands);
    for (size_t i = 0; !match->against_control && i < target->event_count; i++)
        text_format(text, "event %s %s %" PRIu64 "\n", target->events[i].name,
                    target->events[i].rule, counts->events[i]);
    for (size_t i = 0; match->against_control && target->control->faults[i]; i++)
        text_format(text, "fault %s %" PRIu64 "\n", target->control->faults[i], counts->faults[i]);
}
