#include "lib/io/intake.h"

#include "lib/io/memory.h"
#include "lib/io/suggest.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_NAME 200
/* A name may have one slip for this many letters. */
#define LETTERS_A_SLIP 5
#define MOST_SLIPS 2

void occurrences_add(struct occurrences *occurrences, uint64_t line)
{
    if (occurrences->count < OCCURRENCE_LINES)
        occurrences->lines[occurrences->count] = line;
    occurrences->count++;
}

void text_add_lines(struct text *text, const struct occurrences *occurrences)
{
    text_add(text, occurrences->count == 1 ? "line " : "lines ");
    for (size_t i = 0; i < occurrences->count && i < OCCURRENCE_LINES; i++)
        text_format(text, "%s%" PRIu64, i ? ", " : "", occurrences->lines[i]);
    text_add(text, occurrences->count > OCCURRENCE_LINES ? ", ..." : "");
}

void intake_use(struct intake *intake)
{
    intake->rows++;
}

/* The last place is for all the reasons that found none of their own. */
static struct skipped_rows *rows_for(struct intake *intake, const char *reason)
{
    for (size_t i = 0; i < intake->reason_count; i++)
        if (strcmp(text_string(&intake->reasons[i].reason), reason) == 0 ||
            i == INTAKE_MAX_REASONS - 1)
            return &intake->reasons[i];
    struct skipped_rows *added = &intake->reasons[intake->reason_count++];
    text_add(&added->reason, intake->reason_count < INTAKE_MAX_REASONS ? reason : "other reasons");
    return added;
}

struct skipped_rows *intake_skip(struct intake *intake, uint64_t line, const char *reason)
{
    struct skipped_rows *skipped = rows_for(intake, reason);
    occurrences_add(&skipped->rows, line);
    intake->rows++;
    intake->skipped++;
    return skipped;
}

void intake_skip_all(struct intake *intake, const struct occurrences *rows, const char *reason)
{
    for (uint64_t i = 0; i < rows->count; i++)
        intake_skip(intake, i < OCCURRENCE_LINES ? rows->lines[i] : 0, reason);
}

void intake_leave_unread(struct intake *intake, const char *name)
{
    if (intake->unread_count == INTAKE_MAX_UNREAD) {
        intake->unread_left_out++;
        return;
    }
    intake->unread =
        memory_resize(intake->unread, intake->unread_count + 1, sizeof *intake->unread);
    struct unread_column *column = &intake->unread[intake->unread_count++];
    *column = (struct unread_column){0};
    text_add_bytes(&column->name, name, strnlen(name, LONGEST_NAME));
}

static void keep_letters(char *letters, const char *name, size_t length)
{
    for (size_t i = 0; i < length && i < LONGEST_NAME; i++)
        if (isalnum((unsigned char)name[i]))
            *letters++ = (char)tolower((unsigned char)name[i]);
    *letters = '\0';
}

/* Of a path, it is the last key that counts. */
static bool is_slip_for(const char *column, const char *names)
{
    char typed[LONGEST_NAME + 1];
    char name[LONGEST_NAME + 1];
    const char *key = strrchr(column, '.');
    key = key && isalpha((unsigned char)key[1]) ? key + 1 : column;
    keep_letters(typed, key, strcspn(key, "(["));
    for (size_t length; *typed && *names; names += length + (names[length] == '|')) {
        length = strcspn(names, "|");
        keep_letters(name, names, length);
        size_t slips = (strlen(name) + 1) / LETTERS_A_SLIP;
        if (*typed == *name &&
            word_distance(typed, name) <= (slips < MOST_SLIPS ? slips : MOST_SLIPS))
            return true;
    }
    return false;
}

void intake_suggest(struct intake *intake, const char *names)
{
    for (size_t i = 0; i < intake->unread_count; i++) {
        struct unread_column *column = &intake->unread[i];
        if (!*column->near && is_slip_for(text_string(&column->name), names))
            snprintf(column->near, sizeof column->near, "%.*s", (int)strcspn(names, "|"), names);
    }
}

void intake_free(struct intake *intake)
{
    for (size_t i = 0; i < intake->reason_count; i++)
        text_free(&intake->reasons[i].reason);
    for (size_t i = 0; i < intake->unread_count; i++)
        text_free(&intake->unread[i].name);
    free(intake->unread);
    *intake = (struct intake){0};
}
