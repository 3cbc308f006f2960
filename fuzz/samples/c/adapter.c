/* Puts the sample game behind assay/adapter.h. To test your own game, copy this file and call your
 * code instead.
 *
 *     cc -shared -fPIC $(pkg-config --cflags assay) adapter.c game.c money_exact.c -lgmp -o exact.so
 *     assay compare mines --lib exact.so
 */
#include "game.h"

static void *open_game(const struct assay_mines_rules *rules)
{
    return game_new(rules);
}

static void close_game(void *game)
{
    game_free(game);
}

static bool start(struct game *game, const struct assay_mines_command *command)
{
    uint64_t layout = 0;
    for (size_t i = 0; i < command->layout_size; i++) {
        if (command->layout[i] < 1 || command->layout[i] > GAME_MAX_CELLS)
            return false;
        layout |= UINT64_C(1) << (command->layout[i] - 1);
    }
    return command->amount.den == 1 && __builtin_popcountll(layout) == command->hazards &&
           command->layout_size == (size_t)command->hazards &&
           game_start(game, command->amount.num, layout);
}

static bool play(struct game *game, const struct assay_mines_command *command)
{
    switch (command->op) {
    case ASSAY_MINES_RESET:
        return command->amount.den == 1 && game_reset(game, command->amount.num);
    case ASSAY_MINES_START:
        return start(game, command);
    case ASSAY_MINES_REVEAL:
        return command->cell > 0 && game_reveal(game, command->cell - 1);
    case ASSAY_MINES_COLLECT:
        return game_collect(game);
    case ASSAY_MINES_RESTORE:
        return game_restore(game);
    case ASSAY_MINES_RELOAD:
        return game_reload(game);
    }
    return false;
}

static void step(void *opened, struct assay_mines_state *state,
                 const struct assay_mines_command *command)
{
    struct game *game = opened;
    state->ok = play(game, command);
    state->active = game->active;
    state->balance = (struct assay_ratio){game->balance, 1};
    state->has_carry = state->has_value = state->has_open = true;
    state->carry = money_carry(game->money);
    state->value = game->active ? money_value(game->money) : 0;
    state->open = game->active ? game->open : 0;
}

const struct assay_mines_adapter assay_mines_adapter = {ASSAY_ADAPTER_VERSION, open_game, step,
                                                        close_game};
