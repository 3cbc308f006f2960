#include "lib/games/mines/request.h"

#include "lib/games/money/request.h"
#include "lib/io/members.h"
#include "lib/io/suggest.h"

#include <math.h>
#include <strings.h>

/* A pay is no part of play, so a mistyped op is not offered it. */
#define PAY_OP "pay"
static const char *const ops[] = {"reset", "start", "reveal", "collect", "restore", "reload", NULL};

static bool read_integer(int32_t *out, json_object *value, const char *key, struct problem *problem)
{
    int64_t number;
    if (!json_object_is_type(value, json_type_int) && !json_object_is_type(value, json_type_double))
        return problem_set(problem, "%s: expected a whole number, found %s", key,
                           value ? json_describe(value) : "none");
    if (!json_read_integer(&number, value, INT32_MIN, INT32_MAX, problem))
        return problem_at(problem, "%s", key);
    *out = (int32_t)number;
    return true;
}

static void add_stray(struct text *text, double stray)
{
    if (fabs(stray) < 0x1p63 && stray == (double)(int64_t)stray)
        text_add_integer(text, (int64_t)stray);
    else
        text_add_double(text, stray);
}

/* For a value that read_integer refused. It is 0 unless the same number would be written back. */
static double stray_of(json_object *value)
{
    if (!json_object_is_type(value, json_type_int) && !json_object_is_type(value, json_type_double))
        return 0;
    double stray = json_object_get_double(value);
    struct text written = {0};
    struct problem ignored;
    mpq_t sent;
    mpq_t kept;
    mpq_inits(sent, kept, NULL);
    add_stray(&written, stray);
    bool same = json_read_number(sent, value, &ignored) &&
                number_read(kept, text_string(&written), &ignored) && mpq_equal(sent, kept);
    mpq_clears(sent, kept, NULL);
    text_free(&written);
    return same ? stray : 0;
}

static bool read_layout(struct mines_command *command, json_object *layout, struct problem *problem)
{
    if (!json_object_is_type(layout, json_type_array) ||
        json_object_array_length(layout) > MINES_MAX_CELLS)
        return problem_set(problem, "layout: give a list of at most %d labels, such as [4,8,9]",
                           MINES_MAX_CELLS);
    command->layout_size = (uint8_t)json_object_array_length(layout);
    for (size_t i = 0; i < command->layout_size; i++) {
        int32_t label = 0;
        if (!read_integer(&label, json_object_array_get_idx(layout, i), "layout", problem))
            return false;
        /* Off every board either way. */
        command->layout[i] = (int8_t)(label < INT8_MIN || label > INT8_MAX ? INT8_MAX : label);
    }
    return true;
}

static bool read_bet(struct mines_command *start, json_object *request, struct problem *problem)
{
    return money_read_request(&start->amount, &start->negative, request, "stake", problem) &&
           read_layout(start, json_member(request, "layout"), problem);
}

static bool read_start(struct mines_command *start, json_object *request, struct problem *problem)
{
    json_object *hazards = json_member(request, "hazards");
    if (read_integer(&start->hazards, hazards, "hazards", problem))
        return read_bet(start, request, problem);
    struct problem second;
    if (read_bet(start, request, &second))
        start->stray = stray_of(hazards);
    return false;
}

static bool read_reveal(struct mines_command *reveal, json_object *request, struct problem *problem)
{
    json_object *cell = json_member(request, "cell");
    if (read_integer(&reveal->cell, cell, "cell", problem))
        return true;
    reveal->stray = stray_of(cell);
    return false;
}

static bool read_pay(struct mines_command *pay, json_object *request, struct problem *problem)
{
    return read_integer(&pay->hazards, json_member(request, "hazards"), "hazards", problem) &&
           read_integer(&pay->picks, json_member(request, "picks"), "picks", problem) &&
           money_read_request(&pay->amount, &pay->negative, request, "stake", problem);
}

bool mines_request_read(struct mines_command *command, json_object *request,
                        struct problem *problem)
{
    json_object *named = json_member(request, "op");
    unsigned op = MINES_PAY;
    if (!named)
        return problem_set(problem, "op: is missing; a request is like {\"op\":\"collect\"}");
    const char *word = json_object_get_string(named);
    if (strcasecmp(word, PAY_OP) != 0 && !word_find(&op, word, ops, "op", problem))
        return false;
    command->op = (enum mines_op)op;
    switch (command->op) {
    case MINES_RESET:
        return money_read_request(&command->amount, &command->negative, request, "balance",
                                  problem);
    case MINES_START:
        return read_start(command, request, problem);
    case MINES_REVEAL:
        return read_reveal(command, request, problem);
    case MINES_PAY:
        return read_pay(command, request, problem);
    default:
        return true;
    }
}

static void add_signed(struct text *text, const struct amount *amount, bool negative, bool json)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, amount);
    if (negative)
        mpq_neg(number, number);
    (json ? text_add_json_number : text_add_exact)(text, number);
    mpq_clear(number);
}

void text_add_labels(struct text *text, const struct mines_rules *rules, uint64_t mask)
{
    const char *separator = "";
    for (unsigned cell = 0; cell < MINES_MAX_CELLS; cell++) {
        if (!(mask >> cell & 1))
            continue;
        text_add(text, separator);
        text_add_integer(text, cell + rules->first_label);
        separator = ", ";
    }
}

static void add_integer_or_stray(struct text *line, int32_t integer, double stray)
{
    if (stray == 0)
        text_add_integer(line, integer);
    else
        add_stray(line, stray);
}

static void write_pay(struct text *line, const struct mines_command *pay)
{
    text_add(line, ",\"hazards\":");
    text_add_integer(line, pay->hazards);
    text_add(line, ",\"picks\":");
    text_add_integer(line, pay->picks);
    text_add(line, ",\"stake\":\"");
    add_signed(line, &pay->amount, pay->negative, false);
    text_add(line, "\"");
}

static void write_start(struct text *line, const struct mines_command *start)
{
    text_add(line, ",\"hazards\":");
    add_integer_or_stray(line, start->hazards, start->stray);
    text_add(line, ",\"stake\":");
    add_signed(line, &start->amount, start->negative, true);
    text_add(line, ",\"layout\":[");
    for (size_t i = 0; i < start->layout_size; i++) {
        text_add(line, i ? "," : "");
        text_add_integer(line, start->layout[i]);
    }
    text_add(line, "]");
}

void mines_request_write(struct text *line, const struct mines_command *command)
{
    text_add(line, "{\"op\":\"");
    text_add(line, command->op == MINES_PAY ? PAY_OP : ops[command->op]);
    text_add(line, "\"");
    if (command->op == MINES_RESET) {
        text_add(line, ",\"balance\":");
        add_signed(line, &command->amount, command->negative, true);
    } else if (command->op == MINES_START) {
        write_start(line, command);
    } else if (command->op == MINES_REVEAL) {
        text_add(line, ",\"cell\":");
        add_integer_or_stray(line, command->cell, command->stray);
    } else if (command->op == MINES_PAY) {
        write_pay(line, command);
    }
    text_add(line, "}");
}
