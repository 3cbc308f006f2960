#include "app/cli/log.h"

#include <inttypes.h>
#include <string.h>

#define PROGRESS_ROWS 65536

static const char *given_scheme(const struct cli_arguments *arguments)
{
    for (const struct cli_option *option = arguments->command->options; option->name; option++)
        if (strcmp(option->name, "scheme") == 0)
            return cli_value(arguments, "scheme");
    return NULL;
}

static bool read_map(struct log_map *map, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    const char *path = cli_value(arguments, "map");
    if (path) {
        json_object *file = json_read_file(path, problem);
        if (!file)
            return false;
        if (!log_map_read(map, file, problem))
            return problem_at(problem, "%s", file_name(path));
    }
    const char *scheme = given_scheme(arguments);
    return (!scheme || seed_scheme_read(&map->scheme, scheme, problem) ||
            problem_at(problem, "--scheme")) &&
           cli_word(&map->mark, arguments, "decimal", table_mark_words, problem) &&
           cli_number(map->scale, arguments, "scale", problem) &&
           (log_scale_check(map->scale, problem) || problem_at(problem, "--scale"));
}

bool cli_log_open(struct cli_log *log, const char *path, const struct model *model,
                  const struct cli_arguments *arguments, struct problem *problem)
{
    *log = (struct cli_log){.path = path};
    log_init(&log->log, model);
    return read_map(&log->log.map, arguments, problem) &&
           (log->stream = file_open(path, problem)) != NULL;
}

static bool visit(void *context, const struct log_entry *entry, struct problem *problem)
{
    const struct cli_log *log = context;
    uint64_t rounds = log->log.intake.rows - log->log.intake.skipped;
    if (rounds % PROGRESS_ROWS == 0 && rounds > 0)
        cli_progress("%" PRIu64 " rounds", rounds);
    return log->visitor.visit(log->visitor.context, entry, problem);
}

bool cli_log_read(struct cli_log *log, struct log_visitor visitor, struct problem *problem)
{
    log->visitor = visitor;
    bool is_read = log_read(&log->log, log->stream, (struct log_visitor){visit, log}, problem);
    cli_progress_end();
    return is_read || problem_at(problem, "%s", file_name(log->path));
}

void cli_log_close(struct cli_log *log)
{
    file_close(log->stream);
    log_free(&log->log);
}
