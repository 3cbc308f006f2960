/* How far the RTP of many rounds may stray. The moments are exact until they are stored here; what
 * follows from them is statistics, in doubles. */
#ifndef LIB_MODEL_SPREAD_H
#define LIB_MODEL_SPREAD_H

#include "lib/model/distribution.h"

/* Of payout / stake in one round. */
struct spread {
    double mean;
    double deviation;
    double skewness;
    double kurtosis;
    /* When a round pays either nothing or one amount: that multiple, and its chance. Otherwise 0. */
    double only_win;
    double hit_rate;
};

struct spread spread_of(const struct model_distribution *distribution, mpq_srcptr stake);

enum spread_method {
    SPREAD_NORMAL,
    SPREAD_BINOMIAL, /* too skewed for a normal curve, so the wins are counted */
    SPREAD_ROUGH     /* too skewed, but a normal curve all the same: there are several payouts */
};

enum spread_method spread_method(const struct spread *spread, double rounds);

struct spread_band {
    double low;
    double high;
    enum spread_method method;
};

/* Where 95% of runs of this many rounds end. */
struct spread_band spread_band(const struct spread *spread, double rounds);
/* Twice the chance that a run's RTP is this far from the mean, or further, on the same side. */
double spread_p_value(const struct spread *spread, double rounds, double rtp);

#endif
