/* What a round had to pay, and the carry that it had to leave. */
#ifndef LIB_AUDIT_PAYOUTS_H
#define LIB_AUDIT_PAYOUTS_H

#include "lib/audit/carry.h"
#include "lib/audit/replay.h"
#include "lib/audit/tolerance.h"

struct payment {
    bool is_right; /* never for an illegal round */
    bool is_wrong_win;
    enum ending ending; /* the replay's, unless what looked like a forfeit may be a tiny win */
    double returned;    /* by the rules, with what goes to the carry */
};

/* The steps of banking a round. */
struct price {
    mpq_t value;
    mpq_t gross;
    struct money_wallet wallet; /* after it, having begun with the carry alone */
    mpq_t due;
    mpq_t deviation; /* of the payout that is logged */
};

struct payouts {
    bool keeps_carry;
    struct price price;        /* kept only to save allocating it for each round */
    struct hashmap right_wins; /* that the reference has passed, with what each returned */
    struct hashmap grosses;    /* by the reference, under rules with a carry, where no win recurs */
    struct deviation deviation;
    struct occurrences assumed_forfeits;
    enum model_exit assumed_exit;
    struct occurrences excused_by_carry;
};

void payouts_init(struct payouts *payouts, const struct money_ref *money, uint64_t hash_seed);
void payouts_clear(struct payouts *payouts);
/* Reports what is wrong, and moves the carry on. */
struct payment payouts_check(struct payouts *payouts, const struct audit_context *context,
                             struct carry *carry, const struct replay *replay);
void payouts_warn(const struct payouts *payouts, const struct audit_context *context);

#endif
