/* The rules of draws and ladders. What is accepted must come back the same once written and read
 * again, and a small game must have a sheet. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/draw/play.h"
#include "lib/games/ladder/play.h"
#include "lib/par/report.h"

#include <string.h>

#define FEW 40

const struct fuzz_limits fuzz_limits = {.max_length = 600};

static struct text spell(const struct game *game, const void *rules)
{
    struct text text = {0};
    json_object *root = game->rules_write(rules);
    text_add_document(&text, root, false);
    json_object_put(root);
    return text;
}

static void make_sheet(const struct model *model)
{
    struct problem problem = {""};
    struct model_round round = model_usual_round(model, 0, model->money->default_stake);
    if (round.target ? model->targets->count(&round) > FEW : model->support(model, 0).draws > FEW)
        return;
    struct par_request request = {
        .model = model, .settings = model->settings, .setting_count = 1, .stake = round.stake};
    struct par_sheet *sheet = par_sheet_new(&request, &problem);
    match_require(sheet != NULL, "a small game has a sheet");
    struct text text = {0};
    par_report_text(&text, sheet);
    json_object_put(par_report_json(sheet));
    text_free(&text);
    par_sheet_free(sheet);
}

static void try_game(const struct game *game, const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    void *rules = game_parse_rules(game, (const char *)data, size, &problem);
    match_require(rules || problem.message[0], "a refusal gives its reason");
    if (!rules)
        return;
    struct text written = spell(game, rules);
    void *again = game_parse_rules(game, written.bytes, written.length, &problem);
    match_require(again != NULL, "written rules can be read");
    struct text rewritten = spell(game, again);
    match_require(strcmp(written.bytes, rewritten.bytes) == 0, "and are the same");
    struct model *model = game->open_model(rules, &problem);
    make_sheet(model);
    model->close(model);
    text_free(&written);
    text_free(&rewritten);
    game->rules_free(again);
    game->rules_free(rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_game(&draw_game, data, size);
    try_game(&ladder_game, data, size);
    return 0;
}
