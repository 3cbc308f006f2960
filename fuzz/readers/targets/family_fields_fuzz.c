/* Targets and draws as a log or an option spells them. What is accepted must be spelt back to the
 * same thing, and must resolve. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/draw/play.h"
#include "lib/games/ladder/play.h"
#include "lib/model/model.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 60};

#define FRAME(game) "{\"format\":1,\"game\":\"" game "\",\"stakes\":[1],\"settlement\":\"floor\","
static const char draw_rules[] = FRAME(
    "draw") "\"modes\":["
            "{\"name\":\"a\",\"draw\":{\"kind\":\"range\",\"rolls\":10000},\"rtp\":1},"
            "{\"name\":\"b\",\"draw\":{\"kind\":\"target\",\"rolls\":4294967296},\"rtp\":0.99},"
            "{\"name\":\"c\",\"draw\":{\"kind\":\"weighted\",\"weights\":[1,0,2]},\"pays\":[0,1,2]}"
            ","
            "{\"name\":\"d\",\"draw\":{\"kind\":\"hypergeometric\",\"balls\":9,\"drawn\":3,"
            "\"picks\":2},"
            "\"pays\":[0,1,2]}]}";
static const char ladder_rules[] = FRAME(
    "ladder") "\"modes\":["
              "{\"name\":\"a\",\"steps\":2,\"safe\":[1,0.5],\"rtp\":1},"
              "{\"name\":\"b\",\"steps\":2,\"path\":{\"cells\":64,\"hazards\":2},\"rtp\":1}]}";

static void try_target(struct model_round *round, const char *field)
{
    struct problem problem = {""};
    const struct model_targets *targets = round->model->targets;
    if (!targets->read(round, field, &problem)) {
        match_require(problem.message[0], "a refused target has a reason");
        return;
    }
    struct text text = {0};
    struct model_round again = *round;
    targets->add(&text, round);
    match_require(targets->read(&again, text.bytes, &problem) && again.target == round->target &&
                      again.target_place == round->target_place,
                  "a target survives being written and read");
    text_free(&text);
}

static void try_draw(const struct model_round *round, const char *field)
{
    struct problem problem = {""};
    model_draw draw;
    model_draw again;
    if (!round->model->read_draw(round, &draw, field, &problem)) {
        match_require(problem.message[0], "a refused draw has a reason");
        return;
    }
    struct text text = {0};
    model_add_draw(&text, round, draw);
    match_require(round->model->read_draw(round, &again, text.bytes, &problem) && again == draw,
                  "a draw survives being written and read");
    round->model->resolve(round, draw, MODEL_START, 0);
    text_free(&text);
}

static void try_game(const struct game *game, const char *json, const char *field)
{
    static const struct labels picks = {2, {1, 5}};
    struct problem problem;
    void *rules = game_parse_rules(game, json, strlen(json), &problem);
    match_require(rules != NULL, "the target's rules load");
    struct model *model = game->open_model(rules, &problem);
    for (unsigned setting = 0; setting < model->setting_count; setting++) {
        struct model_round round = model_usual_round(model, setting, model->money->default_stake);
        round.picks = &picks;
        if (round.target)
            try_target(&round, field);
        try_draw(&round, field);
    }
    model->close(model);
    game->rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text field = {0};
    text_add_bytes(&field, (const char *)data, size);
    try_game(&draw_game, draw_rules, text_string(&field));
    try_game(&ladder_game, ladder_rules, text_string(&field));
    text_free(&field);
    return 0;
}
