/* A round's layout is fixed, so one round reaches only the states that avoid it. The sweep walks
 * those by copying both games, notes the states next to them, and starts a new round for each that
 * is still unvisited. */
#include "fuzz/mines/sweep.h"

#include "fuzz/mines/control.h"
#include "fuzz/mines/generate/events.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/engine_subject.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define RICH UINT64_C(1000000000)
/* Enough for any cell of the published game, whose longest streak is 2,090. */
#define LONGEST_STREAK 2500

enum mark { UNSEEN, NOTED, VISITED };

struct state {
    uint8_t mark;
    uint8_t last_cell; /* of one way to reach it */
};

struct snapshot {
    struct mines_ref_game reference;
    struct mines_engine engine;
    struct mines_doubles control;
    size_t commands;
};

struct sweep {
    struct match *match;
    struct mines_session *session;
    unsigned hazards;
    struct amount stake;
    uint64_t layout;
    struct state *states;
    struct snapshot snapshots[MINES_SWEEP_MAX_CELLS]; /* one for each depth */
    struct mines_sweep_facts facts;
};

static uint64_t bit(unsigned cell)
{
    return UINT64_C(1) << cell;
}

static bool play(struct match *match, struct mines_command command)
{
    return match_play(match, &command) &&
           observed_integer(&match->duel.latest.exact, MINES_FIELD_OK);
}

static bool reveal(struct match *match, unsigned cell)
{
    return play(match, mines_reveal(match->script.rules, cell));
}

static bool collect(struct match *match)
{
    return play(match, (struct mines_command){.op = MINES_COLLECT});
}

/* A reset hides all that came before it, so the script may start again. */
static void start_over(struct match *match)
{
    match->script.count = 0;
    play(match, mines_reset(amount_from_ratio(RICH, 1)));
}

static void save(const struct sweep *sweep, struct snapshot *snapshot)
{
    void *subject = sweep->match->duel.subject_session;
    mines_ref_game_copy(&snapshot->reference, &sweep->session->game);
    snapshot->commands = sweep->match->script.count;
    if (sweep->match->against_control)
        snapshot->control = *(struct mines_doubles *)subject;
    else
        snapshot->engine = *mines_engine_of(subject);
}

static void go_back(struct sweep *sweep, const struct snapshot *snapshot)
{
    void *subject = sweep->match->duel.subject_session;
    mines_ref_game_copy(&sweep->session->game, &snapshot->reference);
    sweep->match->script.count = snapshot->commands;
    if (sweep->match->against_control)
        *(struct mines_doubles *)subject = snapshot->control;
    else
        *mines_engine_of(subject) = snapshot->engine;
}

static void count_state(struct sweep *sweep, uint64_t open)
{
    const struct mines_ref_game *game = &sweep->session->game;
    struct mines_sweep_facts *facts = &sweep->facts;
    double value = mpq_get_d(game->active ? game->value : game->banked);
    facts->states++;
    facts->safe_reveals += (uint64_t)__builtin_popcountll(open);
    facts->auto_banks += !game->active;
    facts->top_multiplier = fmax(facts->top_multiplier, value / mpq_get_d(game->stake));
}

static void try_endings(struct sweep *sweep, const struct snapshot *here, uint64_t open)
{
    collect(sweep->match);
    if (open & sweep->layout) {
        go_back(sweep, here);
        reveal(sweep->match, mines_any_cell(NULL, open & sweep->layout));
    }
}

/* Both games have just reached `revealed`. */
static void visit(struct sweep *sweep, uint64_t revealed)
{
    uint64_t open = mines_observed_open(sweep->match);
    sweep->states[revealed].mark = VISITED;
    count_state(sweep, open);
    if (!sweep->session->game.active)
        return;
    struct snapshot *here = &sweep->snapshots[__builtin_popcountll(revealed)];
    save(sweep, here);
    try_endings(sweep, here, open);
    for (; open && !sweep->match->over; open &= open - 1) {
        unsigned cell = mines_any_cell(NULL, open);
        struct state *next = &sweep->states[revealed | bit(cell)];
        if (next->mark == VISITED)
            continue;
        *next = (struct state){NOTED, (uint8_t)cell};
        if (sweep->layout & bit(cell))
            continue;
        go_back(sweep, here);
        if (reveal(sweep->match, cell))
            visit(sweep, revealed | bit(cell));
    }
}

static bool play_up_to(struct sweep *sweep, uint64_t revealed)
{
    if (!revealed)
        return play(sweep->match, mines_start(sweep->session->rules, sweep->hazards, sweep->stake,
                                              sweep->layout));
    unsigned cell = sweep->states[revealed].last_cell;
    return play_up_to(sweep, revealed & ~bit(cell)) && reveal(sweep->match, cell);
}

struct mines_sweep_facts mines_sweep_states(struct match *match, unsigned hazards,
                                            struct amount stake)
{
    struct mines_session *session = match->duel.reference_session;
    const struct mines_ref *ref = &session->ref;
    match_require(ref->cells <= MINES_SWEEP_MAX_CELLS, "the board is small enough to sweep");
    struct sweep sweep = {.match = match, .session = session, .hazards = hazards, .stake = stake};
    sweep.facts.layouts =
        ref->uniform ? mines_ref_weight(ref, hazards, 0) : mines_ref_layout_count(ref, hazards);
    sweep.states = memory_zeroed(bit(ref->cells), sizeof *sweep.states);
    for (size_t i = 0; i < COUNT_OF(sweep.snapshots); i++)
        mines_ref_game_init(ref, &sweep.snapshots[i].reference);

    /* A visit notes only larger masks, so one pass meets them all. */
    sweep.states[0].mark = NOTED;
    for (uint64_t revealed = 0; revealed < bit(ref->cells) && !match->over; revealed++) {
        if (sweep.states[revealed].mark != NOTED)
            continue;
        sweep.layout = mines_find_layout(ref, NULL, hazards, revealed, 0);
        start_over(match);
        if (play_up_to(&sweep, revealed))
            visit(&sweep, revealed);
    }

    for (size_t i = 0; i < COUNT_OF(sweep.snapshots); i++)
        mines_ref_game_clear(&sweep.snapshots[i].reference);
    free(sweep.states);
    return sweep.facts;
}

void mines_sweep_streaks(struct match *match, unsigned hazards, struct amount stake)
{
    const struct mines_session *session = match->duel.reference_session;
    for (unsigned cell = 0; cell < session->ref.cells && !match->over; cell++) {
        uint64_t layout = mines_find_layout(&session->ref, NULL, hazards, bit(cell), 0);
        struct mines_command start = mines_start(session->rules, hazards, stake, layout);
        start_over(match);
        for (unsigned wins = 0; wins < LONGEST_STREAK; wins++) {
            if (!play(match, start) || !reveal(match, cell))
                break;
            collect(match);
            if (mpq_sgn(session->game.wallet.carry) == 0)
                break;
        }
    }
}
