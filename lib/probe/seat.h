/* One player at a running server: see docs/http.md. It plays and reads, and judges nothing.
 *
 *   struct seat *seat = seat_open(model, &options, problem);
 *   const struct seat_round *round = seat_play(seat, &(struct seat_wish){3, stake, 2});
 *   if (!round)
 *       return seat_explain_halt(seat, problem);
 *   if (seat_round_is_won(round) && round->returned.is_known)
 *       note(round->steps, round->returned.value);
 *   seat_close(seat); */
#ifndef LIB_PROBE_SEAT_H
#define LIB_PROBE_SEAT_H

#include "lib/model/model.h"
#include "lib/transport/http/session.h"

struct seat_options {
    const char *map; /* its path */
    struct http_options http;
    mpq_srcptr spend; /* the most that may be lost; NULL for no limit */
    uint64_t seed;    /* for the player's choices */
    bool explains;    /* each exchange says what the map's keys read */
};

/* None of it need be on offer: the server is the one to refuse. */
struct seat_wish {
    unsigned setting;
    mpq_srcptr stake;
    unsigned depth;             /* safe steps to take before a collect */
    const struct labels *picks; /* NULL for any */
    model_target target;
    uint64_t target_place;
};

enum seat_ending {
    SEAT_UNAFFORDABLE, /* nothing was sent: it is past the balance, or what may be spent */
    SEAT_REFUSED,      /* the start was */
    SEAT_LIVE,         /* still, as the collect was refused */
    SEAT_LOST,
    SEAT_BANKED, /* by the server itself, as every round of one draw is */
    SEAT_COLLECTED,
};

/* In the units of the rules. */
struct seat_amount {
    bool is_known;
    mpq_t value;
    int decimals; /* as the server printed it */
};

struct seat_round {
    enum seat_ending ending;
    unsigned steps;      /* safe ones */
    struct labels picks; /* those that were taken, with the losing one */
    bool step_refused;   /* so it was collected early */

    struct seat_amount returned; /* by the balance if that was seen, and otherwise `paid` */
    bool is_by_balance;
    struct seat_amount paid;   /* as the last reply said */
    struct seat_amount before; /* the balance */
    struct seat_amount after;
    struct seat_amount
        jump; /* a change in the balance, before the first step, that nothing explains */
    bool is_not_a_number;                                /* the balance has become NaN or null */
    struct seat_amount multipliers[MODEL_MAX_STEPS + 1]; /* shown, by the number of safe steps */

    /* What the map kept, by name: before the start, from it, while it was live, and in all. */
    json_object *prior;
    json_object *opening;
    json_object *live;
    json_object *kept;
};

/* Reads the map, checks the host and logs in. The model and the options must outlive it. */
struct seat *seat_open(const struct model *model, const struct seat_options *options,
                       struct problem *problem);
void seat_close(struct seat *seat);

/* It tops up by `fund` if need be. The round lasts until the next. NULL once the seat has halted. */
const struct seat_round *seat_play(struct seat *seat, const struct seat_wish *wish);
/* Says why, and returns false. */
bool seat_explain_halt(const struct seat *seat, struct problem *problem);
/* The most that one more round may lose. Returns false if nothing limits it, or that is not known. */
bool seat_means(const struct seat *seat, mpq_ptr out);

/* Net of the wins, so far. */
mpq_srcptr seat_loss(const struct seat *seat);

static inline bool seat_round_is_won(const struct seat_round *round)
{
    return round->ending == SEAT_BANKED || round->ending == SEAT_COLLECTED;
}

#endif
