#include "fuzz/mines/generate/inspect.h"

#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/engine_subject.h"
#include "lib/io/memory.h"

#include <math.h>
#include <string.h>

#define DISPLAY_TOLERANCE 1e-9

static bool equals(const struct wide_fraction *fraction, mpq_srcptr number)
{
    mpq_t view;
    mpz_roinit_n(mpq_numref(view), (const mp_limb_t *)fraction->num.word, fraction->num.size);
    mpz_roinit_n(mpq_denref(view), (const mp_limb_t *)fraction->den.word, fraction->den.size);
    return mpq_equal(view, number);
}

static bool displays(double shown, mpq_srcptr number)
{
    return fabs(shown - mpq_get_d(number)) <= DISPLAY_TOLERANCE * mpq_get_d(number);
}

static void check_wallet(const struct mines_engine *engine, const struct mines_ref_game *game)
{
    struct wide_fraction amount;
    mines_engine_exact_carry(engine, &amount);
    match_require(equals(&amount, game->wallet.carry), "M10: the engine's carry is exact");
    mines_engine_exact_balance(engine, &amount);
    match_require(equals(&amount, game->wallet.balance), "M10: the engine's balance is exact");
}

static enum mines_engine_ending expected_ending(const struct watch *watch, enum mines_op op,
                                                uint64_t revealed)
{
    if (op == MINES_RESET)
        return MINES_ENGINE_NO_ROUND;
    if (op == MINES_RELOAD)
        return MINES_ENGINE_RELOADED;
    if (op == MINES_REVEAL)
        return revealed & watch->was_layout ? MINES_ENGINE_HAZARD : MINES_ENGINE_AUTO_BANKED;
    if (op == MINES_COLLECT && revealed)
        return MINES_ENGINE_COLLECTED;
    bool refunds = op == MINES_COLLECT && watch->ref->collect_unplayed == MINES_UNPLAYED_REFUND;
    return refunds ? MINES_ENGINE_REFUNDED : MINES_ENGINE_FORFEITED;
}

static void check_result(const struct watch *watch, const struct mines_command *command,
                         const struct mines_engine_result *last)
{
    uint64_t revealed = watch->was_revealed;
    if (command->op == MINES_REVEAL)
        revealed |= UINT64_C(1) << mines_cell_of(watch->match->script.rules, command->cell);
    match_require(last->ending == expected_ending(watch, command->op, revealed),
                  "the ending shown is the one that happened");
    match_require(command->op == MINES_RESET ||
                      (last->layout == watch->was_layout && last->revealed == revealed),
                  "the board shown after a round is the one that was played");
}

void mines_inspect_ending(const struct watch *watch, const struct mines_command *command)
{
    const struct match *match = watch->match;
    enum mines_op op = command->op;
    struct mines_session *session = match->duel.reference_session;
    const struct mines_engine *engine = mines_engine_of(match->duel.subject_session);
    check_wallet(engine, &session->game);
    check_result(watch, command, &engine->last);
    if (op == MINES_RESET)
        return;
    struct wide_fraction paid;
    mines_engine_last_payout(engine, &paid);
    mpq_sub(session->amount, session->game.wallet.balance, watch->old_balance);
    if (op == MINES_START)
        mpq_add(session->amount, session->amount, session->game.stake);
    match_require(equals(&paid, session->amount), "M10: the payout shown is the payout made");
}

static bool has_picks_left(const struct mines_session *session)
{
    unsigned picks = (unsigned)__builtin_popcountll(mines_ref_revealed(&session->game));
    return mines_ref_allows_pick(&session->ref, session->game.hazards, picks);
}

static enum mines_engine_cell_state expected_state(const struct mines_session *session,
                                                   unsigned cell, mpq_srcptr chance)
{
    if (mines_ref_revealed(&session->game) >> cell & 1)
        return MINES_ENGINE_CELL_REVEALED;
    if (mines_ref_is_open(&session->ref, &session->game, cell))
        return MINES_ENGINE_CELL_OPEN;
    if (mpq_sgn(chance) == 0)
        return MINES_ENGINE_CELL_CERTAIN_HAZARD;
    return has_picks_left(session) ? MINES_ENGINE_CELL_OVER_CAP : MINES_ENGINE_CELL_PAST_LAST_PICK;
}

