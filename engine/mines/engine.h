/* The optimised Mines engine: spec/mines.md on doubles, with an exact fallback.
 *
 * Loaded rules never change, so threads may share them. A game is a plain struct that points to its
 * rules: copy it to branch a history. No step allocates. Cells are indexed from 0. docs/engine.md
 * gives the error bound and the limits. */
#ifndef ENGINE_MINES_ENGINE_H
#define ENGINE_MINES_ENGINE_H

#include "engine/money/money.h"
#include "spec/mines/rules.h"

#define MINES_ENGINE_ALIVE_WORDS 16

struct mines_engine_rules;
struct mines_engine_support;

enum mines_engine_ending {
    MINES_ENGINE_NO_ROUND, /* none has ended since the last reset */
    MINES_ENGINE_HAZARD,
    MINES_ENGINE_COLLECTED,
    MINES_ENGINE_AUTO_BANKED,
    MINES_ENGINE_RELOADED,
    MINES_ENGINE_REFUNDED, /* D16 */
    MINES_ENGINE_FORFEITED /* by a collect before a pick (D16), or by a second start (D19) */
};

/* The round that ended last. */
struct mines_engine_result {
    enum mines_engine_ending ending;
    uint64_t layout;
    uint64_t revealed; /* with the hazard that ended the round, if one did */
    struct money_units paid;
};

struct mines_engine_round {
    const struct mines_engine_support *support;
    uint64_t layout;
    uint64_t revealed;
    uint64_t open;
    uint64_t left; /* the weight of the layouts that are still consistent */
    unsigned picks;
    bool cap_may_close;
    uint64_t alive[MINES_ENGINE_ALIVE_WORDS]; /* one bit a consistent layout, on small supports */
    struct money_stake stake;
};

/* Callers may read every field, and change none. `round` means nothing unless `active` is set. */
struct mines_engine {
    const struct mines_engine_rules *rules;
    bool active;
    /* How often doubles could not decide. A reset does not clear these. */
    uint64_t cap_fallbacks;
    uint64_t settlement_fallbacks;
    struct mines_engine_round round;
    struct mines_engine_result last;
    struct money_engine_wallet wallet;
};

/* Keeps no pointer into `spec`. Returns NULL for rules that the engine refuses, and then points
 * `reason` at a constant sentence. */
struct mines_engine_rules *mines_engine_load(const struct mines_rules *spec, const char **reason);
void mines_engine_free(struct mines_engine_rules *rules);

/* A new, idle game with the rules' starting wallet. The rules must outlive it. */
void mines_engine_init(struct mines_engine *game, const struct mines_engine_rules *rules);

/* Commands take any argument, and return false when the rules refuse them (D6). */
bool mines_engine_reset(struct mines_engine *game, const struct amount *balance);
bool mines_engine_start(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                        uint64_t layout);
bool mines_engine_reveal(struct mines_engine *game, unsigned cell);
bool mines_engine_collect(struct mines_engine *game);
bool mines_engine_restore(struct mines_engine *game);
bool mines_engine_reload(struct mines_engine *game);

/* Amounts below are money, not units. When idle, the value is 0 and no cell is open. */
uint64_t mines_engine_open(const struct mines_engine *game);
double mines_engine_value(const struct mines_engine *game);
double mines_engine_carry(const struct mines_engine *game);

/* Exact amounts, in lowest terms. The balance never includes the carry. */
void mines_engine_exact_balance(const struct mines_engine *game, struct wide_fraction *out);
void mines_engine_exact_carry(const struct mines_engine *game, struct wide_fraction *out);
void mines_engine_last_payout(const struct mines_engine *game, struct wide_fraction *out);
/* The balance that the player sees. Under settlement "none" it includes the carry (D26). */
void mines_engine_shown_balance(const struct mines_engine *game, struct wide_fraction *out);

/* A reset to a saved balance and carry. False, and nothing changes, unless the balance is a whole
 * number of units and the carry is below one unit and fits the rules' common denominator. */
bool mines_engine_import_wallet(struct mines_engine *game, const struct wide_fraction *balance,
                                const struct wide_fraction *carry);

enum mines_engine_cell_state {
    MINES_ENGINE_CELL_OPEN,
    MINES_ENGINE_CELL_REVEALED,
    MINES_ENGINE_CELL_CERTAIN_HAZARD, /* D1 */
    MINES_ENGINE_CELL_OVER_CAP,       /* M7 */
    MINES_ENGINE_CELL_PAST_LAST_PICK  /* D22, D23 */
};

struct mines_engine_cell {
    enum mines_engine_cell_state state;
    uint64_t safe_weight; /* the chance is exactly safe_weight / round.left */
    double chance;
    double next_value; /* the value after a safe reveal; 0 when none can follow */
};

/* Fills one entry for each cell of the board. False when idle. */
bool mines_engine_cells(const struct mines_engine *game,
                        struct mines_engine_cell cells[MINES_MAX_CELLS]);

/* The total weight of a support, after dividing the weights by their greatest common divisor.
 * It is 0 for a hazard count that is not offered or has no layout. */
uint64_t mines_engine_total_weight(const struct mines_engine_rules *rules, unsigned hazards);

/* The layout that a uniform draw below the total weight selects, or 0 for any other draw. Layouts
 * are in ascending order of their masks, and each takes as many draws as its weight. */
uint64_t mines_engine_layout(const struct mines_engine_rules *rules, unsigned hazards,
                             uint64_t draw);

#endif
