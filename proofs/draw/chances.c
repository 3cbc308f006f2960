#include "proofs/draw/theorems.h"

#ifdef __FRAMAC__
#include "spec/draw/sums.acsl"
#endif

/* The first n chances of a bet are count_to(n) out of count_to(outcomes). */
/*@ logic real count_to{L}(A_BET, integer n) =
      \let last = mode->outcomes - 1;
      mode->kind == DRAW_BINOMIAL ? binomial_to(amount_of(&mode->right), last, n) :
      mode->kind == DRAW_HYPERGEOMETRIC ? hands_to(last, mode->balls - last, mode->drawn, n) :
      mode->kind == DRAW_WEIGHTED ? weight_to(mode, n) :
      n <= 0 ? 0 : n == 1 ? mode->rolls - winners(mode, bet) : mode->rolls;

    logic real share_to{L}(A_BET, integer n) = mode->kind == DRAW_BINOMIAL ? count_to(mode, bet, n) :
      over(count_to(mode, bet, n), count_to(mode, bet, mode->outcomes));

    predicate all_hands_counted{L}(struct draw_mode *mode) = mode->kind == DRAW_HYPERGEOMETRIC ==>
      hands_are_all(mode->outcomes - 1, mode->balls - (mode->outcomes - 1), mode->drawn);
*/

/*@ ghost
  /@ requires rows < DRAW_MAX_OUTCOMES;
     decreases rows;
     assigns \nothing;
     ensures W11_binomial_theorem: row_is_whole(amount_of(right), rows); @/
  static void know_the_row(const struct amount *right, unsigned rows)
  {
      if (rows > 0) {
          know_the_row(right, rows - 1);
          /@ loop invariant k <= rows + 1 && row_splits(amount_of(right), rows, k);
             loop assigns k;
             loop variant rows + 1 - k; @/
          for (unsigned k = 0; k <= rows; k++) {
              /@ assert slot_follows(amount_of(right), rows, k); @/
          }
      }
      /@ assert row_follows(amount_of(right), rows); @/
  }

  /@ requires picks < DRAW_MAX_OUTCOMES && drawn >= picks - DRAW_MAX_OUTCOMES;
     decreases picks;
     assigns \nothing;
     ensures W11_vandermonde: hands_are_all(picks, others, drawn); @/
  static void know_the_hands(unsigned picks, unsigned others, long drawn)
  {
      if (picks > 0) {
          know_the_hands(picks - 1, others, drawn - 1);
          know_the_hands(picks - 1, others, drawn);
          /@ loop invariant n <= picks + 1 && hands_split(picks, others, drawn, n);
             loop assigns n;
             loop variant picks + 1 - n; @/
          for (unsigned n = 0; n <= picks; n++) {
              /@ assert hit_follows(picks, others, drawn, n); @/
          }
      }
      /@ assert pick_follows(picks, others, drawn); @/
  }
*/

/*@ requires valid_bet(mode, bet);
    assigns \nothing;
    ensures W11_all: count_to(mode, bet, mode->outcomes) > 0;
    ensures W11_all_hands: all_hands_counted(mode);
    ensures W11_ends: share_to(mode, bet, 0) == 0 && share_to(mode, bet, mode->outcomes) == 1; */
static void know_the_ends(const struct draw_mode *mode, struct draw_bet bet)
{
    (void)mode;
    (void)bet;
    /*@ ghost unsigned last = mode->outcomes - 1;
        if (mode->kind == DRAW_BINOMIAL)
            know_the_row(&mode->right, last);
        if (mode->kind == DRAW_HYPERGEOMETRIC)
            know_the_hands(last, mode->balls - last, mode->drawn); */
    //@ assert divides(0.0, 0.0, count_to(mode, bet, mode->outcomes));
}

/*@ requires valid_bet(mode, bet) && n < mode->outcomes;
    requires count_to(mode, bet, mode->outcomes) > 0 && all_hands_counted(mode);
    assigns \nothing;
    ensures W11_one_more: share_to(mode, bet, n + 1) == share_to(mode, bet, n) + chance(mode, bet, n);
    ensures W11_not_negative: chance(mode, bet, n) >= 0; */
static void know_the_step(const struct draw_mode *mode, struct draw_bet bet, unsigned n)
{
    (void)mode;
    (void)bet;
    (void)n;
    /*@ assert divides(count_to(mode, bet, n), count_to(mode, bet, n + 1) - count_to(mode, bet, n),
                       count_to(mode, bet, mode->outcomes)); */
}

bool draw_chances_are_whole(const struct draw_mode *mode, struct draw_bet bet)
{
    bool none_negative = true;
    mpq_t sum;
    mpq_t share;
    mpq_init(sum);
    mpq_init(share);
    know_the_ends(mode, bet);
    /*@ loop invariant outcome <= mode->outcomes && q_out(&sum[0]) && q_out(&share[0]);
        loop invariant none_negative != 0 && Q(&sum[0]) == share_to(mode, bet, outcome);
        loop assigns outcome, none_negative, sum[0].q_handle, share[0].q_handle;
        loop variant mode->outcomes - outcome; */
    for (unsigned outcome = 0; outcome < mode->outcomes; outcome++) {
        know_the_step(mode, bet, outcome);
        draw_ref_chance(mode, share, bet, outcome);
        if (mpq_sgn(share) < 0)
            none_negative = false;
        mpq_add(sum, sum, share);
    }
    bool whole = mpq_cmp_ui(sum, 1, 1) == 0;
    mpq_clear(sum);
    mpq_clear(share);
    return none_negative && whole;
}
