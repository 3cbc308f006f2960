#include "lib/games/regen/character.h"
#include "lib/games/regen/explain.h"

#define FIRING_MS 500

enum command_step { WHOLE_FIRINGS, HALF_THE_TIME, ONE_HP, NO_SP, START_HERE, COMMAND_STEPS };

static bool has_character(const struct regen_command *command)
{
    return command->op == REGEN_RESET || command->op == REGEN_CHANGE;
}

static void make_usual(struct script *script, const struct regen_trait *trait)
{
    for (size_t i = 0; i < script->count; i++) {
        struct regen_command *command = script_at(script, i);
        if (has_character(command))
            regen_trait_set(&command->character, trait, trait->usual);
    }
}

static void simplify_command(struct script *script, size_t index, enum command_step step)
{
    struct regen_command *command = script_at(script, index);
    if (step == WHOLE_FIRINGS) {
        command->ms -= command->ms % FIRING_MS;
    } else if (step == HALF_THE_TIME) {
        command->ms /= 2;
    } else if (step == ONE_HP) {
        command->hp = command->hp > 0;
    } else if (step == NO_SP) {
        command->sp = 0;
    } else if (command->op == REGEN_CHANGE) {
        command->op = REGEN_RESET;
        command->hp = 1;
        script_remove(script, 0, index);
    }
}

bool regen_simplify(struct script *script, size_t index)
{
    size_t command_steps = script->count * COMMAND_STEPS;
    if (index >= command_steps + REGEN_TRAIT_COUNT)
        return false;
    if (index < command_steps)
        simplify_command(script, index / COMMAND_STEPS, (enum command_step)(index % COMMAND_STEPS));
    else
        make_usual(script, &regen_traits[index - command_steps]);
    return true;
}
