/* Reading a stored finding, of any game. */
#include "lib/harness/finding.h"
#include "lib/io/memory.h"
#include "spec/version.h"

#include <stdlib.h>

static bool read_commands(struct script *script, json_object *commands, struct problem *problem)
{
    if (!json_object_is_type(commands, json_type_array))
        return problem_set(problem, "commands: expected a list of requests, found %s",
                           commands ? json_describe(commands) : "none");
    bool read = true;
    for (size_t i = 0; read && i < json_object_array_length(commands); i++) {
        const struct game *game = script->game;
        void *command = memory_zeroed(1, game->command_size);
        read = game->command_read(command, json_object_array_get_idx(commands, i), problem) ||
               (game->command_is_stray && game->command_is_stray(command)) ||
               problem_at(problem, "commands[%zu]", i);
        script_add(script, command);
        free(command);
    }
    return read;
}

bool stored_script_read(struct script *script, json_object *root, struct problem *problem)
{
    *script = (struct script){0};
    json_object *name = json_member(root, "game");
    json_object *rules = json_member(root, "rules");
    if (!name || !rules) {
        problem_set(problem, "this is not a finding: it needs \"game\", \"rules\" and "
                             "\"commands\"; give a file that assay compare saved");
        return false;
    }
    const struct game *game = game_find(json_object_get_string(name), problem);
    if (!game || !json_check_header(root, game->name, FINDING_FORMAT, problem))
        return false;
    *script = (struct script){.game = game, .rules = game->rules_read(rules, problem)};
    if (!script->rules)
        return problem_at(problem, "rules");
    if (read_commands(script, json_member(root, "commands"), problem))
        return true;
    stored_script_free(script);
    return false;
}

/* `*rules` is replaced by the patched rules, so that the next patch is checked on top of this. */
static bool read_patch(json_object **patch, void **rules, const struct script *script,
                       json_object *root, const char *key, struct problem *problem)
{
    *patch = json_member(root, key);
    if (!*patch)
        return true;
    if (!json_object_is_type(*patch, json_type_object))
        return problem_set(problem, "%s: expected an object of keys, found %s", key,
                           json_describe(*patch));
    void *patched =
        game_patch_rules(script->game, *rules ? *rules : script->rules, *patch, problem);
    if (*rules)
        script->game->rules_free(*rules);
    *rules = patched;
    return patched || problem_at(problem, "%s", key);
}

bool stored_finding_read(struct stored_finding *stored, json_object *root, struct problem *problem)
{
    struct script *script = &stored->script;
    if (!stored_script_read(script, root, problem))
        return false;
    void *rules = NULL;
    bool read =
        read_patch(&stored->house_rules, &rules, script, root, "house_rules", problem) &&
        read_patch(&stored->suggested_rules, &rules, script, root, "suggested_rules", problem);
    if (rules)
        script->game->rules_free(rules);
    if (!read)
        stored_script_free(script);
    return read;
}

void stored_script_free(struct script *script)
{
    if (script->rules)
        script->game->rules_free((void *)script->rules);
    script_free(script);
    script->rules = NULL;
}
