/* Turns notation into postfix nodes. Open brackets wait on a stack, so nothing recurses. */
#include "spec/dice/reader.h"

enum bracket { WHOLE, ROUND, FLOOR, CEIL, CURLY };

/* An open bracket, and the operators inside it that wait for their right side. */
struct level {
    enum bracket bracket;
    unsigned start;
    unsigned members; /* those finished, between curly brackets */
    bool adds;
    bool subtracts;
    bool multiplies;
    bool negates;
    unsigned sum_start;
    unsigned product_start;
    unsigned value_start;
};

struct parser {
    struct dice_scanner scanner;
    struct dice_roll *roll;
    struct level level; /* the innermost */
    struct level outer[DICE_MAX_NESTING];
    unsigned nesting;
};

static bool emit(struct parser *parser, const struct dice_node *node)
{
    unsigned count = parser->roll->count;
    if (count >= DICE_MAX_NODES)
        return dice_fail_limit(
            parser->scanner.error, node->start, parser->scanner.last_end,
            "a roll is limited to " DICE_QUOTE(DICE_MAX_NODES) " terms and operators");
    parser->roll->nodes[count] = *node;
    parser->roll->nodes[count].end = parser->scanner.last_end;
    parser->roll->count = count + 1;
    return true;
}

/* Emits an operator if it is waiting. */
static bool release(struct parser *parser, bool *waiting, enum dice_kind kind, unsigned start)
{
    if (!*waiting)
        return true;
    *waiting = false;
    return emit(parser, &(struct dice_node){.kind = kind, .start = start});
}

static bool finish_value(struct parser *parser)
{
    struct level *level = &parser->level;
    return release(parser, &level->negates, DICE_NEGATE, level->value_start) &&
           release(parser, &level->multiplies, DICE_MULTIPLY, level->product_start);
}

static bool finish_sum(struct parser *parser)
{
    struct level *level = &parser->level;
    return release(parser, &level->adds, DICE_ADD, level->sum_start) &&
           release(parser, &level->subtracts, DICE_SUBTRACT, level->sum_start);
}

static void read_signs(struct parser *parser)
{
    struct level *level = &parser->level;
    level->value_start = dice_scan_place(&parser->scanner);
    if (!level->multiplies)
        level->product_start = level->value_start;
    if (!level->multiplies && !level->adds && !level->subtracts)
        level->sum_start = level->value_start;
    for (;;) {
        if (dice_scan_take(&parser->scanner, "-"))
            level->negates = !level->negates;
        else if (!dice_scan_take(&parser->scanner, "+"))
            return;
    }
}

/* WHOLE if no bracket opens here. */
static enum bracket take_opening(struct dice_scanner *scanner)
{
    if (dice_scan_take(scanner, "("))
        return ROUND;
    if (dice_scan_take(scanner, "{"))
        return CURLY;
    if (dice_scan_take(scanner, "floor("))
        return FLOOR;
    return dice_scan_take(scanner, "ceil(") ? CEIL : WHOLE;
}

static bool read_term(struct parser *parser)
{
    struct dice_scanner *scanner = &parser->scanner;
    struct dice_node node = {.kind = DICE_CONSTANT, .start = dice_scan_place(scanner)};
    int64_t number = 1;
    if (!dice_scan_at_digit(scanner) && dice_scan_peek(scanner) != 'd')
        return dice_fail_here(scanner, "dice or a number are needed here, as in 3d6 or 1d20+5");
    if (dice_scan_at_digit(scanner) && !dice_scan_number(scanner, &number))
        return false;
    unsigned number_end = scanner->last_end;
    if (!dice_scan_take(scanner, "d")) {
        node.number = number;
        return emit(parser, &node);
    }
    if (number > DICE_MAX_DICE)
        return dice_fail_limit(scanner->error, node.start, number_end,
                               "a pool is limited to " DICE_QUOTE(DICE_MAX_DICE) " dice");
    node.kind = DICE_POOL;
    node.count = (unsigned)number;
    if (!dice_read_pool(scanner, &node, parser->roll->depth))
        return false;
    if (node.die.explosion != DICE_STILL)
        parser->roll->explodes = true;
    return emit(parser, &node);
}

/* Signs and opening brackets, up to and including a term. */
static bool read_value(struct parser *parser)
{
    for (;;) {
        read_signs(parser);
        unsigned start = dice_scan_place(&parser->scanner);
        enum bracket bracket = take_opening(&parser->scanner);
        if (bracket == WHOLE)
            return read_term(parser);
        unsigned nesting = parser->nesting;
        if (nesting >= DICE_MAX_NESTING)
            return dice_fail_limit(
                parser->scanner.error, start, parser->scanner.last_end,
                "brackets are nested past the limit of " DICE_QUOTE(DICE_MAX_NESTING) " levels");
        parser->outer[nesting] = parser->level;
        parser->nesting = nesting + 1;
        parser->level = (struct level){.bracket = bracket, .start = start};
    }
}

static bool close_division(struct parser *parser)
{
    struct dice_scanner *scanner = &parser->scanner;
    const struct level *level = &parser->level;
    struct dice_node node = {.kind = level->bracket == FLOOR ? DICE_FLOOR : DICE_CEIL,
                             .start = level->start};
    if (level->adds || level->subtracts)
        return dice_fail_from(scanner, level->sum_start,
                              "put what is divided in brackets, as in floor((1d6+3)/2)");
    unsigned start = dice_scan_place(scanner);
    if (!dice_scan_number(scanner, &node.number))
        return false;
    if (node.number == 0)
        return dice_fail_from(scanner, start, "nothing can be divided by 0");
    if (!dice_scan_take(scanner, ")"))
        return dice_fail_here(scanner, "a ) must follow the divisor, as in floor(8d6/2)+1");
    return emit(parser, &node);
}

