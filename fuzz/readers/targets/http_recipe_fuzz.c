/* The recipe of a finding from a server, under each game's default rules. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/harness/game.h"
#include "lib/probe/recipe.h"

const struct fuzz_limits fuzz_limits = {.max_length = 400};

static void try_recipe(json_object *root, const struct model *model)
{
    struct problem problem = {""};
    struct recipe recipe;
    if (!recipe_read(&recipe, root, model, &problem)) {
        match_require(problem.message[0], "a refusal gives its reason");
        return;
    }
    struct text words = {0};
    json_object *written = recipe_to_json(&recipe, model);
    text_add_recipe(&words, &recipe, model);
    match_require(words.length > 0 && json_member(written, "probe"), "a recipe can be told");
    match_require(recipe.twist == TWIST_RUN || (model_offers_setting(model, recipe.setting) &&
                                                recipe.depth <= model_most_steps(model)),
                  "a recipe is one that the model can follow");
    json_object_put(written);
    text_free(&words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct model *models[16];
    struct problem problem;
    json_object *root = json_parse((const char *)data, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    for (size_t i = 0; root && games[i]; i++) {
        if (games[i]->open_model && !models[i])
            models[i] = games[i]->open_model(game_read_rules(games[i], NULL, &problem), &problem);
        if (models[i])
            try_recipe(root, models[i]);
    }
    json_object_put(root);
    return 0;
}
