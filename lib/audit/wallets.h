/* Each player's wallet, and the check of its balance. */
#ifndef LIB_AUDIT_WALLETS_H
#define LIB_AUDIT_WALLETS_H

#include "lib/audit/carry.h"
#include "lib/audit/tolerance.h"
#include "lib/io/hashmap.h"

/* What is known of one. Balances are as a player is shown them. */
struct wallet {
    size_t number;
    bool is_new;
    bool balance_known;
    bool anchored; /* by an option or a logged balance, and not just by the rules' wallet */
    mpq_t balance;
    /* After a wrong balance, the next round may go on from the log's figure or from ours. */
    bool has_other;
    mpq_t other;
    struct carry carry;
};

/* One way to get from a wallet to the entry's balance. */
struct passage {
    mpq_t restored; /* the opening balance, if there was a restore */
    mpq_t closing;
    mpq_t deviation; /* of the logged balance from that */
};

struct wallets {
    struct hashmap by_player;
    struct wallet *last; /* that was found, or NULL */
    const char *last_name;
    struct money_wallet trial; /* these two are kept only to save allocating them for each round */
    struct passage passage;
    uint64_t common_den; /* of the amounts so far, if it is small */
    uint64_t restores;
    struct deviation deviation;
    struct occurrences overdrafts;
    struct occurrences moves; /* of a shared wallet, between rounds */
};

void wallets_init(struct wallets *wallets, const struct money_ref *money, uint64_t hash_seed);
void wallets_clear(struct wallets *wallets);

/* That of the entry's player, until the next call. NULL past a limit. */
struct wallet *wallets_find(struct wallets *wallets, const struct audit_context *context,
                            struct problem *problem);
/* Before a round that has a `balance_before`. */
void wallets_check_opening(struct wallets *wallets, const struct audit_context *context,
                           struct wallet *wallet);
/* For a round that cannot be read. */
void wallets_lose_track(const struct audit_context *context, struct wallet *wallet);
/* A round that is not sound has had its finding, and is only followed. */
void wallets_check_round(struct wallets *wallets, const struct audit_context *context,
                         struct wallet *wallet, bool round_is_sound);
void wallets_check_restore(struct wallets *wallets, const struct audit_context *context,
                           struct wallet *wallet);
void wallets_warn(const struct wallets *wallets, const struct audit_context *context);

#endif
