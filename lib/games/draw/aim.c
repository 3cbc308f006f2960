/* Where a draw pays, the rolls on either side of a bet's edge, and generated modes. */
#include "lib/games/draw/play.h"
#include "lib/games/family/play/generate.h"

#include <inttypes.h>

#define TARGETS_SEARCHED 1000000

struct family_places draw_places(const void *given)
{
    const struct draw_mode *mode = given;
    if (!draw_takes_bet(mode))
        return (struct family_places){0, mode->outcomes - 1, "outcomes", false};
    return (struct family_places){mode->least, mode->most,
                                  mode->kind == DRAW_RANGE ? "sizes of range" : "targets", true};
}

/* A roll's result is exactly the target, before rounding, when that divides rtp × rolls. */
uint64_t draw_next_tight_bet(const void *given, uint64_t place)
{
    const struct draw_mode *mode = given;
    if (mode->kind != DRAW_TARGET)
        return 0;
    mpq_t top;
    mpq_t step;
    mpq_inits(top, step, NULL);
    amount_to_mpq(top, &mode->rtp);
    amount_to_mpq(step, &mode->step);
    mpz_mul_ui(mpq_denref(step), mpq_denref(step), mode->rolls);
    mpq_canonicalize(step);
    mpq_div(top, top, step);
    uint64_t end = mode->most < TARGETS_SEARCHED ? mode->most : TARGETS_SEARCHED;
    uint64_t found = 0;
    while (!found && number_is_whole(top) && ++place <= end)
        found = mpz_divisible_ui_p(mpq_numref(top), place) ? place : 0;
    mpq_clears(top, step, NULL);
    return found;
}

/* In halves of a step, so that it can also name what no rules offer. */
static bool set_halves(struct amount *out, const struct draw_mode *mode, uint64_t halves)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, &mode->step);
    mpz_mul_ui(mpq_numref(number), mpq_numref(number), halves);
    mpq_canonicalize(number);
    mpq_div_2exp(number, number, 1);
    bool fits = amount_from_mpq(out, number);
    mpq_clear(number);
    return fits;
}

static bool write_bet(struct family_command *play, const struct draw_mode *mode,
                      struct draw_bet bet)
{
    play->has_range = mode->kind == DRAW_RANGE;
    play->has_target = !play->has_range;
    play->outside = bet.outside;
    return set_halves(&play->target, mode, 2 * bet.target) &&
           set_halves(&play->lower, mode, 2 * bet.lower) &&
           set_halves(&play->upper, mode, 2 * bet.upper);
}

/* Under, over or in the middle, and inside or outside. */
static struct draw_bet any_range(const struct draw_mode *mode, uint64_t winners,
                                 struct random *random)
{
    bool outside = winners < mode->rolls && random_one_in(random, 4);
    uint64_t width = outside ? mode->rolls - winners : winners;
    uint64_t room = mode->rolls - width;
    uint64_t lower = !mode->ends_only && random_one_in(random, 3) ? random_below(random, room + 1)
                                                                  : room * random_below(random, 2);
    return (struct draw_bet){.lower = lower, .upper = lower + width, .outside = outside};
}

/* The rolls from 0 up that win a target. */
static uint64_t count_winners(const struct draw_mode *mode, struct draw_bet bet)
{
    mpq_t chance;
    mpq_init(chance);
    draw_ref_chance(mode, chance, bet, DRAW_WINS);
    mpz_mul_ui(mpq_numref(chance), mpq_numref(chance), mode->rolls);
    mpq_canonicalize(chance);
    uint64_t winners = mpz_get_ui(mpq_numref(chance));
    mpq_clear(chance);
    return winners;
}

/* A roll from `lower` up to `upper`, or one outside them. False if there is none. */
static bool choose_roll(uint64_t *roll, struct draw_bet span, uint64_t rolls, bool inside,
                        bool barely, struct random *random)
{
    uint64_t count = inside ? span.upper - span.lower : rolls - (span.upper - span.lower);
    if (count == 0)
        return false;
    bool at_lower = span.lower > 0 && (span.upper == rolls || random_one_in(random, 2));
    if (barely) {
        *roll = at_lower ? span.lower - !inside : span.upper - inside;
        return true;
    }
    uint64_t ends[] = {0, count - 1, random_below(random, count), random_below(random, count)};
    *roll = RANDOM_PICK(random, ends);
    if (inside)
        *roll += span.lower;
    else if (*roll >= span.lower)
        *roll += span.upper - span.lower;
    return true;
}

