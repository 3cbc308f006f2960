/* The three ways to find the carry's common denominator, against brute force on a small board.
 * Play shows a factor that is missing only if it banks that very weight, and never one too many. */
#include "engine/mines/lefts.h"
#include "engine/wide/word.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 1500, .max_length = TAPE_RECORD};

#define MOST_CELLS 9
#define MOST_LAYOUTS 10
#define MANY_LAYOUTS 24
#define AMPLE_BUDGET 1000000

struct board {
    unsigned cells;
    struct mines_layout layouts[MOST_LAYOUTS];
    struct mines_engine_support support;
    uint64_t lowest;
    mpz_t start; /* what other hazard counts have put in the multiple */
};

static void choose_layouts(struct board *board, struct tape *tape)
{
    static const uint64_t heaviest[] = {1, 2, 3, 50, 1000, MINES_MAX_WEIGHT};
    struct mines_engine_support *support = &board->support;
    board->cells = 2 + (unsigned)tape_below(tape, MOST_CELLS - 1);
    unsigned hazards = 1 + (unsigned)tape_below(tape, board->cells < 4 ? 1 : 3);
    uint64_t most = TAPE_PICK(tape, heaviest);
    uint64_t odds = 1 + tape_below(tape, 3);
    struct random random = tape_random(tape);
    const uint64_t usual[] = {1 + random_below(&random, most), 1 + random_below(&random, most)};
    bool are_alike = tape_one_in(tape, 2);
    support->layouts = board->layouts;
    for (uint64_t cells = 1; cells >> board->cells == 0 && support->count < MOST_LAYOUTS; cells++) {
        if (word_count_bits(cells) != hazards || (support->count && !random_one_in(&random, odds)))
            continue;
        uint64_t weight = are_alike ? RANDOM_PICK(&random, usual) : 1 + random_below(&random, most);
        board->layouts[support->count++] = (struct mines_layout){cells, weight};
        support->total += weight;
    }
    const uint64_t lowests[] = {1,
                                1,
                                usual[0],
                                support->total - usual[0],
                                support->total,
                                1 + random_below(&random, support->total)};
    board->lowest = TAPE_PICK(tape, lowests);
    if (board->lowest == 0 || board->lowest > support->total)
        board->lowest = 1;
}

/* Takes the weight that each subset of the layouts leaves, or else each set of revealed cells. */
static void cover_by_force(mpz_ptr multiple, const struct board *board, bool any_subset)
{
    size_t count = board->support.count;
    mpz_set(multiple, board->start);
    for (uint64_t set = 0; set >> (any_subset ? count : board->cells) == 0; set++) {
        uint64_t left = 0;
        for (size_t i = 0; i < count; i++)
            if (!(set & (any_subset ? word_bit((unsigned)i) : board->layouts[i].cells)))
                left += board->layouts[i].weight;
        if (left >= board->lowest && mpz_size(multiple) <= MONEY_CARRY_WORDS)
            mpz_lcm_ui(multiple, multiple, left);
    }
}

static struct wide *begin(struct wide *multiple, const struct board *board)
{
    size_t size = 0;
    mpz_export(multiple->word, &size, -1, sizeof(uint64_t), 0, 0, board->start);
    multiple->size = (unsigned)size;
    return multiple;
}

static void require_cover(enum mines_engine_lefts outcome, const struct wide *multiple,
                          mpz_srcptr exact, const char *claim)
{
    mpz_t seen;
    mpz_init(seen);
    integer_from_words(seen, multiple->word, multiple->size);
    match_require(mpz_size(exact) > MONEY_CARRY_WORDS
                      ? outcome == MINES_ENGINE_LEFTS_TOO_WIDE
                      : outcome == MINES_ENGINE_LEFTS_DONE && mpz_cmp(seen, exact) == 0,
                  claim);
    mpz_clear(seen);
}