/* Turns a cell's chance into the value that it leads to. */
static void expect_next_value(mpq_ptr chance, const struct mines_session *session, unsigned cell)
{
    const struct mines_ref_game *game = &session->game;
    uint64_t revealed = mines_ref_revealed(game);
    if (revealed >> cell & 1)
        mpq_set(chance, game->value);
    else if (mpq_sgn(chance) && has_picks_left(session))
        mines_ref_value_after(&session->ref, chance, game->hazards, revealed, game->value, cell);
    else
        mpq_set_ui(chance, 0, 1);
}

static void check_cells(struct mines_session *session, const struct mines_engine *engine)
{
    const struct mines_ref_game *game = &session->game;
    struct mines_engine_cell cells[MINES_MAX_CELLS];
    bool listed = mines_engine_cells(engine, cells);
    match_require(listed == game->active, "cells are listed only in a round");
    for (unsigned cell = 0; cell < session->ref.cells; cell++) {
        mpq_ptr exact = session->amount;
        bool uncertain = mines_ref_is_uncertain(&session->ref, game, cell);
        match_require(listed || !uncertain, "D2: no cell is uncertain when idle");
        if (!listed)
            continue;
        uint64_t safe = cells[cell].safe_weight;
        match_require(uncertain == (safe > 0 && safe < engine->round.left), "D2: uncertain cells");
        mines_ref_chance(&session->ref, exact, game->hazards, mines_ref_revealed(game), cell);
        match_require(cells[cell].state == expected_state(session, cell, exact), "D1: cell states");
        match_require(displays(cells[cell].chance, exact), "M4: the chance shown");
        expect_next_value(exact, session, cell);
        match_require(displays(cells[cell].next_value, exact), "M5: the next value shown");
    }
}

/* The first draw past a layout's share of the total gives another layout. */
static void check_listed_draw(const struct mines_ref *ref, const struct mines_engine_rules *rules,
                              unsigned hazards, uint64_t draw)
{
    const struct mines_layout *layouts = mines_ref_layouts(ref, hazards);
    uint64_t drawn = mines_engine_layout(rules, hazards, draw);
    uint64_t scale = mines_ref_weight(ref, hazards, 0) / mines_engine_total_weight(rules, hazards);
    uint64_t before = 0;
    uint64_t through = 0;
    for (size_t i = 0; i < mines_ref_layout_count(ref, hazards); i++) {
        before += layouts[i].cells < drawn ? layouts[i].weight : 0;
        through += layouts[i].cells <= drawn ? layouts[i].weight : 0;
    }
    match_require(before <= draw * scale && draw * scale < through, "D9: draws follow weights");
}

static void check_draw(const struct mines_ref *ref, const struct mines_engine_rules *rules,
                       unsigned hazards, struct random *random)
{
    uint64_t total = mines_engine_total_weight(rules, hazards);
    match_require((total > 0) == mines_ref_offers_hazards(ref, hazards), "M1: hazards on offer");
    match_require(!mines_engine_layout(rules, hazards, total), "D9: no draw past the total");
    if (total == 0)
        return;
    uint64_t draw = random_below(random, total);
    uint64_t drawn = mines_engine_layout(rules, hazards, draw);
    match_require(mines_ref_in_support(ref, hazards, drawn), "M2: a draw is in the support");
    if (!ref->uniform)
        check_listed_draw(ref, rules, hazards, draw);
    else if (draw > 0)
        match_require(mines_engine_layout(rules, hazards, draw - 1) < drawn, "D9: draws ascend");
}

static void check_saved_wallet(const struct mines_engine *engine, const struct mines_ref_game *game,
                               const struct wide_fraction *carry)
{
    struct wide_fraction balance;
    struct mines_engine loaded;
    mines_engine_exact_balance(engine, &balance);
    mines_engine_init(&loaded, engine->rules);
    match_require(mines_engine_import_wallet(&loaded, &balance, carry), "M14: a wallet loads");
    if (carry->num.size > 0)
        match_require(!mines_engine_import_wallet(&loaded, carry, carry), "D13: whole balances");
    if (balance.num.size > 0)
        match_require(!mines_engine_import_wallet(&loaded, &balance, &balance), "M10: small carry");
    check_wallet(&loaded, game);
    match_require(loaded.wallet.carry_estimate == engine->wallet.carry_estimate,
                  "M14: the carry shown");
}

