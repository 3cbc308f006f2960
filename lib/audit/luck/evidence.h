/* Evidence that chances are not what the rules say: see docs/luck.md for the argument.
 *
 * A trial is a yes or a no whose exact chance is known before it is made. Evidence is the logarithm
 * of an e-value, which in honest play ever passes x with a chance of at most e^-x. */
#ifndef LIB_AUDIT_LUCK_EVIDENCE_H
#define LIB_AUDIT_LUCK_EVIDENCE_H

#include "lib/io/text.h"

/* For what runs on every round. gcc compiles it twice, and a processor with AVX2 gets the copy that
 * adds a tally, or counts a set, in one step. Both give the same figures. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define LUCK_HOT __attribute__((target_clones("avx2", "default"), flatten))
#else
#define LUCK_HOT
#endif

struct tally {
    double hits;
    double misses;
    double expected_hits;
    double expected_misses;
};

/* A tally's four figures, to be worked on together. */
typedef double tally_lanes __attribute__((vector_size(sizeof(struct tally)), aligned(8)));
#define LANES(tally) (*(tally_lanes *)&(tally))

/* Trials of like chances are tallied together. Any sorting is valid, and this one loses little. */
#define TALLY_BANDS 6
struct tallies {
    struct tally bands[TALLY_BANDS];
};

static inline unsigned tally_band(double chance)
{
    return (unsigned)((chance >= 0.08) + (chance >= 0.25) + (chance >= 0.5) + (chance >= 0.75) +
                      (chance >= 0.92));
}

static inline struct tally tally_of(double hits, double trials, double chance)
{
    return (struct tally){hits, trials - hits, trials * chance, trials * (1 - chance)};
}

static inline void tally_add(struct tally *sum, const struct tally *part)
{
    LANES(*sum) += *(const tally_lanes *)part;
}

/* As adding tally_of(hits, trials, chance). */
static inline void tally_count(struct tally *sum, double hits, double trials, double chance)
{
    LANES(*sum) += trials * (tally_lanes){0, 1, chance, 1 - chance} + hits * (tally_lanes){1, -1};
}

/* Trials that all have one chance. */
static inline void tallies_count(struct tallies *tallies, double hits, double trials, double chance)
{
    tally_count(&tallies->bands[tally_band(chance)], hits, trials, chance);
}

void tallies_add(struct tallies *sum, const struct tallies *part);
struct tally tally_total(const struct tally *bands, size_t count);

enum lean { TOO_FEW, TOO_MANY };
double evidence_of_lean(const struct tally *bands, size_t count, enum lean lean);
/* Either way. It may give 0 for evidence that is less than `least`, which is much quicker. */
double evidence_of(const struct tally *bands, size_t count, double least);
/* log(e^a + e^b) */
double evidence_sum(double a, double b);
/* The logarithm of the share of a test's false alarms that goes to its case of this rank, from 1.
 * The shares fall, and sum to 1. */
double evidence_share(double rank);

/* The strongest case of one test. */
struct luck_result {
    bool has_run;
    double evidence; /* with all shares taken off; 0 for none */
    double share;    /* the logarithm of the test's own */
    struct tally tally;
    bool only_warns;
    bool counts_draws; /* in a test of boards, whose hits are otherwise hazards */
    struct text where; /* "at stakes of 48 or more"; empty with no evidence */
};

/* Each takes a case that has this share of the test. If it is the strongest so far, they return its
 * empty `where` to write, and otherwise NULL. */
struct text *luck_offer(struct luck_result *result, double share, double evidence,
                        struct tally tally);
struct text *luck_weigh(struct luck_result *result, double share, const struct tally *bands,
                        size_t count);

/* Trials chosen by the rows before them, and their mirror, chosen by the rows after. Only the one
 * that runs with time is valid, so unless the log is known to be in order, the weaker counts. */
struct two_ways {
    struct tallies forwards;
    struct tallies backwards;
};

struct text *luck_weigh_two_ways(struct luck_result *result, double share,
                                 const struct two_ways *ways, bool is_in_order);

#endif
