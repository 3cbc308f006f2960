#include "lib/harness/game.h"
#include "lib/games/draw/rules_file.h"

const struct game draw_game = {
    .name = "draw",
    .default_rules = draw_default_rules,
    .rules_read = draw_rules_read,
    .rules_write = draw_rules_write,
    .rules_free = draw_rules_free,
    .open_model = draw_open_model,
};
