/* A run's beginning, budget and end. */
#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/format.h"
#include "lib/probe/run.h"

#include <string.h>

/* With no budget given. */
#define USUAL_SECONDS 20
#define USUAL_LEAST_ROUNDS 150
#define USUAL_MOST_ROUNDS 20000
#define ROUNDS_WITH_A_FAULT 2000
/* To end the round in hand. */
#define GRACE_SECONDS 5

struct probe *probe_open(const struct game *game, const void *rules,
                         const struct probe_options *options, struct problem *problem)
{
    if (!game->open_model) {
        problem_set(problem, "--http: %s has no stakes; name a game that has", game->name);
        return NULL;
    }
    struct probe *probe = memory_zeroed(1, sizeof *probe);
    probe->game = game;
    probe->stated = rules;
    probe->options = options;
    probe->random.state = ~options->seat.seed;
    probe->began = clock_seconds();
    probe->most_rounds = options->rounds;
    carry_init(&probe->till.carry);
    mpq_init(probe->baseline.returned.value);
    if (house_open(probe, problem))
        aim_open(probe);
    if (probe->model && probe->aim.count == 0)
        problem_set(problem, "these rules let no round start at the least stake");
    else if (probe->model)
        probe->seat = seat_open(probe->model, &options->seat, problem);
    if (!probe->model || !probe->seat) {
        probe_close(probe);
        return NULL;
    }
    carry_doubt(&probe->till.carry, probe->model->money);
    if (options->seconds > 0)
        http_session_set_deadline(probe->seat->session,
                                  probe->began + options->seconds + GRACE_SECONDS);
    return probe;
}

void probe_close(struct probe *probe)
{
    if (!probe)
        return;
    seat_close(probe->seat);
    faults_free(&probe->faults);
    till_roll_clear(&probe->till);
    mpq_clear(probe->baseline.returned.value);
    free(probe->aim.spots);
    diary_free(&probe->diary);
    house_close(probe);
    fairness_free(&probe->fairness);
    text_free(&probe->gaps);
    text_free(&probe->replayed_kind);
    free(probe);
}

struct seat *probe_seat(struct probe *probe)
{
    return probe->seat;
}

const struct text *probe_log(const struct probe *probe)
{
    return &probe->diary.log;
}

void probe_note_gap(struct probe *probe, const char *format, ...)
{
    char line[sizeof(struct problem)];
    va_list arguments;
    va_start(arguments, format);
    format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    if (!strstr(text_string(&probe->gaps), line))
        text_format(&probe->gaps, "%s\n", line);
}

static bool has_fault(const struct probe *probe)
{
    for (size_t i = 0; i < probe->faults.count; i++)
        if (probe->faults.items[i].told.severity < SEVERITY_HOUSE_RULE)
            return true;
    return false;
}

static bool has_played_enough(const struct probe *probe, double seconds)
{
    const struct probe_options *options = probe->options;
    if (probe->most_rounds || options->seconds > 0 || options->requests)
        return probe->rounds >= (probe->most_rounds ? probe->most_rounds : PROBE_MOST_ROUNDS);
    return probe->rounds >= (has_fault(probe) ? ROUNDS_WITH_A_FAULT : USUAL_MOST_ROUNDS) ||
           (seconds >= USUAL_SECONDS && (probe->rounds >= USUAL_LEAST_ROUNDS || has_fault(probe)));
}

bool probe_goes_on(struct probe *probe)
{
    const struct probe_options *options = probe->options;
    double seconds = clock_seconds() - probe->began;
    if (options->progress)
        options->progress(probe->rounds, probe->faults.count);
    if (probe->ending)
        return false;
    if (interrupt_asked())
        probe->ending = PROBE_SIGNAL;
    else if (probe->seat->halt == SEAT_STOPPED ||
             (options->seconds > 0 && seconds >= options->seconds))
        probe->ending = PROBE_TIME;
    else if (probe->seat->halt)
        probe->ending = PROBE_HALT;
    else if (options->requests && http_session_requests(probe->seat->session) >= options->requests)
        probe->ending = PROBE_STEPS;
    return !probe->ending && !has_played_enough(probe, seconds);
}

struct seat_wish probe_wish(const struct recipe *recipe, mpq_ptr stake)
{
    amount_to_mpq(stake, &recipe->stake);
    return (struct seat_wish){recipe->setting, stake,          recipe->depth,
                              &recipe->picks,  recipe->target, recipe->target_place};
}

struct model_round probe_round(const struct probe *probe, const struct recipe *recipe,
                               mpq_ptr stake)
{
    amount_to_mpq(stake, &recipe->stake);
    return (struct model_round){probe->model,   recipe->setting,      stake,
                                recipe->target, recipe->target_place, NULL};
}

