/* A dice roll as plain data, and the reader of its notation (spec/dice.md). Nothing here allocates,
 * prints or needs a library, so it also builds for WebAssembly. */
#ifndef SPEC_DICE_ROLL_H
#define SPEC_DICE_ROLL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The messages that name these limits quote them, so each is a bare number. */
#define DICE_MAX_TEXT 1000
#define DICE_MAX_NODES 500
#define DICE_MAX_NESTING 32
#define DICE_MAX_MEMBERS 20
#define DICE_MAX_SPANS 10
#define DICE_MAX_DICE 1000000
#define DICE_MAX_SIDES 1000000
#define DICE_MAX_TOTAL 1000000000000000
#define DICE_MAX_DEPTH 100
#define DICE_MAX_TRIES 1000000
#define DICE_MAX_TABLE 2000000
#define DICE_MAX_MEGABYTES 320
#define DICE_MAX_STEPS 5000000000

#define DICE_DEFAULT_DEPTH 9
#define DICE_SIMULATED_ROLLS 200000

/* Whole numbers from low to high, both included. */
struct dice_span {
    int64_t low;
    int64_t high;
};

/* Spans of a die's own faces that ascend and do not touch. */
struct dice_faces {
    unsigned count;
    struct dice_span spans[DICE_MAX_SPANS];
};

enum dice_explosion {
    DICE_STILL,
    DICE_SEPARATE, /* `!`: each extra roll is clamped and scored as a die of its own */
    DICE_COMPOUND, /* `!!`: the rolls add up to one die, which is then clamped and scored */
};

/* What happens to one die, in this order. */
struct dice_die {
    struct dice_span faces;
    struct dice_faces removed; /* rr: never shown */
    struct dice_faces again;   /* ro: rolled once more */
    enum dice_explosion explosion;
    unsigned depth; /* the most extra rolls; 0 for a still die */
    struct dice_span clamp;
    bool counts_successes;
    struct dice_span success;
};

enum dice_kind {
    DICE_CONSTANT,
    DICE_POOL,
    DICE_NEGATE,
    DICE_ADD,
    DICE_SUBTRACT,
    DICE_MULTIPLY,
    DICE_FLOOR,
    DICE_CEIL,
    DICE_GROUP,
};

/* How the fast path counts a pool that drops some dice. All but the first need plain dice. */
enum dice_way {
    DICE_BY_FACES,
    DICE_BY_PAIRS,
    DICE_BY_HORNER, /* this and the next drop from one end only */
    DICE_BY_POWERS,
};

struct dice_node {
    enum dice_kind kind;
    int64_t number;    /* a constant, or a divisor above 0 */
    unsigned count;    /* a pool's dice, or a group's members */
    unsigned drop_low; /* with drop_high, at most `count` */
    unsigned drop_high;
    struct dice_die die;
    unsigned start; /* the bytes of the text that it came from */
    unsigned end;

    /* Every total is range.low plus a multiple of step, and at most range.high. The ends are
     * reached, unless a count of successes cannot fail or cannot succeed. */
    struct dice_span range;
    int64_t step;      /* 1 or more */
    enum dice_way way; /* the one estimated to be quickest */
};

enum dice_method { DICE_EXACT, DICE_SIMULATED };

/* About 230 KB: keep it off the stack. */
struct dice_roll {
    /* In postfix order: each node takes its operands from a stack, and the last is the roll. */
    struct dice_node nodes[DICE_MAX_NODES];
    unsigned count;
    bool explodes;
    unsigned depth;
    enum dice_method method;
    double steps; /* the estimated work of that method; a step is about a nanosecond */
};

enum dice_question { DICE_EXACTLY, DICE_AT_LEAST, DICE_AT_MOST };

struct dice_error {
    unsigned start; /* the bytes at fault; start == end at the end of the text */
    unsigned end;
    const char *message; /* a constant: the cause and the fix */
    bool over_limit;     /* the notation is right, but the roll is too large */
};

/* Reads UTF-8 notation, finds each node's range, and chooses the method. A die explodes at most
 * `depth` times. It returns at once, whatever the text. */
bool dice_read(struct dice_roll *roll, const char *text, size_t length, unsigned depth,
               struct dice_error *error);

/* How many values the node takes from the stack. */
static inline unsigned dice_operands(const struct dice_node *node)
{
    switch (node->kind) {
    case DICE_CONSTANT:
    case DICE_POOL:
        return 0;
    case DICE_NEGATE:
    case DICE_FLOOR:
    case DICE_CEIL:
        return 1;
    case DICE_GROUP:
        return node->count;
    default:
        return 2;
    }
}

static inline unsigned dice_kept(const struct dice_node *node)
{
    return node->count - node->drop_low - node->drop_high;
}

static inline bool dice_span_holds(struct dice_span span, int64_t value)
{
    return span.low <= value && value <= span.high;
}

static inline bool dice_faces_hold(const struct dice_faces *faces, int64_t face)
{
    for (unsigned i = 0; i < faces->count; i++)
        if (dice_span_holds(faces->spans[i], face))
            return true;
    return false;
}

/* Whether the die has no modifier of its own, so that each face is as likely and counts as shown. */
static inline bool dice_is_plain(const struct dice_die *die)
{
    return !die->removed.count && !die->again.count && die->explosion == DICE_STILL &&
           !die->counts_successes && die->clamp.low <= die->faces.low &&
           die->clamp.high >= die->faces.high;
}

#endif
