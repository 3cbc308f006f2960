#include "lib/probe/recipe.h"

#include "lib/io/format.h"
#include "lib/io/members.h"
#include "lib/report/figure.h"

#include <string.h>

#define MOST_ROUNDS 1000000

const char *const twist_names[TWIST_COUNT + 1] = {
    "none",       "off-board",    "fractional-cell", "repeated-cell", "closed-step",
    "late-step",  "late-collect", "early-collect",   "two-steps",     "two-collects",
    "bad-stake",  "overdraft",    "bad-setting",     "bad-target",    "second-start",
    "two-starts", "overrun",      "many-rounds"};

const char *twist_words(enum twist twist)
{
    static const char *const words[TWIST_COUNT] = {
        [TWIST_OFF_BOARD] = "a cell off the board",
        [TWIST_FRACTION] = "a cell that is no whole number",
        [TWIST_REPEAT] = "a repeated cell",
        [TWIST_CLOSED] = "a step with no choice left",
        [TWIST_LATE_STEP] = "a step after the end",
        [TWIST_LATE_COLLECT] = "a collect after the end",
        [TWIST_EARLY_COLLECT] = "a collect before any step",
        [TWIST_TWO_STEPS] = "one cell twice at once",
        [TWIST_TWO_COLLECTS] = "two collects at once",
        [TWIST_STAKE] = "a stake that is not on offer",
        [TWIST_OVERDRAFT] = "a stake above the balance",
        [TWIST_SETTING] = "a setting that is not on offer",
        [TWIST_TARGET] = "a target that is not on offer",
        [TWIST_SECOND_START] = "a start during a round",
        [TWIST_TWO_STARTS] = "two starts at once",
        [TWIST_OVERRUN] = "more cells off the board than there are safe ones",
    };
    return words[twist];
}

bool twist_suits(enum twist twist, const struct model *model)
{
    switch (twist) {
    case TWIST_OFF_BOARD:
    case TWIST_FRACTION:
    case TWIST_REPEAT:
    case TWIST_TWO_STEPS:
    case TWIST_OVERRUN:
        return model->form == MODEL_BOARD;
    case TWIST_CLOSED:
    case TWIST_LATE_STEP:
    case TWIST_LATE_COLLECT:
    case TWIST_EARLY_COLLECT:
    case TWIST_TWO_COLLECTS:
    case TWIST_SECOND_START:
        return model->form != MODEL_ONE_DRAW;
    case TWIST_TARGET:
        return model->targets;
    default:
        return true;
    }
}

static void add_target(struct text *text, const struct recipe *recipe, const struct model *model)
{
    model->targets->add(text, &(struct model_round){model, recipe->setting, NULL, recipe->target,
                                                    recipe->target_place, NULL});
}

json_object *recipe_to_json(const struct recipe *recipe, const struct model *model)
{
    json_object *root = json_object_new_object();
    struct text text = {0};
    json_add_text(root, "probe", twist_names[recipe->twist]);
    if (recipe->twist == TWIST_RUN) {
        json_add_count(root, "rounds", recipe->rounds);
        return root;
    }
    model_json_add_setting(root, model, recipe->setting);
    text_add_amount(&text, &recipe->stake);
    json_add_text(root, "stake", text.bytes);
    json_add_integer(root, "depth", recipe->depth);
    json_object *order = recipe->picks.count ? json_add_list(root, "order") : NULL;
    for (size_t i = 0; i < recipe->picks.count; i++)
        json_object_array_add(order, json_object_new_int64(recipe->picks.items[i]));
    if (recipe->target) {
        text_clear(&text);
        add_target(&text, recipe, model);
        json_add_text(root, "target", text.bytes);
    }
    if (recipe->outcome)
        json_add_count(root, "outcome", recipe->outcome);
    if (*recipe->value)
        json_add_text(root, "value", recipe->value);
    json_add_text(root, "until", recipe->wants_loss ? "lost" : "won");
    text_free(&text);
    return root;
}

static const char *string_at(json_object *root, const char *key)
{
    const char *string = json_object_get_string(json_member(root, key));
    return string ? string : "";
}

static bool read_setting(struct recipe *recipe, json_object *root, const struct model *model,
                         struct problem *problem)
{
    const char *key = model_setting_key(model);
    int64_t count = 0;
    if (model->setting_names)
        return model_find_setting(model, &recipe->setting, string_at(root, key), problem);
    if (!json_read_member(&count, root, key, 0, MODEL_MAX_ACTIONS, problem))
        return false;
    recipe->setting = (unsigned)count;
    return model_offers_setting(model, recipe->setting) ||
           problem_set(problem, "%s: give a count that the rules offer", key);
}

