/* A game as an analysis sees it: see docs/architecture.md. Its functions call the proved reference.
 *
 * A round starts at a setting and a stake. Each action either loses the stake or leads to another
 * state, until the round is banked at a state's multiplier. Money does the rest. */
#ifndef LIB_MODEL_MODEL_H
#define LIB_MODEL_MODEL_H

#include "lib/io/json.h"
#include "lib/model/labels.h"
#include "lib/model/log_words.h"
#include "lib/model/words.h"
#include "ref/money/money.h"

/* The game's own code for all that has happened in a round. It fixes the number of steps taken. */
typedef uint64_t model_state;
#define MODEL_START UINT64_C(0)
#define MODEL_LOST UINT64_MAX

/* The game's own code for all that chance decides in a round, such as a layout. 0 is none. */
typedef uint64_t model_draw;

/* The game's own code for what a player names before the draw, such as a cash-out. 0 is none. */
typedef uint64_t model_target;

/* A setting, a stake and a target, all on offer. */
struct model_round {
    const struct model *model;
    unsigned setting;
    mpq_srcptr stake;
    /* Answers depend on it only at MODEL_START: a later state fixes its own reach and multiplier. */
    model_target target;
    uint64_t target_place; /* the part of a target that changes no odds: where a range lies */
    /* Choices that change no odds, and so matter only beside a draw: Keno's numbers, or a column
     * for each row of a tower. NULL when they are not known. */
    const struct labels *picks;
};

/* How a round is played, and so what a log or a server tells of its actions. */
enum model_form {
    MODEL_BOARD,   /* different actions, told by their labels */
    MODEL_STEPS,   /* action 0 again and again, told by a count */
    MODEL_ONE_DRAW /* action 0 once, with the start. It alone may have several paying outcomes */
};

/* For a game in which some settings take a target. Those on offer have consecutive codes, and each
 * wins in one way at most. Along them, the multiplier moves one way and the chance never that way. */
struct model_targets {
    /* The one for a study that names none; 0 at a setting that takes none. */
    model_target (*usual)(const struct model_round *round);
    /* Sets the target and its place. It fails for one that is malformed or not on offer. */
    bool (*read)(struct model_round *round, const char *text, struct problem *problem);
    void (*add)(struct text *text, const struct model_round *round);
    /* How many are on offer, wherever they lie. */
    uint64_t (*count)(const struct model_round *round);
    model_target (*first)(const struct model_round *round);
    /* Where reach × multiplier is greatest and least, from round->target up to `last`. It takes its
     * cost from `work`, and fails when that runs out. */
    bool (*extremes)(const struct model_round *round, model_target last, model_target *most,
                     model_target *least, uint64_t *work);
    /* What every multiplier is a whole multiple of, or 0. */
    void (*grain)(const struct model_round *round, mpq_ptr out);
};

/* A source of chance: a generator, or a round's seeds. */
struct model_chance {
    bool is_real;   /* so a draw may not make up the picks that the round lacks */
    bool is_spoilt; /* set once it was asked for a choice among more than it can tell apart */
    uint64_t (*below)(struct model_chance *chance, uint64_t range);
    /* `count` different numbers below `range`. */
    void (*subset)(struct model_chance *chance, unsigned *out, unsigned count, unsigned range);
};

/* The draws of one setting. Off a board they are its outcomes, and have no weight. */
struct model_support {
    uint64_t draws;
    uint64_t weight;    /* of them all */
    uint64_t cost;      /* how many the reference looks at to answer a question */
    bool has_pay_table; /* off a board: its multipliers are given one by one */
};

/* A draw, for tests of evenness. It is a set of places, each as likely as the next, or else a span of
 * a scale that runs from 0 to 1 by chance, or else neither: {0}. */
struct model_pattern {
    struct labelling places;
    uint64_t drawn;
    uint64_t played; /* the places on which the round's ending depends */
    double below;    /* the chance of a lower draw */
    double chance;
};

/* Why an action is not open. */
struct model_closure {
    const char *word; /* for a place on a board */
    const char *cause;
    const char *rule;
};

