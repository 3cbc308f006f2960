/* What the engine's loader makes of valid rules: the carry's common denominator on weighted boards,
 * against brute force, and a clean refusal wherever memory runs out. */
#include "engine/mines/engine.h"
#include "engine/mines/loaded.h"
#include "engine/wide/word.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "fuzz/driver/scarce.h"
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/rules_file.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.verify_runs = 600, .max_length = 7 * TAPE_RECORD};

#define MOST_CELLS 10
#define MOST_HAZARDS 4
/* Past this total, and with up to so many cells, the loader covers no weight that cannot be left. */
#define SEARCHED_TOTAL 256
#define SEARCHED_CELLS 6

static void check_scarce_memory(const struct mines_rules *rules)
{
    for (unsigned granted = 0;; granted++) {
        const char *reason = NULL;
        scarce_begin(granted);
        struct mines_engine_rules *loaded = mines_engine_load(rules, &reason);
        bool ran_out = scarce_end();
        match_require(!ran_out || (!loaded && strcmp(reason, MINES_ENGINE_OUT_OF_MEMORY) == 0),
                      "a load that runs out of memory says so");
        mines_engine_free(loaded);
        if (!ran_out)
            return;
    }
}

/* The first layout of each size weighs 1, so that the weights have no common factor. */
static void list_layouts(struct mines_rules *rules, struct tape *tape)
{
    static const uint64_t heaviest[] = {3, 40, 200, 200, 1000, 1000000, MINES_MAX_WEIGHT};
    rules->cells = MOST_CELLS - (unsigned)tape_below(tape, MOST_CELLS - MOST_HAZARDS);
    uint64_t sizes = 1 + tape_below(tape, (1 << MOST_HAZARDS) - 1);
    uint64_t most = TAPE_PICK(tape, heaviest);
    uint64_t odds = 1 + tape_below(tape, 4);
    struct random random = tape_random(tape);
    for (uint64_t cells = 1; cells >> rules->cells == 0; cells++) {
        unsigned hazards = word_count_bits(cells);
        bool is_first = !rules->hazards_offered[hazards];
        if (!(sizes >> (hazards - 1) & 1) || (!is_first && !random_one_in(&random, odds)))
            continue;
        rules->hazards_offered[hazards] = true;
        rules->layouts[rules->layout_count++] =
            (struct mines_layout){cells, is_first ? 1 : 1 + random_below(&random, most)};
        /* A program that embeds the engine need not sort them. */
        struct mines_layout *other = &rules->layouts[random_below(&random, rules->layout_count)];
        struct mines_layout added = rules->layouts[rules->layout_count - 1];
        rules->layouts[rules->layout_count - 1] = *other;
        *other = added;
    }
}

static uint64_t weight_left(const struct mines_rules *rules, unsigned hazards, uint64_t revealed)
{
    uint64_t left = 0;
    for (size_t i = 0; i < rules->layout_count; i++)
        if (!(rules->layouts[i].cells & revealed) &&
            word_count_bits(rules->layouts[i].cells) == hazards)
            left += rules->layouts[i].weight;
    return left;
}

/* At an RTP of 1, a round is worth total / left. `needed` covers each weight at which that is within
 * the cap, and `enough` also the one next to them. Returns the least total. */
static uint64_t cover_by_force(mpz_ptr needed, mpz_ptr enough, const struct mines_rules *rules)
{
    uint64_t least_total = UINT64_MAX;
    uint64_t cap_num = rules->money.cap.num[0];
    uint64_t cap_den = rules->money.cap.den[0];
    bool has_cap = rules->money.cap_mode != MONEY_CAP_NONE;
    for (unsigned hazards = 1; hazards <= MOST_HAZARDS; hazards++) {
        uint64_t total = weight_left(rules, hazards, 0);
        least_total = total && total < least_total ? total : least_total;
        for (uint64_t revealed = 0; total && revealed >> rules->cells == 0; revealed++) {
            uint64_t left = weight_left(rules, hazards, revealed);
            if (left && (!has_cap || total * cap_den <= left * cap_num))
                mpz_lcm_ui(needed, needed, left);
            if (left && (!has_cap || total * cap_den < (left + 1) * cap_num))
                mpz_lcm_ui(enough, enough, left);
            if (mpz_size(needed) > MONEY_CARRY_WORDS)
                return least_total;
        }
    }
    return least_total;
}

static void check_denominator(const struct mines_rules *rules)
{
    const char *reason = NULL;
    struct mines_engine_rules *loaded = mines_engine_load(rules, &reason);
    mpz_t needed;
    mpz_t enough;
    mpz_t seen;
    mpz_init_set_ui(needed, 1);
    mpz_init_set_ui(enough, 1);
    mpz_init(seen);
    uint64_t least_total = cover_by_force(needed, enough, rules);
    if (loaded) {
        for (size_t i = 0; i < rules->layout_count; i++) {
            uint64_t cells = rules->layouts[i].cells;
            match_require(
                mines_engine_find_layout(&loaded->supports[word_count_bits(cells)], cells) != NULL,
                "M2: every listed layout is in the support");
        }
        integer_from_words(seen, loaded->money.denominator.word, loaded->money.denominator.size);
        match_require(mpz_divisible_p(seen, needed),
                      "M10: the denominator covers every weight left");
        match_require(least_total <= SEARCHED_TOTAL || rules->cells > SEARCHED_CELLS ||
                          mpz_divisible_p(enough, seen),
                      "a search covers no more than it must");
    } else {
        match_require(strstr(reason, "8,192 bits") != NULL, "a refusal names the carry's limit");
        /* A small total is covered whole, which adds six words at most. */
        match_require(mpz_size(enough) + (least_total <= SEARCHED_TOTAL ? 6 : 0) >
                          MONEY_CARRY_WORDS,
                      "rules whose denominator fits are not refused");
    }
    mpz_clears(needed, enough, seen, NULL);
    mines_engine_free(loaded);
}

static void check_weighted_board(struct tape *tape)
{
    static struct mines_layout layouts[1 << MOST_CELLS];
    static const struct mines_ratio caps[] = {{1000, 1}, {25, 2}, {7, 3}, {3, 2}};
    const struct amount one = amount_from_ratio(1, 1);
    struct mines_rules rules = {.support = MINES_SUPPORT_LISTED, .layouts = layouts, .rtp = one};
    struct money_rules *money = &rules.money;
    money->unit = money->stakes[0] = money->default_stake = one;
    money->wallet_start = money->restore_below = money->restore_to = one;
    money->stake_count = 1;
    money->settlement = MONEY_CARRY;
    money->cap_mode = tape_one_in(tape, 2) ? MONEY_CAP_CLOSE : MONEY_CAP_NONE;
    money->cap_basis = MONEY_CAP_MULTIPLE;
    struct mines_ratio cap = TAPE_PICK(tape, caps);
    money->cap = amount_from_ratio(cap.num, cap.den);
    list_layouts(&rules, tape);
    check_denominator(&rules);
    if (tape_one_in(tape, 8))
        check_scarce_memory(&rules);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct tape tape = {.data = data, .size = size};
    tape_next(&tape);
    if (!tape_one_in(&tape, 2)) {
        check_weighted_board(&tape);
        return 0;
    }
    struct mines_goal goal;
    struct mines_rules *rules = mines_generate_house_rules(&tape, &goal);
    check_scarce_memory(rules);
    mines_rules_free(rules);
    return 0;
}
