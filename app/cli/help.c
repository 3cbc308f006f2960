/* The list of commands, and their help. */
#include "app/cli/cli.h"

#include <string.h>

#define OPTION_COLUMN 26
#define COMMAND_COLUMN 20

#define COMMAND(name) extern const struct cli_command name;
#include "generated/commands.inc"
#undef COMMAND

const struct cli_command *const cli_commands[] = {
#define COMMAND(name) &(name),
#include "generated/commands.inc"
#undef COMMAND
    NULL,
};

static void add_row(struct text *text, const char *label, int column, const char *words)
{
    struct text lead = {0};
    struct text indent = {0};
    text_format(&lead, "  %-*s ", column - 3, label);
    text_format(&indent, "%*s", column, "");
    text_add_wrapped(text, lead.bytes, indent.bytes, words);
    text_free(&lead);
    text_free(&indent);
}

void text_add_help(struct text *text, const struct cli_command *command)
{
    text_format(text, "Usage: assay %s%s%s", command->name, command->operands ? " " : "",
                command->operands ? command->operands : "");
    for (const struct cli_option *option = command->options; option->name; option++)
        if (option->required)
            text_format(text, " --%s %s", option->name, option->value);
    text_format(text, " [options]\n\n%s.\n", command->summary);
    if (command->details)
        text_add_wrapped(text, "", "", command->details);
    text_add(text, "\nOptions:\n");
    for (const struct cli_option *option = command->options; option->name; option++) {
        struct text label = {0};
        text_format(&label, "--%s %s", option->name, option->value ? option->value : "");
        add_row(text, label.bytes, OPTION_COLUMN, option->help);
        text_free(&label);
    }
    add_row(text, "--help", OPTION_COLUMN, "Show this help");
    text_format(text, "\nExample:\n  %s\n", command->example);
}

void text_add_overview(struct text *text, const char *group)
{
    text_add(text, "Assay tells you whether a build pays exactly what the rules say.\n\n"
                   "Usage: assay COMMAND [options]\n\nCommands:\n");
    const char *example = NULL;
    for (size_t i = 0; cli_commands[i]; i++) {
        const struct cli_command *command = cli_commands[i];
        if (group && strncmp(command->name, group, strlen(group)) != 0)
            continue;
        add_row(text, command->name, COMMAND_COLUMN, command->summary);
        example = example ? example : command->example;
    }
    text_format(text,
                "\nEach command has --help, and `assay --version` prints the version.\n"
                "The exit status is 0 for success or agreement, 1 for a divergence or failed "
                "check,\nand 2 for bad usage or input.\n\nExample:\n  %s\n",
                example);
}
