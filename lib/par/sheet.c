#include "lib/par/sheet.h"

#include "lib/io/memory.h"
#include "lib/par/plays.h"

#include <stdlib.h>

/* GLI-19 v3.0, 4.7.1 and 4.7.3. */
#define LEAST_RTP_PERCENT 75
#define LONGEST_ODDS 100000000

/* A payout is kept and printed, so it costs more. */
#define WORK_PER_PAYOUT 20000

void par_raise_flags(bool flags[static PAR_FLAG_COUNT], mpq_srcptr best, mpq_srcptr worst,
                     mpq_srcptr top_chance)
{
    flags[PAR_RTP_LOW] = mpq_cmp_ui(worst, LEAST_RTP_PERCENT, 100) < 0;
    flags[PAR_RTP_HIGH] = mpq_cmp_ui(best, 1, 1) > 0;
    flags[PAR_TOP_RARE] = mpq_sgn(top_chance) > 0 && mpq_cmp_ui(top_chance, 1, LONGEST_ODDS) < 0;
}

static bool search_mode(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work,
                        struct problem *problem)
{
    const char *option = model_setting_key(sheet->model);
    bool is_draw = sheet->model->form == MODEL_ONE_DRAW;
    if (is_draw && !par_search_bets(sheet, mode, work))
        return problem_set(
            problem,
            "weighing every bet is past the limit of work for one sheet; give one "
            "--%s and --stake%s",
            option, mode->settings[0].round.target ? ", one --target, or --policies-only" : "");
    if (!is_draw && !par_search_stops(sheet, mode, work))
        return problem_set(problem,
                           "searching every strategy is past the limit of %d states, or of work "
                           "for one sheet; give one --%s and --stake, or --policies-only",
                           MODEL_MAX_STATES, option);
    for (struct par_setting *setting = mode->settings;
         setting < mode->settings + sheet->stake_count; setting++)
        if (setting->searched)
            par_raise_flags(setting->flags, setting->best.rtp, setting->worst.rtp,
                            setting->top.chance);
    return true;
}

static bool follow_policy(const struct par_sheet *sheet, struct par_mode *mode,
                          const struct model_policy *policy, uint64_t *work,
                          struct problem *problem)
{
    struct model_walk walk = {0};
    bool is_known = true;
    for (size_t i = 0; is_known && i < sheet->stake_count; i++) {
        struct par_setting *setting = &mode->settings[i];
        if (!sheet->model->has_choice(&setting->round, MODEL_START))
            continue;
        if (model_stake_matters(sheet->money) || walk.count == 0) {
            model_walk_free(&walk);
            is_known = model_walk(&walk, &setting->round, policy, work);
        }
        is_known = is_known && par_spend(work, walk.count * WORK_PER_PAYOUT);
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
                       policy->name, model_setting_key(sheet->model), sheet->words->step.many);
}

static void setting_init(struct par_setting *setting, struct model_round round, size_t policies)
{
    setting->round = round;
    setting->starts = round.model->has_choice(&round, MODEL_START);
    par_play_init(&setting->best);
    par_play_init(&setting->worst);
    par_play_init(&setting->top);
    par_play_init(&setting->worst_dropped);
    mpq_init(setting->cap);
    money_ref_cap(round.model->money, setting->cap, round.stake);
    setting->outlooks = memory_zeroed(policies, sizeof *setting->outlooks);
}

static void setting_clear(struct par_setting *setting)
{
    par_play_clear(&setting->best);
    par_play_clear(&setting->worst);
    par_play_clear(&setting->top);
    par_play_clear(&setting->worst_dropped);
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
    mpq_inits(mode->ideal_best, mode->ideal_worst, NULL);
    struct model_round bet =
        request->target ? *request->target : model_usual_round(model, setting, NULL);
    for (size_t i = 0; i < sheet->stake_count; i++) {
        bet.stake = sheet->stakes[i];
        setting_init(&mode->settings[i], bet, request->policy_count);
    }
    const struct model_round *round = &mode->settings[0].round;
    for (unsigned action = 0; action < sheet->board_size; action++) {
        mpq_init(mode->safe[action]);
        model->reach(round, mode->safe[action], model->outcome(round, MODEL_START, action, 0));
    }
    bool is_known = search_mode(sheet, mode, work, problem);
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
                           model_setting_key(sheet->model));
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
        par_play_clear(&mode->pay_table[i]);
    mpq_clears(mode->ideal_best, mode->ideal_worst, NULL);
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
    if (mpq_cmp_ui(setting->best.rtp, LEAST_RTP_PERCENT, 100) < 0 &&
        (!summary->poorest || mpq_cmp(setting->best.rtp, summary->poorest->best.rtp) < 0))
        summary->poorest = setting;
    if (!summary->top || has_higher_top(setting, summary->top))
        summary->top = setting;
    if (mpq_sgn(setting->top.chance) > 0 &&
        (!summary->rarest || mpq_cmp(setting->top.chance, summary->rarest->top.chance) < 0))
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
