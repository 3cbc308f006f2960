/* Request lines, as every game reads them. A command must survive being written and read. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/harness/protocol.h"
#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

/* Appends the command as the game spells it. */
static bool respell(struct text *out, const struct game *game, const char *line, size_t length)
{
    struct problem problem = {""};
    void *command = memory_zeroed(1, game->command_size);
    json_object *request = json_parse(line, length, JSON_KEEP_BIG_INTEGERS, &problem);
    bool read = request && game->command_read(command, request, &problem);
    match_require(read || problem.message[0], "a refusal gives its reason");
    if (read)
        game->command_write(out, command);
    json_object_put(request);
    free(command);
    return read;
}

static void check_line(const struct game *game, const char *line, size_t length)
{
    struct text once = {0};
    struct text twice = {0};
    if (respell(&once, game, line, length))
        match_require(respell(&twice, game, once.bytes, once.length) &&
                          strcmp(once.bytes, twice.bytes) == 0,
                      "a command survives being written and read");
    text_free(&once);
    text_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines = {0};
    text_add_bytes(&lines.pending, (const char *)data, size);
    text_add(&lines.pending, "\n");
    size_t length = 0;
    for (const char *line = lines_next(&lines, &length); line; line = lines_next(&lines, &length))
        for (size_t i = 0; games[i]; i++)
            if (games[i]->reference)
                check_line(games[i], line, length);
    text_free(&lines.pending);
    return 0;
}
