/* Prints the bash completion, from the same tables as --help. */
#include "app/cli/cli.h"
#include "lib/harness/game.h"

#include <stdio.h>
#include <string.h>

static void print_options(const struct cli_command *command, bool only_with_values)
{
    for (const struct cli_option *option = command->options; option->name; option++)
        if (option->value || !only_with_values)
            printf(" --%s", option->name);
}

static void print_command(const struct cli_command *command)
{
    printf("    '%s '*)\n        words='--help", command->name);
    print_options(command, false);
    printf("'\n        valued='");
    print_options(command, true);
    printf("'\n        operands='");
    for (size_t i = 0; command->operands && strcmp(command->operands, "GAME") == 0 && games[i]; i++)
        printf(" %s", games[i]->name);
    puts("'\n        ;;");
}

int main(void)
{
    puts(
        "# bash completion for assay\n_assay() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
        "    local typed=\"${COMP_WORDS[*]:1:COMP_CWORD-1} \" words='' valued='' operands='' name\n"
        "    case $typed in");
    for (size_t i = 0; cli_commands[i]; i++)
        print_command(cli_commands[i]);
    printf("    *)\n        words='--help --version'\n        for name in");
    for (size_t i = 0; cli_commands[i]; i++)
        printf(" '%s'", cli_commands[i]->name);
    puts("; do\n"
         "            [[ $name == \"${typed# }\"* ]] || continue\n"
         "            name=${name#\"${typed# }\"}\n"
         "            [[ \"$operands \" == *\" ${name%% *} \"* ]] || operands+=\" ${name%% *}\"\n"
         "        done\n        ;;\n    esac\n"
         "    COMPREPLY=()\n"
         "    [[ \"$valued \" == *\" $previous \"* || $previous == = ]] && return\n"
         "    [[ $current == -* ]] || words=$operands\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "}\ncomplete -o default -F _assay assay");
    return ferror(stdout);
}
