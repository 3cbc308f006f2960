#include "lib/harness/script.h"

#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

void *script_at(const struct script *script, size_t index)
{
    return script->commands + index * script->game->command_size;
}

void script_add(struct script *script, const void *command)
{
    size_t size = script->game->command_size;
    script->commands = memory_reserve(script->commands, &script->capacity, script->count + 1, size);
    memcpy(script_at(script, script->count++), command, size);
}

void script_add_range(struct script *script, const struct script *from, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        script_add(script, script_at(from, i));
}

struct script script_part(const struct script *script, size_t first, size_t end)
{
    struct script part = *script;
    part.commands = first < end ? script_at(script, first) : NULL;
    part.count = end - first;
    return part;
}

void script_remove(struct script *script, size_t first, size_t count)
{
    if (count == 0)
        return;
    script->count -= count;
    memmove(script_at(script, first), script_at(script, first + count),
            (script->count - first) * script->game->command_size);
}

void script_free(struct script *script)
{
    free(script->commands);
    *script = (struct script){.game = script->game, .rules = script->rules};
}
