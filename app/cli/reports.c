#include "app/cli/reports.h"

#include "lib/io/file.h"

#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *path, const char *other)
{
    struct stat own;
    struct stat others;
    return other && stat(path, &own) == 0 && stat(other, &others) == 0 && S_ISREG(own.st_mode) &&
           own.st_dev == others.st_dev && own.st_ino == others.st_ino;
}

static bool is_input(const char *path, const struct cli_arguments *arguments)
{
    bool found = false;
    for (size_t i = 0; i < arguments->operand_count; i++)
        found |= is_same_file(path, arguments->operands[i]);
    for (const struct cli_option *option = arguments->command->options; option->name; option++)
        if (strcmp(option->name, "junit") != 0 && strcmp(option->name, "html") != 0)
            found |= option->value && strcmp(option->value, "FILE") == 0 &&
                     is_same_file(path, cli_value(arguments, option->name));
    return found;
}

static bool check_report(const struct cli_arguments *arguments, const char *option,
                         struct problem *problem)
{
    const char *path = cli_value(arguments, option);
    if (path && is_input(path, arguments))
        return problem_set(problem, "--%s: this command also uses %s; choose another file", option,
                           path);
    return !path || file_check_writable(path, problem) || problem_at(problem, "--%s", option);
}

bool cli_check_reports(const struct cli_arguments *arguments, struct problem *problem)
{
    return check_report(arguments, "junit", problem) && check_report(arguments, "html", problem);
}

static bool write_report(const char *path, const void *result, cli_report *report,
                         struct problem *problem)
{
    if (!path)
        return true;
    struct text text = {0};
    report(&text, result);
    bool written = file_write(path, &text, problem);
    text_free(&text);
    return written;
}

bool cli_write_reports(const struct cli_arguments *arguments, const void *result, cli_report *junit,
                       cli_report *html, struct problem *problem)
{
    bool written = write_report(cli_value(arguments, "junit"), result, junit, problem);
    return write_report(cli_value(arguments, "html"), result, html, problem) && written;
}
