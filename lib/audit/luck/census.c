#include "lib/audit/luck/census.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

/* Equally likely draws are counted in at most so many classes, by their rank modulo this prime. */
#define MOST_CLASSES 8191
/* The rivals are Dirichlet mixtures around the rules' chances, as tight as 2^0 to 2^28 rounds. */
#define TIGHTNESSES 29

struct board_key {
    uint32_t size; /* 0 for all draws on a scale */
    uint32_t setting;
};

struct class
{
    double chance;
    uint64_t count;
};

struct board {
    struct board_key key;
    uint64_t rounds;
    uint64_t shown;
    uint64_t draws;
    double chance;           /* of each, if they are equally likely */
    uint64_t *counts;        /* by class, where draws are equally likely */
    struct hashmap weighted; /* or else a class for each draw that came up */
};

void census_init(struct census *census)
{
    *census = (struct census){
        .boards = {.key_size = sizeof(struct board_key), .value_size = sizeof(struct board)},
    };
}

/* As far as a board of this size needs them. */
static void count_binomials(struct census *census, size_t size)
{
    size_t n = census->binomial_rows;
    census->binomials = memory_extend(census->binomials, &census->binomial_rows, size + 1,
                                      sizeof *census->binomials);
    for (; n < census->binomial_rows && n <= MODEL_MAX_ACTIONS; n++)
        for (size_t k = 0; k <= n; k++)
            census->binomials[n][k] =
                k == 0 ? 1 : census->binomials[n - 1][k - 1] + census->binomials[n - 1][k];
}

void census_clear(struct census *census)
{
    for (size_t i = 0; i < census->boards.count; i++) {
        struct board *board = hashmap_value(&census->boards, i);
        free(board->counts);
        hashmap_free(&board->weighted);
    }
    hashmap_free(&census->boards);
    free(census->binomials);
}

static size_t classes_of(const struct board *board)
{
    return board->draws < MOST_CLASSES ? board->draws : MOST_CLASSES;
}

static double count_uniform(const struct census *census, struct board *board,
                            const struct luck_round *round)
{
    uint64_t rank = 0;
    size_t size = 0;
    for (model_draw draw = round->pattern.drawn; draw != 0; draw &= draw - 1)
        rank += census->binomials[__builtin_ctzll(draw)][++size];
    if (!board->counts) {
        board->draws = census->binomials[round->pattern.places.count][size];
        board->chance = 1 / (double)board->draws;
        board->counts = memory_zeroed(classes_of(board), sizeof *board->counts);
    }
    board->counts[rank % MOST_CLASSES]++;
    return board->chance;
}

__attribute__((noinline)) static double count_weighted(struct board *board,
                                                       const struct luck_round *round)
{
    struct class *class =
        hashmap_find_sized(&board->weighted, &round->pattern.drawn, sizeof(model_draw));
    if (!class) {
        mpq_t chance;
        mpq_init(chance);
        round->round->model->draw_chance(round->round, chance, round->pattern.drawn);
        class = hashmap_add(&board->weighted, &round->pattern.drawn);
        class->chance = mpq_get_d(chance);
        mpq_clear(chance);
    }
    class->count++;
    return class->chance;
}

__attribute__((noinline)) static struct board *find_board(struct census *census,
                                                          struct board_key key)
{
    struct board *board = hashmap_find(&census->boards, &key);
    if (!board) {
        board = hashmap_add(&census->boards, &key);
        board->key = key;
        count_binomials(census, key.size);
        board->weighted =
            (struct hashmap){.key_size = sizeof(model_draw), .value_size = sizeof(struct class)};
    }
    return census->last = board;
}

static struct board *count_round(struct census *census, struct board_key key)
{
    struct board *board = census->last;
    if (!board || board->key.size != key.size || board->key.setting != key.setting)
        board = find_board(census, key);
    board->rounds++;
    return board;
}

