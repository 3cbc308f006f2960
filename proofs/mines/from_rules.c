/* From valid rules to each theorem, through the shipped loader. A theorem with a premise that valid
 * rules need not meet proves by itself, but its call here does not. */
#include "proofs/mines/fairness.h"
#include "proofs/mines/ledger.h"
#include "ref/mines/load.h"

/* For assigns clauses. */
// clang-format off
#define TABLE(ref, room) AMOUNTS(ref), MODES(ref), HOUSE(ref), PICKS(ref), HAZARDS(ref), \
    ref->first[0 .. MINES_MAX_CELLS + 1], ref->layouts[0 .. room - 1], \
    ref->binomials[0 .. MINES_MAX_CELLS]
// clang-format on

/*@ // What mines_ref_load has ready when it calls mines_ref_fill, and a place for a game.
    predicate may_load{L}(struct mines_ref *ref, struct mines_ref_game *game,
                          struct mines_rules *rules, integer room) =
      valid_settings(rules) && valid_support(rules) && valid_pays(rules) &&
      has_room(ref, rules, ref->layouts, room) && owns_pays(ref, room) &&
      holds_pays{L, L}(rules, ref) && \valid(game) && \separated(ref, game);
*/

/*@ requires may_load(ref, game, rules, room);
    assigns TABLE(ref, room), WALLET(game), CONTROLS(game), ROUND(game);
    ensures M1_rules_that_load_give_a_game: \result != 0 ==> game_ok(ref, game) && carry_of(game) == 0; */
static bool open_game(struct mines_ref *ref, struct mines_ref_game *game,
                      const struct mines_rules *rules, size_t room)
{
    if (mines_ref_fill(ref, rules, room).status != MINES_REF_OK)
        return false;
    mines_ref_game_init(ref, game);
    return true;
}

struct kept_books {
    bool loaded;
    struct books books;
};

/*@ requires may_load(ref, game, rules, room) && are_entries(books);
    requires \valid_read(commands + (0 .. count - 1));
    requires \separated(commands + (0 .. count - 1), game, ref);
    requires \forall integer i; 0 <= i < count ==> live(&commands[i].amount[0]);
    assigns TABLE(ref, room), WALLET(game), CONTROLS(game), ROUND(game);
    ensures M3_M10_M13_ledger_of_any_rules:
      \result.loaded != 0 ==> balance_of(game) + carry_of(game) == booked(\result.books); */
struct kept_books ledger_from_rules(struct mines_ref *ref, struct mines_ref_game *game,
                                    const struct mines_rules *rules, size_t room,
                                    struct books books, const struct ledger_command *commands,
                                    size_t count)
{
    if (!open_game(ref, game, rules, room))
        return (struct kept_books){false, books};
    /*@ assert \forall integer i; 0 <= i < count ==>
          commands[i].amount[0].q_handle == \at(commands[i].amount[0].q_handle, Pre); */
    books = book_reset(books, &game->wallet);
    return (struct kept_books){true, keep_books(ref, game, books, commands, count)};
}

/* For any settings with which a round starts. False for rules that M16 does not cover in full. */
/*@ requires game_ok(ref, game) && q_in(stake) && q_out(mean) && Q(mean) == 0;
    requires \separated(mean, ref, game) && \separated(stake, mean, game);
    assigns WALLET(game), CONTROLS(game), ROUND(game), mean->q_handle;
    ensures \result != 0 ==> Q(mean) == times(rtp_of(ref), Q(stake)); */
static bool mean_of_round(const struct mines_ref *ref, struct mines_ref_game *game, mpq_ptr mean,
                          unsigned hazards, mpq_srcptr stake, uint64_t layout)
{
    if (ref->pays != NULL || ref->collect_unplayed != MINES_UNPLAYED_REFUSE ||
        !mines_ref_start(ref, game, hazards, stake, layout))
        return false;
    //@ assert same_stakes{Pre, Here}(ref);
    //@ assert playable(ref, hazards, Q(stake));
    expected_return(ref, mean, hazards, stake);
    return true;
}

/*@ requires may_load(ref, game, rules, room) && q_in(stake) && q_out(mean) && Q(mean) == 0;
    requires \separated(mean, stake, ref, game);
    assigns TABLE(ref, room), WALLET(game), CONTROLS(game), ROUND(game), mean->q_handle;
    ensures M16_rtp_of_any_rules: \result != 0 ==> Q(mean) == times(rtp_of(ref), Q(stake)); */
bool fairness_from_rules(struct mines_ref *ref, struct mines_ref_game *game,
                         const struct mines_rules *rules, size_t room, mpq_ptr mean,
                         unsigned hazards, mpq_srcptr stake, uint64_t layout)
{
    if (!open_game(ref, game, rules, room))
        return false;
    //@ assert stake->q_handle == \at(stake->q_handle, Pre);
    //@ assert mean->q_handle == \at(mean->q_handle, Pre);
    return mean_of_round(ref, game, mean, hazards, stake, layout);
}
