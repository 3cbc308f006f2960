#include "fuzz/readers/models.h"

#include "fuzz/driver/match.h"
#include "lib/harness/game.h"

#include <string.h>

#define MONEY "\"format\":1,\"stakes\":[1,20],\"unit\":\"0.01\",\"settlement\":\"floor\","

static const struct {
    const char *game;
    const char *rules;
} samples[SAMPLE_MODELS] = {
    {"mines", NULL},
    {"mines", "{" MONEY "\"game\":\"mines\",\"cells\":25,\"first_label\":0,\"hazards\":[1,3],"
              "\"rtp\":\"0.99\",\"support\":{\"kind\":\"uniform\"},"
              "\"cap\":{\"multiple\":2,\"mode\":\"close\"}}"},
    {"mines", "{\"format\":1,\"game\":\"mines\",\"cells\":5,\"hazards\":[1,2],\"rtp\":\"0.99\","
              "\"support\":{\"kind\":\"uniform\"},\"stakes\":[20],\"settlement\":\"carry\","
              "\"cap\":{\"multiple\":8,\"mode\":\"clamp\"}}"},
    {"draw",
     "{" MONEY "\"game\":\"draw\",\"modes\":["
     "{\"name\":\"a\",\"draw\":{\"kind\":\"binomial\",\"rows\":2},\"pays\":[\"1.5\",\"0.48\",0]},"
     "{\"name\":\"b\",\"draw\":{\"kind\":\"hypergeometric\",\"balls\":8,\"drawn\":2,"
     "\"picks\":1},\"pays\":[0,\"3.96\"]},"
     "{\"name\":\"c\",\"rtp\":\"0.98\",\"draw\":{\"kind\":\"target\",\"rolls\":100,"
     "\"step\":\"0.5\",\"min\":\"1.5\",\"max\":10}}]}"},
    {"ladder",
     "{" MONEY "\"game\":\"ladder\",\"modes\":["
     "{\"name\":\"a\",\"steps\":4,\"safe\":\"2/3\",\"rtp\":\"0.98\"},"
     "{\"name\":\"b\",\"steps\":2,\"safe\":[\"3/4\",\"1/2\"],\"pays\":[\"1.3\",\"2.6\"]}]}"},
};

const struct model *sample_model(size_t which)
{
    static struct {
        void *rules;
        struct model *model;
    } opened[SAMPLE_MODELS];
    if (opened[which].model)
        return opened[which].model;
    struct problem problem;
    const struct game *game = game_find(samples[which].game, &problem);
    const char *text = samples[which].rules ? samples[which].rules : game->default_rules;
    opened[which].rules = game_parse_rules(game, text, strlen(text), &problem);
    match_require(opened[which].rules != NULL, problem.message);
    return opened[which].model = game->open_model(opened[which].rules, &problem);
}
