#include "lib/audit/fitting.h"

#include "lib/audit/prizes.h"

#include <inttypes.h>
#include <math.h>

#define DECISIVE_LEAD 16
/* A log that no scheme fits is not worth hashing in every way to its end. */
#define HOPELESS_MISSES 200
/* Of its evidence, a scheme keeps this share through a round that it misses. */
#define KEPT_BY_A_MISS 0.1
/* Luck takes a scheme this far less than once in 10^12 logs. */
#define ESTABLISHED log(1e12)
/* Under this, one of the hundred or so schemes may well fit by luck. */
#define DOUBTFUL log(2000)

void fitting_init(struct fitting *fitting, unsigned named_scheme)
{
    bool is_named = named_scheme != SEED_NO_SCHEME;
    unsigned schemes[SEED_SCHEMES];
    seed_list_schemes(schemes);
    *fitting = (struct fitting){
        .count = is_named ? 1 : SEED_SCHEMES, .is_named = is_named, .is_established = is_named};
    for (size_t i = 0; i < fitting->count; i++)
        fitting->contenders[i].scheme = is_named ? named_scheme : schemes[i];
}

static const struct contender *leader_of(const struct fitting *fitting)
{
    const struct contender *leader = fitting->contenders;
    for (size_t i = 1; i < fitting->count; i++)
        if (fitting->contenders[i].misses.count < leader->misses.count)
            leader = &fitting->contenders[i];
    return leader;
}

unsigned fitting_scheme(const struct fitting *fitting)
{
    const struct contender *leader = leader_of(fitting);
    return fitting->is_established || (leader->evidence > 0 && leader->endings.count == 0 &&
                                       fitting->shown > leader->misses.count)
               ? leader->scheme
               : SEED_NO_SCHEME;
}

bool fitting_draw(struct fitting *fitting, struct seeds *seeds, const struct model_round *round)
{
    bool has_any = false;
    for (size_t i = 0; i < fitting->count; i++) {
        struct contender *contender = &fitting->contenders[i];
        struct seed_stream stream;
        contender->drawn = seeds_open(&stream, seeds, contender->scheme)
                               ? round->model->draw_from_seeds(round, &stream)
                               : 0;
        fitting->has_order |= stream.has_sampled;
        has_any |= contender->drawn != 0;
    }
    return has_any;
}

model_draw fitting_agreed_draw(const struct fitting *fitting)
{
    const struct contender *leader = leader_of(fitting);
    for (size_t i = 0; i < fitting->count; i++)
        if (fitting->contenders[i].misses.count == leader->misses.count &&
            fitting->contenders[i].drawn != leader->drawn)
            return 0;
    return fitting->is_established ? leader->drawn : 0;
}

/* A round that is only assumed to be lost may have been left after a safe step. */
static unsigned known_steps(const struct replay *replay)
{
    return replay->steps - (replay->ending == END_LOST && replay->is_assumed);
}

static bool ends_alike(const struct audit_context *context, const struct replay *replay,
                       model_draw draw)
{
    if (replay->table)
        return prizes_fit(replay, draw);
    const struct model_round *round = &replay->round;
    model_state state = MODEL_START;
    for (unsigned step = 0; step < known_steps(replay); step++) {
        state = round->model->resolve(round, draw, state, context_action(context, step));
        if ((state == MODEL_LOST) != (replay->ending == END_LOST && step + 1 == replay->steps))
            return false;
    }
    return true;
}

/* No less than the chance that a draw from other seeds would fit this round. */
static double fluke_chance(const struct audit_context *context, const struct replay *replay)
{
    const struct model *model = context->model;
    if (replay->ending == END_ILLEGAL)
        return 1;
    if (context->entry->has[LOG_DRAW] && model->form == MODEL_BOARD)
        return 1 / (double)model->support(model, replay->round.setting).draws;
    if (replay->table)
        return prizes_chance(replay);
    double reach = replay->path[known_steps(replay)]->chance;
    bool is_lost = replay->ending == END_LOST && !replay->is_assumed;
    return is_lost ? replay->path[replay->steps - 1]->chance - reach : reach;
}

static bool is_shown_draw(const struct model_round *round, model_draw shown, model_draw drawn)
{
    return drawn == shown || (round->model->shows && round->model->shows(round, shown, drawn));
}

