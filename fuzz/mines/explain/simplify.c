/* Simpler forms of a Mines script than leaving out neighbouring commands can give. */
#include "fuzz/mines/explain/explain.h"

#define LONGEST_PAIRED 24

/* A reset that only funds a large stake can go if the default stake fails as well. */
static void drop_reset(struct script *script)
{
    const struct mines_rules *rules = script->rules;
    const struct mines_command *first = script->count ? script_at(script, 0) : NULL;
    if (!first || first->op != MINES_RESET)
        return;
    script_remove(script, 0, 1);
    for (size_t i = 0; i < script->count; i++) {
        struct mines_command *command = script_at(script, i);
        if (command->op == MINES_START)
            command->amount = rules->default_stake;
    }
}

/* Two reveals far apart may cancel, where neither alone can go. */
static bool drop_pair(struct script *script, size_t index)
{
    size_t count = script->count;
    if (count > LONGEST_PAIRED || index >= count * count)
        return false;
    size_t first = index / count;
    size_t second = index % count;
    if (second > first + 1) {
        script_remove(script, second, 1);
        script_remove(script, first, 1);
    }
    return true;
}

bool mines_simplify(struct script *script, size_t index)
{
    if (index > 0)
        return drop_pair(script, index - 1);
    drop_reset(script);
    return true;
}
