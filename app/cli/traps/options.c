#include "app/cli/traps/options.h"

#include <stdlib.h>

bool cli_traps_rules(struct traps_rules *rules, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    struct traps_rules *loaded =
        game_read_rules(&traps_game, cli_value(arguments, "rules"), problem);
    if (!loaded)
        return false;
    *rules = *loaded;
    free(loaded);
    return true;
}

bool cli_traps_hit(struct traps_hit *hit, const struct cli_arguments *arguments,
                   struct problem *problem)
{
    traps_attributes_reset(hit, traps_hit_attributes);
    for (const struct traps_attribute *attribute = traps_hit_attributes; attribute->key;
         attribute++) {
        const char *value = cli_value(arguments, attribute->key);
        if (value && !traps_attribute_read(hit, attribute, value, problem))
            return problem_at(problem, "--%s", attribute->key);
    }
    return true;
}
