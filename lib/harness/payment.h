/* A wrong payout in figures, and how far its fault reaches. */
#ifndef LIB_HARNESS_PAYMENT_H
#define LIB_HARNESS_PAYMENT_H

#include "lib/io/json.h"

/* Hazard counts and picks are both below this. */
#define PAY_CELL_LIMIT 64

/* One entry of a pay table. A game with named modes has none, and leaves it {0}. */
struct pay_cell {
    uint8_t hazards;
    uint8_t picks;
};

/* The end of one round, and what each side paid for it. */
struct paid_case {
    struct pay_cell cell;
    mpq_t stake;
    mpq_t multiplier; /* 0 for a round that was not won */
    mpq_t previous;   /* its neighbours in the pay table; 0 for none */
    mpq_t next;
    mpq_t carry; /* brought in */
    mpq_t exact;
    mpq_t seen;
    bool carry_was_shown; /* rightly, by the build */
    double wallet;        /* the most that the amount which was compared came to */
};

void paid_case_init(struct paid_case *payout);
void paid_case_clear(struct paid_case *payout);

struct payment {
    struct pay_cell cell;
    struct text mode; /* in place of a cell */
    mpq_t stake;
    mpq_t multiplier; /* before any rounding or cap */
    mpq_t exact;
    mpq_t seen;
    bool faint; /* the error is too few units to show its cause */
};

struct payment *payment_new(void);
struct payment *payment_of(const struct paid_case *payout);
/* These two take NULL. */
void payment_free(struct payment *payment);
bool payment_is_faint(const struct payment *payment);
json_object *payment_to_json(const struct payment *payment);
void text_add_payment(struct text *text, const struct payment *payment);

/* The wrong payouts of one kind. */
struct reach {
    uint64_t count;
    uint64_t picks[PAY_CELL_LIMIT]; /* by hazard count, a mask */
    mpq_t least_stake;
    mpq_t greatest_stake;
    mpq_t largest_error;
    double harm; /* the sum of the errors, each as a share of its payout */
};

/* Each makes the reach when `*reach` is NULL. reach_merge frees `more`, which may be NULL. */
void reach_add(struct reach **reach, const struct payment *payment);
void reach_merge(struct reach **reach, struct reach *more);
void reach_free(struct reach *reach);
size_t reach_cells(const struct reach *reach);

#endif
