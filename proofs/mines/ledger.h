/* Mines keeps the books of proofs/money: no command touches the wallet but as they record. */
#ifndef PROOFS_MINES_LEDGER_H
#define PROOFS_MINES_LEDGER_H

#include "proofs/money/books.h"
#include "ref/mines/game.h"

enum ledger_verb { DO_RESET, DO_CHOOSE, DO_START, DO_REVEAL, DO_COLLECT, DO_RESTORE, DO_RELOAD };

/* A command reads the arguments that it needs. They may hold anything. */
struct ledger_command {
    enum ledger_verb verb;
    unsigned hazards;
    unsigned cell;
    uint64_t layout;
    mpq_t amount;
};

/*@ requires game_ok(ref, game) && balanced(&ref->money, &game->wallet, books);
    requires \valid_read(commands + (0 .. count - 1));
    requires \forall integer i; 0 <= i < count ==> live(&commands[i].amount[0]);
    requires \separated(commands + (0 .. count - 1), game);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game) && books_ok(&ref->money, \result);
    ensures M3_M10_M13_ledger: balance_of(game) + carry_of(game) == booked(\result);
    ensures D13_never_negative: balance_of(game) >= 0;
    ensures M10_nothing_taken_or_given: pays_in_full(&ref->money) ==>
      sum_of(\result.adjustments) == 0; */
struct books keep_books(const struct mines_ref *ref, struct mines_ref_game *game,
                        struct books books, const struct ledger_command *commands, size_t count);

#endif
