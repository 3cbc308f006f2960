/* Draws and ladders in the harness. A family says how its rounds are played, and where they pay. The
 * requests, the wallet, aimed play and the diagnosis are the same for both. */
#ifndef LIB_GAMES_FAMILY_PLAY_FAMILY_H
#define LIB_GAMES_FAMILY_PLAY_FAMILY_H

#include "engine/family/engine.h"
#include "lib/games/family/modes.h"
#include "lib/harness/plan.h"
#include "ref/money/money.h"

/* A draw has those up to FAMILY_PLAY, and a ladder all but that one. */
enum family_op {
    FAMILY_RESET,
    FAMILY_RESTORE,
    FAMILY_PLAY,
    FAMILY_START,
    FAMILY_STEP,
    FAMILY_COLLECT
};

/* Any field may be outside the rules. An amount that a request leaves out is 0. */
struct family_command {
    enum family_op op;
    bool negative;
    bool has_target;
    bool has_range;
    bool outside;
    uint64_t draw;        /* or the fall */
    struct amount amount; /* the stake, or the balance of a reset */
    struct amount target;
    struct amount lower;
    struct amount upper;
    char mode[MODES_NAME_SIZE];
};

/* A draw has those before FAMILY_PHASE. */
enum family_field {
    FAMILY_OK,
    FAMILY_BALANCE,
    FAMILY_CARRY,
    FAMILY_PHASE,
    FAMILY_VALUE,
    FAMILY_FIELD_COUNT
};
extern const struct field family_fields[FAMILY_FIELD_COUNT];

/* What both kinds of rules have. */
struct family_rules {
    const struct money_rules *money;
    const void *modes;
    size_t mode_count;
};

/* The reference in play on some rules. */
struct family_session {
    const struct family *family;
    struct family_rules rules;
    struct money_ref money;
    struct money_wallet wallet;
    mpq_t amount; /* of the command in hand */
    /* The latest round that was accepted. Its fall is 0 once it is over. */
    size_t mode;
    mpq_t stake;
    unsigned fall;
    unsigned climbed;
};

/* What one command comes to, for those who steer play or explain it. */
struct family_turn {
    /* A family's `foresee` sets these, which start from 0. */
    bool in_rules;    /* the mode has this bet and this draw */
    bool at_edge;     /* the next roll, up or down, would turn a win into a loss or back */
    mpq_t multiplier; /* that it banks, if it ends the round */
    mpq_t previous;   /* that one's neighbours in the pay table */
    mpq_t next;
    mpq_t at_risk; /* the multiplier that a closing cap is asked about */

    bool accepted;
    bool was_active;
    bool ended;
    mpq_t stake;
    struct money_wallet before;
    uint64_t events; /* a mask */
};

enum family_luck {
    FAMILY_WINS_BARELY,
    FAMILY_LOSES_BARELY,
    FAMILY_WINS,
    FAMILY_LOSES,
    FAMILY_LUCKS
};

/* A round's first command, without its mode and stake, and the steps to take before collecting. */
struct family_round {
    struct family_command opening;
    unsigned steps;
};

/* Where a mode pays: at its outcomes, steps, counts of winning rolls or targets. */
struct family_places {
    uint64_t first;
    uint64_t last;
    const char *noun; /* plural */
    bool are_bets;    /* the multiplier then moves one way from the first to the last */
};

struct family {
    const struct game *game;
    const struct modes_family *modes;
    enum family_op opening; /* FAMILY_PLAY or FAMILY_START */
    /* The rules that say when a round is accepted, what it is worth, and when that is paid. */
    const char *accepting_rule;
    const char *pricing_rule;
    const char *banking_rule;
    struct family_rules (*view)(const void *rules);

    /* These three take the family's own commands. The mode is an opening's, or that of the round in
     * play. The session's amount is an opening's stake. */
    bool (*play)(struct family_session *session, const void *mode,
                 const struct family_command *command);
    void (*foresee)(struct family_turn *turn, const struct family_session *session,
                    const void *mode, const struct family_command *command);
    /* For a round in play, after a step or more. */
    void (*multiplier)(mpq_ptr out, const void *mode, unsigned climbed);

    /* The engine begins with a struct family_engine, and is released with free(). It takes every
     * command that is not negative, and any index of a mode. */
    struct family_engine *(*engine_load)(const void *rules, const char **reason);
    bool (*engine_play)(struct family_engine *engine, size_t mode,
                        const struct family_command *command);
    void (*engine_observe)(const struct family_engine *engine, struct observation *observation);

    struct family_places (*places)(const void *mode);
    /* Optional. The next bet after `place` whose edge roll wins by no margin, or 0. */
    uint64_t (*next_tight_bet)(const void *mode, uint64_t place);
    /* Also gives the place's multiplier. False if no draw has that luck there. */
    bool (*aim)(struct family_round *round, mpq_ptr multiplier, const void *mode, uint64_t place,
                enum family_luck luck, struct random *random);
    /* Optional. Puts an opening's bet just outside the rules. False past the last way. */
    bool (*spoil)(struct family_command *opening, const void *mode, unsigned way);
    /* Adds the keys of a mode, but for its name, to an open object. See generate.h. */
    void (*generate)(struct text *mode, struct random *random, bool wild);
};

static inline const struct family *family_of(const struct game *game)
{
    return game->reference->context;
}

static inline const void *family_mode(const struct family_session *session, size_t index)
{
    return (const char *)session->rules.modes + index * session->family->modes->mode_size;
}

/* request.c */
struct family_command family_command_of(enum family_op op);
bool family_request_read(const struct family *family, struct family_command *command,
                         json_object *request, struct problem *problem);
void family_request_write(struct text *line, const void *written);

/* reference.c and engine.c: the functions of the two subjects, whose context is the family. */
enum subject_status family_reference_open(void *family, void **session, const void *rules,
                                          struct problem *problem);
bool family_reference_step(void *session, struct observation *observation, const void *command,
                           struct problem *problem);
void family_session_close(void *opened);
struct family_session *family_session_open(const struct family *family, const void *rules);
bool family_session_play(struct family_session *session, const struct family_command *command);
void family_session_observe(const struct family_session *session, struct observation *observation);
/* The count of modes, for a name that none has. */
size_t family_find_mode(const struct family *family, const struct family_rules *rules,
                        const char *name);
/* Takes the command's amount into the session. NULL for a command that has no mode to play in. */
const void *family_session_prepare(struct family_session *session,
                                   const struct family_command *command);

enum subject_status family_engine_open(void *context, void **opened, const void *rules,
                                       struct problem *problem);
bool family_engine_step(void *opened, struct observation *observation, const void *given,
                        struct problem *problem);
void family_engine_close(void *session);
const struct family_engine *family_engine_of(const void *session);

/* aim.c, judge.c and confirm.c: the hooks of struct game. */
void family_aim(const struct family *family, struct plan *plan, const void *rules);
bool family_goes_on(const struct family *family, const void *rules,
                    const struct divergence *divergence);
void family_judge(struct finding *finding);
void family_confirm(struct finding *finding, const struct subject *subject,
                    const struct patience *patience);
void family_explain_payouts(struct finding *finding, const struct family *family, const void *rules,
                            const struct paid_case *payouts, size_t count);

#endif
