/* The stages of dice_read. */
#ifndef SPEC_DICE_READER_H
#define SPEC_DICE_READER_H

#include "spec/dice/roll.h"

#define DICE_QUOTE_TOKEN(token) #token
#define DICE_QUOTE(limit) DICE_QUOTE_TOKEN(limit)

/* Stands for any character that the notation has no use for. */
#define DICE_STRANGER '?'

/* The text in lower-case ASCII, with labels as spaces and no invisible marks. */
struct dice_scanner {
    char letters[DICE_MAX_TEXT];
    uint16_t starts[DICE_MAX_TEXT]; /* each letter's bytes in the original */
    uint16_t ends[DICE_MAX_TEXT];
    unsigned count;
    unsigned length;   /* of the original */
    unsigned at;       /* the next letter */
    unsigned last_end; /* the byte after the last letter taken */
    struct dice_error *error;
};

bool dice_scan_open(struct dice_scanner *scanner, const char *text, size_t length,
                    struct dice_error *error);
/* Each of these first passes over spaces. The end of the text is the letter 0. */
char dice_scan_peek(struct dice_scanner *scanner);
unsigned dice_scan_place(struct dice_scanner *scanner);
bool dice_scan_take(struct dice_scanner *scanner, const char *word);
bool dice_scan_at_digit(struct dice_scanner *scanner);
bool dice_scan_number(struct dice_scanner *scanner, int64_t *number);

/* Each fills the error and returns false: at the next letter, from `start` to the last letter
 * taken, or for a limit. */
bool dice_fail_here(struct dice_scanner *scanner, const char *message);
bool dice_fail_from(struct dice_scanner *scanner, unsigned start, const char *message);
bool dice_fail_limit(struct dice_error *error, unsigned start, unsigned end, const char *message);

/* Reads what follows the `d` of a pool, whose count and start are set. */
bool dice_read_pool(struct dice_scanner *scanner, struct dice_node *pool, unsigned depth);
/* Reads one keep or drop, if one is next. */
bool dice_read_keep(struct dice_scanner *scanner, struct dice_node *node, bool *found);

bool dice_parse(struct dice_roll *roll, const char *text, size_t length, unsigned depth,
                struct dice_error *error);
bool dice_find_ranges(struct dice_roll *roll, struct dice_error *error);
bool dice_choose_method(struct dice_roll *roll, struct dice_error *error);

/* How many faces are left after `rr`. */
int64_t dice_faces_left(const struct dice_die *die);
/* The least and the most that one die can add to a total. */
struct dice_span dice_die_range(const struct dice_die *die);

#endif
