/* What a game was seen to pay, whatever the source: see docs/infer.md. */
#ifndef LIB_INFER_EVIDENCE_H
#define LIB_INFER_EVIDENCE_H

#include "lib/io/hashmap.h"
#include "lib/model/model.h"

#define EVIDENCE_MAX_CASES 500000
#define EVIDENCE_MAX_WALLETS 1000000
#define EVIDENCE_NONE UINT32_MAX

enum evidence_source {
    EVIDENCE_ROUNDS,  /* wins in order, so a carry shows */
    EVIDENCE_FIGURES, /* multipliers: each is what a stake of 1 returns before settlement */
    EVIDENCE_ANSWERS, /* of a payout function, with no carry in */
};

/* The stakes in a range, as multiples of its step. */
struct stake_range {
    mpq_t step;
    uint64_t least;
    uint64_t greatest;
    bool has_greatest;
};

/* Why something seen was of no use. */
enum evidence_gap {
    GAP_NO_WIN,
    GAP_NO_STEP,
    GAP_IMPOSSIBLE,
    GAP_NO_AMOUNT,
    GAP_OTHER_BOARD,
    GAP_NOT_PLAYED,
    GAP_COUNT,
};

/* The places to bank that are worth the same. */
struct evidence_cell {
    unsigned setting;
    unsigned steps;
    mpq_t odds; /* 1 over the chance of coming this far */
    double rough_odds;
    uint32_t last_paid; /* a case, or EVIDENCE_NONE */
};

/* One stake in one cell, and one thing that came of it. */
struct evidence_case {
    uint32_t cell;
    uint32_t previous_paid; /* in the same cell */
    uint64_t line;          /* where it was first seen, or 0 */
    uint64_t times;
    bool is_refused;
    mpq_t stake;
    mpq_t paid;
    double rough_stake;
    double rough_paid;
    double slack; /* a figure printed with few digits may be less than this far off */
};

struct evidence_win {
    uint32_t case_number;
    uint32_t wallet;
};

struct evidence {
    const struct model *model;
    enum evidence_source source;
    struct hashmap cells;
    struct hashmap cases;
    struct hashmap wallets;
    struct evidence_win *wins; /* in order; only for EVIDENCE_ROUNDS */
    size_t win_count;
    size_t win_capacity;
    uint64_t used;
    uint64_t unused[GAP_COUNT];
    uint64_t unplayed_refunds; /* of the rounds that are unused for GAP_NO_STEP */
    int64_t least_label;       /* above the greatest until one is seen */
    int64_t greatest_label;
    struct stake_range stakes; /* as a payout function was found to offer them; or a step of 0 */
    struct text key;
};

/* Something seen. */
struct sighting {
    uint32_t cell;
    mpq_srcptr stake;
    mpq_srcptr paid; /* NULL for a refusal */
    uint64_t line;
    const char *player; /* for EVIDENCE_ROUNDS */
    double slack;
};

/* The model gives the board and its odds. Its prices are not looked at. Where its steps are alike,
 * every cell is there from the start: by setting, and then by steps. */
void evidence_init(struct evidence *evidence, const struct model *model,
                   enum evidence_source source);
void evidence_clear(struct evidence *evidence);

/* Each returns EVIDENCE_NONE for play that the board does not allow. The second is for a model
 * whose steps are alike. */
uint32_t evidence_cell_after(struct evidence *evidence, uint64_t setting,
                             const struct labels *actions);
uint32_t evidence_cell_at(struct evidence *evidence, uint64_t setting, uint64_t steps);
void evidence_note_labels(struct evidence *evidence, const struct labels *labels);

/* Counts it as used or unused. Fails past a limit. */
bool evidence_add(struct evidence *evidence, const struct sighting *sighting,
                  struct problem *problem);

static inline struct evidence_cell *evidence_cell(const struct evidence *evidence, size_t number)
{
    return hashmap_value(&evidence->cells, number);
}

static inline struct evidence_case *evidence_case(const struct evidence *evidence, size_t number)
{
    return hashmap_value(&evidence->cases, number);
}

#endif
