/* A published table of multipliers, held to the rules: see docs/check.md. */
#ifndef LIB_CHECK_MULTIPLIERS_H
#define LIB_CHECK_MULTIPLIERS_H

#include "lib/check/printed.h"
#include "lib/model/distribution.h"

#define MULTIPLIERS_MAX 20000

enum multiplier_verdict {
    MULTIPLIER_RIGHT,
    MULTIPLIER_WRONG,
    MULTIPLIER_TIE,       /* exactly half way, and not broken as the table's rounding breaks it */
    MULTIPLIER_ROUNDED,   /* right under some rounding, but not the table's */
    MULTIPLIER_DRIFT,     /* off by no more than doubles would be */
    MULTIPLIER_IMPOSSIBLE /* the rules have no such setting, or not so many steps */
};

struct multiplier {
    uint64_t line;
    unsigned setting;
    unsigned steps;      /* or the number of a single draw's outcome */
    model_target target; /* in place of those, at a setting that takes one */
    uint64_t target_place;
    struct printed printed;
    /* Set by multipliers_judge. */
    mpq_srcptr stated; /* the model's multiplier; NULL for a play that it does not have */
    bool is_closed;    /* by the cap, at the default stake */
    mpq_t own;         /* what `stated` points to, off a board */
    mpq_t exact;
    unsigned printings;
    enum multiplier_verdict verdict;
};

enum multiplier_form { FORM_LONG, FORM_SETTINGS_DOWN, FORM_SETTINGS_ACROSS, FORM_UNLABELLED_GRID };

/* The plays of one setting, by their number of steps. */
struct multiplier_column {
    mpq_t opening;
    struct model_walk walk; /* stop 0 is after one step */
    size_t open_steps;      /* at the default stake */
};

/* Start from {.model = ...}. */
struct multipliers {
    const struct model *model;
    enum multiplier_form form;
    struct multiplier *items;
    size_t count;
    size_t capacity;
    /* Set by multipliers_judge. */
    struct multiplier_column *columns; /* in the order of the model's settings */
    struct money_ref uncapped;
    mpq_srcptr finest_step; /* of any figure that is printed with decimals or none, or NULL */
    unsigned printings;     /* those that fit the most figures */
    size_t failed;
    size_t covered; /* of the `offered` pairs of setting and steps */
    size_t offered;
    size_t above_cap;
    struct text fitting_rtp; /* another RTP that every figure fits, if there is one */
};

/* Whether the table has the header of the long form, which it then moves past. */
bool multipliers_find_header(const struct multipliers *multipliers, struct table *table,
                             size_t *columns, struct problem *problem);
#define MULTIPLIER_COLUMNS 3
bool multipliers_read_long(struct multipliers *multipliers, struct table *table,
                           const size_t *columns, struct problem *problem);
/* Leaves `count` at 0, without a problem, when there is no grid. */
bool multipliers_read_grid(struct multipliers *multipliers, struct table *table,
                           struct problem *problem);
void multipliers_free(struct multipliers *multipliers);

/* The round that a figure is about, at the default stake. */
struct model_round multiplier_round(const struct model *model, const struct multiplier *figure);
/* For multipliers.c, off a board: sets what the model states for each figure, and counts the plays. */
void multipliers_find_modes(struct multipliers *multipliers);

/* On a board, the model's steps are alike. A figure within the relative tolerance passes as it is. */
void multipliers_judge(struct multipliers *multipliers, mpq_srcptr tolerance);
/* What a figure that the rules have should have been. */
void multipliers_expected(mpq_ptr out, const struct multipliers *multipliers,
                          const struct multiplier *figure);
/* The first of `printings`. */
enum printing multipliers_printing(const struct multipliers *multipliers);

void text_add_multipliers(struct text *text, const struct multipliers *multipliers);
void json_add_multipliers(json_object *root, const struct multipliers *multipliers);

#endif
