#include "proofs/mines/ledger.h"

/*@ logic real won{L}(struct mines_ref *ref, struct mines_ref_game *game, real value) =
      value <= 0 ? 0.0 : owed(&ref->money, stake_of(game), value);

    predicate in_balance{L}(struct mines_ref *ref, struct mines_ref_game *game, struct books books) =
      balanced(&ref->money, &game->wallet, books);

    predicate same_prices{K, L}(struct mines_ref *ref, struct mines_ref_game *game) =
      \let value = banked_of{L}(game); won{K}(ref, game, value) == won{L}(ref, game, value);
*/

/*@ requires game_ok(ref, game) && in_balance(ref, game, books);
    requires q_in(amount) && \separated(game, amount);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures D13_books_reopened: in_balance(ref, game, \result); */
static struct books do_reset(const struct mines_ref *ref, struct mines_ref_game *game,
                             struct books books, mpq_srcptr amount)
{
    return mines_ref_reset(ref, game, amount) ? book_reset(books, &game->wallet) : books;
}

/*@ requires game_ok(ref, game) && in_balance(ref, game, books);
    requires q_in(stake) && \separated(game, stake);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M3_stake_booked: in_balance(ref, game, \result); */
static struct books do_start(const struct mines_ref *ref, struct mines_ref_game *game,
                             struct books books, unsigned hazards, mpq_srcptr stake,
                             uint64_t layout)
{
    if (mines_ref_start(ref, game, hazards, stake, layout))
        books.stakes = entry_plus(books.stakes, game->stake);
    return books;
}

/*@ requires prices_ok(ref) && initialised(game) && stake_of(game) > 0 &&
      books_ok(&ref->money, books);
    assigns \nothing;
    ensures books_ok(&ref->money, \result);
    ensures M10_return_booked: booked(\result) == booked(books) + won(ref, game, banked_of(game)); */
static struct books book_banked(const struct mines_ref *ref, const struct mines_ref_game *game,
                                struct books books)
{
    if (mpq_sgn(game->banked) > 0)
        return book_return(&ref->money, books, game->stake, game->banked);
    return books;
}

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures M6_M9_wealth:
      wealth(game) == \old(wealth(game)) + (\result != 0 ? won(ref, game, banked_of(game)) : 0.0); */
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
    ensures M10_wealth:
      wealth(game) == \old(wealth(game)) + (\result != 0 ? won(ref, game, banked_of(game)) : 0.0); */
static bool collect_for_books(const struct mines_ref *ref, struct mines_ref_game *game)
{
    bool accepted = mines_ref_collect(ref, game);
    //@ assert same_prices{Pre, Here}(ref, game);
    return accepted;
}

/*@ requires game_ok(ref, game) && in_balance(ref, game, books);
    requires collects != 0 ==> !unplayed(game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures in_balance(ref, game, \result); */
static struct books do_move(const struct mines_ref *ref, struct mines_ref_game *game,
                            struct books books, bool collects, unsigned cell)
{
    if (collects ? collect_for_books(ref, game) : reveal_for_books(ref, game, cell))
        return book_banked(ref, game, books);
    return books;
}

/*@ requires game_ok(ref, game) && in_balance(ref, game, books) && unplayed(game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures D16_refund_booked: in_balance(ref, game, \result); */
static struct books do_withdraw(const struct mines_ref *ref, struct mines_ref_game *game,
                                struct books books)
{
    if (ref->collect_unplayed == MINES_UNPLAYED_REFUND)
        books.stakes = entry_minus(books.stakes, game->stake);
    mines_ref_collect(ref, game);
    return books;
}

/*@ requires game_ok(ref, game) && in_balance(ref, game, books);
    assigns WALLET(game);
    ensures game_ok(ref, game);
    ensures M13_credit_booked: in_balance(ref, game, \result); */
static struct books do_restore(const struct mines_ref *ref, struct mines_ref_game *game,
                               struct books books)
{
    if (!game->active)
        books = book_restore(&ref->money, books, &game->wallet);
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

/*@ requires game_ok(ref, game) && in_balance(ref, game, books);
    requires \valid_read(command) && q_in(&command->amount[0]) && \separated(game, command);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures in_balance(ref, game, \result); */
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
    /*@ loop invariant i <= count && game_ok(ref, game) && in_balance(ref, game, books);
        loop assigns i, books, WALLET(game), CONTROLS(game), ROUND(game);
        loop variant count - i; */
    for (size_t i = 0; i < count; i++) {
        //@ assert \separated(game, &commands[i]);
        //@ assert commands[i].amount[0].q_handle == \at(commands[\at(i, Here)].amount[0].q_handle, Pre);
        books = do_command(ref, game, books, &commands[i]);
    }
    return books;
}
