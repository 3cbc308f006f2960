#include "spec/mines/request.h"

#include "spec/io/suggest.h"

#include <float.h>

static const char *const ops[] = {"reset", "start", "reveal", "collect", "restore", "reload", NULL};

static bool read_amount(struct mines_command *command, json_object *request, const char *key,
                        struct problem *problem)
{
    json_object *value = json_member(request, key);
    if (!value)
        return problem_set(problem, "%s: is missing; give an amount", key);
    mpq_t number;
    mpq_init(number);
    bool read = json_read_number(number, value, problem);
    command->negative = mpq_sgn(number) < 0;
    mpq_abs(number, number);
    if (read && !amount_from_mpq(&command->amount, number))
        read = problem_set(problem, "past the limit of 77 digits (256 bits)");
    mpq_clear(number);
    return read || problem_at(problem, "%s", key);
}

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

bool mines_request_read(struct mines_command *command, json_object *request,
                        struct problem *problem)
{
    json_object *named = json_member(request, "op");
    unsigned op;
    if (!named)
        return problem_set(problem, "op: is missing; a request is like {\"op\":\"collect\"}");
    if (!word_find(&op, json_object_get_string(named), ops, "op", problem))
        return false;
    command->op = (enum mines_op)op;
    switch (command->op) {
    case MINES_RESET:
        return read_amount(command, request, "balance", problem);
    case MINES_START:
        return read_integer(&command->hazards, json_member(request, "hazards"), "hazards",
                            problem) &&
               read_amount(command, request, "stake", problem) &&
               read_layout(command, json_member(request, "layout"), problem);
    case MINES_REVEAL:
        return read_integer(&command->cell, json_member(request, "cell"), "cell", problem);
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
    bool bare =
        !json || (number_is_whole(number) && mpz_sizeinbase(mpq_numref(number), 2) <= DBL_MANT_DIG);
    text_add(text, bare ? "" : "\"");
    text_add_exact(text, number);
    text_add(text, bare ? "" : "\"");
    mpq_clear(number);
}

void text_add_amount(struct text *text, const struct amount *amount)
{
    add_signed(text, amount, false, false);
}

void text_add_json_amount(struct text *text, const struct amount *amount)
{
    add_signed(text, amount, false, true);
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

static void write_start(struct text *line, const struct mines_command *start)
{
    text_add(line, ",\"hazards\":");
    text_add_integer(line, start->hazards);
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
    text_add(line, ops[command->op]);
    text_add(line, "\"");
    if (command->op == MINES_RESET) {
        text_add(line, ",\"balance\":");
        add_signed(line, &command->amount, command->negative, true);
    } else if (command->op == MINES_START) {
        write_start(line, command);
    } else if (command->op == MINES_REVEAL) {
        text_add(line, ",\"cell\":");
        text_add_integer(line, command->cell);
    }
    text_add(line, "}");
}
