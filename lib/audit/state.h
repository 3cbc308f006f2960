/* What the parts of an audit share. */
#ifndef LIB_AUDIT_STATE_H
#define LIB_AUDIT_STATE_H

#include "lib/audit/audit.h"
#include "lib/audit/carry.h"
#include "lib/audit/findings.h"
#include "lib/audit/positions.h"

#define OCCURRENCE_LINES 5
#define MINOR_SCALES 4

enum ending { END_COLLECTED, END_AUTO_BANKED, END_LOST, END_FORFEITED, END_ILLEGAL, END_COUNT };

/* One round, replayed. */
struct play {
    enum ending ending;
    bool assumed;    /* that it was lost or forfeited, because it paid nothing */
    bool unplayed;   /* it ended before any reveal */
    uint64_t weight; /* left after the last safe reveal */
    /* In stakes, with a clamp but no rounding: what the play was worth when it stopped, and the mean
     * and variance that its reveals give that. */
    double worth;
    double mean;
    double variance;
};

struct wallet {
    bool is_new;
    bool balance_known;
    bool anchored; /* by an option or a logged balance, and not just by the rules' wallet */
    mpq_t balance;
    /* After a wrong balance, the next round may go on from the log's figure or from ours. */
    bool has_other;
    mpq_t other;
    struct carry carry;
};

struct occurrences {
    uint64_t count;
    uint64_t lines[OCCURRENCE_LINES];
};

/* The largest of |logged - expected| / expected. */
struct deviation {
    mpq_t size;
    uint64_t line;
    struct text round;
};

struct fairness {
    enum seed_scheme scheme; /* given, or settled by the log */
    uint64_t fits[SCHEME_COUNT];
    struct text server_seed; /* these are of the last round with seeds */
    struct sha256 commitment;
    bool commitment_broken;
    struct text keys[SCHEME_COUNT];
    bool has_key[SCHEME_COUNT];
    uint64_t unverified; /* rounds whose seeds were not enough to draw a layout */
};

/* Signs that the log was misunderstood, and is not wrong in itself. */
struct clues {
    uint64_t fractional_rounds;
    uint64_t suspects; /* rounds whose stake or payout failed */
    uint64_t scale_fits[MINOR_SCALES];
    mpq_t scales[MINOR_SCALES];
    uint64_t off_the_board;
    uint64_t other_labelling; /* of those, with the one label that the other numbering adds */
    uint64_t balances_seen;
    uint64_t balances_before; /* rounds whose balance follows from the round before alone */
    mpq_t carried_forward;
    uint64_t descents; /* of the rounds' numbers */
    uint64_t last_number;
    struct text last_name;
    struct occurrences repeats;
};

struct remark {
    const char *kind;
    struct text message;
};

struct band {
    bool known;
    double observed;
    double expected;
    double std_error;
    double low;
    double high;
};

struct audit {
    const struct mines_table *table;
    const struct mines_ref *ref;
    const struct audit_settings *settings;
    struct labelling board;
    struct positions *positions;
    struct wallet *only_wallet;
    struct lh_table *wallets; /* by player */
    struct fairness fairness;
    bool has_unpaid_wins; /* the rules allow a win that pays no whole unit */
    double rtp;           /* doubles serve the band alone */

    /* The round in hand. */
    const struct log_entry *entry;
    struct wallet *wallet;
    double stake;
    mpq_t value;
    mpq_t gross;
    mpq_t due;
    mpq_t deviation;
    mpq_t scratch[2];

    uint64_t rounds;
    uint64_t failed_rounds;
    uint64_t endings[END_COUNT];
    uint64_t restores;
    uint64_t without_layout;
    mpq_t staked; /* the totals and sums are of legal rounds */
    mpq_t paid;
    double mean_sum;
    double variance_sum;
    struct findings findings;
    struct deviation payout_deviation;
    struct deviation balance_deviation;
    struct occurrences assumed_forfeits;
    struct occurrences excused_by_carry;
    struct occurrences overdrafts;
    struct occurrences unknown_outcomes;
    struct clues clues;

    /* Set by audit_finish. */
    struct band band;
    struct remark *warnings;
    size_t warning_count;
    size_t warning_capacity;
};

/* play.c. `layout` is 0 when unknown. It reports what is illegal. */
struct play play_round(struct audit *audit, uint64_t layout);
/* Reads the entry's own layout, or reports why it cannot be one. */
bool play_read_layout(struct audit *audit, uint64_t *layout);

/* payout.c. The first returns whether the round paid what it should. */
bool payout_check(struct audit *audit, struct play *play);
void payout_check_carry(struct audit *audit);
/* Whether `logged` is within the tolerance. `largest`, if not NULL, takes note of it. */
bool payout_is_close(struct audit *audit, struct deviation *largest, mpq_srcptr logged,
                     mpq_srcptr expected);

/* wallet.c */
bool wallet_select(struct audit *audit, struct problem *problem);
void wallet_free_all(struct audit *audit);
void wallet_doubt_carry(struct audit *audit);
void wallet_check_round(struct audit *audit, bool round_is_sound);
void wallet_check_restore(struct audit *audit);

/* fairness.c. It gives `layout` the seeds' own, when that is 0 and the scheme is known. */
bool fairness_check(struct audit *audit, uint64_t *layout, struct problem *problem);
/* The scheme that was given, or that fits the most rounds. */
enum seed_scheme fairness_scheme(const struct fairness *fairness);
void fairness_free(struct fairness *fairness);

/* clues.c */
void clues_init(struct clues *clues, mpq_srcptr unit);
void clues_free(struct clues *clues);
void clues_gather(struct audit *audit);
/* For a round whose stake or payout failed. */
void clues_try_scales(struct audit *audit);

/* warnings.c */
void occurrences_add(struct occurrences *occurrences, uint64_t line);
void warnings_write(struct audit *audit);

#endif
