/* What bets.c and targets.c share: weighing one bet of a mode after another. */
#ifndef LIB_PAR_BETS_H
#define LIB_PAR_BETS_H

#include "lib/par/plays.h"

struct par_bets {
    const struct par_sheet *sheet;
    struct par_mode *mode;
    uint64_t *work;
    struct model_round bet;    /* its stake is not used */
    struct par_play *outcomes; /* those of the bet that pay */
    size_t count;
    size_t ready; /* how many outcomes are initialised */
    size_t capacity;
    struct par_play whole;
    struct par_play dropped;
};

/* Lists the outcomes of the bet in hand. False when the work runs out. */
bool par_list_outcomes(struct par_bets *bets);
/* These are for a bet whose outcomes are listed. Its RTP before rounding and the cap: */
void par_ideal_rtp(mpq_ptr out, struct par_bets *bets);
/* Holds it to the setting's records, and prices its outcomes. False if the cap closes it. */
bool par_weigh_bet(struct par_bets *bets, struct par_setting *setting);

/* Finds each setting's records among all the mode's targets. False when the work runs out. */
bool par_search_targets(struct par_bets *bets);

#endif
