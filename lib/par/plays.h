/* For sheet.c: finding the best, the worst and the top play of a setting. */
#ifndef LIB_PAR_PLAYS_H
#define LIB_PAR_PLAYS_H

#include "lib/par/sheet.h"

void par_play_init(struct par_play *play);
void par_play_clear(struct par_play *play);
/* Fills in what a play pays, and its RTP, from its chance and multiplier. */
void par_play_price(struct par_play *play, const struct model_round *round);
/* `gain` is above 0 when `play` is the better one. A tie goes to fewer steps. */
void par_keep_better(struct par_play *kept, const struct par_play *play, int gain);
/* Whether a clamp takes anything off this play. */
bool par_is_clamped(const struct par_sheet *sheet, const struct par_setting *setting,
                    const struct par_play *play);
/* Widens the mode's range of RTPs before rounding and the cap. */
void par_note_ideal(struct par_mode *mode, mpq_srcptr rtp);
/* False when there is not that much left. */
bool par_spend(uint64_t *work, uint64_t cost);

/* Each returns false when `work` runs out. The first is for a round of steps, and the second for
 * one draw. With `policies_only`, they find just the mode's ideal RTPs. */
bool par_search_stops(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work);
bool par_search_bets(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work);

#endif
