#include "lib/audit/findings.h"

#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_NAME 80

const char *const audit_check_words[CHECK_COUNT] = {"legality", "payout",     "carry",
                                                    "balance",  "commitment", "layout"};

void text_add_round_name(struct text *text, const struct log_entry *entry)
{
    const char *name = entry->text[LOG_ROUND];
    size_t length = strnlen(name, LONGEST_NAME);
    text_add_bytes(text, name, length);
    for (char *at = text->bytes + text->length - length; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
}

struct text *findings_add(struct findings *findings, const struct log_entry *entry,
                          struct breach breach)
{
    findings->total++;
    if (findings->failed[breach.check]++ > 0 && findings->count >= findings->limit)
        return NULL;
    findings->items = memory_reserve(findings->items, &findings->capacity, findings->count + 1,
                                     sizeof *findings->items);
    struct audit_finding *finding = &findings->items[findings->count++];
    *finding =
        (struct audit_finding){.line = entry->line, .check = breach.check, .rule = breach.rule};
    text_add_round_name(&finding->round, entry);
    if (breach.logged) {
        text_add_fraction(&finding->logged, breach.logged);
        text_add_fraction(&finding->expected, breach.expected);
    }
    return &finding->message;
}

void findings_free(struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        text_free(&findings->items[i].round);
        text_free(&findings->items[i].message);
        text_free(&findings->items[i].logged);
        text_free(&findings->items[i].expected);
    }
    free(findings->items);
}
