#include "lib/par/report.h"
#include "lib/par/words.h"
#include "lib/report/figure.h"
#include "spec/version.h"

static void fill_play(json_object *object, const struct par_sheet *sheet,
                      const struct par_play *play)
{
    unsigned first_label = sheet->model->actions.first_label;
    json_add_exact(object, "rtp", play->rtp);
    model_json_add_target(object, &play->bet);
    if (par_is_whole_bet(play))
        return;
    json_add_exact(object, "paid", play->paid);
    json_add_exact(object, "multiplier", play->multiplier);
    json_add_exact(object, "chance", play->chance);
    if (play->outcome != MODEL_START) {
        struct text outcome = {0};
        par_say_line(&outcome, play);
        json_add_text(object, "outcome", outcome.bytes);
        text_free(&outcome);
    }
    if (sheet->model->form != MODEL_ONE_DRAW)
        json_add_integer(object, sheet->words->step.many, play->path.count);
    if (sheet->model->form != MODEL_BOARD)
        return;
    json_object *actions = json_add_list(object, sheet->words->act.one);
    for (unsigned i = 0; i < play->path.count; i++)
        json_object_array_add(actions, json_object_new_int64(play->path.actions[i] + first_label));
}

static void add_bands(json_object *bands, const struct par_request *request,
                      const struct spread *spread)
{
    for (size_t i = 0; i < request->round_count; i++) {
        struct spread_band band = spread_band(spread, (double)request->rounds[i]);
        json_object *item = json_add_item(bands);
        json_add_integer(item, "rounds", (int64_t)request->rounds[i]);
        json_add_real(item, "low", band.low);
        json_add_real(item, "high", band.high);
        json_add_text(item, "method", par_method_keys[band.method]);
    }
}

static void fill_policy(json_object *object, const struct par_sheet *sheet,
                        const struct model_policy *policy, const struct par_outlook *outlook)
{
    const struct model_distribution *distribution = &outlook->distribution;
    json_add_text(object, "policy", policy->name);
    model_json_add_policy(object, "plays_as", sheet->model, policy);
    json_add_exact(object, "rtp", distribution->rtp);
    json_add_exact(object, "hit_rate", distribution->hit_rate);
    json_add_exact(object, "variance", distribution->variance);
    json_add_real(object, "std_dev", outlook->spread.deviation);
    json_object *payouts = json_add_list(object, "payouts");
    for (size_t i = 0; i < distribution->count; i++) {
        json_object *item = json_add_item(payouts);
        json_add_exact(item, "paid", distribution->payouts[i].paid);
        json_add_exact(item, "chance", distribution->payouts[i].chance);
    }
    add_bands(json_add_list(object, "bands"), &sheet->request, &outlook->spread);
}

static void fill_search(json_object *object, const struct par_sheet *sheet,
                        const struct par_setting *setting)
{
    fill_play(json_add_object(object, "best"), sheet, &setting->best);
    fill_play(json_add_object(object, "worst"), sheet, &setting->worst);
    if (model_keeps_carry(sheet->money))
        fill_play(json_add_object(object, "worst_without_carry"), sheet, &setting->worst_dropped);
    fill_play(json_add_object(object, "top_win"), sheet, &setting->top);
    json_add_flag(object, "cap_binds", setting->cap_binds);
    json_object *flags = json_add_list(object, "flags");
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        if (setting->flags[flag])
            json_object_array_add(flags, json_new_text(par_flag_keys[flag]));
}

static void fill_setting(json_object *object, const struct par_sheet *sheet,
                         const struct par_setting *setting)
{
    json_add_exact(object, "stake", setting->round.stake);
    model_json_add_target(object, &setting->round);
    json_add_flag(object, "starts", setting->starts);
    if (sheet->money->cap_mode != MONEY_CAP_NONE)
        json_add_exact(object, "cap", setting->cap);
    if (setting->searched)
        fill_search(object, sheet, setting);
    json_object *policies = json_add_list(object, "policies");
    for (size_t i = 0; i < setting->outlook_count; i++)
        fill_policy(json_add_item(policies), sheet, &sheet->request.policies[i],
                    &setting->outlooks[i]);
}