/* The ways to leave a round, and what may come of each. */
enum model_exit { MODEL_COLLECT, MODEL_RELOAD, MODEL_RESTART };
enum model_ending { MODEL_GOES_ON, MODEL_FORFEITED, MODEL_REFUNDED, MODEL_BANKED };

/* What an amount that is never rounded may be off by, in units or as a share of itself (D26). */
#define MODEL_UNROUNDED_UNITS 1e-9
#define MODEL_UNROUNDED_SHARE 1e-12
/* In units. Less than this is floating-point dust, and no difference between two payments. */
#define MODEL_DUST 1e-4

/* Actions are numbered from 0, and bit a of a mask stands for action a. A `state` is one that some
 * draw leads to, and is not MODEL_LOST. */
struct model {
    void *game;
    void (*close)(struct model *model);
    const char *name; /* the rules' own; may be empty */
    const char *rules_sha256;
    const struct model_words *words;
    const struct model_log_words *log_words;
    const struct money_ref *money;
    const char *settlement; /* these two are as a rules file words them */
    const char *multiplier_mode;
    /* Where multipliers follow from the odds: reach × multiplier, which is the same in every state.
     * NULL where they are given, and the RTP is a result. */
    mpq_srcptr rtp;

    const unsigned *settings; /* ascending; the first is the default */
    size_t setting_count;
    /* By setting, from 0, and NULL after the last. NULL where a setting is a count. */
    const char *const *setting_names;
    const struct model_targets *targets; /* or NULL */
    enum model_form form;
    struct labelling actions;
    unsigned columns;  /* of the board that the actions lie on; 0 for none */
    bool steps_alike;  /* only the number of actions matters, and not which they were */
    bool banks_itself; /* once there is no choice; otherwise it waits for a collect */

    struct model_support (*support)(const struct model *model, unsigned setting);
    /* Whether the player may still take a risk. A round starts only if so. */
    bool (*has_choice)(const struct model_round *round, model_state state);
    /* Actions that lead to the same state are all open, or all closed. */
    bool (*is_open)(const struct model_round *round, model_state state, unsigned action);
    /* For an action that is not open, and has not been taken. */
    struct model_closure (*closure)(const struct model_round *round, model_state state,
                                    unsigned action);
    /* The states that an action may lead to, by `index` from 0, and after them MODEL_LOST.
     * Every outcome of a pay table that pays nothing is that one. */
    model_state (*outcome)(const struct model_round *round, model_state state, unsigned action,
                           size_t index);
    /* In a round that starts, and has not banked by itself. The answer goes by the setting and the
     * number of steps alone. */
    enum model_ending (*leave)(const struct model_round *round, model_state state,
                               enum model_exit way);

    /* These two look at no stake, and take any state that `outcome` gives, even for a closed action.
     * The chance of coming this far, which is the same by any actions that lead here; an outcome's
     * own chance is its reach over that of the state before: */
    void (*reach)(const struct model_round *round, mpq_ptr out, model_state state);
    /* What banking here is worth, before any rounding, minimum or cap; for a reach above 0: */
    void (*multiplier)(const struct model_round *round, mpq_ptr out, model_state state);
    /* Changes the multiplier of MODEL_START into the one that a player is shown there. */
    void (*show_opening)(const struct model *model, mpq_ptr multiplier);

    /* For the walker. The open actions among which a policy chooses evenly, where there is a choice. */
    uint64_t (*choose)(const struct model_round *round, model_state state, unsigned choice);
    /* The actions that a search must try, whatever the cap. It may also set canonical[action] to a
     * state with the same future as that action's one outcome. It adds its cost to `work`. */
    uint64_t (*survey)(const struct model_round *round, model_state state, model_state *canonical,
                       uint64_t *work);
    /* States with the same key have the same reach and multiplier. */
    uint64_t (*worth_key)(const struct model_round *round, model_state state);