/* In how many ways the rest of the draw could lie, given the places that were played. */
static double unplayed_ways(const struct census *census, const struct model_pattern *pattern)
{
    unsigned open = pattern->places.count - (unsigned)__builtin_popcountll(pattern->played);
    return (double)census->binomials[open][__builtin_popcountll(pattern->drawn & ~pattern->played)];
}

LUCK_HOT struct draw_chances census_take(struct census *census, const struct luck_round *round)
{
    struct board *board =
        count_round(census, (struct board_key){round->pattern.places.count, round->round->setting});
    if (!round->pattern.drawn)
        return (struct draw_chances){0};
    board->shown++;
    if (!round->is_even)
        return (struct draw_chances){count_weighted(board, round), round->chance};
    double chance = count_uniform(census, board, round);
    return (struct draw_chances){chance, chance * unplayed_ways(census, &round->pattern)};
}

void census_take_point(struct census *census, double point)
{
    struct board *board = count_round(census, (struct board_key){0});
    if (board->shown++ == 0) {
        board->draws = MOST_CLASSES;
        board->counts = memory_zeroed(MOST_CLASSES, sizeof *board->counts);
    }
    board->counts[(size_t)(point * MOST_CLASSES) % MOST_CLASSES]++;
}

static void count_kind(struct hashmap *kinds, struct class class)
{
    uint64_t *members = hashmap_find(kinds, &class);
    ++*(members ? members : (uint64_t *)hashmap_add(kinds, &class));
}

/* How many classes have each chance and count. */
static struct hashmap sort_classes(const struct board *board)
{
    struct hashmap kinds = {.key_size = sizeof(struct class), .value_size = sizeof(uint64_t)};
    for (size_t i = 0; i < board->weighted.count; i++)
        count_kind(&kinds, *(struct class *)hashmap_value(&board->weighted, i));
    for (size_t i = 0; i < classes_of(board); i++) {
        uint64_t draws = board->draws / MOST_CLASSES + (i < board->draws % MOST_CLASSES);
        if (board->counts[i] > 0)
            count_kind(&kinds,
                       (struct class){(double)draws / (double)board->draws, board->counts[i]});
    }
    return kinds;
}

/* A round may hide its draw because of how it ended. So each such round is charged the least that
 * any draw could have added. */
static double likelihood_ratio(const struct hashmap *kinds, double rounds, double tightness)
{
    double ratio = lgamma(tightness) - lgamma(tightness + rounds);
    for (size_t i = 0; i < kinds->count; i++) {
        const struct class *class = hashmap_key(kinds, i);
        double prior = tightness * class->chance;
        double count = (double)class->count;
        ratio += (double)*(uint64_t *)hashmap_value(kinds, i) *
                 (lgamma(prior + count) - lgamma(prior) - count * log(class->chance));
        rounds -= (double)*(uint64_t *)hashmap_value(kinds, i) * count;
    }
    return ratio + rounds * log(tightness);
}

static void judge_board(const struct board *board, double share, const struct model *model,
                        struct luck_result *result)
{
    struct board_key key = board->key;
    struct hashmap kinds = sort_classes(board);
    double evidence = -INFINITY;
    for (int power = 0; power < TIGHTNESSES; power++)
        evidence = evidence_sum(evidence,
                                likelihood_ratio(&kinds, (double)board->rounds, ldexp(1, power)));
    hashmap_free(&kinds);
    struct text *where = luck_offer(result, share, evidence - log(TIGHTNESSES),
                                    (struct tally){.hits = (double)board->shown});
    if (!where)
        return;
    text_add(where, key.size ? "with " : "in all");
    if (key.size == 0)
        return;
    model_say_setting(where, model, key.setting);
    if (model->form == MODEL_BOARD && key.size != model->actions.count)
        text_format(where, " on %u %s", key.size, model->words->action.many);
}

void census_judge(const struct census *census, const struct model *model,
                  struct luck_result *result)
{
    double share = evidence_share((double)census->boards.count);
    for (size_t i = 0; i < census->boards.count; i++) {
        const struct board *board = hashmap_value(&census->boards, i);
        if (board->shown > 0)
            judge_board(board, share, model, result);
    }
}
