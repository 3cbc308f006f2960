#include "lib/io/words.h"

#include "lib/io/memory.h"
#include "lib/io/number.h"

#include <inttypes.h>
#include <string.h>

#define SEPARATORS " \t="

bool words_next_line(struct words *words)
{
    size_t end = 0;
    if (words->left == 0)
        return false;
    while (end < words->left && words->rest[end] != '\n' && words->rest[end] != '\r')
        end++;
    words->raw = words->rest;
    words->raw_length = end;
    words->line++;
    words->count = words->taken = 0;
    if (end < words->left)
        end += end + 1 < words->left && memcmp(words->rest + end, "\r\n", 2) == 0 ? 2 : 1;
    words->rest += end;
    words->left -= end;
    return true;
}

/* No-break spaces and the like, as word processors and web pages leave them. */
static void blank_odd_spaces(char *line)
{
    static const char *const spaces[] = {"\u00a0", "\u202f", "\u200b", "\ufeff"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        for (char *at = strstr(line, spaces[i]); at; at = strstr(at, spaces[i]))
            memset(at, ' ', strlen(spaces[i]));
}

bool words_split(struct words *words, struct problem *problem)
{
    const char *comment = memchr(words->raw, '#', words->raw_length);
    size_t kept = comment ? (size_t)(comment - words->raw) : words->raw_length;
    if (kept > WORDS_MAX_LINE)
        return problem_set(problem, "past the limit of %d bytes a line; split it", WORDS_MAX_LINE);
    if (memchr(words->raw, '\0', kept))
        return problem_set(problem, "this is not text; save the file as plain text");
    memcpy(words->buffer, words->raw, kept);
    words->buffer[kept] = '\0';
    blank_odd_spaces(words->buffer);
    char *rest = NULL;
    for (char *word = strtok_r(words->buffer, SEPARATORS, &rest); word;
         word = strtok_r(NULL, SEPARATORS, &rest)) {
        for (char *end = word + strlen(word); end > word && strchr(",;:", end[-1]);)
            *--end = '\0';
        if (*word)
            words->items[words->count++] = word;
    }
    return true;
}

const char *words_peek(const struct words *words)
{
    return words->taken < words->count ? words->items[words->taken] : NULL;
}

const char *words_take(struct words *words, const char *wanted, struct problem *problem)
{
    if (words->taken < words->count)
        return words->items[words->taken++];
    problem_set(problem, "the line stops early; add %s", wanted);
    return NULL;
}

bool words_take_whole(struct words *words, int64_t *out, int64_t min, int64_t max,
                      struct problem *problem)
{
    const char *word = words_take(words, "a whole number", problem);
    return word && whole_read(out, word, min, max, problem);
}

bool words_take_format(struct words *words, int newest, struct problem *problem)
{
    int64_t format = 0;
    return words_take_whole(words, &format, 1, INT32_MAX, problem) &&
           (format <= newest ||
            problem_set(problem,
                        "format %" PRId64
                        " is newer than the %d that this version reads; upgrade Assay",
                        format, newest));
}

bool words_finish(const struct words *words, struct problem *problem)
{
    return !words_peek(words) ||
           problem_set(problem, "\"%.40s\" is left over; give one statement a line",
                       words_peek(words));
}

bool whole_read(int64_t *out, const char *typed, int64_t min, int64_t max, struct problem *problem)
{
    mpq_t number;
    mpq_init(number);
    struct number_style style = {0};
    bool whole = number_read_typed(number, &style, typed, MARK_POINT, problem) &&
                 style.decimals <= 0 && !style.percent && !style.times && number_is_whole(number) &&
                 mpz_fits_slong_p(mpq_numref(number));
    int64_t value = mpz_get_si(mpq_numref(number));
    mpq_clear(number);
    if (!whole || value < min || value > max)
        return problem_set(
            problem, "\"%.40s\" is not allowed; give a whole number from %" PRId64 " to %" PRId64,
            typed, min, max);
    *out = value;
    return true;
}
