#include "lib/par/sheet.h"

#include "lib/io/memory.h"

#include <stdlib.h>

/* GLI-19 v3.0, 4.7.1 and 4.7.3. */
#define LEAST_RTP_PERCENT 75
#define LONGEST_ODDS 100000000

#define WORK_PER_STOP 2000
/* A payout is kept and printed, so it costs more. */
#define WORK_PER_PAYOUT 20000

static void play_init(struct par_play *play)
{
    play->path.count = 0;
    mpq_inits(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

static void play_clear(struct par_play *play)
{
    mpq_clears(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

static void play_copy(struct par_play *to, const struct par_play *from)
{
    to->path = from->path;
    mpq_set(to->chance, from->chance);
    mpq_set(to->multiplier, from->multiplier);
    mpq_set(to->paid, from->paid);
    mpq_set(to->rtp, from->rtp);
}

static void set_rtp(struct par_play *play, const struct model_round *round)
{
    mpq_mul(play->rtp, play->paid, play->chance);
    mpq_div(play->rtp, play->rtp, round->stake);
}

static void play_stop(struct par_play *play, const struct model_round *round,
                      const struct model_walk *walk, const struct model_stop *stop)
{
    play->path = model_stop_path(walk, stop);
    mpq_set(play->chance, stop->chance);
    mpq_set(play->multiplier, stop->multiplier);
    model_paid(round, play->paid, play->multiplier);
    set_rtp(play, round);
}

/* `gain` is above 0 when `play` is the better one. A tie goes to fewer steps. */
static void keep_better(struct par_play *kept, const struct par_play *play, int gain)
{
    if (kept->path.count == 0 || gain > 0 || (gain == 0 && play->path.count < kept->path.count))
        play_copy(kept, play);
}

/* Whether a clamp takes anything off this play. */
static bool is_clamped(const struct par_sheet *sheet, const struct par_setting *setting,
                       const struct par_play *play)
{
    if (sheet->money->cap_mode != MONEY_CAP_CLAMP)
        return false;
    mpq_t value;
    mpq_init(value);
    money_ref_at_multiplier(value, setting->round.stake, play->multiplier);
    money_ref_gross(&sheet->uncapped, value, setting->round.stake, value);
    bool is_above = mpq_cmp(value, setting->cap) > 0;
    mpq_clear(value);
    return is_above;
}

/* Plays come likeliest first. This spoils `play`. */
static void weigh(const struct par_sheet *sheet, struct par_setting *setting, struct par_play *play)
{
    keep_better(&setting->best, play, mpq_cmp(play->rtp, setting->best.rtp));
    keep_better(&setting->worst, play, mpq_cmp(setting->worst.rtp, play->rtp));
    keep_better(&setting->top, play, mpq_cmp(play->paid, setting->top.paid) > 0 ? 1 : -1);
    setting->cap_binds |= is_clamped(sheet, setting, play);
    money_ref_round(play->paid, play->paid, sheet->money->unit, MONEY_FLOOR);
    set_rtp(play, &setting->round);
    keep_better(&setting->worst_dropped, play, mpq_cmp(setting->worst_dropped.rtp, play->rtp));
}

static void search_setting(const struct par_sheet *sheet, struct par_setting *setting,
                           const struct model_walk *walk)
{
    size_t open = model_open_stops(walk, &setting->round);
    struct par_play play;
    play_init(&play);
    setting->cap_binds = open < walk->count;
    for (size_t i = 0; i < open; i++) {
        play_stop(&play, &setting->round, walk, &walk->stops[i]);
        weigh(sheet, setting, &play);
    }
    play_clear(&play);
    setting->searched = true;
    setting->flags[PAR_RTP_LOW] = mpq_cmp_ui(setting->worst.rtp, LEAST_RTP_PERCENT, 100) < 0;
    setting->flags[PAR_RTP_HIGH] = mpq_cmp_ui(setting->best.rtp, 1, 1) > 0;
    setting->flags[PAR_TOP_RARE] = mpq_cmp_ui(setting->top.chance, 1, LONGEST_ODDS) < 0;
}

static void fill_pay_table(struct par_mode *mode, const struct model_round *round,
                           const struct model_walk *walk)
{
    mode->pay_count = model_open_stops(walk, round);
    mode->pay_table = memory_zeroed(mode->pay_count, sizeof *mode->pay_table);
    for (size_t i = 0; i < mode->pay_count; i++) {
        play_init(&mode->pay_table[i]);
        play_stop(&mode->pay_table[i], round, walk, &walk->stops[i]);
    }
}

static bool spend(uint64_t *work, uint64_t cost)
{
    if (cost > *work)
        return false;
    *work -= cost;
    return true;
}

static bool search_mode(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work,
                        struct problem *problem)
{
    struct model_walk walk;
    bool is_found = model_walk(&walk, &mode->settings[0].round, NULL, work) &&
                    spend(work, walk.count * sheet->stake_count * WORK_PER_STOP);
    for (size_t i = 0; is_found && i < sheet->stake_count; i++)
        if (mode->settings[i].starts)
            search_setting(sheet, &mode->settings[i], &walk);
    if (is_found && sheet->model->steps_alike)
        fill_pay_table(mode, &mode->settings[sheet->featured].round, &walk);
    bool forks = walk.forks;
    model_walk_free(&walk);
    if (forks)
        return problem_set(problem, "a step can win in several ways, so a strategy is more than a "
                                    "place to stop; give --policies-only");
    return is_found ||
           problem_set(problem,
                       "searching every strategy is past the limit of %d states, or of work for "
                       "one sheet; give one --%s and --stake, or --policies-only",
                       MODEL_MAX_STATES, sheet->words->setting.many);
}

static bool follow_policy(const struct par_sheet *sheet, struct par_mode *mode,
                          const struct model_policy *policy, uint64_t *work,
                          struct problem *problem)
{
    struct model_walk walk = {0};
    bool is_known = true;
    for (size_t i = 0; is_known && i < sheet->stake_count; i++) {
        struct par_setting *setting = &mode->settings[i];
        if (!setting->starts)
            continue;
        if (model_stake_matters(sheet->money) || walk.count == 0) {
            model_walk_free(&walk);
            is_known = model_walk(&walk, &setting->round, policy, work);
        }
        is_known = is_known && spend(work, walk.count * WORK_PER_PAYOUT);
        if (is_known) {
            struct par_outlook *outlook = &setting->outlooks[setting->outlook_count++];
            model_distribution_init(&outlook->distribution, &setting->round, &walk);
            outlook->spread = spread_of(&outlook->distribution, setting->round.stake);
        }
    }
    model_walk_free(&walk);
    return is_known ||
           problem_set(problem,
                       "following %s is past the limit of work for one sheet; give one --%s and "
                       "--stake, or a --policy with fewer %s",
                       policy->name, sheet->words->setting.many, sheet->words->step.many);
}

static void setting_init(struct par_setting *setting, struct model_round round, size_t policies)
{
    setting->round = round;
    setting->starts = round.model->has_choice(&round, MODEL_START);
    play_init(&setting->best);
    play_init(&setting->worst);
    play_init(&setting->top);
    play_init(&setting->worst_dropped);
    mpq_init(setting->cap);
    money_ref_cap(round.model->money, setting->cap, round.stake);
    setting->outlooks = memory_zeroed(policies, sizeof *setting->outlooks);
}

static void setting_clear(struct par_setting *setting)
{
    play_clear(&setting->best);
    play_clear(&setting->worst);
    play_clear(&setting->top);
    play_clear(&setting->worst_dropped);
    mpq_clear(setting->cap);
    for (size_t i = 0; i < setting->outlook_count; i++)
        model_distribution_clear(&setting->outlooks[i].distribution);
    free(setting->outlooks);
}

static bool add_mode(struct par_sheet *sheet, unsigned setting, uint64_t *work,
                     struct problem *problem)
{
    const struct model *model = sheet->model;
    const struct par_request *request = &sheet->request;
    struct par_mode *mode = &sheet->modes[sheet->mode_count++];
    mode->setting = setting;
    mode->support = model->support(model, setting);
    mode->settings = memory_zeroed(sheet->stake_count, sizeof *mode->settings);
    for (size_t i = 0; i < sheet->stake_count; i++)
        setting_init(&mode->settings[i], model_usual_round(model, setting, sheet->stakes[i]),
                     request->policy_count);
    const struct model_round *round = &mode->settings[0].round;
    for (unsigned action = 0; action < sheet->board_size; action++) {
        mpq_init(mode->safe[action]);
        model->reach(round, mode->safe[action], model->outcome(round, MODEL_START, action, 0));
    }
    bool is_known = request->policies_only || search_mode(sheet, mode, work, problem);
    for (size_t i = 0; is_known && i < request->policy_count; i++)
        is_known = follow_policy(sheet, mode, &request->policies[i], work, problem);
    return is_known || model_blame_setting(model, setting, problem);
}

static bool add_modes(struct par_sheet *sheet, struct problem *problem)
{
    const struct par_request *request = &sheet->request;
    size_t rows = request->setting_count * sheet->stake_count * request->policy_count;
    if (rows > PAR_MAX_ROWS)
        return problem_set(problem,
                           "%ss, stakes and policies make %zu rows, past the limit of %d; give "
                           "one --%s or --stake",
                           sheet->words->setting_kind, rows, PAR_MAX_ROWS,
                           sheet->words->setting.many);
    uint64_t work = PAR_WORK_LIMIT;
    for (size_t i = 0; i < request->setting_count; i++)
        if (!add_mode(sheet, request->settings[i], &work, problem))
            return false;
    return true;
}

struct par_sheet *par_sheet_new(const struct par_request *request, struct problem *problem)
{
    struct par_sheet *sheet = memory_zeroed(1, sizeof *sheet);
    sheet->request = *request;
    sheet->model = request->model;
    sheet->words = request->model->words;
    sheet->money = request->model->money;
    sheet->uncapped = model_without_cap(sheet->money);
    sheet->board_size = sheet->model->columns > 0 ? sheet->model->actions.count : 0;
    sheet->modes = memory_zeroed(request->setting_count, sizeof *sheet->modes);
    par_choose_stakes(sheet);
    if (add_modes(sheet, problem))
        return sheet;
    par_sheet_free(sheet);
    return NULL;
}

static void mode_clear(const struct par_sheet *sheet, struct par_mode *mode)
{
    for (unsigned action = 0; action < sheet->board_size; action++)
        mpq_clear(mode->safe[action]);
    for (size_t i = 0; i < sheet->stake_count; i++)
        setting_clear(&mode->settings[i]);
    for (size_t i = 0; i < mode->pay_count; i++)
        play_clear(&mode->pay_table[i]);
    free(mode->settings);
    free(mode->pay_table);
}

void par_sheet_free(struct par_sheet *sheet)
{
    if (sheet == NULL)
        return;
    for (size_t i = 0; i < sheet->mode_count; i++)
        mode_clear(sheet, &sheet->modes[i]);
    for (size_t i = 0; i < sheet->stake_count; i++)
        mpq_clear(sheet->stakes[i]);
    free(sheet->modes);
    free(sheet);
}

static bool has_higher_top(const struct par_setting *setting, const struct par_setting *other)
{
    int order = mpq_cmp(setting->top.paid, other->top.paid);
    return order > 0 || (order == 0 && mpq_cmp(setting->top.chance, other->top.chance) > 0);
}

static void summarise(struct par_summary *summary, const struct par_setting *setting)
{
    summary->settings++;
    summary->stuck += !setting->starts;
    if (!setting->searched)
        return;
    summary->capped += setting->cap_binds;
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        summary->flagged[flag] += setting->flags[flag];
    if (!summary->best || mpq_cmp(setting->best.rtp, summary->best->best.rtp) > 0)
        summary->best = setting;
    if (!summary->worst || mpq_cmp(setting->worst.rtp, summary->worst->worst.rtp) < 0)
        summary->worst = setting;
    if (!summary->top || has_higher_top(setting, summary->top))
        summary->top = setting;
    if (!summary->rarest || mpq_cmp(setting->top.chance, summary->rarest->top.chance) < 0)
        summary->rarest = setting;
}

struct par_summary par_summarise(const struct par_sheet *sheet)
{
    struct par_summary summary = {0};
    for (size_t mode = 0; mode < sheet->mode_count; mode++)
        for (size_t stake = 0; stake < sheet->stake_count; stake++)
            summarise(&summary, &sheet->modes[mode].settings[stake]);
    return summary;
}
