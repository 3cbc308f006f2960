#include "lib/harness/game.h"
#include "lib/games/ladder/rules_file.h"

const struct game ladder_game = {
    .name = "ladder",
    .default_rules = ladder_default_rules,
    .rules_read = ladder_rules_read,
    .rules_write = ladder_rules_write,
    .rules_free = ladder_rules_free,
    .open_model = ladder_open_model,
};
