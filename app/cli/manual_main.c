/* Prints the man page, from the same tables as --help. */
#include "app/cli/cli.h"
#include "spec/version.h"

#include <stdio.h>

static void print_escaped(const char *string)
{
    for (fputs("\\&", stdout); *string; string++)
        if (*string == '-')
            fputs("\\-", stdout);
        else if (*string == '\\')
            fputs("\\e", stdout);
        else if (*string == '\'')
            fputs("\\(aq", stdout);
        else if (*string == '\n')
            fputs("\n\\&", stdout);
        else
            putchar(*string);
}

static void print_command(const struct cli_command *command)
{
    printf(".SS assay %s %s\n", command->name, command->operands ? command->operands : "");
    print_escaped(command->summary);
    puts(".");
    if (command->details) {
        print_escaped(command->details);
        puts("");
    }
    for (const struct cli_option *option = command->options; option->name; option++) {
        fputs(".TP\n\\fB\\-\\-", stdout);
        print_escaped(option->name);
        fputs("\\fR \\fI", stdout);
        print_escaped(option->value ? option->value : "");
        puts("\\fR");
        print_escaped(option->help);
        puts(option->required ? " (required)." : ".");
    }
    puts(".PP\nExample:\n.EX");
    print_escaped(command->example);
    puts("\n.EE");
}

int main(void)
{
    puts(".TH ASSAY 1 \"\" \"Assay " ASSAY_VERSION "\" \"User Commands\"\n"
         ".SH NAME\nassay \\- tell whether a build pays exactly what the rules say\n"
         ".SH SYNOPSIS\n.B assay\n.I COMMAND\n.RI [ options ]\n"
         ".SH DESCRIPTION\nAssay holds a game's production build to an exact, proved reference.\n"
         "Options take \\fB\\-\\-name value\\fR or \\fB\\-\\-name=value\\fR, \\fB\\-\\-\\fR ends "
         "them, and \\fB\\-\\fR is standard input.\n"
         "Every command has \\fB\\-\\-help\\fR, and \\fBassay \\-\\-version\\fR prints the "
         "version.\n"
         ".SH COMMANDS");
    for (size_t i = 0; cli_commands[i]; i++)
        print_command(cli_commands[i]);
    puts(".SH EXIT STATUS\n.TP\n0\nSuccess or agreement.\n"
         ".TP\n1\nA divergence, a failed check or a misbehaving build.\n.TP\n2\nBad usage or "
         "input.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
         ".TP\n.B XDG_STATE_HOME\nWhere \\fBassay mines play\\fR keeps its wallet.\n"
         ".SH FILES\nUnder the installation prefix:\n"
         ".TP\n.I share/assay\nRules files, examples and sample adapters.\n"
         ".TP\n.I share/doc/assay\nThe manual and the specifications.");
    return ferror(stdout);
}
