/* The frame of a command. A file under app/ that defines `const struct cli_command NAME = ...` adds
 * one to `assay`. */
#ifndef APP_CLI_CLI_H
#define APP_CLI_CLI_H

#include "lib/io/json.h"

#define CLI_MAX_OPTIONS 40
#define LONGEST_TIMEOUT 86400
#define LONGEST_RUN 31536000
#define STATUS_OF_SIGNALS 128

enum cli_status { CLI_OK, CLI_FAILED, CLI_BAD_INPUT };

struct cli_option {
    const char *name;  /* without the dashes */
    const char *value; /* such as "FILE"; NULL for a flag */
    const char *help;
    bool required;
    bool repeats; /* its values are then joined by commas */
};

#define CLI_JSON_OPTION                                                                            \
    {                                                                                              \
        .name = "json", .help = "Print the result as JSON"                                         \
    }
#define CLI_RULES_OPTION                                                                           \
    {                                                                                              \
        .name = "rules", .value = "FILE",                                                          \
        .help = "A rules file; the default is the published game"                                  \
    }

struct cli_arguments {
    const struct cli_command *command;
    struct text values[CLI_MAX_OPTIONS];
    const char **operands;
    size_t operand_count;
};

struct cli_command {
    const char *name;     /* one or two words: "serve", "mines round" */
    const char *operands; /* such as "GAME"; may be NULL */
    size_t min_operands;
    size_t max_operands;
    const char *summary;
    const char *details;              /* a paragraph for --help; may be NULL */
    const struct cli_option *options; /* ended by {0} */
    const char *example;
    /* Returns the exit status. With CLI_BAD_INPUT, the frame prints the problem. */
    enum cli_status (*run)(const struct cli_arguments *arguments, struct problem *problem);
};

/* NULL when the option was not given. */
const char *cli_value(const struct cli_arguments *arguments, const char *name);
bool cli_flag(const struct cli_arguments *arguments, const char *name);

/* Each leaves `out` as it is when the option was not given. Integers may be written as 1e9. */
bool cli_integer(int64_t *out, const struct cli_arguments *arguments, const char *name, int64_t min,
                 int64_t max, struct problem *problem);
bool cli_number(mpq_ptr out, const struct cli_arguments *arguments, const char *name,
                struct problem *problem);
bool cli_word(unsigned *out, const struct cli_arguments *arguments, const char *name,
              const char *const *words, struct problem *problem);
/* Above 0, and at most so many. */
bool cli_seconds(double *seconds, const struct cli_arguments *arguments, const char *name, int most,
                 struct problem *problem);
/* The option "seed", from 0 to 2^64 - 1, or a fresh random one. */
bool cli_seed(uint64_t *out, const struct cli_arguments *arguments, struct problem *problem);

/* Each writes to standard output, and releases what it is given. */
void cli_print(struct text *text);
void cli_print_json(json_object *root);
/* The second under --json, and otherwise the first. */
void cli_print_either(const struct cli_arguments *arguments, struct text *text, json_object *root);

/* Says on standard error what went wrong, when it does not end the command. */
void cli_warn(const char *advice, const struct problem *problem);

/* Rewrites one line on standard error, if that is a terminal, at most ten times a second. */
PRINTF_LIKE(1) void cli_progress(const char *format, ...);
/* From now on, progress also goes to a pipe or a file, as a line every so often. */
void cli_log_progress(void);
void cli_progress_end(void);

/* For the frame itself. */
extern const struct cli_command *const cli_commands[];
bool cli_parse(struct cli_arguments *arguments, char **words, size_t count,
               struct problem *problem);
void cli_arguments_free(struct cli_arguments *arguments);
void text_add_help(struct text *text, const struct cli_command *command);
/* Lists the commands whose first word is `group`, or all of them for NULL. */
void text_add_overview(struct text *text, const char *group);

#endif
