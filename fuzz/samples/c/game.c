#include "game.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_AMOUNT 1000000000

static int distinct_primes(uint64_t layout)
{
    static const int primes[] = {2, 3, 5, 7, 11, 13};
    int count = 0;
    for (size_t i = 0; i < sizeof primes / sizeof *primes; i++) {
        uint64_t multiples = 0;
        for (int label = primes[i]; label <= GAME_MAX_CELLS; label += primes[i])
            multiples |= UINT64_C(1) << (label - 1);
        count += (layout & multiples) != 0;
    }
    return count;
}

static bool add_layout(struct game *game, struct assay_mines_layout layout)
{
    if (game->layout_count == GAME_MAX_LAYOUTS)
        return false;
    game->layouts[game->layout_count++] = layout;
    return true;
}

static bool find_layouts(struct game *game)
{
    const struct assay_mines_rules *rules = game->rules;
    bool fits = strcmp(rules->support, "uniform") != 0;
    bool by_primes = strcmp(rules->support, "distinct-primes") == 0;
    for (size_t i = 0; fits && i < rules->layout_count; i++)
        fits = add_layout(game, rules->layouts[i]);
    for (uint64_t mask = 1; by_primes && fits && mask >> rules->cells == 0; mask++)
        if (rules->hazard_counts >> __builtin_popcountll(mask) & 1 &&
            distinct_primes(mask) == rules->prime_count)
            fits = add_layout(game, (struct assay_mines_layout){mask, 1});
    return fits;
}

static bool is_modest(struct assay_ratio amount)
{
    return amount.num / amount.den <= LARGEST_AMOUNT;
}

static bool can_play(const struct assay_mines_rules *rules)
{
    return rules->cells <= GAME_MAX_CELLS && rules->first_label == 1 && rules->unit.num == 1 &&
           rules->unit.den == 1 && !rules->stakes_are_range && rules->restore_below.den == 1 &&
           strcmp(rules->settlement, "carry") == 0 && !*rules->multiplier_mode &&
           strcmp(rules->cap_mode, "close") == 0 && rules->cap_multiple.num > 0 &&
           is_modest(rules->cap_multiple) && is_modest(rules->stakes[rules->stake_count - 1]);
}

struct game *game_new(const struct assay_mines_rules *rules)
{
    struct game *game = can_play(rules) ? calloc(1, sizeof *game) : NULL;
    if (!game)
        return NULL;
    game->rules = rules;
    game->balance = rules->wallet_start.num;
    game->money = money_new(rules->rtp, rules->cap_multiple);
    if (find_layouts(game))
        return game;
    game_free(game);
    return NULL;
}

void game_free(struct game *game)
{
    money_free(game->money);
    free(game);
}

/* Works out the open cells, and returns whether any of them is uncertain. */
static bool survey(struct game *game)
{
    game->left = game->open = 0;
    memset(game->safe, 0, sizeof game->safe);
    for (size_t i = 0; i < game->layout_count; i++) {
        struct assay_mines_layout layout = game->layouts[i];
        if (layout.mask & game->revealed ||
            __builtin_popcountll(layout.mask) != __builtin_popcountll(game->layout))
            continue;
        game->left += layout.weight;
        for (int cell = 0; cell < game->rules->cells; cell++)
            game->safe[cell] += layout.mask >> cell & 1 ? 0 : layout.weight;
    }
    bool uncertain = false;
    for (int cell = 0; cell < game->rules->cells; cell++) {
        uint64_t safe = game->safe[cell];
        if (game->revealed >> cell & 1 || !safe || !money_within_cap(game->money, safe, game->left))
            continue;
        game->open |= UINT64_C(1) << cell;
        uncertain |= safe < game->left;
    }
    return uncertain;
}

bool game_reset(struct game *game, int64_t balance)
{
    if (balance < 0)
        return false;
    game->balance = balance;
    game->active = false;
    money_drop_carry(game->money);
    return true;
}

bool game_start(struct game *game, int64_t stake, uint64_t layout)
{
    bool offered = false;
    bool supported = false;
    for (size_t i = 0; i < game->rules->stake_count; i++)
        offered |= game->rules->stakes[i].num == stake;
    for (size_t i = 0; i < game->layout_count; i++)
        supported |= game->layouts[i].mask == layout;
    if (game->active || !offered || !supported || stake > game->balance)
        return false;
    game->layout = layout;
    game->revealed = 0;
    money_start(game->money, stake);
    game->active = survey(game);
    game->balance -= game->active ? stake : 0;
    return game->active;
}

bool game_reveal(struct game *game, int cell)
{
    if (!game->active || cell < 0 || cell >= game->rules->cells || !(game->open >> cell & 1))
        return false;
    if (game->layout >> cell & 1) {
        game->active = false;
        return true;
    }
    money_grow(game->money, game->safe[cell], game->left);
    game->revealed |= UINT64_C(1) << cell;
    return survey(game) || game_collect(game);
}

bool game_collect(struct game *game)
{
    if (!game->active || !game->revealed)
        return false;
    game->balance += money_settle(game->money);
    game->active = false;
    return true;
}

bool game_restore(struct game *game)
{
    if (game->active || game->balance >= game->rules->restore_below.num)
        return false;
    game->balance = game->rules->restore_to.num;
    return true;
}

bool game_reload(struct game *game)
{
    game->active = false;
    return true;
}
