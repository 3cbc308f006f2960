#include "lib/harness/compare/report.h"
#include "spec/version.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static json_object *lines_to_json(const char *lines)
{
    json_object *list = json_object_new_array();
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        json_object_array_add(list, json_object_new_string_len(lines, (int)length));
        lines += length + (lines[length] == '\n');
    }
    return list;
}

static void add_lines(json_object *root, const char *key, const struct comparison *comparison,
                      void (*report)(struct text *, const struct comparison *))
{
    struct text lines = {0};
    report(&lines, comparison);
    json_object_object_add(root, key, lines_to_json(text_string(&lines)));
    text_free(&lines);
}

static json_object *results_to_json(const struct comparison *comparison)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < comparison->result_count; i++) {
        const struct rules_result *result = &comparison->results[i];
        json_object *item = json_object_new_object();
        json_add_text(item, "name", text_string(&result->name));
        json_add_text(item, "sha256", result->hash.hex);
        json_object_object_add(item, "generated", json_object_new_boolean(result->generated));
        json_object_object_add(item, "refused", json_object_new_boolean(result->refused));
        if (result->refusal.length)
            json_add_text(item, "refusal", result->refusal.bytes);
        json_add_integer(item, "steps", (int64_t)result->steps);
        json_object_object_add(item, "cut_short", json_object_new_boolean(result->cut_short));
        json_object_object_add(item, "notes", lines_to_json(text_string(&result->notes)));
        json_object_array_add(list, item);
    }
    return list;
}

static json_object *findings_to_json(const struct comparison *comparison)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < comparison->finding_count; i++) {
        const struct reported_finding *reported = &comparison->findings[i];
        json_object *item = finding_to_json(&reported->finding);
        json_add_integer(item, "occurrences", (int64_t)reported->occurrences);
        if (reported->undercounted)
            json_object_object_add(item, "undercounted", json_object_new_boolean(true));
        if (reported->reach)
            json_object_object_add(item, "reach", report_reach_json(reported));
        if (reported->path.length)
            json_add_text(item, "file", reported->path.bytes);
        json_object_array_add(list, item);
    }
    return list;
}

static void add_coverage(json_object *root, const struct comparison *comparison)
{
    const struct game *game = comparison->game;
    json_object *exercised = json_object_new_object();
    json_object *unexercised = json_object_new_array();
    json_object *unchecked = json_object_new_array();
    for (size_t i = 0; i < game->event_count; i++) {
        if (comparison->wanted[i] || comparison->hits[i])
            json_add_integer(exercised, game->events[i].name, (int64_t)comparison->hits[i]);
        if (comparison->wanted[i] && !comparison->hits[i])
            json_object_array_add(unexercised, json_new_text(game->events[i].missed));
    }
    for (size_t i = 0; i < game->field_count; i++)
        if (comparison->left_out[i])
            json_object_array_add(unchecked, json_new_text(game->fields[i].name));
    json_object_object_add(root, "exercised", exercised);
    json_object_object_add(root, "unexercised", unexercised);
    json_object_object_add(root, "unchecked", unchecked);
    add_lines(root, "not_covered", comparison, report_gaps);
    add_lines(root, "tolerances", comparison, report_tolerances);
}

json_object *report_json(const struct comparison *comparison)
{
    static const char *const verdicts[] = {"pass", "fail", "interrupted"};
    static const char *const endings[] = {NULL, "time", "steps", "interrupt"};
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%" PRIu64, comparison->seed);
    json_object *root = json_object_new_object();
    json_add_text(root, "verdict", verdicts[comparison_verdict(comparison)]);
    if (comparison->budget.ending != ENDING_NONE)
        json_add_text(root, "ended_by", endings[comparison->budget.ending]);
    json_add_text(root, "game", comparison->game->name);
    json_add_text(root, "build", comparison->subject->name);
    json_add_text(root, "version", ASSAY_VERSION);
    json_add_text(root, "seed", seed);
    json_object_object_add(root, "quick", json_object_new_boolean(comparison->quick));
    json_add_text(root, "rules_sha256", comparison->results[0].hash.hex);
    json_add_integer(root, "steps", (int64_t)comparison->steps);
    json_object_object_add(root, "rules", results_to_json(comparison));
    add_coverage(root, comparison);
    if (comparison->payouts || comparison->payouts_only)
        json_object_object_add(root, "payouts", report_payouts_json(comparison));
    if (comparison->results[0].house_rules)
        json_object_object_add(root, "suggested_rules",
                               json_object_get(comparison->results[0].house_rules));
    json_object_object_add(root, "findings", findings_to_json(comparison));
    return root;
}
