/* A published table of multipliers, held to the rules: see docs/check.md. */
#ifndef LIB_CHECK_MULTIPLIERS_H
#define LIB_CHECK_MULTIPLIERS_H

#include "lib/check/precision.h"
#include "lib/model/distribution.h"
#include "lib/report/table.h"

#define MULTIPLIERS_MAX 20000

enum multiplier_verdict {
    MULTIPLIER_RIGHT,
    MULTIPLIER_WRONG,
    MULTIPLIER_TIE,       /* exactly half way, and not broken as the table's rounding breaks it */
    MULTIPLIER_ROUNDED,   /* right under some rounding, but not the table's */
    MULTIPLIER_DOUBLES,   /* exactly on a step, and cut to the next one as doubles would be */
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
    struct printed held; /* at the table's precision */
    mpq_srcptr stated;   /* the model's multiplier; NULL for a play that it does not have */
    bool is_closed;      /* by the cap, at the default stake */
    mpq_t own;           /* what `stated` points to, off a board */
    mpq_t exact;
    unsigned printings;
    enum multiplier_verdict verdict;
    double chance; /* of being paid it; 0 where that is not known */
    double rtp;    /* that it gives as printed, or NAN */
    double harm;   /* by how much that is above what the rules give */
};

enum multiplier_form { FORM_LONG, FORM_SETTINGS_DOWN, FORM_SETTINGS_ACROSS, FORM_UNLABELLED_GRID };

/* The plays of one setting, by their number of steps. */
struct multiplier_column {
    mpq_t opening;
    struct model_walk walk; /* stop 0 is after one step */
    size_t open_steps;      /* at the default stake */
};

struct multipliers {
    const struct model *model;
    enum multiplier_form form;
    struct multiplier *items;
    size_t count;
    size_t capacity;
    struct multiplier
        *blanks; /* only their places; once judged, only of plays that the rules have */
    size_t blank_count;
    size_t blank_capacity;
    /* Set by multipliers_judge. */
    struct multiplier_column *columns; /* in the order of the model's settings */
    struct money_ref uncapped;
    mpq_srcptr finest_step; /* of any figure that is printed with decimals or none, or NULL */
    unsigned printings;     /* those that fit the most figures */
    struct precision precision;
    bool is_by_digits;
    size_t failed;
    const struct multiplier **faults; /* the most harmful first */
    size_t covered;                   /* of the `offered` pairs of setting and steps */
    size_t offered;
    size_t above_cap;
    /* Where a figure fails, and the rules have one RTP. It may be their own. */
    mpq_t best_rtp;
    size_t best_rtp_fits;
};

void multipliers_init(struct multipliers *multipliers, const struct model *model);
/* Whether the table has the header of the long form, which it then moves past. */
bool multipliers_find_header(const struct multipliers *multipliers, struct table *table,
                             size_t *columns, struct problem *problem);
#define MULTIPLIER_COLUMNS 3
bool multipliers_read_long(struct multipliers *multipliers, struct table *table,
                           const size_t *columns, struct intake *intake, struct problem *problem);
/* Leaves `count` at 0, without a problem, when there is no grid. */
bool multipliers_read_grid(struct multipliers *multipliers, struct table *table,
                           struct intake *intake, struct problem *problem);
void multipliers_free(struct multipliers *multipliers);

/* The round that a figure is about, at the default stake. */
struct model_round multiplier_round(const struct model *model, const struct multiplier *figure);
/* For multipliers.c, off a board: sets what the model states for each figure, and counts the plays. */
void multipliers_find_modes(struct multipliers *multipliers);
/* The same, for a blank: whether the rules have its play. */
bool multipliers_find_mode(const struct model *model, struct multiplier *blank);
/* Holds each figure to `scale` times the rules' own, or to that for NULL. Returns how many fit. */
size_t multipliers_weigh(struct multipliers *multipliers, mpq_srcptr scale, mpq_srcptr tolerance);
/* For another RTP to be named, it must fit more than the `explained` figures. It spoils their weights. */
void multipliers_find_rtp(struct multipliers *multipliers, size_t explained, mpq_srcptr tolerance);
void multipliers_rank_faults(struct multipliers *multipliers);

/* On a board, the model's steps are alike. A figure within the relative tolerance passes as it is. */
void multipliers_judge(struct multipliers *multipliers, mpq_srcptr tolerance);
/* What a figure that the rules have should have been. */
void multipliers_expected(mpq_ptr out, const struct multipliers *multipliers,
                          const struct multiplier *figure);
/* The first of `printings`. */
enum printing multipliers_printing(const struct multipliers *multipliers);

/* "3 hazards, 2 picks" */
void text_add_play_of(struct text *text, const struct model *model,
                      const struct multiplier *figure);
/* Of one that is not right: its word in JSON, and a sentence. */
const char *multiplier_cause(const struct multiplier *figure);
void text_add_multiplier_fault(struct text *text, const struct multipliers *multipliers,
                               const struct multiplier *figure);
/* The parts of a report. Each sentence is a line. */
void text_add_multipliers_summary(struct text *text, const struct multipliers *multipliers);
void multipliers_tabulate(struct report_table *table, const struct multipliers *multipliers,
                          size_t most_faults);
void text_add_multipliers_verdict(struct text *text, const struct multipliers *multipliers);
void json_add_multipliers(json_object *root, const struct multipliers *multipliers);

#endif
