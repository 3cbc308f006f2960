/* Reads a pool's sides and modifiers. */
#include "spec/dice/reader.h"

#define PERCENTILE_SIDES 100

static const struct dice_span everything = {-DICE_MAX_TOTAL, DICE_MAX_TOTAL};

/* The modifiers met so far, where their order matters. */
struct progress {
    bool kept;
    bool clamped;
};

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static bool read_sides(struct dice_scanner *scanner, struct dice_span *faces)
{
    *faces = (struct dice_span){1, PERCENTILE_SIDES};
    if (dice_scan_take(scanner, "%"))
        return true;
    if (dice_scan_take(scanner, "f")) {
        *faces = (struct dice_span){-1, 1};
        return true;
    }
    if (!dice_scan_at_digit(scanner))
        return dice_fail_here(scanner, "a die needs its sides here, as in d6, d% or dF");
    unsigned start = dice_scan_place(scanner);
    int64_t sides = 0;
    if (!dice_scan_number(scanner, &sides))
        return false;
    if (sides < 1)
        return dice_fail_from(scanner, start, "a die needs at least 1 side");
    if (sides > DICE_MAX_SIDES)
        return dice_fail_limit(scanner->error, start, scanner->last_end,
                               "a die is limited to " DICE_QUOTE(DICE_MAX_SIDES) " sides");
    faces->high = sides;
    return true;
}

/* A number, with or without a comparison before it. Only after a comparison can a minus be told
 * from a subtraction. */
static bool read_condition(struct dice_scanner *scanner, struct dice_span *span)
{
    bool below = dice_scan_take(scanner, "<");
    bool above = !below && dice_scan_take(scanner, ">");
    bool equal = dice_scan_take(scanner, "=");
    bool negative = (below || above || equal) && dice_scan_take(scanner, "-");
    int64_t number = 0;
    if (!dice_scan_at_digit(scanner))
        return dice_fail_here(scanner, "say which faces, as in ro1, rr<=2 or cs>=7");
    if (!dice_scan_number(scanner, &number))
        return false;
    number = negative ? -number : number;
    *span = (struct dice_span){number, number};
    if (below)
        *span = (struct dice_span){everything.low, equal ? number : number - 1};
    if (above)
        *span = (struct dice_span){equal ? number : number + 1, everything.high};
    return true;
}

static bool append_span(struct dice_faces *faces, struct dice_span span)
{
    unsigned count = faces->count;
    if (count >= DICE_MAX_SPANS)
        return false;
    faces->spans[count] = span;
    faces->count = count + 1;
    return true;
}

/* False if the union has too many spans. */
static bool add_faces(struct dice_faces *faces, struct dice_span added)
{
    struct dice_faces merged = {0};
    bool placed = false;
    bool fits = true;
    for (unsigned i = 0; i < faces->count; i++) {
        struct dice_span span = faces->spans[i];
        if (span.high + 1 >= added.low && added.high + 1 >= span.low) {
            added.low = smaller(added.low, span.low);
            added.high = larger(added.high, span.high);
            continue;
        }
        if (!placed && span.low > added.high) {
            fits = fits && append_span(&merged, added);
            placed = true;
        }
        fits = fits && append_span(&merged, span);
    }
    fits = fits && (placed || append_span(&merged, added));
    *faces = merged;
    return fits;
}

static bool removes_all(const struct dice_die *die, int64_t low, int64_t high)
{
    return die->removed.count && die->removed.spans[0].low <= low &&
           die->removed.spans[0].high >= high;
}

static bool read_reroll(struct dice_scanner *scanner, struct dice_die *die, bool once,
                        unsigned start)
{
    struct dice_span span = {0};
    if (!read_condition(scanner, &span))
        return false;
    span.low = larger(span.low, die->faces.low);
    span.high = smaller(span.high, die->faces.high);
    if (span.low > span.high)
        return dice_fail_from(scanner, start, "the die has no such face to reroll");
    if (!add_faces(once ? &die->again : &die->removed, span))
        return dice_fail_limit(
            scanner->error, start, scanner->last_end,
            "rerolls are limited to " DICE_QUOTE(DICE_MAX_SPANS) " separate runs of faces");
    if (removes_all(die, die->faces.low, die->faces.high))
        return dice_fail_from(scanner, start,
                              "every face is rerolled, so the roll would never end; leave one");
    return true;
}

static bool read_clamp(struct dice_scanner *scanner, struct dice_span *clamp, bool is_floor)
{
    int64_t number = 0;
    if (!dice_scan_number(scanner, &number))
        return false;
    if (number > DICE_MAX_SIDES)
        return dice_fail_limit(scanner->error, scanner->last_end - 1, scanner->last_end,
                               "min and max are limited to " DICE_QUOTE(DICE_MAX_SIDES));
    if (is_floor)
        *clamp = (struct dice_span){larger(clamp->low, number), larger(clamp->high, number)};
    else
        *clamp = (struct dice_span){smaller(clamp->low, number), smaller(clamp->high, number)};
    return true;
}

