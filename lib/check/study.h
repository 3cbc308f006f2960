/* A published table of simulation results, held to the exact mean and variance: see docs/check.md. */
#ifndef LIB_CHECK_STUDY_H
#define LIB_CHECK_STUDY_H

#include "lib/check/printed.h"
#include "lib/model/spread.h"
#include "lib/report/table.h"

#define STUDY_MAX_ROWS 500
#define STUDY_MAX_ROUNDS INT64_C(1000000000000000)
/* How often an honest table may fail by luck. */
#define STUDY_FALSE_ALARMS 0.001
#define STUDY_COLUMNS 9

/* What a policy pays at a row's setting and stake. */
struct study_guess {
    struct model_policy policy;
    struct spread spread;
    double coin; /* in stakes: how far the carry can move one payout, or the total */
};

/* How a row sits with one guess and round count. */
struct study_fit {
    bool mean_fits;
    bool error_fits;
    /* The policy pays one amount or nothing, and the figures are those of a whole number of wins,
     * to so many digits that chance is ruled out. */
    bool exact;
    double wins;
    double std_error; /* the one to expect */
    double z;
    double misfit; /* |log| of the printed standard error over the expected one */
};

struct study_row {
    uint64_t line;
    struct model_policy policy;
    unsigned setting;
    model_target target; /* the usual one, unless the row names it */
    mpq_t stake;
    uint64_t rounds; /* 0 when not stated */
    bool has_support;
    uint64_t support;
    struct printed expected;
    struct printed measured;
    struct printed std_error;

    /* Set by study_judge. */
    bool playable;
    uint64_t exact_support;
    mpq_t exact_rtp;
    bool support_fits;
    bool expected_fits;
    struct study_guess *guesses; /* the stated policy first */
    size_t guess_count;
    double judged_rounds;
    struct study_fit fit;
    const struct study_guess *reading; /* under the study's explanation; NULL if nothing fits */
    struct study_fit reading_fit;
};

/* Start from {.model = ...}. */
struct study {
    const struct model *model;
    struct study_row *rows;
    size_t count;
    size_t capacity;
    /* Set by study_judge. */
    size_t failed;
    bool searched;
    double fitting_rounds; /* 0 when the search found nothing */
    size_t explained;      /* rows that fit at that count */
    size_t explained_exactly;
    size_t reread; /* rows that fit only under another policy */
};

/* Whether the table has a study's header, which it then moves past. */
bool study_find_header(const struct study *study, struct table *table, size_t *columns,
                       struct problem *problem);
/* `rounds` and `stake` serve the rows that state none. */
bool study_read(struct study *study, struct table *table, const size_t *columns, uint64_t rounds,
                mpq_srcptr stake, struct intake *intake, struct problem *problem);
void study_free(struct study *study);

bool study_judge(struct study *study, struct problem *problem);
bool study_row_passes(const struct study_row *row);

/* For study.c. */
struct study_fit study_fit(const struct study *study, const struct study_row *row,
                           const struct study_guess *guess, double rounds);
/* The round count that a row's standard error implies, or 0. */
double study_implied_rounds(const struct study_row *row, const struct study_guess *guess);
/* Looks for one round count, and one reading of each policy's name, that fit the most rows. */
void study_search(struct study *study);

/* The parts of a report. */
void study_tabulate(struct report_table *table, const struct study *study);
void text_add_row_verdict(struct text *text, const struct study_row *row);
/* Each sentence is a line, unless it `wraps`. */
void text_add_study_verdict(struct text *text, const struct study *study, bool wraps);
void json_add_study(json_object *root, const struct study *study);

#endif
