#include "proofs/mines/ledger.h"

/*@ logic real owed{L}(struct mines_ref *ref, struct mines_ref_game *game) =
      banked_of(game) <= 0 ? 0.0 : banked_of(game) + adjustment(ref, stake_of(game), banked_of(game));

    predicate same_prices{K, L}(struct mines_ref *ref, struct mines_ref_game *game) =
      stake_of{K}(game) == stake_of{L}(game) && unit_of{K}(ref) == unit_of{L}(ref) &&
      \at(Q(&ref->cap[0]), K) == \at(Q(&ref->cap[0]), L) &&
      \at(Q(&ref->multiplier_step[0]), K) == \at(Q(&ref->multiplier_step[0]), L) &&
      \at(Q(&ref->min_multiplier[0]), K) == \at(Q(&ref->min_multiplier[0]), L) &&
      \at(ref->has_min_multiplier, K) == \at(ref->has_min_multiplier, L) &&
      \at(ref->cap_mode, K) == \at(ref->cap_mode, L) &&
      \at(ref->cap_basis, K) == \at(ref->cap_basis, L) &&
      \at(ref->settlement, K) == \at(ref->settlement, L) &&
      \at(ref->rounds_multiplier, K) == \at(ref->rounds_multiplier, L) &&
      \at(ref->multiplier_mode, K) == \at(ref->multiplier_mode, L);
*/

/*@ lemma banking_pays_what_is_owed{K, L}: \forall struct mines_ref *ref, struct mines_ref_game *game, real value;
      banks{K, L}(ref, game, value) && value > 0 && same_prices{K, L}(ref, game) &&
      carry_ok{K}(ref, carry_of{K}(game)) ==> wealth{L}(game) == wealth{K}(game) + owed{L}(ref, game);

    predicate balanced{L}(struct mines_ref *ref, struct mines_ref_game *game, struct books books) =
      books_ok(ref, books) && wealth(game) == booked(books);
*/

/*@ requires game_ok(ref, game) && balanced(ref, game, books);
    requires q_in(amount) && \separated(game, amount);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures D13_books_reopened: balanced(ref, game, \result); */
static struct books do_reset(const struct mines_ref *ref, struct mines_ref_game *game,
                             struct books books, mpq_srcptr amount)
{
    if (!mines_ref_reset(ref, game, amount))
        return books;
    books.start = entry_plus(entry_emptied(books.start), game->balance);
    books.stakes = entry_emptied(books.stakes);
    books.returns = entry_emptied(books.returns);
    books.restores = entry_emptied(books.restores);
    books.adjustments = entry_emptied(books.adjustments);
    return books;
}

/*@ requires game_ok(ref, game) && balanced(ref, game, books);
    requires q_in(stake) && \separated(game, stake);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M3_stake_booked: balanced(ref, game, \result); */
static struct books do_start(const struct mines_ref *ref, struct mines_ref_game *game,
                             struct books books, unsigned hazards, mpq_srcptr stake,
                             uint64_t layout)
{
    if (mines_ref_start(ref, game, hazards, stake, layout))
        books.stakes = entry_plus(books.stakes, game->stake);
    return books;
}

/*@ requires prices_ok(ref) && initialised(game) && stake_of(game) > 0 && books_ok(ref, books);
    assigns \nothing;
    ensures books_ok(ref, \result);
    ensures M10_return_booked: booked(\result) == booked(books) + owed(ref, game); */
static struct books book_return(const struct mines_ref *ref, const struct mines_ref_game *game,
                                struct books books)
{
    if (mpq_sgn(game->banked) > 0) {
        books.returns = entry_plus(books.returns, game->banked);
        books.adjustments = entry_adjusted(books.adjustments, ref, game->stake, game->banked);
    }
    return books;
}

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M6_M9_wealth: wealth(game) == \old(wealth(game)) + (\result != 0 ? owed(ref, game) : 0.0); */
static bool reveal_for_books(const struct mines_ref *ref, struct mines_ref_game *game,
                             unsigned cell)
{
    bool accepted = mines_ref_reveal(ref, game, cell);
    //@ assert same_prices{Pre, Here}(ref, game);
    //@ assert accepted == 0 || banked_of(game) <= 0 ==> same_wallet{Pre, Here}(game, game);
    //@ assert accepted != 0 && banked_of(game) > 0 ==> banks{Pre, Here}(ref, game, banked_of(game));
    return accepted;
}

