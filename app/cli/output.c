/* Results on standard output, and progress on standard error. */
#include "app/cli/cli.h"
#include "lib/harness/clock.h"
#include "lib/report/style.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL 0.1
#define FIRST_LOGGED_AFTER 5
#define LOGGED_EVERY 15
#define ERASE_LINE "\r\033[K"

void cli_print(struct text *text)
{
    cli_progress_end();
    fwrite(text_string(text), 1, text->length, stdout);
    text_free(text);
}

void cli_print_json(json_object *root)
{
    struct text text = {0};
    text_add_document(&text, root, true);
    text_add(&text, "\n");
    cli_print(&text);
    json_object_put(root);
}

void cli_warn(const char *advice, const struct problem *problem)
{
    struct text message = {0};
    text_add_printable(&message, problem->message);
    cli_progress_end();
    fprintf(stderr, "assay: %s%s%s\n", text_string(&message), *advice ? ": " : "", advice);
    text_free(&message);
}

void cli_print_either(const struct cli_arguments *arguments, struct text *text, json_object *root)
{
    if (cli_flag(arguments, "json")) {
        cli_print_json(root);
        text_free(text);
    } else {
        cli_print(text);
        json_object_put(root);
    }
}

static bool progress_shown;

static bool progress_logged;

void cli_log_progress(void)
{
    progress_logged = true;
}

void cli_progress(const char *format, ...)
{
    static double due;
    double now = clock_seconds();
    if (now < due)
        return;
    bool on_terminal = report_is_terminal(STDERR_FILENO);
    bool first = due == 0;
    due = now + (on_terminal ? PROGRESS_INTERVAL : first ? FIRST_LOGGED_AFTER : LOGGED_EVERY);
    if (!on_terminal && (first || !progress_logged))
        return;
    va_list arguments;
    va_start(arguments, format);
    fputs(on_terminal ? ERASE_LINE : "assay: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs(on_terminal ? "" : "\n", stderr);
    va_end(arguments);
    progress_shown = on_terminal;
}

void cli_progress_end(void)
{
    if (progress_shown)
        fputs(ERASE_LINE, stderr);
    progress_shown = false;
}
