/* Writes rounds for compare, the sweeps and the fuzzers, and plays along on a reference of its own. */
#ifndef LIB_GAMES_FAMILY_PLAY_PLAYER_H
#define LIB_GAMES_FAMILY_PLAY_PLAYER_H

#include "lib/games/family/play/turn.h"
#include "lib/games/money/telling.h"

/* Start from the first three members, and call family_player_open. */
struct family_player {
    /* Takes each command, with its turn in hand. It returns false to stop all play. */
    bool (*send)(struct family_player *player, const struct family_command *command);
    void *context;
    struct random *random;

    bool stopped;
    bool keeps_wallet; /* a round resets the balance only when it must */
    struct family_session *session;
    struct family_turn turn;
    unsigned rounds; /* since the last reset */
    mpq_t multiplier;
    mpq_t number;
};

struct family_wish {
    size_t mode;
    uint64_t place;
    enum family_luck luck;
    struct amount stake;
};

void family_player_open(struct family_player *player, const struct family *family,
                        const void *rules);
void family_player_close(struct family_player *player);

void family_player_send(struct family_player *player, const struct family_command *command);
void family_player_do(struct family_player *player, enum family_op op);
/* To the amount, rounded up to whole units. */
void family_player_reset(struct family_player *player, mpq_srcptr balance);

/* Sets the player's multiplier to that of the place. False if no draw has that luck there. */
bool family_player_plan(struct family_player *player, struct family_round *round,
                        const struct family_wish *wish);
/* Plays a round to its end, from whatever the wallet holds. */
void family_player_finish(struct family_player *player, const struct family_round *round);
/* The two together, after a reset if one is due. */
bool family_player_round(struct family_player *player, const struct family_wish *wish);

struct family_places family_player_places(const struct family_player *player, size_t mode);
/* A place at which the mode can be won, or else its last. */
uint64_t family_player_any_place(struct family_player *player, size_t mode);
/* As many small ones as large. */
struct amount family_player_any_stake(struct family_player *player);
/* Those that bring this place nearest to the cap or to a rounding boundary, with up to `landings`
 * more that are exactly on one. Release them with aim_stakes_free. */
struct stakes family_player_telling_stakes(struct family_player *player, size_t mode,
                                           uint64_t place, size_t landings);

/* legality.c: tries what the rules refuse, or only just allow. False past the last way. */
bool family_player_test_rule(struct family_player *player, const struct family_wish *wish,
                             unsigned way);

#endif