static bool close_group(struct parser *parser)
{
    struct dice_scanner *scanner = &parser->scanner;
    struct dice_node node = {
        .kind = DICE_GROUP, .start = parser->level.start, .count = parser->level.members + 1};
    for (bool found = true; found;) {
        unsigned start = dice_scan_place(scanner);
        if (!dice_read_keep(scanner, &node, &found))
            return false;
        if (found && node.count == 1)
            return dice_fail_from(scanner, start,
                                  "a group keeps among whole rolls, and this has one; write "
                                  "4d6kh3 to keep dice, or {1d8,1d6}kh1 to keep rolls");
    }
    return emit(parser, &node);
}

/* Closes the innermost bracket, if its end is next. */
static bool read_closing(struct parser *parser, bool *closed)
{
    struct dice_scanner *scanner = &parser->scanner;
    enum bracket bracket = parser->level.bracket;
    unsigned nesting = parser->nesting;
    const char *ending = bracket == ROUND ? ")" : bracket == CURLY ? "}" : "/";
    *closed = nesting > 0 && dice_scan_peek(scanner) == *ending;
    if (!*closed || nesting == 0)
        return true;
    bool divides = bracket == FLOOR || bracket == CEIL;
    if (!divides && !finish_sum(parser))
        return false;
    dice_scan_take(scanner, ending);
    if ((divides && !close_division(parser)) || (bracket == CURLY && !close_group(parser)))
        return false;
    parser->level = parser->outer[nesting - 1];
    parser->nesting = nesting - 1;
    return true;
}

static const char *why_unexpected(char letter, enum bracket bracket)
{
    switch (letter) {
    case '/':
        return "tools disagree on how a bare / rounds: write floor(x/n) to round down, or "
               "ceil(x/n) to round up";
    case '<':
    case '>':
    case '=':
        return "tools disagree on a bare comparison: to count dice write 10d10cs>7, or "
               "10d10cs>=7 to count the 7s too; for the chance of a total, set a target, as "
               "with --at-least 8";
    case ')':
        if (bracket == FLOOR || bracket == CEIL)
            return "floor and ceil need a division, as in floor(8d6/2)";
        return "this ) closes nothing; remove it, or open it with (";
    case '}':
        return "this } closes nothing; remove it, or open it with {";
    case ',':
        return "a comma parts the rolls of a group only, as in {1d8,1d6}kh1";
    case '.':
        return "only whole numbers are allowed; for a half, write floor(x/2) or ceil(x/2)";
    default:
        break;
    }
    if ((letter >= '0' && letter <= '9') || letter == '(' || letter == '{')
        return "an operator is missing before this; write +, - or *";
    return "this is not dice notation here; dice take kh, kl, dh, dl, ro, rr, min, max, ! and "
           "cs, terms are joined by +, - or *, and a note goes in [brackets]";
}

static bool read_comma(struct parser *parser)
{
    unsigned members = parser->level.members;
    if (members + 1 >= DICE_MAX_MEMBERS)
        return dice_fail_limit(parser->scanner.error, parser->level.start, parser->scanner.last_end,
                               "a group is limited to " DICE_QUOTE(DICE_MAX_MEMBERS) " rolls");
    parser->level.members = members + 1;
    return true;
}

/* Closing brackets, then the operator before the next value, or the end. */
static bool read_operator(struct parser *parser, bool *ended)
{
    struct dice_scanner *scanner = &parser->scanner;
    struct level *level = &parser->level;
    for (bool closed = true; closed;)
        if (!finish_value(parser) || !read_closing(parser, &closed))
            return false;
    level->multiplies = dice_scan_take(scanner, "*");
    if (level->multiplies)
        return true;
    if (!finish_sum(parser))
        return false;
    level->adds = dice_scan_take(scanner, "+");
    level->subtracts = !level->adds && dice_scan_take(scanner, "-");
    if (level->adds || level->subtracts)
        return true;
    if (level->bracket == CURLY && dice_scan_take(scanner, ","))
        return read_comma(parser);
    char letter = dice_scan_peek(scanner);
    if (letter)
        return dice_fail_here(scanner, why_unexpected(letter, level->bracket));
    *ended = true;
    return level->bracket == WHOLE ||
           dice_fail_from(scanner, level->start, "this bracket is never closed");
}

bool dice_parse(struct dice_roll *roll, const char *text, size_t length, unsigned depth,
                struct dice_error *error)
{
    struct parser parser = {.scanner.error = error, .roll = roll};
    roll->count = 0;
    roll->explodes = false;
    roll->depth = depth;
    if (depth > DICE_MAX_DEPTH)
        return dice_fail_limit(error, 0, 0,
                               "the depth is limited to " DICE_QUOTE(DICE_MAX_DEPTH) " explosions");
    if (!dice_scan_open(&parser.scanner, text, length, error))
        return false;
    if (!dice_scan_take(&parser.scanner, "/roll"))
        dice_scan_take(&parser.scanner, "/r");
    for (bool ended = false; !ended;)
        if (!read_value(&parser) || !read_operator(&parser, &ended))
            return false;
    return true;
}
