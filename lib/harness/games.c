#include "lib/harness/game.h"

#include "lib/io/file.h"

#include <string.h>

const char *const severity_words[] = {"overpays",      "accepts-illegal", "underpays",
                                      "refuses-legal", "house-rule",      "drift",
                                      "display",       "misbehaves",      NULL};

void *game_parse_rules(const struct game *game, const char *json, size_t length,
                       struct problem *problem)
{
    json_object *root = json_parse(json, length, JSON_REFUSE_BIG_INTEGERS, problem);
    void *rules = root ? game->rules_read(root, problem) : NULL;
    json_object_put(root);
    return rules;
}

void *game_read_rules(const struct game *game, const char *path, struct problem *problem)
{
    if (!path)
        return game_parse_rules(game, game->default_rules, strlen(game->default_rules), problem);
    json_object *root = json_read_file(path, problem);
    if (!root)
        return NULL;
    void *rules = game->rules_read(root, problem);
    json_object_put(root);
    if (!rules)
        problem_at(problem, "%s", file_name(path));
    return rules;
}

static void merge(json_object *target, json_object *patch, bool null_removes)
{
    json_object_iter member;
    json_object_object_foreachC(patch, member)
    {
        json_object *old = json_object_object_get(target, member.key);
        if (json_object_is_type(member.val, json_type_object)) {
            if (!json_object_is_type(old, json_type_object))
                json_object_object_add(target, member.key, old = json_object_new_object());
            merge(old, member.val, null_removes);
        } else if (!member.val && null_removes) {
            json_object_object_del(target, member.key);
        } else {
            json_object_object_add(target, member.key, json_object_get(member.val));
        }
    }
}

void patch_extend(json_object *patch, json_object *more)
{
    merge(patch, more, false);
}

void *game_patch_rules(const struct game *game, const void *rules, json_object *patch,
                       struct problem *problem)
{
    if (!json_object_is_type(patch, json_type_object)) {
        problem_set(problem, "expected an object of rule keys, found %s", json_describe(patch));
        return NULL;
    }
    json_object *root = game->rules_write(rules);
    merge(root, patch, true);
    void *patched = game->rules_read(root, problem);
    json_object_put(root);
    return patched;
}

struct sha256 game_hash_rules(const struct game *game, const void *rules)
{
    struct text spelled = {0};
    json_object *root = game->rules_write(rules);
    text_add_document(&spelled, root, false);
    json_object_put(root);
    struct sha256 hash = sha256_of(&spelled);
    text_free(&spelled);
    return hash;
}
