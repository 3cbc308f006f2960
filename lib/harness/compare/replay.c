/* Playing a stored finding again. The build plays it once, and its answers are held to each of the
 * rules that the file offers. */
#include "lib/harness/compare/relay.h"
#include "lib/harness/compare/tape.h"

/* The rules as stated; with the house rules known when it was found; and with its own keys too. */
enum { STATED, KNOWN, SUGGESTED, READINGS };

struct reading {
    struct script script;
    struct duel duel;
    struct history_faults history;
    struct finding worst;
    bool failed;
};

static void consider(struct reading *reading, enum outcome outcome)
{
    struct script played = script_part(&reading->script, 0, reading->duel.steps);
    struct finding finding;
    finding_init(&finding, &played, &reading->duel, outcome);
    finding.repeats = true;
    if (reading->failed && reading->worst.severity <= finding.severity) {
        finding_free(&finding);
        return;
    }
    finding_free(&reading->worst);
    reading->worst = finding;
    reading->failed = true;
}

static void judge_step(struct reading *reading, const void *command)
{
    struct divergence *latest = &reading->duel.latest;
    enum outcome outcome = duel_step(&reading->duel, command);
    if (outcome == OUTCOME_BROKEN)
        consider(reading, outcome);
    if (outcome != OUTCOME_DIVERGED)
        return;
    for (uint64_t news = history_news(&reading->history, latest, &reading->script); news;
         news &= news - 1) {
        latest->field = (size_t)__builtin_ctzll(news);
        consider(reading, outcome);
    }
}

static void play(struct comparison *comparison, struct rules_result *result,
                 struct reading *readings, const struct subject *build, void *session)
{
    const struct script *script = &readings[STATED].script;
    struct tape tape = {0};
    struct subject recorded = tape_subject(&tape);
    for (size_t i = 0; i < READINGS; i++)
        duel_open(&readings[i].duel, script->game, &recorded, readings[i].script.rules);
    bool answered = true;
    for (size_t step = 0; answered && step < script->count; step++) {
        tape.count = 0;
        answered = tape_record(&tape, build, session, script_at(script, step));
        bool compared = !readings[KNOWN].history.parted || !readings[STATED].history.parted;
        for (size_t i = 0; i < READINGS; i++) {
            tape.next = 0;
            judge_step(&readings[i], script_at(script, step));
        }
        if (answered && compared)
            comparison_count_step(comparison, result, &readings[KNOWN].duel.latest);
    }
    for (size_t i = 0; i < READINGS; i++)
        duel_close(&readings[i].duel);
    tape_free(&tape);
}

static void report(struct comparison *comparison, const struct stored_finding *stored,
                   struct reading *readings, const struct subject *build)
{
    struct reported_finding reported = {.finding = readings[KNOWN].worst,
                                        .rules_index = comparison->result_count - 1,
                                        .occurrences = 1};
    struct finding *finding = &reported.finding;
    const struct reading *known = &readings[KNOWN];
    readings[KNOWN].worst = (struct finding){0};
    if (stored->suggested_rules && !readings[SUGGESTED].history.parted &&
        (known->history.parted || !readings[SUGGESTED].failed)) {
        finding->severity = SEVERITY_HOUSE_RULE;
        finding->diagnosis.cause = "The build plays by a house rule that its rules do not state.";
        finding->suggested_rules = json_object_get(stored->suggested_rules);
        text_clear(&finding->figures);
        payment_free(finding->payment);
        finding->payment = NULL;
    } else if (comparison->game->confirm && finding->outcome == OUTCOME_DIVERGED) {
        comparison->game->confirm(finding, build, NULL);
    }
    finding->stated_rules = stored->script.rules;
    finding->house_rules = json_object_get(stored->house_rules);
    comparison_add_finding(comparison, &reported);
}

void comparison_replay(struct comparison *comparison, const struct stored_finding *stored,
                       const char *name)
{
    const struct script *script = &stored->script;
    struct rules_result *result = comparison_add_result(comparison, (void *)script->rules);
    text_clear(&result->name);
    text_add_line(&result->name, name);

    struct reading readings[READINGS] = {0};
    json_object *patches[READINGS] = {NULL, stored->house_rules, stored->suggested_rules};
    const void *rules = script->rules;
    for (size_t i = 0; i < READINGS; i++) {
        const void *patched =
            patches[i] ? result_patch_rules(result, script->game, rules, patches[i]) : NULL;
        readings[i].script = *script;
        readings[i].script.rules = rules = patched ? patched : rules;
    }

    struct relay relay;
    relay_init(&relay, comparison, script->rules);
    struct reading *known = &readings[KNOWN];
    struct duel loaded = {0};
    enum outcome outcome = duel_open(&loaded, script->game, &relay.subject, script->rules);
    if (outcome == OUTCOME_AGREED) {
        play(comparison, result, readings, &relay.subject, loaded.subject_session);
        duel_close(&loaded);
        if (readings[STATED].failed && known->failed)
            report(comparison, stored, readings, &relay.subject);
    } else if (outcome == OUTCOME_REFUSED) {
        result->refused = true;
        text_add_printable(&result->refusal, loaded.latest.problem.message);
    } else {
        struct script none = script_part(script, 0, 0);
        struct reported_finding reported = {.rules_index = comparison->result_count - 1,
                                            .occurrences = 1};
        finding_init(&reported.finding, &none, &loaded, outcome);
        reported.finding.repeats = true;
        comparison_add_finding(comparison, &reported);
    }
    duel_free(&loaded);
    for (size_t i = 0; i < READINGS; i++) {
        duel_free(&readings[i].duel);
        finding_free(&readings[i].worst);
    }
}
