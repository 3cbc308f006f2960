#include "lib/model/model.h"

#include "lib/io/suggest.h"

bool model_offers_setting(const struct model *model, uint64_t setting)
{
    for (size_t i = 0; i < model->setting_count; i++)
        if (model->settings[i] == setting)
            return true;
    return false;
}

bool model_find_setting(const struct model *model, unsigned *setting, const char *name,
                        struct problem *problem)
{
    return word_find(setting, name, model->setting_names, model->words->setting.one, problem);
}

void model_add_setting(struct text *text, const struct model *model, unsigned setting)
{
    if (model->setting_names)
        text_add(text, model->setting_names[setting]);
    else
        text_add_integer(text, setting);
}

const char *model_setting_key(const struct model *model)
{
    return model->setting_names ? model->words->setting.one : model->words->setting.many;
}

void model_json_add_setting(json_object *object, const struct model *model, unsigned setting)
{
    if (model->setting_names)
        json_add_text(object, model_setting_key(model), model->setting_names[setting]);
    else
        json_add_integer(object, model_setting_key(model), setting);
}

void model_say_setting(struct text *text, const struct model *model, unsigned setting)
{
    const struct model_noun *noun = &model->words->setting;
    model_add_setting(text, model, setting);
    text_format(text, " %s", model->setting_names || setting == 1 ? noun->one : noun->many);
}

bool model_blame_setting(const struct model *model, unsigned setting, struct problem *problem)
{
    struct text place = {0};
    model_say_setting(&place, model, setting);
    problem_at(problem, "%s", place.bytes);
    text_free(&place);
    return false;
}

unsigned model_most_steps(const struct model *model)
{
    static const unsigned most[] = {
        [MODEL_BOARD] = MODEL_MAX_ACTIONS, [MODEL_STEPS] = MODEL_MAX_STEPS, [MODEL_ONE_DRAW] = 1};
    return most[model->form];
}

bool model_takes_target(const struct model *model, unsigned setting)
{
    return model_usual_round(model, setting, NULL).target != 0;
}

struct model_round model_usual_round(const struct model *model, unsigned setting, mpq_srcptr stake)
{
    struct model_round round = {model, setting, .stake = stake};
    round.target = model->targets ? model->targets->usual(&round) : 0;
    return round;
}

void model_say_target(struct text *text, const struct model_round *round)
{
    text_add(text, "target ");
    round->model->targets->add(text, round);
}

void model_json_add_target(json_object *object, const struct model_round *round)
{
    if (round->target == 0)
        return;
    struct text target = {0};
    round->model->targets->add(&target, round);
    json_add_text(object, "target", target.bytes);
    text_free(&target);
}

bool model_happens(struct model_chance *chance, const struct amount *odds)
{
    chance->is_spoilt |= !mpn_zero_p(odds->den + 1, AMOUNT_WORDS - 1);
    return !chance->is_spoilt && chance->below(chance, odds->den[0]) >= odds->den[0] - odds->num[0];
}

void model_add_draw(struct text *text, const struct model_round *round, model_draw draw)
{
    if (round->model->form == MODEL_BOARD)
        text_add_cell_labels(text, draw, round->model->actions);
    else
        round->model->add_draw(text, round, draw);
}

void model_paid(const struct model_round *round, mpq_ptr out, mpq_srcptr multiplier)
{
    const struct money_ref *money = round->model->money;
    if (!model_keeps_carry(money)) {
        money_ref_payout(money, out, round->stake, multiplier);
        return;
    }
    money_ref_at_multiplier(out, round->stake, multiplier);
    money_ref_gross(money, out, round->stake, out);
}

bool model_stake_matters(const struct money_ref *money)
{
    return money->cap_mode == MONEY_CAP_CLOSE && money->cap_basis != MONEY_CAP_MULTIPLE;
}

bool model_keeps_carry(const struct money_ref *money)
{
    return money->settlement == MONEY_CARRY && !money->balance_shows_carry;
}

bool model_check_carry(const struct money_ref *money, mpq_srcptr carry, struct problem *problem)
{
    if (mpq_sgn(carry) < 0)
        return problem_set(problem, "is negative; give 0 or more");
    if (mpq_cmp(carry, money->unit) >= 0)
        return problem_set(problem, "is not less than one unit (M10); give less");
    return mpq_sgn(carry) == 0 || money->settlement == MONEY_CARRY ||
           problem_set(problem, "these rules round and keep no carry (D12); give 0");
}

struct money_ref model_without_cap(const struct money_ref *money)
{
    struct money_ref copy = *money;
    copy.cap_mode = MONEY_CAP_NONE;
    return copy;
}
