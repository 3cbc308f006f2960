/* A seat's rounds move by move, for those who play out of turn. After a halt no move is sent. */
#ifndef LIB_PROBE_MOVES_H
#define LIB_PROBE_MOVES_H

#include "lib/harness/random.h"
#include "lib/probe/seat.h"
#include "lib/probe/transcript.h"

#define SEAT_MOST_WORDS 24

enum seat_halt {
    SEAT_GOES_ON,
    SEAT_UNUSABLE,   /* the map, the log-in or the connection is wanting */
    SEAT_MISBEHAVED, /* a move got no usable reply, so nobody knows whether it was played */
    SEAT_STOPPED,    /* the user would wait no longer */
};

struct seat {
    const struct model *model;
    const struct seat_options *options;
    const char *givens[SEAT_MOST_WORDS];
    const char *facts[SEAT_MOST_WORDS];
    char mode_names[SEAT_MOST_WORDS][HTTP_MAX_NAME + 1];
    json_object *modes;
    struct http_words words;
    struct http_map map;
    struct http_session *session;
    unsigned scheme; /* that the map names, or SEED_NO_SCHEME */
    struct random random;
    char client_seed[sizeof "0123456789abcdef"];
    enum seat_halt halt;
    struct problem problem;

    struct transcript log_in;
    struct transcript transcript; /* of this round, and of the last if its end showed no balance */
    size_t round_begins;
    struct http_exchange replies[HTTP_MAX_COPIES]; /* to the last call */
    json_object *known;                            /* all that was kept, each at its latest */

    struct seat_amount balance; /* as last shown, with the stakes and wins since */
    bool balance_is_fresh;      /* no move has been sent since it was shown */
    bool balance_is_doubtful;   /* a start showed it, which may not have taken its stake yet */
    mpq_t loss;
    mpq_t funded;
    uint64_t top_ups;
    bool fund_failed;
    unsigned late_credits;
    unsigned vain_waits; /* for a credit that never came */

    struct seat_round round;
    mpq_t stake;
    struct labels plan; /* the round's picks, made or not */
    bool began_fresh;
    bool showed_opening_balance;
};

/* Gives the map the wish's values. It fails if `at_risk` cannot be afforded. */
bool seat_begin(struct seat *seat, const struct seat_wish *wish, mpq_srcptr at_risk);
/* Each sends so many copies at once, and returns how many were accepted. A server's error halts the
 * seat, unless the move is a stray or another copy was answered. */
unsigned seat_start(struct seat *seat, size_t copies, bool is_stray);
unsigned seat_step(struct seat *seat, size_t copies);
unsigned seat_collect(struct seat *seat, size_t copies, bool is_stray);
/* A move that should change nothing, and so counts as no step. It may still end the round. */
bool seat_stray(struct seat *seat, const struct http_call *call);
/* Steps on to the depth, unless the round ends or a step is refused. Returns whether it is live. */
bool seat_advance(struct seat *seat, unsigned depth);
/* Reads the balance, and works out what the round returned. NULL after a halt. */
const struct seat_round *seat_end(struct seat *seat);
/* Tries to end a round that the server may still hold, and forgets the balance. */
void seat_tidy(struct seat *seat);
/* The map's last calls. Returns what they kept, which the caller releases. */
json_object *seat_finish(struct seat *seat);

/* call.c. Sends one of the map's calls, and returns whether every copy had a whole reply. */
bool seat_call(struct seat *seat, const struct http_call *call, size_t copies);
/* Halts on the last reply, which is quoted after the words. */
void seat_halt_on_reply(struct seat *seat, enum seat_halt halt, const struct http_call *call,
                        const char *words);
/* An amount that a reply kept, times `scale` unless that is NULL. It halts on one that is no number. */
bool seat_read(struct seat *seat, struct seat_amount *out, const struct http_exchange *reply,
               const char *name, mpq_srcptr scale);
/* A kept value as text, with any secret taken out. A list's items are parted by spaces. */
bool seat_add_kept(const struct seat *seat, struct text *out, json_object *kept, const char *name);

/* values.c: what the player supplies. */
/* The map's file may give each mode values of its own. */
bool seat_choose_words(struct seat *seat, json_object *file, struct problem *problem);
void seat_give_amount(struct seat *seat, const char *name, mpq_srcptr amount);
/* A number if it is spelled as one, and otherwise a string. */
void seat_give_text(struct seat *seat, const char *name, const char *text);
void seat_give_cell(struct seat *seat, int64_t label);
void seat_give_wish(struct seat *seat, const struct seat_wish *wish);

/* purse.c */
void seat_amount_set(struct seat_amount *amount, mpq_srcptr value);
/* Whether two amounts differ by more than a wallet of doubles would make them. */
bool seat_amounts_differ(const struct seat *seat, mpq_srcptr a, mpq_srcptr b);
bool seat_shows_balance(const struct seat *seat);
bool seat_can_fund(const struct seat *seat);
bool seat_afford(struct seat *seat, mpq_srcptr amount);
/* Takes the balance that a reply shows, if it shows one. */
bool seat_take_balance(struct seat *seat, const struct http_exchange *reply, bool null_is_nan);
void seat_ask_balance(struct seat *seat);
void seat_book_start(struct seat *seat, const struct http_exchange *reply);
void seat_book_ending(struct seat *seat, const struct http_exchange *reply);
void seat_book_round(struct seat *seat);
/* For rounds that were played by bare calls: what they did to the balance, and what they paid. */
void seat_book_loose(struct seat *seat, unsigned stakes, const struct seat_amount *net,
                     const struct seat_amount *paid);
/* Sets the balance to what those should have left. */
void seat_reckon_loose(struct seat *seat, unsigned stakes, mpq_srcptr paid);

#endif
