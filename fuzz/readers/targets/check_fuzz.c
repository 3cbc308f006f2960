/* Published tables, read, judged and reported. A small board keeps the search short. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/check/check.h"
#include "lib/games/mines/model/model.h"

const struct fuzz_limits fuzz_limits = {.max_length = 400};

static const char rules[] =
    "{\"format\":1,\"game\":\"mines\",\"cells\":5,\"hazards\":[1,2],\"rtp\":\"0.99\","
    "\"support\":{\"kind\":\"uniform\"},\"stakes\":[20],\"settlement\":\"carry\","
    "\"cap\":{\"multiple\":8,\"mode\":\"clamp\"}}";

static void check_source(struct source *source, struct mines_session *game, uint64_t rounds)
{
    struct problem problem = {""};
    struct model *model = mines_model_open(game);
    struct check_request request = {model, rounds, game->ref.money.default_stake, game->amount};
    struct table *table = table_from_source(source);
    struct check check = {0};
    struct text report = {0};
    if (check_table(&check, table, &request, &problem)) {
        text_add_check(&report, &check);
        json_object_put(check_to_json(&check, &request));
    }
    match_require(report.length > 0 || problem.message[0], "a table gets a report or a reason");
    text_free(&report);
    check_free(&check);
    table_close(table);
    mines_model_close(model);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *stream = size ? fmemopen((void *)data, size, "rb") : NULL;
    if (!stream)
        return 0;
    struct problem problem;
    struct source source;
    void *parsed = game_parse_rules(&mines_game, rules, sizeof rules - 1, &problem);
    match_require(parsed != NULL, "the target's rules load");
    struct mines_session *game = mines_session_open(parsed, &problem);
    if (source_open(&source, stream, &problem))
        check_source(&source, game, size % 2 * 1000);
    source_close(&source);
    mines_session_close(game);
    mines_game.rules_free(parsed);
    fclose(stream);
    return 0;
}
