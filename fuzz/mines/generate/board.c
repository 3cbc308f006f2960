/* Generated boards: every kind of support, mostly small. */
#include "lib/games/mines/board.h"
#include "fuzz/mines/generate/generate.h"
#include "lib/io/memory.h"

#include <stdlib.h>

/* Weights of the board that meets 1000x at 97%, before they are scaled. */
#define THOUSAND_TOTAL UINT64_C(100000)
#define THOUSAND_LEFT UINT64_C(97)

static void offer_hazards(struct mines_rules *rules, struct tape *tape, unsigned most)
{
    unsigned highest = rules->cells - 1 < most ? rules->cells - 1 : most;
    unsigned first = 1 + (unsigned)tape_below(tape, highest);
    unsigned count = 1 + (unsigned)tape_below(tape, 3);
    unsigned stride = 1 + (unsigned)tape_below(tape, 2);
    for (unsigned hazards = first; count-- && hazards <= highest; hazards += stride)
        rules->hazards_offered[hazards] = true;
}

static void add_layout(struct mines_rules *rules, uint64_t cells, uint64_t weight)
{
    size_t at = 0;
    while (at < rules->layout_count && rules->layouts[at].cells < cells)
        at++;
    if (at < rules->layout_count && rules->layouts[at].cells == cells)
        return;
    for (size_t i = rules->layout_count++; i > at; i--)
        rules->layouts[i] = rules->layouts[i - 1];
    rules->layouts[at] = (struct mines_layout){cells, weight};
}

static uint64_t any_cells(struct random *random, unsigned board, unsigned count)
{
    uint64_t cells = 0;
    while (count--)
        cells |= UINT64_C(1) << mines_any_cell(random, mines_all_cells(board) & ~cells);
    return cells;
}

/* The next larger mask with as many cells, or 0 past the board. */
static uint64_t next_cells(uint64_t cells, unsigned board)
{
    uint64_t carried = cells + (cells & -cells);
    if (carried == 0 || carried > mines_all_cells(board))
        return 0;
    return carried | mines_all_cells((unsigned)__builtin_popcountll(cells ^ carried) - 2);
}

/* Long lists are rare because they are slow, but they cross the engine's changes of method. */
static size_t choose_list_length(struct tape *tape)
{
    static const size_t short_lists[] = {2, 3, 4, 5, 6, 8, 12, 20};
    static const size_t long_lists[] = {64, 65, 70, 130, 300, 1025};
    size_t length = TAPE_PICK(tape, short_lists);
    size_t long_length = TAPE_PICK(tape, long_lists);
    return tape_one_in(tape, 16) ? long_length : length;
}

static void list_layouts(struct mines_rules *rules, struct tape *tape)
{
    static const uint64_t heaviest[] = {1, 1, 2, 10, 100, 10000, 1000000000, MINES_MAX_WEIGHT};
    size_t length = choose_list_length(tape);
    uint64_t most = TAPE_PICK(tape, heaviest);
    uint64_t factor = tape_one_in(tape, 4) && most < MINES_MAX_WEIGHT ? 6 : 1;
    /* In order, and with few weights, cells come out alike: the engine searches those only once. */
    bool in_order = tape_one_in(tape, 4);
    bool few_weights = tape_one_in(tape, 3);
    struct random random = tape_random(tape);
    bool heavy_ones_are_rare = random.state % 4 == 1;
    size_t capacity = 0;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        if (!rules->hazards_offered[hazards])
            continue;
        rules->layouts = memory_reserve(rules->layouts, &capacity, rules->layout_count + length,
                                        sizeof *rules->layouts);
        uint64_t cells = mines_all_cells(hazards);
        uint64_t weight = 1;
        for (size_t i = 0; i < length && cells; i++) {
            if (!few_weights || random_below(&random, length) < 2)
                weight = 1 + random_below(&random, most);
            else if (heavy_ones_are_rare)
                weight = 1;
            if (most == MINES_MAX_WEIGHT && i == 1 && in_order)
                weight = most;
            add_layout(rules, in_order ? cells : any_cells(&random, rules->cells, hazards),
                       factor * weight);
            cells = next_cells(cells, rules->cells);
        }
    }
}

/* Falls back to a uniform support when some hazard count has no layout. */
static void use_primes(struct mines_rules *rules, struct tape *tape)
{
    struct problem problem;
    rules->first_label = 1;
    rules->prime_count = (unsigned)tape_below(tape, 5);
    struct mines_session *session = mines_session_open(rules, &problem);
    if (!session)
        rules->support = MINES_SUPPORT_UNIFORM;
    mines_session_close(session);
}

void mines_generate_board(struct mines_rules *rules, struct tape *tape)
{
    static const enum mines_support kinds[] = {MINES_SUPPORT_LISTED, MINES_SUPPORT_LISTED,
                                               MINES_SUPPORT_UNIFORM,
                                               MINES_SUPPORT_DISTINCT_PRIMES};
    static const unsigned widest[] = {4, 6, 9, 9, 12, 16, 25, MINES_MAX_CELLS};
    tape_next(tape);
    rules->support = TAPE_PICK(tape, kinds);
    unsigned most_cells = TAPE_PICK(tape, widest);
    rules->cells = most_cells - (unsigned)tape_below(tape, most_cells / 2 + 1);
    if (most_cells == MINES_MAX_CELLS && rules->cells % 2)
        rules->cells = MINES_MAX_CELLS;
    rules->first_label = !tape_one_in(tape, 2);
    /* Enumerating primes costs a binomial, so a wide board gets few hazards. */
    unsigned most_primes = rules->cells > 25 ? 2 : rules->cells > 12 ? 3 : 5;
    bool primes = rules->support == MINES_SUPPORT_DISTINCT_PRIMES;
    offer_hazards(rules, tape, primes ? most_primes : MINES_MAX_CELLS);
    if (primes)
        use_primes(rules, tape);
    if (rules->support == MINES_SUPPORT_LISTED)
        list_layouts(rules, tape);
}

void mines_generate_thousand(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal)
{
    static const uint64_t scales[] = {1, 30000, 1000000, MINES_MAX_WEIGHT / THOUSAND_TOTAL};
    tape_next(tape);
    uint64_t scale = TAPE_PICK(tape, scales);
    uint64_t left = THOUSAND_LEFT * scale + 1 - tape_below(tape, 3);
    struct random random = tape_random(tape);
    uint64_t spent = THOUSAND_TOTAL * scale - left;
    uint64_t second = 1 + random_below(&random, spent - 1);
    uint64_t fourth = 1 + random_below(&random, left - 1);
    const uint64_t weights[] = {spent - second, second, left - fourth, fourth};

    rules->support = MINES_SUPPORT_LISTED;
    rules->cells = (unsigned)COUNT_OF(weights) + tape_one_in(tape, 2);
    rules->first_label = 1;
    rules->hazards_offered[1] = true;
    rules->layouts = memory_zeroed(COUNT_OF(weights), sizeof *rules->layouts);
    for (unsigned cell = 0; cell < COUNT_OF(weights); cell++)
        add_layout(rules, UINT64_C(1) << cell, weights[cell]);
    rules->rtp = amount_from_ratio(97, 100);
    rules->money.cap_mode = MONEY_CAP_CLOSE;
    rules->money.cap = amount_from_ratio(1000, 1);
    *goal = (struct mines_goal){
        .hazards = 1, .layout = rules->layouts[2].cells, .length = 2, .cells = {0, 1}, .wins = 1};
}
