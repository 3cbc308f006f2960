#include "tests/support/small_games.h"

#include "lib/io/memory.h"
#include "tests/support/unit.h"

#include <string.h>

#define MOST_CELLS 6
#define ANY(random, ...)                                                                           \
    (const char *[]){__VA_ARGS__}[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

struct small_game small_game_open(const char *json)
{
    struct problem problem = {""};
    struct small_game game = {.rules = game_parse_rules(&mines_game, json, strlen(json), &problem)};
    assert_string_equal(problem.message, "");
    game.session = mines_session_open(game.rules, &problem);
    game.model = mines_model_open(game.session);
    return game;
}

void small_game_close(struct small_game *game)
{
    mines_model_close(game->model);
    mines_session_close(game->session);
    mines_game.rules_free(game->rules);
}

static unsigned from_one_to(struct random *random, unsigned most)
{
    return 1 + (unsigned)random_below(random, most);
}

void small_game_add_listed(struct text *json, unsigned cells, unsigned hazards,
                           struct random *random)
{
    const char *comma = "";
    text_add(json, "\"support\":{\"kind\":\"listed\",\"layouts\":[");
    for (unsigned mask = 1; mask < 1U << cells; mask++) {
        if ((unsigned)__builtin_popcount(mask) != hazards ||
            (random && *comma && random_below(random, 3) == 0))
            continue;
        text_format(json, "%s{\"weight\":%u,\"cells\":[", comma,
                    random ? from_one_to(random, 9) : 1);
        for (unsigned rest = mask; rest != 0; rest &= rest - 1)
            text_format(json, "%s%d", rest == mask ? "" : ",", __builtin_ctz(rest) + 1);
        text_add(json, "]}");
        comma = ",";
    }
    text_add(json, "]}");
}

static void add_key(struct text *json, const char *key, const char *word)
{
    text_format(json, "\"%s\":\"%s\",", key, word);
}

void small_game_add_terms(struct text *json, unsigned cells, unsigned hazards,
                          struct random *random)
{
    text_format(json,
                "{\"format\":1,\"game\":\"mines\",\"cells\":%u,\"hazards\":[%u],"
                "\"stakes\":[1,3,10],",
                cells, hazards);
    add_key(json, "settlement",
            ANY(random, "carry", "floor", "half-up", "half-even", "ceiling", "none"));
    if (random_below(random, 3) == 0)
        text_format(json, "\"multiplier_rounding\":{\"step\":\"0.25\",\"mode\":\"%s\"},",
                    ANY(random, "half-up", "ceiling"));
    if (random_below(random, 4) != 0) {
        text_add(json, "\"cap\":{");
        add_key(json, "mode", ANY(random, "close", "clamp"));
        text_format(json, "\"%s\":", ANY(random, "multiple", "payout", "profit"));
        text_format(json, "\"%u/3\"},", 4 + from_one_to(random, 36));
    }
    if (random_below(random, 3) == 0)
        add_key(json, "min_multiplier", "1.6");
    if (random_below(random, 3) == 0)
        text_format(json, "\"max_picks\":{\"%u\":%u},", hazards,
                    from_one_to(random, cells - hazards));
    text_add(json, "\"round\":{");
    add_key(json, "opening_value", ANY(random, "stake", "zero"));
    add_key(json, "collect_unplayed", ANY(random, "refuse", "refund", "forfeit"));
    add_key(json, "reload", ANY(random, "forfeit", "resume"));
    add_key(json, "second_start", ANY(random, "refuse", "forfeit"));
    text_format(json, "\"auto_bank\":%s},", ANY(random, "true", "false"));
}

/* It rises and falls at random. */
static void add_pays(struct text *json, unsigned cells, unsigned hazards, struct random *random)
{
    text_format(json, "\"pays\":{\"%u\":[", hazards);
    for (unsigned left = from_one_to(random, cells - hazards); left > 0; left--)
        text_format(json, "\"%u/7\"%s", from_one_to(random, 40), left > 1 ? "," : "]},");
}

struct small_game small_game_generate(struct random *random)
{
    enum { PAY_TABLE, UNIFORM, LISTED };
    struct text json = {0};
    unsigned cells = 1 + from_one_to(random, MOST_CELLS - 1);
    unsigned hazards = from_one_to(random, cells - 1);
    uint64_t kind = random_below(random, LISTED + 2);
    small_game_add_terms(&json, cells, hazards, random);
    if (kind == PAY_TABLE)
        add_pays(&json, cells, hazards, random);
    else
        add_key(&json, "rtp", "0.97");
    if (kind < LISTED)
        text_add(&json, "\"support\":{\"kind\":\"uniform\"}");
    else
        small_game_add_listed(&json, cells, hazards, random);
    text_add(&json, "}");
    struct small_game game = small_game_open(json.bytes);
    text_free(&json);
    return game;
}