static void report(const struct fitting *fitting, const struct audit_context *context,
                   const struct model_round *round, model_draw shown)
{
    struct text *message =
        findings_add(context->findings, context->entry, (struct breach){.check = CHECK_DRAW});
    if (!message)
        return;
    text_format(message, "the %s is ", round->model->words->draw.one);
    model_add_draw(message, round, shown);
    const struct contender *leader = leader_of(fitting);
    /* Early in a log, the fault may lie in the round that made another scheme the leader. */
    for (size_t i = 0; i < fitting->count; i++) {
        const struct contender *rival = &fitting->contenders[i];
        if (is_shown_draw(round, shown, rival->drawn) &&
            rival->misses.count == leader->misses.count) {
            text_add(message, ", which fits ");
            text_add_scheme(message, rival->scheme, fitting->has_order);
            text_format(message, ", but line %" PRIu64 " does not, and no scheme fits both",
                        rival->misses.lines[0]);
            return;
        }
    }
    if (!leader->drawn || (!fitting->is_named && leader->misses.count == fitting->rounds)) {
        text_add(message, ", which the seeds do not give");
        return;
    }
    text_add(message, ", but under ");
    text_add_scheme(message, leader->scheme, fitting->has_order);
    text_add(message, " the seeds give ");
    model_add_draw(message, round, leader->drawn);
}

static void drop_stragglers(struct fitting *fitting)
{
    struct contender leader = *leader_of(fitting);
    size_t kept = 0;
    for (size_t i = 0; i < fitting->count; i++) {
        const struct contender *contender = &fitting->contenders[i];
        if (leader.misses.count < HOPELESS_MISSES || fitting->is_established
                ? contender->misses.count < leader.misses.count + DECISIVE_LEAD
                : contender->scheme == leader.scheme)
            fitting->contenders[kept++] = *contender;
    }
    fitting->count = kept;
}

/* There is a finding each time that the fewest misses of any scheme go up. So a house that moves
 * among the schemes, to have a choice of draws, fails. */
void fitting_judge(struct fitting *fitting, const struct audit_context *context,
                   const struct replay *replay)
{
    bool is_shown = context->entry->has[LOG_DRAW];
    uint64_t fewest = leader_of(fitting)->misses.count;
    double gain = 0;
    if (!fitting->is_established)
        gain = log(KEPT_BY_A_MISS + (1 - KEPT_BY_A_MISS) / fluke_chance(context, replay));
    bool any_missed = false;
    fitting->rounds++;
    fitting->shown += is_shown;
    for (size_t i = 0; i < fitting->count; i++) {
        struct contender *contender = &fitting->contenders[i];
        bool fits = contender->drawn &&
                    (is_shown ? is_shown_draw(&replay->round, replay->draw, contender->drawn)
                              : ends_alike(context, replay, contender->drawn));
        contender->evidence += fits ? gain : log(KEPT_BY_A_MISS);
        fitting->is_established |= contender->evidence >= ESTABLISHED;
        any_missed |= !fits;
        if (!fits)
            occurrences_add(&contender->misses, context->entry->line);
        if (!fits && !is_shown)
            occurrences_add(&contender->endings, context->entry->line);
    }
    if (is_shown)
        findings_count_check(context->findings, CHECK_DRAW);
    if (is_shown && leader_of(fitting)->misses.count > fewest)
        report(fitting, context, &replay->round, replay->draw);
    if (any_missed)
        drop_stragglers(fitting);
}

void fitting_finish(const struct fitting *fitting, const struct audit_context *context)
{
    const struct contender *leader = leader_of(fitting);
    struct findings *findings = context->findings;
    const char *draw = context->model->words->draw.one;
    if (fitting->is_established) {
        struct text *message = NULL;
        if (leader->endings.count > 0)
            message = findings_add(findings, NULL, (struct breach){.check = CHECK_DRAW});
        if (!message)
            return;
        text_add_occurrences(message, &leader->endings);
        text_add(message, " did not end as the seeds say under ");
        text_add_scheme(message, leader->scheme, fitting->has_order);
    } else if (fitting->shown > 0 && leader->misses.count == 0 && leader->evidence < DOUBTFUL) {
        text_format(findings_warn(findings, "scheme"),
                    "So few rounds may fit some scheme by luck, even with a false %s. Name the "
                    "game's own with --scheme.",
                    draw);
    }
}
