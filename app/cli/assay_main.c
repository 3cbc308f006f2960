/* Finds the command that the first words name, and runs it. */
#include "app/cli/cli.h"
#include "lib/io/suggest.h"
#include "spec/version.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define MAX_COMMANDS 64

static bool asks_for_help(char **words, size_t count)
{
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return true;
    return false;
}

/* Whether `word` is the first of some two-word command, as "mines" is. */
static bool is_group(const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; cli_commands[i]; i++)
        if (strncmp(cli_commands[i]->name, word, length) == 0 &&
            cli_commands[i]->name[length] == ' ')
            return true;
    return false;
}

static const struct cli_command *find_command(char **words, size_t used, struct problem *problem)
{
    const char *names[MAX_COMMANDS + 1] = {0};
    for (size_t i = 0; cli_commands[i] && i < MAX_COMMANDS; i++)
        names[i] = cli_commands[i]->name;
    struct text name = {0};
    text_format(&name, "%s%s%s", words[0], used > 1 ? " " : "", used > 1 ? words[1] : "");
    unsigned index;
    bool found = word_find(&index, name.bytes, names, "command", problem);
    text_free(&name);
    return found ? cli_commands[index] : NULL;
}

static enum cli_status show_overview(const char *group, bool asked, struct problem *problem)
{
    struct text text = {0};
    text_add_overview(&text, group);
    fputs(text.bytes, asked ? stdout : stderr);
    text_free(&text);
    problem_set(problem, "no command is given; choose one of those above");
    return asked ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status dispatch(char **words, size_t count, struct problem *problem)
{
    if (count == 1 && strcmp(words[0], "--version") == 0) {
        puts("assay " ASSAY_VERSION);
        return CLI_OK;
    }
    bool help = asks_for_help(words, count);
    if (count > 0 && strcmp(words[0], "help") == 0) {
        help = true;
        words++;
        count--;
    }
    size_t used = count > 0 && is_group(words[0]) ? 2 : 1;
    if (count < used || (help && words[used - 1][0] == '-'))
        return show_overview(used > 1 ? words[0] : NULL, help, problem);

    struct cli_arguments arguments = {.command = find_command(words, used, problem)};
    enum cli_status status = CLI_BAD_INPUT;
    if (arguments.command && help) {
        struct text text = {0};
        text_add_help(&text, arguments.command);
        cli_print(&text);
        status = CLI_OK;
    } else if (arguments.command && cli_parse(&arguments, words + used, count - used, problem)) {
        status = arguments.command->run(&arguments, problem);
    }
    cli_arguments_free(&arguments);
    return status;
}

int main(int argc, char **argv)
{
    struct problem problem = {""};
    enum cli_status status = dispatch(argv + 1, (size_t)argc - 1, &problem);
    cli_progress_end();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problem_set(&problem, "cannot write the result: %s", strerror(errno));
        status = CLI_BAD_INPUT;
    }
    if (status == CLI_BAD_INPUT)
        cli_warn("", &problem);
    return (int)status;
}
