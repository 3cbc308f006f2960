/* Rules that reach what the published game cannot. The first group changes only the support, so
 * that a build with 97% and 1000x written into it can still play them. None combines features whose
 * order a rules file leaves to taste. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/memory.h"

#include <inttypes.h>

/* A value is 97 total / (100 left) times the stake, so it is on a cap of 1000 when
 * 97 total = 100000 left. */
#define RTP_PERCENT 97
#define CAP_PERCENT 100000
#define MOST_SCALE 9000

#define PUBLISHED_MONEY                                                                            \
    "\"rtp\":\"0.97\",\"cap\":{\"multiple\":\"1000\",\"mode\":\"close\"},"                         \
    "\"stakes\":[10,20,50,100],\"settlement\":\"carry\""
#define CLASSIC_BOARD                                                                              \
    "\"cells\":25,\"columns\":5,\"hazards\":[1,3,5,15,24],\"support\":{\"kind\":\"uniform\"},"
#define SMALL_BOARD                                                                                \
    "\"cells\":9,\"columns\":3,\"hazards\":[1,2,5],\"support\":{\"kind\":\"uniform\"},"
#define CENTS "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.1\",\"max\":\"100\"},"

/* After cells 1 and 2, in either order, 97 total - 100000 left is `offset`. */
static const struct edge {
    const char *name;
    int64_t offset;
    bool large; /* weights near 1e9 make the step past the cap as small as they can */
} edges[] = {
    {"Exactly on the 1000x cap", 0, false},
    {"Exactly on the 1000x cap, with large weights", 0, true},
    {"A hair under the 1000x cap", -1, true},
    {"A hair over the 1000x cap", 1, true},
    {"Under the 1000x cap by less than a stake", -30, false},
    {"Over the 1000x cap by less than a stake", 30, false},
};

static const char *const variants[][2] = {
    {"The published board, with a cap of 16.199x",
     "\"cells\":16,\"columns\":4,\"hazards\":[3,4,5],"
     "\"support\":{\"kind\":\"distinct-primes\",\"count\":2},\"rtp\":\"0.97\","
     "\"cap\":{\"multiple\":\"16.199\",\"mode\":\"close\"},\"stakes\":[10,20,50,100],"
     "\"settlement\":\"carry\""},
    {"A closing cap on the payout",
     SMALL_BOARD "\"rtp\":\"0.97\",\"cap\":{\"payout\":\"873\",\"mode\":\"close\"},"
                 "\"stakes\":[10,25,100],\"settlement\":\"carry\""},
    {"A clamping cap",
     SMALL_BOARD "\"rtp\":\"0.97\",\"cap\":{\"multiple\":\"5\",\"mode\":\"clamp\"},"
                 "\"stakes\":[10,25,100],\"settlement\":\"floor\""},
    {"5x5 in cents, floored", CLASSIC_BOARD CENTS "\"rtp\":\"0.97\",\"settlement\":\"floor\""},
    {"5x5 in cents, half up", CLASSIC_BOARD CENTS "\"rtp\":\"0.99\",\"settlement\":\"half-up\""},
    {"5x5 in cents, half even",
     CLASSIC_BOARD CENTS "\"rtp\":\"0.99\",\"settlement\":\"half-even\""},
    {"5x5 with a rounded multiplier",
     CLASSIC_BOARD CENTS "\"rtp\":\"0.99\",\"settlement\":\"floor\","
                         "\"multiplier_rounding\":{\"step\":\"0.01\",\"mode\":\"half-up\"}"},
};

static void add_edge(struct text *json, const struct edge *edge, struct random *random)
{
    int64_t scale =
        edge->large ? MOST_SCALE / 2 + (int64_t)random_below(random, MOST_SCALE / 2) : 1;
    int64_t left = RTP_PERCENT * scale;
    while ((CAP_PERCENT * left + edge->offset) % RTP_PERCENT != 0)
        left++;
    int64_t total = (CAP_PERCENT * left + edge->offset) / RTP_PERCENT;
    /* The first is cap-edge.json, on which plain doubles close the cell. */
    bool plain = edge->offset == 0 && !edge->large;
    int64_t second = plain ? 2 * left : 1 + (int64_t)random_below(random, (uint64_t)(3 * left));
    int64_t fourth = plain ? 1 : 1 + (int64_t)random_below(random, (uint64_t)left - 1);
    const int64_t weights[] = {total - left - second, second, left - fourth, fourth};

    /* The fifth cell is never a hazard, so it is still open when the cap ends a round. */
    text_format(json, "\"cells\":%d,\"hazards\":[1],\"support\":{\"kind\":\"listed\",\"layouts\":[",
                plain ? 4 : 5);
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        text_format(json, "%s{\"cells\":[%zu],\"weight\":%" PRId64 "}", i ? "," : "", i + 1,
                    weights[i]);
    text_add(json, "]}," PUBLISHED_MONEY);
}

void *mines_boundary_rules(size_t index, uint64_t seed)
{
    if (index >= COUNT_OF(edges) + COUNT_OF(variants))
        return NULL;
    struct random random = {seed + index};
    struct text json = {0};
    text_add(&json, "{\"format\":1,\"game\":\"mines\",\"name\":");
    if (index < COUNT_OF(edges)) {
        text_format(&json, "\"%s\",", edges[index].name);
        add_edge(&json, &edges[index], &random);
    } else {
        const char *const *variant = variants[index - COUNT_OF(edges)];
        text_format(&json, "\"%s\",%s", variant[0], variant[1]);
    }
    text_add(&json, "}");
    struct problem problem;
    void *rules = game_parse_rules(&mines_game, json.bytes, json.length, &problem);
    text_free(&json);
    return rules;
}
