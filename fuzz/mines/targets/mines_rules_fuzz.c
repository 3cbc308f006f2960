/* The rules reader. What it accepts must come back the same once written and read again. */
/* verify-runs: 20000 */
#include "fuzz/campaign/libfuzzer.h"
#include "fuzz/campaign/match.h"
#include "spec/mines/rules_file.h"

#include <string.h>

static struct mines_rules *read_rules(const char *json, size_t length, struct problem *problem)
{
    json_object *root = json_parse(json, length, JSON_REFUSE_BIG_INTEGERS, problem);
    struct mines_rules *rules = root ? mines_rules_read(root, problem) : NULL;
    json_object_put(root);
    return rules;
}

static bool are_same(struct mines_rules *first, struct mines_rules *second)
{
    struct mines_layout *layouts = second->layouts;
    second->layouts = first->layouts;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the reader zeroes the padding */
    bool same = memcmp(first, second, sizeof *first) == 0;
    second->layouts = layouts;
    return same && (!layouts ||
                    memcmp(first->layouts, layouts, first->layout_count * sizeof *layouts) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct mines_rules *rules = read_rules((const char *)data, size, &problem);
    match_require(rules || problem.message[0], "a refusal gives its reason");
    if (!rules)
        return 0;
    struct text written = {0};
    json_object *root = mines_rules_write(rules);
    text_add_document(&written, root, false);
    struct mines_rules *again = read_rules(written.bytes, written.length, &problem);
    match_require(again && are_same(rules, again), "rules survive being written and read");
    json_object_put(root);
    text_free(&written);
    mines_rules_free(again);
    mines_rules_free(rules);
    return 0;
}