static bool read_stake(struct recipe *recipe, json_object *root, struct problem *problem)
{
    mpq_t stake;
    mpq_init(stake);
    bool read = json_read_typed(stake, json_member(root, "stake"), problem) &&
                ((mpq_sgn(stake) > 0 && amount_from_mpq(&recipe->stake, stake)) ||
                 problem_set(problem, "give an amount above 0"));
    mpq_clear(stake);
    return read || problem_at(problem, "stake");
}

static bool read_order(struct recipe *recipe, json_object *root, const struct model *model,
                       struct problem *problem)
{
    struct labels *picks = &recipe->picks;
    return (labels_read(picks, string_at(root, "order"), problem) &&
            (model->form != MODEL_BOARD ||
             labels_check(picks, model->actions.count, model->actions, false, problem))) ||
           problem_at(problem, "order");
}

static bool read_target(struct recipe *recipe, json_object *root, const struct model *model,
                        struct problem *problem)
{
    struct model_round round = {model, .setting = recipe->setting};
    if (!model_takes_target(model, recipe->setting))
        return true;
    if (!model->targets->read(&round, string_at(root, "target"), problem))
        return problem_at(problem, "target");
    recipe->target = round.target;
    recipe->target_place = round.target_place;
    return true;
}

bool recipe_read(struct recipe *recipe, json_object *root, const struct model *model,
                 struct problem *problem)
{
    static const char *const endings[] = {"won", "lost", NULL};
    unsigned twist = 0;
    unsigned ending = 0;
    int64_t rounds = 1;
    int64_t depth = 1;
    int64_t outcome = 0;
    *recipe = (struct recipe){0};
    if (!json_read_word(&twist, json_member(root, "probe"), twist_names, problem))
        return problem_at(problem, "probe");
    if (!twist_suits(twist, model))
        return problem_set(problem, "probe: this game has no %s", twist_names[twist]);
    if (!json_read_member(&rounds, root, "rounds", 1, MOST_ROUNDS, problem) ||
        !json_read_member(&depth, root, "depth", 1, model_most_steps(model), problem) ||
        !json_read_member(&outcome, root, "outcome", 0, INT64_MAX, problem))
        return false;
    *recipe = (struct recipe){.twist = twist,
                              .depth = (unsigned)depth,
                              .outcome = (uint64_t)outcome,
                              .rounds = (uint64_t)rounds};
    if (twist == TWIST_RUN)
        return true;
    if (!json_read_word(&ending, json_member(root, "until"), endings, problem))
        return problem_at(problem, "until");
    recipe->wants_loss = ending;
    if (strlen(string_at(root, "value")) > RECIPE_LONGEST_VALUE)
        return problem_set(problem, "value: past the limit of %d bytes", RECIPE_LONGEST_VALUE);
    format_into(recipe->value, sizeof recipe->value, "%s", string_at(root, "value"));
    return read_setting(recipe, root, model, problem) && read_stake(recipe, root, problem) &&
           read_order(recipe, root, model, problem) && read_target(recipe, root, model, problem);
}

void text_add_recipe(struct text *text, const struct recipe *recipe, const struct model *model)
{
    if (recipe->twist == TWIST_RUN) {
        text_add(text, "Play ");
        text_add_counted(text, recipe->rounds, "round");
        text_add(text, ".");
        return;
    }
    text_add(text, "Stake ");
    text_add_amount(text, &recipe->stake);
    text_add(text, model->setting_names ? " in the " : " with ");
    model_say_setting(text, model, recipe->setting);
    if (recipe->target) {
        text_add(text, " on ");
        add_target(text, recipe, model);
    }
    if (model->form != MODEL_ONE_DRAW && recipe->twist < TWIST_STAKE &&
        recipe->twist != TWIST_EARLY_COLLECT) {
        text_add(text, recipe->wants_loss ? ", and lose within " : ", and win after ");
        text_add_counted(text, recipe->depth, model->words->step.one);
    }
    if (recipe->twist)
        text_format(text, "; send %s", twist_words(recipe->twist));
    if (*recipe->value)
        text_format(text, ": %s", recipe->value);
    text_add(text, ".");
}
