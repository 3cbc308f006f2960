#include "lib/model/labels.h"

#include <inttypes.h>
#include <string.h>

#define SEPARATORS " ,|;\t\n[]{}()\"'"
#define MAX_DIGITS 18

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static size_t separator_length(const char *at)
{
    static const char no_break[] = "\u00a0";
    if (!*at || is_digit(*at))
        return 0;
    if (*at == ' ' || strchr(SEPARATORS, *at))
        return 1;
    return strncmp(at, no_break, strlen(no_break)) == 0 ? strlen(no_break) : 0;
}

/* Returns where the label ends, or NULL. Data frames write 4 as "4.0". */
static const char *read_label(int64_t *label, const char *at)
{
    bool negative = *at == '-';
    const char *digits = at + (negative || *at == '+');
    *label = 0;
    for (at = digits; is_digit(*at) && at - digits < MAX_DIGITS; at++)
        *label = *label * 10 + (*at - '0');
    if (at == digits)
        return NULL;
    if (at[0] == '.' && at[1] == '0')
        at += 1 + strspn(at + 1, "0");
    *label = negative ? -*label : *label;
    return !*at || separator_length(at) ? at : NULL;
}

/* Takes as much as is like "3 11 7", which is nearly every list. Returns the rest. */
static const char *read_short_labels(struct labels *labels, const char *at)
{
    size_t count = 0;
    while (is_digit(at[0]) && count < LABELS_KEPT) {
        size_t last = is_digit(at[1]);
        char after = at[last + 1];
        if (after != ' ' && after != '\0')
            break;
        labels->items[count++] = (int64_t)last * 10 * (at[0] - '0') + (at[last] - '0');
        at += last + 1 + (after == ' ');
    }
    labels->count = count;
    return at;
}

__attribute__((noinline)) static bool read_other_labels(struct labels *labels, const char *at,
                                                        const char *string, struct problem *problem)
{
    if (strcmp(string, "-") == 0)
        return true;
    while (*at) {
        size_t skipped = separator_length(at);
        int64_t label;
        at = skipped ? at + skipped : read_label(&label, at);
        if (!at)
            return problem_set(problem,
                               "\"%.40s\" is not a list of cells; write their labels like 3 11 7",
                               string);
        if (!skipped && labels->count < LABELS_KEPT)
            labels->items[labels->count++] = label;
    }
    return true;
}

bool labels_read(struct labels *labels, const char *string, struct problem *problem)
{
    const char *at = read_short_labels(labels, string);
    return !*at || read_other_labels(labels, at, string, problem);
}

size_t labels_to_mask(uint64_t *mask, const struct labels *labels, struct labelling board)
{
    uint64_t cells = 0;
    size_t i = 0;
    for (; i < labels->count; i++) {
        uint64_t cell = (uint64_t)labels->items[i] - board.first_label;
        if (cell >= board.count || cells >> cell & 1)
            break;
        cells |= UINT64_C(1) << cell;
    }
    *mask = cells;
    return i;
}

bool labels_read_mask(struct labels *labels, uint64_t *mask, const char *string,
                      struct labelling board, struct problem *problem)
{
    if (!labels_read(labels, string, problem))
        return false;
    size_t bad = labels_to_mask(mask, labels, board);
    if (bad == labels->count)
        return true;
    int64_t label = labels->items[bad];
    unsigned last = board.first_label + board.count - 1;
    if (label >= board.first_label && label <= last)
        return problem_set(problem, "cell %" PRId64 " is given twice; keep one", label);
    return problem_set(problem, "\"%" PRId64 "\" is not a cell; give labels from %u to %u", label,
                       board.first_label, last);
}

bool labels_check(const struct labels *labels, size_t count, struct labelling range,
                  bool may_repeat, struct problem *problem)
{
    if (labels->count != count)
        return problem_set(problem, "the list has %zu, but should have %zu", labels->count, count);
    unsigned last = range.first_label + range.count - 1;
    for (size_t i = 0; i < count; i++) {
        int64_t label = labels->items[i];
        if (label < range.first_label || label > last)
            return problem_set(problem, "%" PRId64 " is not from %u to %u", label,
                               range.first_label, last);
        for (size_t other = 0; !may_repeat && other < i; other++)
            if (labels->items[other] == label)
                return problem_set(problem, "%" PRId64 " is there twice", label);
    }
    return true;
}

void text_add_cell_labels(struct text *text, uint64_t mask, struct labelling board)
{
    for (; mask; mask &= mask - 1) {
        text_add_integer(text, __builtin_ctzll(mask) + (int64_t)board.first_label);
        text_add(text, mask & (mask - 1) ? " " : "");
    }
}
