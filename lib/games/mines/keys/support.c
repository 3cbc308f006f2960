/* Reads the "support" key of a Mines rules file. */
#include "lib/games/mines/keys/keys.h"
#include "lib/games/mines/request.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>

/* 2, 3, 5 and so on up to 61. */
#define PRIMES_ON_LARGEST_BOARD 18

static bool has_few_candidates(const struct mines_rules *rules)
{
    mpz_t total;
    mpz_t sets;
    mpz_inits(total, sets, NULL);
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        mpz_bin_uiui(sets, rules->cells, hazards);
        mpz_addmul_ui(total, sets, rules->hazards_offered[hazards]);
    }
    bool few = mpz_cmp_ui(total, MINES_MAX_CANDIDATES) <= 0;
    mpz_clears(total, sets, NULL);
    return few;
}

static bool read_primes(struct mines_rules *rules, json_object *count, struct problem *problem)
{
    int64_t primes;
    if (!count)
        return problem_set(problem, "count: is missing; add it, such as \"count\": 2");
    if (!json_read_integer(&primes, count, 0, PRIMES_ON_LARGEST_BOARD, problem))
        return problem_at(problem, "count");
    rules->prime_count = (unsigned)primes;
    if (rules->first_label != 1)
        return problem_set(problem, "label 0 has no prime factors to count; set first_label to 1");
    return has_few_candidates(rules) ||
           problem_set(problem,
                       "the label sets to try are past the limit of %" PRIu64
                       "; use fewer cells or hazards",
                       MINES_MAX_CANDIDATES);
}

static bool read_layout_cells(const struct mines_rules *rules, uint64_t *mask, json_object *cells,
                              struct problem *problem)
{
    if (!json_object_is_type(cells, json_type_array))
        return problem_set(problem, "give a list of labels, such as [4, 8, 9]");
    size_t size = json_object_array_length(cells);
    for (size_t i = 0; i < size; i++) {
        int64_t label;
        if (!json_read_integer(&label, json_object_array_get_idx(cells, i), rules->first_label,
                               rules->first_label + rules->cells - 1, problem))
            return false;
        uint64_t cell = UINT64_C(1) << (label - rules->first_label);
        if (*mask & cell)
            return problem_set(problem, "%" PRId64 " is listed twice; keep one", label);
        *mask |= cell;
    }
    return rules->hazards_offered[size] ||
           problem_set(problem,
                       "its size, %zu, is not in \"hazards\"; add it there, or drop the "
                       "layout",
                       size);
}

static bool read_layout(const struct mines_rules *rules, struct mines_layout *layout,
                        json_object *value, struct problem *problem)
{
    static const char *const keys[] = {"cells", "weight", NULL};
    if (!json_check_keys(value, keys, problem))
        return false;
    if (!read_layout_cells(rules, &layout->cells, json_member(value, "cells"), problem))
        return problem_at(problem, "cells");
    json_object *given = json_member(value, "weight");
    int64_t weight = 1;
    if (given && !json_read_integer(&weight, given, 1, MINES_MAX_WEIGHT, problem))
        return problem_at(problem, "weight");
    layout->weight = (uint64_t)weight;
    return true;
}

static int compare_layouts(const void *a, const void *b)
{
    const struct mines_layout *left = a;
    const struct mines_layout *right = b;
    return (left->cells > right->cells) - (left->cells < right->cells);
}

static bool refuse_repeat(const struct mines_rules *rules, uint64_t mask, struct problem *problem)
{
    struct text labels = {0};
    text_add_labels(&labels, rules, mask);
    problem_set(problem, "layouts: [%s] is listed twice; list it once, with the weights added",
                text_string(&labels));
    text_free(&labels);
    return false;
}

static bool read_listed(struct mines_rules *rules, json_object *list, struct problem *problem)
{
    if (!json_object_is_type(list, json_type_array) || json_object_array_length(list) == 0)
        return problem_set(problem,
                           "layouts: give a list such as [{\"cells\": [1], \"weight\": 1}]");
    size_t count = json_object_array_length(list);
    if (count > MINES_MAX_LAYOUTS)
        return problem_set(problem, "layouts: past the limit of %d; list fewer", MINES_MAX_LAYOUTS);
    rules->layouts = memory_zeroed(count, sizeof *rules->layouts);
    rules->layout_count = count;
    for (size_t i = 0; i < count; i++)
        if (!read_layout(rules, &rules->layouts[i], json_object_array_get_idx(list, i), problem))
            return problem_at(problem, "layouts: entry %zu", i + 1);
    qsort(rules->layouts, count, sizeof *rules->layouts, compare_layouts);
    for (size_t i = 1; i < count; i++)
        if (rules->layouts[i].cells == rules->layouts[i - 1].cells)
            return refuse_repeat(rules, rules->layouts[i].cells, problem);
    return true;
}

bool mines_read_support(struct mines_rules *rules, json_object *value, struct problem *problem)
{
    static const char *const any_key[] = {"kind", "count", "layouts", NULL};
    static const char *const keys_of_kind[][3] = {
        [MINES_SUPPORT_DISTINCT_PRIMES] = {"kind", "count", NULL},
        [MINES_SUPPORT_LISTED] = {"kind", "layouts", NULL},
        [MINES_SUPPORT_UNIFORM] = {"kind", NULL},
    };
    unsigned kind;
    if (!json_check_keys(value, any_key, problem))
        return false;
    if (!json_read_word(&kind, json_member(value, "kind"), mines_support_words, problem))
        return problem_at(problem, "kind");
    if (!json_check_keys(value, keys_of_kind[kind], problem))
        return problem_at(problem, "for kind \"%s\"", mines_support_words[kind]);
    rules->support = (enum mines_support)kind;
    if (kind == MINES_SUPPORT_DISTINCT_PRIMES)
        return read_primes(rules, json_member(value, "count"), problem);
    return kind == MINES_SUPPORT_UNIFORM ||
           read_listed(rules, json_member(value, "layouts"), problem);
}
