/* What a subject shows after a command, and how two such showings are compared. */
#ifndef LIB_HARNESS_OBSERVATION_H
#define LIB_HARNESS_OBSERVATION_H

#include "lib/io/number.h"

#define MAX_FIELDS 32

enum field_kind {
    FIELD_FLAG,    /* true or false, held as 1 or 0 */
    FIELD_WORD,    /* one of `words`, held as its index */
    FIELD_INTEGER, /* a label or small count, written as a JSON integer */
    FIELD_EXACT,   /* an amount, written as an exact string */
    FIELD_REAL,    /* a displayed real: the only kind with a tolerance */
};

/* Field 0 of every game is the flag "ok". */
struct field {
    const char *name;
    enum field_kind kind;
    bool list;
    bool optional;            /* a build may leave it out */
    bool pays;                /* more of it is in the player's favour */
    const char *const *words; /* NULL-terminated */
    /* A real may be off by max(absolute, relative * |exact|). */
    double absolute;
    double relative;
};

/* What the rules allow an amount to be off by, read as for a real. Zero unless they say so. */
struct slack {
    double absolute;
    double relative;
};

/* One field's value. A field that is not a list has one item. */
struct value {
    bool present : 1;
    bool from_double : 1; /* so it is written as a JSON number */
    bool not_finite : 1;  /* NaN, an infinity or null */
    int8_t packed_offset;
    uint64_t packed; /* unless 0, a set of members that has no items yet */
    struct slack slack;
    size_t count;
    size_t capacity;
    mpq_t *items;
};

/* Start from {0}. It keeps its memory from step to step. A field that the reference leaves out is
 * not compared. */
struct observation {
    struct value values[MAX_FIELDS];
    /* While it is set, observe_members only notes its set. Such a value agrees with its like alone. */
    bool packs;
};

void observation_reset(struct observation *observation);
void observation_reset_first(struct observation *observation, size_t fields);
/* Moves the first `fields` values to `older`, and resets them. The two trade memory. */
void observation_retire(struct observation *older, struct observation *observation, size_t fields);
void observation_free(struct observation *observation);
void observation_copy(struct observation *out, const struct observation *observation);

/* Each adds one item to a field. An empty list needs observe_list. */
void observe_list(struct observation *observation, size_t field);
mpq_ptr observe_item(struct observation *observation, size_t field);
void observe_integer(struct observation *observation, size_t field, int64_t number);
void observe_exact(struct observation *observation, size_t field, mpq_srcptr number);
void observe_double(struct observation *observation, size_t field, double number);
/* A whole list: `offset` plus the place of each bit of the set, ascending. */
void observe_members(struct observation *observation, size_t field, uint64_t set, int8_t offset);
/* Gives each packed set its items. */
void observation_unpack(struct observation *observation);
/* Adds `count` items to a list. */
void observe_ints(struct observation *observation, size_t field, const int *numbers, size_t count);

int64_t observed_integer(const struct observation *observation, size_t field);

bool value_agrees(const struct field *field, const struct value *exact, const struct value *seen);
/* Whether the build's value is above (1), below (-1) or neither (0). */
int value_direction(const struct value *exact, const struct value *seen);
/* The index of the first field that disagrees, or `count`. */
size_t observation_difference(const struct field *fields, size_t count,
                              const struct observation *exact, const struct observation *seen);
/* For people: "active", "[1, 2]", "16199/595 (27.2252100840)". */
void text_add_value(struct text *text, const struct field *field, const struct value *value);

#endif
