/* Rules at the limits of size of the engine that draws and ladders share, and whether it should
 * load them, worked out from the reference's multipliers. */
#include "engine/wide/word.h"
#include "fuzz/family/family.h"

#include <inttypes.h>
#include <stdlib.h>

#define TERM_WORDS 16
#define MOST_APART 3
#define CARRY_WORDS 128
/* A cap and a minimum may widen the carry's denominator by this much. */
#define MONEY_WORDS 2
/* Of a bet with more places than this, only so many from the first and the last are looked at. */
#define PLACES_SEEN 6000
#define FIRST_BETS 2

static void add_term(struct text *out, struct random *random, unsigned words)
{
    uint64_t digits[AMOUNT_WORDS] = {0};
    for (unsigned i = 0; i < words; i++)
        digits[i] = random_next(random);
    digits[words - 1] = (digits[words - 1] >> random_below(random, WORD_BITS)) | 1;
    char written[AMOUNT_WORDS * WORD_BITS];
    gmp_snprintf(written, sizeof written, "%Nd", digits, (mp_size_t)words);
    text_add(out, written);
}

/* Its terms have lengths that differ by `lean` words, or less. */
static void add_ratio(struct text *out, struct random *random, int lean)
{
    int64_t apart = random_one_in(random, 2) ? lean : random_between(random, 0, abs(lean));
    unsigned longer = (unsigned)random_between(random, 1 + llabs(apart), AMOUNT_WORDS);
    unsigned shorter = longer - (unsigned)llabs(apart);
    text_add(out, "\"");
    add_term(out, random, lean > 0 ? longer : shorter);
    text_add(out, "/");
    add_term(out, random, lean > 0 ? shorter : longer);
    text_add(out, "\"");
}

static void generate_ladder(struct text *out, struct random *random, bool wild)
{
    (void)wild;
    int lean = (int)random_between(random, -2, 2);
    text_format(out,
                ",\"steps\":%" PRId64 ",\"safe\":\"%s\",\"rtp\":", random_between(random, 1, 8),
                random_one_in(random, 2) ? "1/2" : "99999999999999999999/100000000000000000000");
    add_ratio(out, random, lean);
    text_add(out, ",\"step_rtp\":");
    add_ratio(out, random, random_one_in(random, 2) ? 0 : lean / 2);
}

/* A table whose common denominator has just the carry's limit of bits, or one more or less. A cap or
 * a minimum may then be what takes it past. */
static void generate_full_table(struct text *out, struct random *random)
{
    enum { SMALL_PRIMES = 2 * 3 * 5 * 7, MOST_BITS = AMOUNT_WORDS * WORD_BITS - 2 };
    size_t goal = (size_t)(CARRY_WORDS * WORD_BITS + random_between(random, -1, 1));
    unsigned count = 0;
    mpz_t common;
    mpz_t den;
    mpz_t num;
    mpz_init_set_ui(common, 1);
    mpz_inits(den, num, NULL);
    for (size_t left = goal - 1; left > 0; left = goal - mpz_sizeinbase(common, 2)) {
        mpz_ui_pow_ui(den, 2, left < MOST_BITS ? left : MOST_BITS - 1);
        if (left >= MOST_BITS) {
            mpz_add_ui(den, den, random_next(random));
            mpz_sub_ui(den, den, mpz_fdiv_ui(den, SMALL_PRIMES) + SMALL_PRIMES - 1);
        }
        mpz_lcm(common, common, den);
        mpz_add_ui(num, den, 1);
        char written[AMOUNT_WORDS * WORD_BITS];
        gmp_snprintf(written, sizeof written, "\"%Zd/%Zd\"", num, den);
        text_format(out, "%s%s", count++ ? "," : ",\"pays\":[", written);
    }
    text_format(out, "],\"draw\":{\"kind\":\"binomial\",\"rows\":%u}", count - 1);
    mpz_clears(common, den, num, NULL);
}

