/* What the rules reader and writer share: the words, and the rules' memory. */
#include "lib/games/mines/rules_file.h"

#include "lib/io/memory.h"

#include <stdlib.h>

const char mines_published_rules[] = {
#include "generated/two-prime.json.inc"
    '\0'};

const char *const mines_support_words[] = {"distinct-primes", "listed", "uniform", NULL};
const char *const mines_opening_words[] = {"rtp", "stake", "zero", NULL};
const char *const mines_unplayed_words[] = {"refuse", "refund", "forfeit", NULL};
const char *const mines_reload_words[] = {"forfeit", "resume", NULL};
const char *const mines_second_start_words[] = {"refuse", "forfeit", NULL};

struct mines_rules *mines_rules_copy(const struct mines_rules *rules)
{
    struct mines_rules *copy = memory_copy(rules, 1, sizeof *rules);
    copy->layouts = memory_copy(rules->layouts, rules->layout_count, sizeof *rules->layouts);
    copy->pays = memory_copy(rules->pays, MINES_PAY_SLOTS, sizeof *rules->pays);
    return copy;
}

void mines_rules_free(struct mines_rules *rules)
{
    if (rules) {
        free(rules->layouts);
        free(rules->pays);
    }
    free(rules);
}