static void check_bad_wallets(const struct mines_engine *engine, const struct wide_fraction *carry)
{
    struct wide_fraction good;
    struct wide_fraction bad[3] = {*carry, *carry, *carry};
    wide_set(&bad[0].den, 0);
    memset(bad[1].num.word, 1, sizeof bad[1].num.word);
    bad[1].num.size = WIDE_WORDS;
    bad[2].den = bad[1].num;
    struct mines_engine loaded = *engine;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        mines_engine_exact_balance(engine, &good);
        match_require(!mines_engine_import_wallet(&loaded, &good, &bad[i]) &&
                          !mines_engine_import_wallet(&loaded, &bad[i], &good),
                      "M14: a damaged wallet is refused");
    }
}

static void fill_with_ones(struct wide *out, unsigned size)
{
    memset(out->word, UINT8_MAX, sizeof out->word);
    out->size = size;
}

/* A balance leaves its top word free, and a term leaves room to be divided by the unit. */
static void check_largest_wallets(const struct mines_engine *engine, struct amount unit,
                                  struct random *random)
{
    struct mines_engine loaded = *engine;
    bool fits = random_one_in(random, 2);
    struct wide_fraction balance;
    struct wide_fraction nothing = {.den = {1, {1}}};
    struct wide units;
    fill_with_ones(&units, MONEY_UNITS_WORDS - 1);
    wide_add_word(&units, &units, !fits);
    money_widen(&balance, &unit);
    wide_multiply(&balance.num, &balance.num, &units);
    match_require(mines_engine_import_wallet(&loaded, &balance, &nothing) == fits,
                  "M14: the largest balance loads, and no more");
    fill_with_ones(&nothing.den, WIDE_WORDS - AMOUNT_WORDS + !fits);
    match_require(mines_engine_import_wallet(&loaded, &nothing, &nothing) == fits,
                  "M14: the longest denominator loads, and no more");
}

/* The protocol has no way to ask for these. */
static void check_direct_calls(struct mines_session *session, const struct mines_engine *engine,
                               unsigned hazards, struct random *random)
{
    const struct mines_ref *ref = &session->ref;
    struct mines_engine engine_copy = *engine;
    struct mines_ref_game copy;
    mines_ref_game_init(ref, &copy);
    mines_ref_game_copy(&copy, &session->game);
    struct amount stake = mines_plus_units(session->rules, session->rules->money.default_stake,
                                           (long)random_below(random, 2));
    amount_to_mpq(session->amount, &stake);
    hazards = random_one_in(random, 2) ? hazards : copy.hazards;
    bool allowed = !copy.active && mines_engine_total_weight(engine->rules, hazards) > 0 &&
                   money_ref_offers_stake(&ref->money, session->amount);
    match_require(mines_ref_choose(ref, &copy, hazards, session->amount) == allowed,
                  "M12: settings are locked in a round");

    uint64_t shifted = mines_find_layout(ref, random, copy.hazards, 0, 0) << 1;
    match_require(mines_ref_start(ref, &copy, copy.hazards, session->amount, shifted) ==
                      mines_engine_start(&engine_copy, copy.hazards, &stake, shifted),
                  "D5: a layout that may be off the board");
    match_require(!mines_ref_is_uncertain(ref, &copy, ref->cells), "D2: a cell off the board");
    mines_ref_game_clear(&copy);
}

void mines_inspect(struct match *match, struct random *random)
{
    unsigned any_hazards = (unsigned)random_below(random, MINES_MAX_CELLS + 2);
    struct random draws = {random_next(random)};
    if (match->duel.subject != &mines_engine_subject || match->over)
        return;
    struct mines_session *session = match->duel.reference_session;
    const struct mines_engine *engine = mines_engine_of(match->duel.subject_session);
    check_cells(session, engine);
    check_draw(&session->ref, engine->rules, session->game.hazards, &draws);
    check_draw(&session->ref, engine->rules, any_hazards, &draws);
    struct wide_fraction carry;
    mines_engine_exact_carry(engine, &carry);
    check_saved_wallet(engine, &session->game, &carry);
    check_bad_wallets(engine, &carry);
    check_direct_calls(session, engine, any_hazards, &draws);
    if (random_one_in(&draws, 8))
        check_largest_wallets(engine, session->rules->money.unit, &draws);
}
