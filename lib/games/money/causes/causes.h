/* What could make a build pay the wrong amount, and whether the figures fit it. It knows no game. */
#ifndef LIB_GAMES_MONEY_CAUSES_CAUSES_H
#define LIB_GAMES_MONEY_CAUSES_CAUSES_H

#include "lib/harness/finding.h"
#include "lib/model/model.h"

/* What a few dozen operations on doubles can lose, as a share of the result. */
#define MONEY_DOUBLE_PRECISION 0x1p-46

/* How a game prices its wins. */
struct tariff {
    const struct money_ref *money;
    mpq_srcptr rtp; /* NULL where the multipliers are given */
};

/* Both set the diagnosis of a finding that has its severity and payment. Where a rule is not one of
 * money, they cite that of Mines. The first goes by one wrong win. */
void payout_judge(struct finding *finding, const struct tariff *tariff,
                  const struct paid_case *payout);
/* One payout can fit a cause by chance. This tries it on more wins, right or wrong, which follow
 * that one in the list. */
void payouts_confirm(struct finding *finding, const struct tariff *tariff,
                     const struct paid_case *payouts, size_t count);
/* The one, and then the other if there are more. */
void payouts_explain(struct finding *finding, const struct tariff *tariff,
                     const struct paid_case *payouts, size_t count);

/* For amounts too large for a double. */
extern const struct diagnosis payout_imprecise;
struct diagnosis payout_unexplained(const struct tariff *tariff);

/* What these rules pay for it at some multiplier. `out` may be `multiplier`. */
void payout_under(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout,
                  mpq_srcptr multiplier);
void payout_uncapped(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout);
/* How far the build's payment is from an amount, in units. */
double payout_distance(const struct money_ref *money, const struct paid_case *payout,
                       mpq_srcptr amount);
bool payout_is_wrong(const struct money_ref *money, const struct paid_case *payout);
/* Whether the amounts are so few units that almost any cause would fit. */
bool payout_is_faint(const struct money_ref *money, const struct paid_case *payout);
/* Whether two wins are at one place of the pay table. */
bool payouts_are_alike(const struct paid_case *a, const struct paid_case *b);

/* A slip with no free parameter. `predict` returns false where it says nothing. */
struct slip {
    struct diagnosis diagnosis;
    bool (*predict)(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout);
};
extern const struct slip slips[];
extern const size_t slip_count;

enum fit { FIT_UNKNOWN, FIT_YES, FIT_NO };
enum fit slip_fit(const struct slip *slip, const struct money_ref *money,
                  const struct paid_case *payout);

/* Whether the payouts, of which the first is wrong, all follow from another RTP, cap or rounding. If
 * so, it gives the diagnosis and a sentence with the figures. */
bool payouts_fit_other_rules(struct diagnosis *diagnosis, struct text *figures,
                             const struct tariff *tariff, const struct paid_case *payouts,
                             size_t count);

#endif
