/* What could make a build pay the wrong amount, and whether the figures fit it. */
#ifndef LIB_GAMES_MINES_COMPARE_EXPLAIN_CAUSES_H
#define LIB_GAMES_MINES_COMPARE_EXPLAIN_CAUSES_H

#include "lib/games/mines/compare/explain/scene.h"

/* The end of one round, and what each side paid for it. */
struct payout {
    unsigned hazards;
    uint64_t revealed;
    uint64_t last_pick; /* a mask */
    mpq_t stake;
    mpq_t multiplier; /* 0 for a round that was not won */
    mpq_t carry;      /* brought in */
    mpq_t exact;
    mpq_t seen;
};

/* The scene ends a round, or is an accepted pay request, and the build showed an amount. */
void payout_init(struct payout *payout, const struct scene *scene);
void payout_clear(struct payout *payout);
/* What these rules pay for it at some multiplier. `out` may be `multiplier`. */
void payout_under(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout,
                  mpq_srcptr multiplier);
void payout_uncapped(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout);
/* How far the build's payment is from an amount, in units. */
double payout_distance(const struct mines_ref *ref, const struct payout *payout, mpq_srcptr amount);
bool payout_is_wrong(const struct mines_ref *ref, const struct payout *payout);
/* Whether the amounts are so few units that almost any cause would fit. */
bool payout_is_faint(const struct mines_ref *ref, const struct payout *payout);

/* A slip with no free parameter. `predict` returns false where it says nothing. */
struct slip {
    struct diagnosis diagnosis;
    bool (*predict)(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout);
};
extern const struct slip slips[];
extern const size_t slip_count;

enum fit { FIT_UNKNOWN, FIT_YES, FIT_NO };
enum fit slip_fit(const struct slip *slip, const struct mines_ref *ref,
                  const struct payout *payout);

struct diagnosis payout_unexplained(const struct mines_ref *ref);

/* other_rules.c: whether the payouts, of which the first is wrong, all follow from another RTP, cap
 * or rounding. If so, it gives the diagnosis and a sentence with the figures. */
bool payouts_fit_other_rules(struct diagnosis *diagnosis, struct text *figures,
                             const struct mines_session *session, const struct payout *payouts,
                             size_t count);

#endif
