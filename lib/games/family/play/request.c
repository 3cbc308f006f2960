/* The requests of both families: see spec/protocol.md. */
#include "lib/games/money/request.h"
#include "lib/games/family/play/family.h"
#include "lib/io/suggest.h"

#include <inttypes.h>
#include <string.h>

static const char *const ops[] = {"reset", "restore", "play", "start", "step", "collect"};

struct family_command family_command_of(enum family_op op)
{
    struct family_command command;
    memset(&command, 0, sizeof command);
    command.op = op;
    command.amount.den[0] = command.target.den[0] = command.lower.den[0] = command.upper.den[0] = 1;
    return command;
}

static const char *draw_key(const struct family_command *opening)
{
    return opening->op == FAMILY_PLAY ? "draw" : "fall";
}

static bool read_bet(struct family_command *play, json_object *request, struct problem *problem)
{
    json_object *outside = json_member(request, "outside");
    play->has_target = json_member(request, "target") != NULL;
    play->has_range = outside || json_member(request, "lower") || json_member(request, "upper");
    if (outside && !json_object_is_type(outside, json_type_boolean))
        return problem_set(problem, "outside: expected true or false, found %s",
                           json_describe(outside));
    play->outside = json_object_get_boolean(outside);
    return (!play->has_target ||
            money_read_request(&play->target, NULL, request, "target", problem)) &&
           (!play->has_range ||
            (money_read_request(&play->lower, NULL, request, "lower", problem) &&
             money_read_request(&play->upper, NULL, request, "upper", problem)));
}

/* Control characters are spelled out, as they are in the names of a rules file. */
static bool read_mode(char *out, json_object *mode, struct problem *problem)
{
    struct text name = {0};
    if (json_object_is_type(mode, json_type_string) &&
        strlen(json_object_get_string(mode)) == (size_t)json_object_get_string_len(mode))
        text_add_line(&name, json_object_get_string(mode));
    bool fits = name.length > 0 && name.length < MODES_NAME_SIZE;
    if (fits)
        memcpy(out, name.bytes, name.length);
    text_free(&name);
    return fits || problem_set(problem, "mode: give the name of a mode, in quotes");
}

static bool read_opening(struct family_command *opening, json_object *request,
                         struct problem *problem)
{
    return read_mode(opening->mode, json_member(request, "mode"), problem) &&
           money_read_request(&opening->amount, &opening->negative, request, "stake", problem) &&
           modes_read_count(&opening->draw, request, draw_key(opening), 0, INT64_MAX, "3",
                            problem) &&
           (opening->op != FAMILY_PLAY || read_bet(opening, request, problem));
}

bool family_request_read(const struct family *family, struct family_command *command,
                         json_object *request, struct problem *problem)
{
    bool has_steps = family->opening == FAMILY_START;
    const char *offered[] = {ops[FAMILY_RESET],    ops[FAMILY_RESTORE],
                             ops[family->opening], has_steps ? ops[FAMILY_STEP] : NULL,
                             ops[FAMILY_COLLECT],  NULL};
    json_object *named = json_member(request, "op");
    unsigned op;
    if (!named)
        return problem_set(problem, "op: is missing; a request is like {\"op\":\"restore\"}");
    if (!word_find(&op, json_object_get_string(named), offered, "op", problem))
        return false;
    *command = family_command_of((enum family_op)(op + (has_steps && op >= FAMILY_PLAY)));
    if (command->op == FAMILY_RESET)
        return money_read_request(&command->amount, &command->negative, request, "balance",
                                  problem);
    return command->op != family->opening || read_opening(command, request, problem);
}

static void add_signed(struct text *line, const char *key, const struct family_command *command)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, &command->amount);
    if (command->negative)
        mpq_neg(number, number);
    text_add_key(line, key);
    text_add_json_number(line, number);
    mpq_clear(number);
}

static void write_opening(struct text *line, const struct family_command *opening)
{
    text_add_key(line, "mode");
    text_add_json(line, opening->mode);
    add_signed(line, "stake", opening);
    if (opening->has_target)
        text_add_amount_member(line, "target", &opening->target);
    if (opening->has_range) {
        text_add_amount_member(line, "lower", &opening->lower);
        text_add_amount_member(line, "upper", &opening->upper);
        text_add(line, opening->outside ? ",\"outside\":true" : ",\"outside\":false");
    }
    text_format(line, ",\"%s\":%" PRIu64, draw_key(opening), opening->draw);
}

void family_request_write(struct text *line, const void *written)
{
    const struct family_command *command = written;
    text_format(line, "{\"op\":\"%s\"", ops[command->op]);
    if (command->op == FAMILY_RESET)
        add_signed(line, "balance", command);
    if (command->op == FAMILY_PLAY || command->op == FAMILY_START)
        write_opening(line, command);
    text_add(line, "}");
}