    /* For a round whose draw is known. On a board it is a mask, which a log gives as labels: */
    uint64_t (*draw_size)(uint64_t setting); /* how many */
    bool (*can_draw)(const struct model *model, unsigned setting, model_draw draw);
    /* In the other forms it has the game's own spelling. One that cannot be drawn is refused: */
    bool (*read_draw)(const struct model_round *round, model_draw *draw, const char *text,
                      struct problem *problem);
    void (*add_draw)(struct text *text, const struct model_round *round, model_draw draw);
    /* Whether round->picks, which are known, suit a round of so many steps. */
    bool (*check_picks)(const struct model_round *round, unsigned steps, struct problem *problem);
    model_state (*resolve)(const struct model_round *round, model_draw draw, model_state state,
                           unsigned action);

    /* Names an outcome of one draw in a pay table: "3 hits". The other forms need none. */
    void (*add_state)(struct text *text, const struct model_round *round, model_state state);

    /* Each may be NULL. */
    /* Draws as the game itself does, peg by peg or ball by ball. It gives 0 if it cannot. Threads
     * may call this and `resolve` together. */
    model_draw (*deal)(const struct model_round *round, struct model_chance *chance);
    /* Whether a draw that a log shows only in part is this whole one. */
    bool (*shows)(const struct model_round *round, model_draw shown, model_draw whole);
    /* Off a board, for the draw of a round of so many steps. */
    struct model_pattern (*pattern)(const struct model_round *round, model_draw draw,
                                    unsigned steps);
    /* Gives 0 if it cannot tell. */
    model_draw (*draw_from_seeds)(const struct model_round *round, struct seed_stream *stream);
    /* On a board, where a draw is the mask of the actions that lose: the chance of one that can be
     * drawn. */
    void (*draw_chance)(const struct model_round *round, mpq_ptr out, model_draw draw);
    /* The same game on a board of another size, or NULL with the reason. The caller closes it. */
    struct model *(*resize)(const struct model *model, unsigned size, struct problem *problem);
    const struct model_sampler *sampler;
};

/* Takes any number. */
bool model_offers_setting(const struct model *model, uint64_t setting);
/* For settings with names: one of them, in any letter case. Otherwise the problem lists them. */
bool model_find_setting(const struct model *model, unsigned *setting, const char *name,
                        struct problem *problem);
/* "hazards" or "mode": its key in JSON, a log or a map, and its option. */
const char *model_setting_key(const struct model *model);
/* Its name or its count, and under that key. */
void model_add_setting(struct text *text, const struct model *model, unsigned setting);
void model_json_add_setting(json_object *object, const struct model *model, unsigned setting);
/* "3 hazards" */
void model_say_setting(struct text *text, const struct model *model, unsigned setting);
/* Puts that before the problem's message, and returns false. */
bool model_blame_setting(const struct model *model, unsigned setting, struct problem *problem);

/* The most steps that a round of this form can have. */
unsigned model_most_steps(const struct model *model);
/* Whether rounds at this setting need a target. */
bool model_takes_target(const struct model *model, unsigned setting);
/* A round at the setting's usual target, if it takes one. */
struct model_round model_usual_round(const struct model *model, unsigned setting, mpq_srcptr stake);
/* "target 1.5", for a round that has one. */
void model_say_target(struct text *text, const struct model_round *round);
/* Adds nothing for a round that has none. */
void model_json_add_target(json_object *object, const struct model_round *round);
/* Whether something with this chance happens. It takes one choice among its denominator, of which
 * the highest numbers say yes. */
bool model_happens(struct model_chance *chance, const struct amount *odds);
/* In any form. */
void model_add_draw(struct text *text, const struct model_round *round, model_draw draw);

/* What banking at a multiplier pays. That includes what goes to the carry, as later rounds pay it
 * out. `out` may be `multiplier`. */
void model_paid(const struct model_round *round, mpq_ptr out, mpq_srcptr multiplier);

/* Whether the stake can change which actions are open: under a closing cap that is an amount. */
bool model_stake_matters(const struct money_ref *money);
/* Whether a fraction of a unit waits apart from the balance, and is not paid at once. */
bool model_keeps_carry(const struct money_ref *money);
/* Whether a wallet can hold this carry. */
bool model_check_carry(const struct money_ref *money, mpq_srcptr carry, struct problem *problem);
/* To see what a clamp takes off. The copy shares its numbers with `money`, and is not freed. */
struct money_ref model_without_cap(const struct money_ref *money);

#endif
