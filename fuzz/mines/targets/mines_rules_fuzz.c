/* The rules reader. What it accepts must come back the same once written and read again. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/mines/rules_file.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.verify_runs = 20000};

static struct mines_rules *read_rules(const char *json, size_t length, struct problem *problem)
{
    json_object *root = json_parse(json, length, JSON_REFUSE_BIG_INTEGERS, problem);
    struct mines_rules *rules = root ? mines_rules_read(root, problem) : NULL;
    json_object_put(root);
    return rules;
}

static bool hold_the_same(const void *first, const void *second, size_t size)
{
    return first && second ? memcmp(first, second, size) == 0 : first == second;
}

static bool are_same(const struct mines_rules *first, const struct mines_rules *second)
{
    struct mines_rules flat;
    memcpy(&flat, second, sizeof flat);
    flat.layouts = first->layouts;
    flat.pays = first->pays;
    /* The reader zeroes the padding. */
    return hold_the_same(first, &flat, sizeof flat) &&
           hold_the_same(first->layouts, second->layouts,
                         first->layout_count * sizeof *first->layouts) &&
           hold_the_same(first->pays, second->pays, MINES_PAY_SLOTS * sizeof *first->pays);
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