bool draw_aim(struct family_round *round, mpq_ptr multiplier, const void *given, uint64_t place,
              enum family_luck luck, struct random *random)
{
    const struct draw_mode *mode = given;
    struct draw_bet bet = {.target = place};
    if (!draw_takes_bet(mode)) {
        round->opening.draw = place;
        draw_ref_multiplier(mode, multiplier, bet, (unsigned)place);
        return luck == FAMILY_WINS_BARELY && draw_ref_can_draw(mode, bet, place);
    }
    if (mode->kind == DRAW_RANGE)
        bet = any_range(mode, place, random);
    draw_ref_multiplier(mode, multiplier, bet, DRAW_WINS);
    struct draw_bet span = bet;
    if (mode->kind == DRAW_TARGET)
        span.upper = count_winners(mode, bet);
    bool wins = luck == FAMILY_WINS_BARELY || luck == FAMILY_WINS;
    return write_bet(&round->opening, mode, bet) &&
           choose_roll(&round->opening.draw, span, mode->rolls, wins != bet.outside,
                       luck < FAMILY_WINS, random);
}

bool draw_spoil(struct family_command *play, const void *given, unsigned way)
{
    const struct draw_mode *mode = given;
    uint64_t least = mode->least;
    uint64_t most = mode->most;
    uint64_t all = mode->rolls;
    const struct draw_bet ranges[] = {
        {.upper = least - 1},
        {.upper = most + 1},
        {.lower = all - least + 1, .upper = all},
        {.lower = all - least + 1, .upper = all + 1},
        {.lower = least},
        {.lower = 1, .upper = 1 + least}, /* in the middle */
        {.upper = all - least + 1, .outside = true},
        {.upper = all, .outside = true},
    };
    const uint64_t targets[] = {least - 1, most + 1, 0, 10 * most};
    bool is_range = mode->kind == DRAW_RANGE;
    size_t ways = is_range ? COUNT_OF(ranges) : COUNT_OF(targets);
    if (!draw_takes_bet(mode) || way > ways)
        return false;
    play->draw = 0;
    if (way < ways)
        return write_bet(play, mode,
                         is_range ? ranges[way] : (struct draw_bet){.target = targets[way]});
    return write_bet(play, mode, (struct draw_bet){0}) &&
           set_halves(is_range ? &play->upper : &play->target, mode, 2 * least + 1);
}

static unsigned generate_table(struct text *out, struct random *random, enum draw_kind kind)
{
    unsigned last = 1 + (unsigned)random_below(random, 9);
    if (kind == DRAW_BINOMIAL) {
        text_format(out, "\"binomial\",\"rows\":%u%s}", last,
                    random_one_in(random, 3) ? ",\"right\":\"0.4\"" : "");
    } else if (kind == DRAW_HYPERGEOMETRIC) {
        uint64_t balls = last + random_below(random, 12);
        text_format(out, "\"hypergeometric\",\"picks\":%u,\"balls\":%" PRIu64 ",\"drawn\":%" PRIu64,
                    last, balls, 1 + random_below(random, balls));
        text_add(out, "}");
    } else {
        text_add(out, "\"weighted\",\"weights\":[");
        for (unsigned i = 0; i < last; i++)
            text_format(out, "%" PRIu64 ",", random_below(random, 5));
        text_add(out, "1]}");
    }
    return last + 1;
}

void draw_generate(struct text *out, struct random *random, bool wild)
{
    /* The tame ones come first. */
    static const char *const ranges[] = {
        "100,\"step\":1}",
        "37,\"step\":1,\"min\":2,\"max\":36,\"middle\":false}",
        "1001,\"step\":\"0.1\",\"min\":10,\"max\":950},\"out_of\":1000",
        "2,\"max\":2}",
        "9007199254740992,\"step\":\"1/3\"}",
        "4294967296,\"min\":4294967290,\"max\":4294967296}"};
    static const char *const targets[] = {
        "10000,\"max\":20}",
        "4294967296,\"max\":1000}",
        "1000,\"step\":\"0.1\",\"min\":2,\"max\":2000},\"win_share\":\"0.99\"",
        "9007199254740992,\"step\":\"1e-9\"}",
        "7,\"step\":\"2/3\",\"max\":8},\"win_share\":\"3/7\"",
        "2,\"step\":3}"};
    enum draw_kind kind = (enum draw_kind)random_below(random, DRAW_TARGET + 1);
    text_add(out, ",\"draw\":{\"kind\":");
    if (kind < DRAW_RANGE) {
        family_generate_pays(out, random, wild, generate_table(out, random, kind), true);
        return;
    }
    size_t choice = random_below(random, COUNT_OF(ranges) / (wild ? 1 : 2));
    text_format(out, "\"%s\",\"rolls\":%s,\"rtp\":", kind == DRAW_RANGE ? "range" : "target",
                (kind == DRAW_RANGE ? ranges : targets)[choice]);
    family_generate_rtp(out, random, wild);
}