static void check_covers(const struct board *board, int64_t small_budget, uint64_t highest)
{
    const struct mines_engine_support *support = &board->support;
    struct wide multiple;
    mpz_t exact;
    mpz_init_set(exact, board->start);
    uint64_t lowest = 1 + (board->lowest - 1) % highest;
    for (uint64_t left = lowest; left <= highest; left++)
        mpz_lcm_ui(exact, exact, left);
    require_cover(mines_engine_cover_range(begin(&multiple, board), lowest, highest), &multiple,
                  exact, "the least multiple of a range");

    cover_by_force(exact, board, true);
    require_cover(mines_engine_cover_sums(begin(&multiple, board), support, board->lowest),
                  &multiple, exact, "the least multiple of every sum of weights");

    cover_by_force(exact, board, false);
    const int64_t budgets[] = {AMPLE_BUDGET, small_budget};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        int64_t budget = budgets[i];
        enum mines_engine_lefts outcome =
            mines_engine_cover_reachable(begin(&multiple, board), support, board->lowest, &budget);
        match_require(budget < budgets[i], "a search spends its budget");
        if (outcome != MINES_ENGINE_LEFTS_GAVE_UP || budget > 0 || i == 0)
            require_cover(outcome, &multiple, exact, "the least multiple of what reveals leave");
    }
    mpz_clear(exact);
}

/* Many light layouts have thousands of sums, most of them in many ways. */
static void check_many_sums(struct random *random)
{
    struct mines_layout layouts[MANY_LAYOUTS];
    struct mines_engine_support support = {.layouts = layouts, .count = MANY_LAYOUTS};
    struct wide multiple = {1, {1}};
    uint64_t most = 1 + random_below(random, 400);
    mpz_t sums; /* a bit for each */
    mpz_t more;
    mpz_t exact;
    mpz_init_set_ui(sums, 1);
    mpz_init_set_ui(exact, 1);
    mpz_init(more);
    for (unsigned i = 0; i < MANY_LAYOUTS; i++) {
        layouts[i] = (struct mines_layout){word_bit(i), most + random_below(random, most / 8 + 1)};
        support.total += layouts[i].weight;
        mpz_mul_2exp(more, sums, layouts[i].weight);
        mpz_ior(sums, sums, more);
    }
    uint64_t lowest = 1 + random_below(random, support.total);
    for (mp_bitcnt_t left = mpz_scan1(sums, lowest); left <= support.total;
         left = mpz_scan1(sums, left + 1))
        mpz_lcm_ui(exact, exact, left);
    require_cover(mines_engine_cover_sums(&multiple, &support, lowest), &multiple, exact,
                  "the least multiple of many sums");
    mpz_clears(sums, more, exact, NULL);
}

/* With two kinds of cell, only the number of each kind matters, and not the 2^24 sets of them. */
static void check_alike_cells(struct random *random)
{
    struct mines_layout layouts[MANY_LAYOUTS];
    struct mines_engine_support support = {.layouts = layouts, .count = MANY_LAYOUTS};
    struct wide multiple = {1, {1}};
    int64_t budget = AMPLE_BUDGET / 50;
    for (unsigned i = 0; i < MANY_LAYOUTS; i++) {
        layouts[i] = (struct mines_layout){word_bit(i), 1 + random_below(random, 2)};
        support.total += layouts[i].weight;
    }
    match_require(mines_engine_cover_reachable(&multiple, &support, 1, &budget) ==
                      MINES_ENGINE_LEFTS_DONE,
                  "cells that can be swapped are searched once");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct tape tape = {.data = data, .size = size};
    struct board board = {0};
    tape_next(&tape);
    choose_layouts(&board, &tape);
    uint64_t spare_bits = 1 + tape_byte(&tape);
    mpz_init_set_ui(board.start, 1);
    if (tape_one_in(&tape, 6))
        mpz_mul_2exp(board.start, board.start, (size_t)MONEY_CARRY_WORDS * WORD_BITS - spare_bits);
    int64_t small_budget = tape_byte(&tape);
    check_covers(&board, small_budget, 1 + tape_below(&tape, 128));
    mpz_clear(board.start);
    struct random random = {board.support.total + board.lowest + spare_bits};
    if (random_one_in(&random, 16)) {
        check_many_sums(&random);
        check_alike_cells(&random);
    }
    return 0;
}