enum attempt probe_try(struct probe *probe, const struct recipe *recipe)
{
    if (recipe->twist)
        return (recipe->twist < TWIST_STAKE ? strays_try : starts_try)(probe, recipe);
    mpq_t stake;
    mpq_init(stake);
    struct seat_wish wish = probe_wish(recipe, stake);
    probe->latest = *recipe;
    const struct seat_round *round = seat_play(probe->seat, &wish);
    mpq_clear(stake);
    if (!round || round->ending == SEAT_UNAFFORDABLE)
        return ATTEMPT_IMPOSSIBLE;
    return judge_round(probe, recipe) ? ATTEMPT_MET : ATTEMPT_MISSED;
}

bool probe_insist(struct probe *probe, const struct recipe *recipe, unsigned tries)
{
    enum attempt attempt = ATTEMPT_MISSED;
    for (unsigned i = 0; attempt == ATTEMPT_MISSED && i < tries && probe_goes_on(probe); i++)
        attempt = probe_try(probe, recipe);
    return attempt == ATTEMPT_MET;
}

json_object *probe_house_rules(struct probe *probe)
{
    schedule_survey(probe);
    schedule_survey_end(probe);
    return probe->house.adopted;
}

void probe_run(struct probe *probe)
{
    schedule_wholes(probe);
    schedule_survey(probe);
    if (!probe->rounds)
        return;
    schedule_probes(probe);
    schedule_play(probe, true);
    schedule_overrun(probe);
}

bool probe_explain_idleness(const struct probe *probe, struct problem *problem)
{
    if (probe->seat->halt)
        return seat_explain_halt(probe->seat, problem);
    if (*probe->refusal.message)
        return problem_set(
            problem,
            "the server refused every start, such as: %s; check the map, and the rules' stakes",
            probe->refusal.message);
    return problem_set(problem, "not even the least stake can be afforded; see the balance, the "
                                "map's \"fund\" and --spend");
}

/* A server that fails on a legal move has misbehaved, unless it never showed that the map fits it. */
static bool judge_halt(struct probe *probe, struct problem *problem)
{
    static const struct diagnosis broken = {"misbehaved", "protocol",
                                            "The server gave no usable reply, so the run ended."};
    const struct seat *seat = probe->seat;
    long status = seat->replies[0].record.status;
    bool is_map_wrong = seat->halt == SEAT_UNUSABLE || status / 100 == 3 || status / 100 == 4;
    bool has_failed = seat->halt == SEAT_UNUSABLE || seat->halt == SEAT_MISBEHAVED;
    if (!probe->rounds &&
        (has_failed ? is_map_wrong : !probe->ending && !(probe->is_replay && probe->faults.count)))
        return probe_explain_idleness(probe, problem);
    if (has_failed)
        fault_say(fault_add(probe, &probe->latest, broken, SEVERITY_MISBEHAVES),
                  seat->problem.message, NULL);
    return true;
}

static void judge_fairness(struct probe *probe)
{
    const struct diary *diary = &probe->diary;
    const struct recipe recipe = {.twist = TWIST_RUN, .rounds = diary->count};
    struct problem problem;
    if (diary->has_holes)
        probe_note_gap(probe, "Luck was not tested, as some rounds have no return for the log.");
    if (diary->count && !fairness_judge(&probe->fairness, probe->model, &diary->log,
                                        probe->seat->scheme, diary->has_holes, &problem))
        probe_note_gap(probe, "Luck and seeds were not tested: the log: %s", problem.message);
    for (size_t i = 0; i < probe->fairness.fault_count; i++) {
        const struct unfairness *found = &probe->fairness.faults[i];
        struct fault *fault = fault_new(probe, &recipe, diary_transcript(diary, found->line));
        fault->told.diagnosis = found->diagnosis;
        fault->told.severity = found->severity;
        fault->occurrences = found->occurrences;
        text_format(&fault->told.figures, "The audit says: %s.", text_string(&found->message));
    }
}

bool probe_conclude(struct probe *probe, struct problem *problem)
{
    struct seat *seat = probe->seat;
    if (seat->halt)
        probe_goes_on(probe);
    if (!judge_halt(probe, problem))
        return false;
    json_object *revealed = seat_finish(seat);
    if (seat->map.finish.count && json_object_object_length(revealed) == 0 &&
        seat->map.finish.items[seat->map.finish.count - 1].keep)
        probe_note_gap(probe, "The calls of \"finish\" kept nothing.");
    diary_close(probe, revealed);
    json_object_put(revealed);
    judge_fairness(probe);
    payouts_review(probe);
    faults_sort(&probe->faults);
    return true;
}

enum probe_verdict probe_verdict(const struct probe *probe)
{
    if (probe->faults.count)
        return PROBE_FAIL;
    if (probe->ending == PROBE_SIGNAL)
        return PROBE_INTERRUPTED;
    return (probe->is_replay ? probe->replayed : probe->till.compared) ? PROBE_PASS
                                                                       : PROBE_INCONCLUSIVE;
}
