/* Where a ladder pays, the falls on either side of a step, and generated modes. */
#include "lib/games/family/play/generate.h"
#include "lib/games/ladder/play.h"

bool ladder_can_fall(const struct ladder_mode *mode, uint64_t fall)
{
    mpq_t chance;
    mpq_init(chance);
    ladder_ref_fall_chance(mode, chance, fall <= LADDER_MAX_STEPS + 1 ? (unsigned)fall : 0);
    bool possible = mpq_sgn(chance) > 0;
    mpq_clear(chance);
    return possible;
}

struct family_places ladder_places(const void *given)
{
    return (struct family_places){1, ((const struct ladder_mode *)given)->steps, "steps", false};
}

bool ladder_aim(struct family_round *round, mpq_ptr multiplier, const void *given, uint64_t place,
                enum family_luck luck, struct random *random)
{
    const struct ladder_mode *mode = given;
    uint64_t fall = luck == FAMILY_WINS_BARELY    ? place + 1
                    : luck == FAMILY_LOSES_BARELY ? place
                    : luck == FAMILY_WINS         ? mode->steps + 1
                                                  : 1 + random_below(random, place);
    while (luck == FAMILY_WINS_BARELY && !ladder_can_fall(mode, fall))
        fall++;
    round->opening.draw = fall;
    round->steps = (unsigned)place;
    ladder_ref_multiplier(mode, multiplier, round->steps);
    return fall > place || ladder_can_fall(mode, fall);
}

void ladder_generate(struct text *out, struct random *random, bool wild)
{
    /* The tame ones come first. */
    static const char *const chances[] = {"1/2", "2/3", "3/4",  "0.9",  "1/4", "0.3",
                                          "1",   "1",   "1e-6", "1/64", "6/7", "0.999999999999"};
    size_t choices = COUNT_OF(chances) / (wild ? 1 : 2);
    unsigned steps = 1 + (unsigned)random_below(random, 8);
    if (wild && random_one_in(random, 16))
        steps = LADDER_MAX_STEPS / steps;
    text_format(out, ",\"steps\":%u,\"safe\":", steps);
    if (random_one_in(random, 2)) {
        text_add_json(out, chances[random_below(random, choices)]);
    } else {
        for (unsigned i = 0; i < steps; i++)
            text_format(out, "%c\"%s\"", i ? ',' : '[', chances[random_below(random, choices)]);
        text_add(out, "]");
    }
    uint64_t price = random_below(random, 4);
    if (price == 0)
        family_generate_pays(out, random, wild, steps, false);
    for (unsigned bit = 1; bit <= 2; bit++) {
        if (!(price & bit))
            continue;
        text_add_key(out, bit == 1 ? "rtp" : "step_rtp");
        family_generate_rtp(out, random, wild);
    }
}