bool dice_read_keep(struct dice_scanner *scanner, struct dice_node *node, bool *found)
{
    bool keeps = dice_scan_take(scanner, "k");
    *found = keeps || dice_scan_take(scanner, "d");
    if (!*found)
        return true;
    bool lowest = dice_scan_take(scanner, "l");
    bool highest = !lowest && dice_scan_take(scanner, "h");
    int64_t number = 1;
    if (dice_scan_at_digit(scanner) && !dice_scan_number(scanner, &number))
        return false;
    int64_t left = larger((int64_t)node->count - node->drop_low - node->drop_high, 0);
    int64_t dropped = keeps ? larger(left - number, 0) : smaller(number, left);
    unsigned *end = (keeps ? lowest : highest) ? &node->drop_high : &node->drop_low;
    *end = (unsigned)smaller(*end + dropped, node->count);
    return true;
}

static bool read_explosion(struct dice_scanner *scanner, struct dice_die *die, unsigned start,
                           unsigned depth)
{
    bool again = die->explosion != DICE_STILL;
    die->explosion = dice_scan_take(scanner, "!") ? DICE_COMPOUND : DICE_SEPARATE;
    die->depth = depth;
    if (again)
        return dice_fail_from(scanner, start, "these dice explode already");
    char next = dice_scan_peek(scanner);
    if (dice_scan_at_digit(scanner) || next == '<' || next == '>' || next == '=')
        return dice_fail_here(scanner, "a die explodes on its highest face only; to count "
                                       "successes, write cs first, as in 10d10!cs>=8");
    return true;
}

static bool check_explosion(struct dice_scanner *scanner, const struct dice_node *pool)
{
    const struct dice_die *die = &pool->die;
    if (die->explosion == DICE_STILL)
        return true;
    if (die->faces.low == die->faces.high || removes_all(die, die->faces.low, die->faces.high - 1))
        return dice_fail_from(scanner, pool->start,
                              "every roll of this die explodes, so it would never end");
    if (dice_faces_hold(&die->removed, die->faces.high))
        return dice_fail_from(scanner, pool->start,
                              "the highest face is always rerolled, so this die cannot explode");
    return true;
}

/* Reads a reroll or an explosion, if one is next. They shape the die, so they come first. */
static bool read_shaping(struct dice_scanner *scanner, struct dice_die *die,
                         const struct progress *progress, unsigned depth, bool *found)
{
    unsigned start = dice_scan_place(scanner);
    bool once = dice_scan_take(scanner, "ro");
    bool rerolls = once || dice_scan_take(scanner, "rr");
    *found = rerolls || dice_scan_take(scanner, "!");
    if (!*found && dice_scan_peek(scanner) == 'r')
        return dice_fail_here(scanner, "tools disagree on a bare r: write ro to reroll once, as "
                                       "in 2d6ro1, or rr to reroll until clear, as in 2d6rr1");
    if (!*found)
        return true;
    if (progress->kept || progress->clamped)
        return dice_fail_from(scanner, start,
                              "tools disagree on a reroll or ! that follows a keep, drop, min or "
                              "max; write it first, as in 4d6ro1kh3");
    return rerolls ? read_reroll(scanner, die, once, start)
                   : read_explosion(scanner, die, start, depth);
}

static bool read_modifier(struct dice_scanner *scanner, struct dice_node *pool,
                          struct progress *progress, unsigned depth, bool *found)
{
    struct dice_die *die = &pool->die;
    unsigned start = dice_scan_place(scanner);
    bool is_floor = dice_scan_take(scanner, "min");
    if (is_floor || dice_scan_take(scanner, "max")) {
        *found = progress->clamped = true;
        return read_clamp(scanner, &die->clamp, is_floor);
    }
    if (dice_scan_take(scanner, "cs")) {
        *found = die->counts_successes = true;
        return read_condition(scanner, &die->success);
    }
    if (!dice_read_keep(scanner, pool, found))
        return false;
    if (!*found)
        return read_shaping(scanner, die, progress, depth, found);
    progress->kept = true;
    if (die->explosion == DICE_SEPARATE)
        return dice_fail_from(scanner, start,
                              "with !, extra rolls are dice of their own, and keeping among those "
                              "is not supported; write !! to add them to the die that exploded");
    return true;
}

bool dice_read_pool(struct dice_scanner *scanner, struct dice_node *pool, unsigned depth)
{
    struct progress progress = {0};
    pool->die.clamp = everything;
    if (!read_sides(scanner, &pool->die.faces))
        return false;
    for (bool found = true; found;) {
        unsigned start = dice_scan_place(scanner);
        bool counted = pool->die.counts_successes;
        if (!read_modifier(scanner, pool, &progress, depth, &found))
            return false;
        if (found && counted)
            return dice_fail_from(scanner, start, "cs comes last and once, as in 5d10kh3cs>=7");
    }
    return check_explosion(scanner, pool);
}