/* Bets reach the limits of a multiplier, and a long table reaches that of the carry. */
static void generate_draw(struct text *out, struct random *random, bool wild)
{
    (void)wild;
    int lean = (int)random_between(random, 1 - AMOUNT_WORDS, AMOUNT_WORDS - 1);
    int64_t rows = random_between(random, 1, 60);
    if (rows % 8 == 0) {
        generate_full_table(out, random);
        return;
    }
    if (random_one_in(random, 2)) {
        text_format(out, ",\"draw\":{\"kind\":\"binomial\",\"rows\":%" PRId64 "},\"pays\":", rows);
        for (int64_t i = 0; i <= rows; i++) {
            text_add(out, i ? "," : "[");
            add_ratio(out, random, 0);
        }
        text_add(out, "]");
        return;
    }
    bool is_range = random_one_in(random, 2);
    text_format(out, ",\"draw\":{\"kind\":\"%s\",\"rolls\":%" PRIu64 "%s",
                is_range ? "range" : "target", UINT64_C(1) << rows % 53 << 1,
                is_range ? "},\"rtp\":" : ",\"step\":1},\"rtp\":1,\"win_share\":");
    add_ratio(out, random, lean);
}

void *family_vast_rules(const struct family *family, struct family_recipe recipe)
{
    struct family vast = *family;
    vast.generate = family->opening == FAMILY_START ? generate_ladder : generate_draw;
    return family_generate_rules(&vast, recipe);
}

struct sizes {
    bool needs_shares;
    bool is_past;     /* some multiplier is past a limit */
    bool may_be_past; /* or one that the engine need not look at */
    mpz_t denominator;
};

static void measure_mode(struct sizes *sizes, const struct family *family, const void *mode)
{
    struct family_places places = family->places(mode);
    struct random random = {0};
    struct family_round round = {0};
    mpq_t multiplier;
    mpq_init(multiplier);
    uint64_t seen = places.are_bets && !sizes->needs_shares ? FIRST_BETS : PLACES_SEEN;
    /* A ladder's top needs no search for a fall. */
    enum family_luck luck = family->opening == FAMILY_START ? FAMILY_WINS : FAMILY_WINS_BARELY;
    for (uint64_t place = places.first; place <= places.last && !sizes->is_past; place++) {
        if (place - places.first == seen || mpz_size(sizes->denominator) > CARRY_WORDS)
            place = places.last;
        bool happens = family->aim(&round, multiplier, mode, place, luck, &random);
        if ((!happens && !places.are_bets) || mpq_sgn(multiplier) == 0)
            continue;
        size_t num = mpz_size(mpq_numref(multiplier));
        size_t den = mpz_size(mpq_denref(multiplier));
        bool is_past = num > TERM_WORDS || den > TERM_WORDS || num > den + MOST_APART ||
                       den > num + MOST_APART;
        bool is_between = places.are_bets && place > places.first && place < places.last;
        sizes->is_past |= is_past && !is_between;
        sizes->may_be_past |= is_past;
        if (sizes->needs_shares)
            mpz_lcm(sizes->denominator, sizes->denominator, mpq_denref(multiplier));
        /* Only a range's denominators go on changing. */
        if (round.opening.has_target)
            seen = FIRST_BETS;
    }
    mpq_clear(multiplier);
}

void family_require_limits(const struct family *family, const void *rules, bool loaded)
{
    struct family_rules view = family->view(rules);
    struct sizes sizes = {.needs_shares = view.money->settlement == MONEY_CARRY &&
                                          !view.money->rounds_multiplier};
    mpz_init_set_ui(sizes.denominator, 1);
    for (size_t i = 0; i < view.mode_count; i++)
        measure_mode(&sizes, family, (const char *)view.modes + i * family->modes->mode_size);
    size_t words = mpz_size(sizes.denominator);
    mpz_clear(sizes.denominator);
    bool has_terms = view.money->has_min_multiplier || view.money->cap_mode == MONEY_CAP_CLAMP;
    if (loaded)
        match_require(!sizes.is_past && words <= CARRY_WORDS,
                      "the engine refuses rules that are past its limits");
    else
        match_require(sizes.may_be_past || words + (has_terms ? MONEY_WORDS : 0) > CARRY_WORDS,
                      "the engine loads rules that are within its limits");
}
