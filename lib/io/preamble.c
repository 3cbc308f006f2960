#include "lib/io/preamble.h"

#include <ctype.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"
#define MOST_LINES 100
/* With more delimiters than this, a line is a table's, and no title. */
#define MOST_TITLE_DELIMITERS 1

/* At most the name of a language follows the marks. */
bool line_is_fence(const char *line)
{
    while (*line == ' ')
        line++;
    if ((*line != '`' && *line != '~') || line[1] != *line || line[2] != *line)
        return false;
    line += strspn(line, "`~ ");
    while (isalnum((unsigned char)*line))
        line++;
    return strchr("\r\n", line[strspn(line, " \t,;")]) != NULL;
}

static bool is_comment(const char *line)
{
    return *line == '#' || (*line == '/' && (line[1] == '/' || line[1] == '*')) || *line == '*';
}

/* A table's title may begin with a bracket too. */
static bool begins_json(const char *at)
{
    if (*at != '[')
        return *at == '{';
    at++;
    return strchr("{[]", at[strspn(at, WHITE_SPACE)]) != NULL;
}

static bool may_be_row(const char *line, size_t length)
{
    size_t delimiters = 0;
    for (size_t i = 0; i < length; i++)
        delimiters += strchr("\t;|,", line[i]) && line[i + 1] != ' ';
    return delimiters > MOST_TITLE_DELIMITERS || *line == '|';
}

bool source_holds_json(const struct source *source)
{
    const char *line = source->buffer.bytes + source->at;
    for (size_t seen = 0; seen <= MOST_LINES; seen++) {
        line += strspn(line, WHITE_SPACE);
        size_t length = strcspn(line, "\r\n");
        if (begins_json(line))
            return true;
        if (!is_comment(line) && may_be_row(line, length))
            return false;
        line += length;
    }
    return false;
}

bool scanner_skip_remarks(struct scanner *scanner, bool *is_inside, struct intake *intake)
{
    for (char next; (next = scanner_peek(scanner));) {
        const char *line = next == '{' ? "{" : scanner_preview_line(scanner);
        bool is_fence = line_is_fence(line);
        if (begins_json(line) || (*is_inside && !is_fence && !is_comment(line)))
            return *is_inside = true;
        if (intake && !is_fence)
            intake_skip(intake, scanner_line(scanner), "a comment");
        *is_inside &= !is_fence;
        scanner->taken = strcspn(line, "\r\n");
    }
    return false;
}
