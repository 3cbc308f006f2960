/* The stored form of a finding: see spec/findings.md. */
#include "lib/harness/finding.h"
#include "lib/harness/protocol.h"
#include "lib/io/file.h"
#include "spec/version.h"

#include <inttypes.h>

#define NAME_HASH_DIGITS 8

/* Takes the text that the protocol writes, so that the two cannot drift apart. */
static json_object *take_json(struct text *text)
{
    json_object *value = json_tokener_parse(text_string(text));
    text_free(text);
    return value;
}

static json_object *commands_to_json(const struct script *script)
{
    json_object *commands = json_object_new_array();
    for (size_t i = 0; i < script->count; i++) {
        struct text line = {0};
        script->game->command_write(&line, script_at(script, i));
        json_object_array_add(commands, take_json(&line));
    }
    return commands;
}

static json_object *reply_to_json(const struct game *game, const struct observation *observation)
{
    struct text line = {0};
    reply_write(&line, game, observation, NULL);
    return take_json(&line);
}

json_object *finding_to_json(const struct finding *finding)
{
    const struct script *script = &finding->script;
    const struct game *game = script->game;
    const struct divergence *divergence = &finding->divergence;
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%" PRIu64, finding->seed);

    json_object *root = json_object_new_object();
    json_object_object_add(root, "format", json_object_new_int(FINDING_FORMAT));
    json_add_text(root, "game", game->name);
    json_add_text(root, "kind", finding->diagnosis.kind);
    json_add_text(root, "severity", severity_words[finding->severity]);
    json_add_text(root, "rule", finding->diagnosis.rule);
    struct text cause = {0};
    text_add_cause(&cause, finding);
    json_add_text(root, "cause", text_string(&cause));
    text_free(&cause);
    if (finding->payment)
        json_object_object_add(root, "payout", payment_to_json(finding->payment));
    if (finding->suggested_rules)
        json_object_object_add(root, "suggested_rules", json_object_get(finding->suggested_rules));
    if (finding->outcome == OUTCOME_BROKEN) {
        json_add_text(root, "error", divergence->problem.message);
    } else {
        json_add_text(root, "field", game->fields[divergence->field].name);
        json_object_object_add(root, "expected", reply_to_json(game, &divergence->exact));
        json_object_object_add(root, "observed", reply_to_json(game, &divergence->seen));
    }
    json_object_object_add(root, "repeats", json_object_new_boolean(finding->repeats));
    json_add_text(root, "version", ASSAY_VERSION);
    json_add_text(root, "seed", seed);
    const void *stated = finding->house_rules ? finding->stated_rules : script->rules;
    json_add_text(root, "rules_sha256", game_hash_rules(game, stated).hex);
    json_object_object_add(root, "rules", game->rules_write(stated));
    if (finding->house_rules)
        json_object_object_add(root, "house_rules", json_object_get(finding->house_rules));
    json_object_object_add(root, "commands", commands_to_json(script));
    return root;
}

/* Names the play alone, so that the same play found twice is one file. */
static struct sha256 hash_play(json_object *root)
{
    struct text play = {0};
    text_add_document(&play, json_member(root, "rules"), false);
    text_add_document(&play, json_member(root, "commands"), false);
    struct sha256 hash = sha256_of(&play);
    text_free(&play);
    return hash;
}

bool finding_save(struct text *path, const struct finding *finding, const char *folder,
                  struct problem *problem)
{
    json_object *root = finding_to_json(finding);
    size_t start = path->length;
    text_format(path, "%s/%s-%s-%.*s.json", folder, finding->script.game->name,
                finding->diagnosis.kind, NAME_HASH_DIGITS, hash_play(root).hex);
    struct text contents = {0};
    text_add_document(&contents, root, true);
    text_add(&contents, "\n");
    bool saved =
        folder_make(folder, problem) && file_write(path->bytes + start, &contents, problem);
    text_free(&contents);
    json_object_put(root);
    return saved;
}