static void fill_board(json_object *object, const struct par_sheet *sheet,
                       const struct par_mode *mode)
{
    struct text weight = {0};
    text_add_integer(&weight, (int64_t)mode->support.weight);
    json_add_integer(object, sheet->words->draw.many, (int64_t)mode->support.draws);
    json_add_text(object, "total_weight", weight.bytes);
    text_free(&weight);
    json_object *board = json_add_list(object, sheet->words->action.many);
    for (unsigned action = 0; action < sheet->board_size; action++) {
        json_object *item = json_add_item(board);
        json_add_integer(item, "label", action + sheet->model->actions.first_label);
        json_add_exact(item, "safe", mode->safe[action]);
    }
}

static void fill_mode(json_object *object, const struct par_sheet *sheet,
                      const struct par_mode *mode)
{
    struct text name = {0};
    model_add_setting(&name, sheet->model, mode->setting);
    json_add_text(object, "name", name.bytes);
    text_free(&name);
    if (mode->has_ideal) {
        json_add_exact(object, "best_rtp", mode->ideal_best);
        json_add_exact(object, "worst_rtp", mode->ideal_worst);
    }
    if (sheet->model->form == MODEL_BOARD) {
        model_json_add_setting(object, sheet->model, mode->setting);
        fill_board(object, sheet, mode);
    }
    json_object *pay_table = mode->pay_count > 0 ? json_add_list(object, "pay_table") : NULL;
    for (size_t i = 0; i < mode->pay_count; i++)
        fill_play(json_add_item(pay_table), sheet, &mode->pay_table[i]);
    json_object *stakes = json_add_list(object, "stakes");
    for (size_t i = 0; i < sheet->stake_count; i++)
        fill_setting(json_add_item(stakes), sheet, &mode->settings[i]);
}

static void add_extreme(json_object *root, const char *key, const struct par_sheet *sheet,
                        const struct par_setting *setting, const struct par_play *play)
{
    json_object *object = json_add_object(root, key);
    model_json_add_setting(object, sheet->model, setting->round.setting);
    json_add_exact(object, "stake", setting->round.stake);
    fill_play(object, sheet, play);
}

static void fill_summary(json_object *root, const struct par_sheet *sheet)
{
    struct par_summary summary = par_summarise(sheet);
    if (summary.best == NULL)
        return;
    add_extreme(root, "best", sheet, summary.best, &summary.best->best);
    add_extreme(root, "worst", sheet, summary.worst, &summary.worst->worst);
    add_extreme(root, "top_win", sheet, summary.top, &summary.top->top);
    json_add_flag(root, "cap_binds", summary.capped > 0);
    json_object *flags = json_add_list(root, "flags");
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        if (summary.flagged[flag] > 0)
            json_object_array_add(flags, json_new_text(par_flag_keys[flag]));
}

json_object *par_report_json(const struct par_sheet *sheet)
{
    json_object *root = json_object_new_object();
    struct text rounding = {0};
    par_say_rounding(&rounding, sheet);
    json_add_integer(root, "format", 1);
    json_add_text(root, "assay", ASSAY_VERSION);
    json_add_text(root, "name", sheet->model->name);
    json_add_text(root, "rules_sha256", sheet->model->rules_sha256);
    json_add_text(root, "settlement", sheet->model->settlement);
    json_add_text(root, "rounding", rounding.bytes);
    text_free(&rounding);
    fill_summary(root, sheet);
    if (sheet->model->steps_alike || sheet->model->form == MODEL_ONE_DRAW)
        json_add_exact(root, "pay_table_stake", sheet->stakes[sheet->featured]);
    json_object *modes = json_add_list(root, "modes");
    for (size_t i = 0; i < sheet->mode_count; i++)
        fill_mode(json_add_item(modes), sheet, &sheet->modes[i]);
    return root;
}