/*@ requires game_ok(ref, game) && !unplayed(game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M10_wealth: wealth(game) == \old(wealth(game)) + (\result != 0 ? owed(ref, game) : 0.0); */
static bool collect_for_books(const struct mines_ref *ref, struct mines_ref_game *game)
{
    bool accepted = mines_ref_collect(ref, game);
    //@ assert same_prices{Pre, Here}(ref, game);
    return accepted;
}

/*@ requires game_ok(ref, game) && balanced(ref, game, books);
    requires collects != 0 ==> !unplayed(game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures balanced(ref, game, \result); */
static struct books do_move(const struct mines_ref *ref, struct mines_ref_game *game,
                            struct books books, bool collects, unsigned cell)
{
    if (collects ? collect_for_books(ref, game) : reveal_for_books(ref, game, cell))
        return book_return(ref, game, books);
    return books;
}

/*@ requires game_ok(ref, game) && balanced(ref, game, books) && unplayed(game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures D16_refund_booked: balanced(ref, game, \result); */
static struct books do_withdraw(const struct mines_ref *ref, struct mines_ref_game *game,
                                struct books books)
{
    if (ref->collect_unplayed == MINES_UNPLAYED_REFUND)
        books.stakes = entry_minus(books.stakes, game->stake);
    mines_ref_collect(ref, game);
    return books;
}

/*@ requires game_ok(ref, game) && balanced(ref, game, books);
    assigns WALLET(game);
    ensures game_ok(ref, game);
    ensures M13_credit_booked: balanced(ref, game, \result); */
static struct books do_restore(const struct mines_ref *ref, struct mines_ref_game *game,
                               struct books books)
{
    if (!game->active && mpq_cmp(game->balance, ref->restore_below) < 0)
        books.restores = entry_minus(entry_plus(books.restores, ref->restore_to), game->balance);
    mines_ref_restore(ref, game);
    return books;
}

/*@ requires game_ok(ref, game) && q_in(stake) && \separated(game, stake);
    assigns CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M15_nothing_to_book: wealth(game) == \old(wealth(game)); */
static void do_controls(const struct mines_ref *ref, struct mines_ref_game *game, bool reloads,
                        unsigned hazards, mpq_srcptr stake)
{
    if (reloads)
        mines_ref_reload(ref, game);
    else
        mines_ref_choose(ref, game, hazards, stake);
}

/*@ requires game_ok(ref, game) && balanced(ref, game, books);
    requires \valid_read(command) && q_in(&command->amount[0]) && \separated(game, command);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures balanced(ref, game, \result); */
static struct books do_command(const struct mines_ref *ref, struct mines_ref_game *game,
                               struct books books, const struct ledger_command *command)
{
    enum ledger_verb verb = command->verb;
    if (verb == DO_RESET)
        return do_reset(ref, game, books, command->amount);
    if (verb == DO_START)
        return do_start(ref, game, books, command->hazards, command->amount, command->layout);
    if (verb == DO_COLLECT && game->active && mines_ref_revealed(game) == 0)
        return do_withdraw(ref, game, books);
    if (verb == DO_REVEAL || verb == DO_COLLECT)
        return do_move(ref, game, books, verb == DO_COLLECT, command->cell);
    if (verb == DO_RESTORE)
        return do_restore(ref, game, books);
    do_controls(ref, game, verb == DO_RELOAD, command->hazards, command->amount);
    return books;
}

struct books keep_books(const struct mines_ref *ref, struct mines_ref_game *game,
                        struct books books, const struct ledger_command *commands, size_t count)
{
    /*@ loop invariant i <= count && game_ok(ref, game) && balanced(ref, game, books);
        loop assigns i, books, WALLET(game), CONTROLS(game), ROUND(game);
        loop variant count - i; */
    for (size_t i = 0; i < count; i++) {
        //@ assert \separated(game, &commands[i]);
        //@ assert commands[i].amount[0].q_handle == \at(commands[\at(i, Here)].amount[0].q_handle, Pre);
        books = do_command(ref, game, books, &commands[i]);
    }
    return books;
}
