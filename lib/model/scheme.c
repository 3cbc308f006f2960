#include "lib/model/scheme.h"

#include "lib/io/memory.h"
#include "lib/io/suggest.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum part { KEY, WORDS, CHOICE, ORDER, PARTS };

static const unsigned kinds[PARTS] = {SEED_KEY_KINDS, SEED_WORD_KINDS, SEED_CHOICE_KINDS,
                                      SEED_ORDER_KINDS};

/* Each kind of each part in turn. */
static const char *const kind_names[] = {"text",   "hex",   "stream", "blocks",    "blocks1",
                                         "beacon", "floor", "reject", "mod",       "floor52",
                                         "pick",   "up",    "down",   "backwards", NULL};
static const char *const kind_meanings[] = {
    "the key is the seed's text",
    "the key is the seed's hexadecimal, decoded",
    "one stream of words",
    "one block for each choice",
    "one block for each choice, counted from 1",
    "one block for each choice, of a beacon's signature",
    "floor(u * r / 2^32)",
    "u mod r after rejection",
    "plain u mod r",
    "floor(u * r / 2^52), from 52 bits",
    "picks from the list that is left",
    "swaps upwards",
    "swaps downwards",
    "swaps downwards, with the words read backwards",
};

static const struct {
    const char *name;
    unsigned parts[PARTS];
} named[] = {
    {"hmac-pick", {SEED_TEXT, SEED_STREAM, SEED_FLOOR, SEED_PICK}},
    {"hmac-shuffle-up", {SEED_HEX, SEED_BLOCKS, SEED_REJECT, SEED_UP}},
    {"hmac-shuffle-down", {SEED_HEX, SEED_BLOCKS, SEED_REJECT, SEED_DOWN}},
};

static unsigned number_of(const unsigned parts[PARTS])
{
    unsigned scheme = 0;
    for (enum part part = 0; part < PARTS; part++)
        scheme = scheme * kinds[part] + parts[part];
    return scheme;
}

static unsigned kind_of(unsigned scheme, enum part part)
{
    for (enum part later = part + 1; later < PARTS; later++)
        scheme /= kinds[later];
    return scheme % kinds[part];
}

struct seed_parts seed_parts_of(unsigned scheme)
{
    return (struct seed_parts){kind_of(scheme, KEY), kind_of(scheme, WORDS),
                               kind_of(scheme, CHOICE), kind_of(scheme, ORDER)};
}

static const char *own_name(unsigned scheme)
{
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (number_of(named[i].parts) == scheme)
            return named[i].name;
    return NULL;
}

void seed_list_schemes(unsigned schemes[SEED_SCHEMES])
{
    for (size_t i = 0; i < COUNT_OF(named); i++)
        *schemes++ = number_of(named[i].parts);
    for (unsigned scheme = 0; scheme < SEED_SCHEMES; scheme++)
        if (!own_name(scheme))
            *schemes++ = scheme;
}

static bool read_part(unsigned parts[PARTS], const char *word, struct problem *problem)
{
    unsigned kind;
    if (!word_find(&kind, word, kind_names, "part", problem))
        return false;
    enum part part = 0;
    while (kind >= kinds[part])
        kind -= kinds[part++];
    bool is_first = parts[part] == kinds[part];
    parts[part] = kind;
    return is_first;
}

bool seed_scheme_read(unsigned *scheme, const char *name, struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (strcasecmp(name, named[i].name) == 0) {
            *scheme = number_of(named[i].parts);
            return true;
        }
    }
    unsigned parts[PARTS];
    memcpy(parts, kinds, sizeof parts);
    char *copy = memory_copy(name, strlen(name) + 1, 1);
    char *rest = copy;
    bool is_read = true;
    for (char *word; is_read && (word = strsep(&rest, "-,+ "));)
        is_read = !*word || read_part(parts, word, problem);
    free(copy);
    parts[ORDER] = parts[ORDER] == kinds[ORDER] ? SEED_PICK : parts[ORDER];
    for (enum part part = 0; part < PARTS; part++)
        is_read &= parts[part] < kinds[part];
    if (is_read)
        *scheme = number_of(parts);
    return is_read ||
           problem_set(problem, "unknown scheme \"%.60s\"; give %s", name, SEED_SCHEME_HELP);
}

static void add_parts(struct text *text, unsigned scheme, bool has_order, const char *const *words,
                      const char *separator)
{
    for (enum part part = 0; part < (has_order ? PARTS : ORDER); words += kinds[part++])
        text_format(text, "%s%s", part ? separator : "", words[kind_of(scheme, part)]);
}

void text_add_scheme(struct text *text, unsigned scheme, bool has_order)
{
    if (has_order && own_name(scheme))
        text_add(text, own_name(scheme));
    else
        add_parts(text, scheme, has_order, kind_names, "-");
}

void text_explain_scheme(struct text *text, unsigned scheme, bool has_order)
{
    add_parts(text, scheme, has_order, kind_meanings, "; ");
}
