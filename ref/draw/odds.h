/* W2 to W8: a mode's outcomes, with the chance and the multiplier of each. It knows no stake. */
#ifndef REF_DRAW_ODDS_H
#define REF_DRAW_ODDS_H

#include "spec/draw/rules.h"

#include <gmp.h>

#ifdef __FRAMAC__
#include "spec/draw/odds.acsl"
#endif

/* Takes any bet. The other functions need one that is on offer. */
/*@ requires valid_mode(mode);
    assigns \nothing;
    ensures W6_W7_offered: \result != 0 <==> offers_bet(mode, bet); */
bool draw_ref_offers_bet(const struct draw_mode *mode, struct draw_bet bet);

/*@ requires valid_bet(mode, bet) && outcome < mode->outcomes && q_out(out);
    assigns out->q_handle;
    ensures W2_W3_W4_W8_chance: q_out(out) && Q(out) == chance(mode, bet, outcome); */
void draw_ref_chance(const struct draw_mode *mode, mpq_ptr out, struct draw_bet bet,
                     unsigned outcome);

/*@ requires valid_bet(mode, bet) && outcome < mode->outcomes && q_out(out);
    assigns out->q_handle;
    ensures W5_W6_W7_multiplier: q_out(out) && Q(out) == multiplier(mode, bet, outcome);
    ensures Q(out) >= 0; */
void draw_ref_multiplier(const struct draw_mode *mode, mpq_ptr out, struct draw_bet bet,
                         unsigned outcome);

/* What a player sees of a roll, in a range or a target mode. */
/*@ requires valid_mode(mode) && !has_table(mode) && roll < mode->rolls && q_out(out);
    assigns out->q_handle;
    ensures W6_W7_result: q_out(out) && Q(out) == result_of(mode, roll); */
void draw_ref_result(const struct draw_mode *mode, mpq_ptr out, uint64_t roll);

/* Takes any draw: an outcome's number, or a roll. */
/*@ requires valid_bet(mode, bet);
    assigns \nothing;
    ensures W10_can_happen: \result != 0 <==> can_draw(mode, bet, draw); */
bool draw_ref_can_draw(const struct draw_mode *mode, struct draw_bet bet, uint64_t draw);

/*@ requires valid_bet(mode, bet) && can_draw(mode, bet, draw);
    assigns \nothing;
    ensures W1_W5_W6_W7_outcome: \result == outcome_of(mode, bet, draw) < mode->outcomes; */
unsigned draw_ref_outcome(const struct draw_mode *mode, struct draw_bet bet, uint64_t draw);

#endif
