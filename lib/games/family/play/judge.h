/* A divergence, with the reference's view of the command at which it came. */
#ifndef LIB_GAMES_FAMILY_PLAY_JUDGE_H
#define LIB_GAMES_FAMILY_PLAY_JUDGE_H

#include "lib/games/family/play/turn.h"
#include "lib/games/money/causes/till.h"

static inline struct till family_till(const struct divergence *divergence)
{
    return (struct till){divergence, FAMILY_BALANCE, true};
}

/* Plays the script, and leaves the turn of its last command. Returns the session, to be closed. */
struct family_session *family_replay(struct family_turn *turn, const struct script *script);
/* For a turn that ended a round, and at which the build showed a balance. It initialises the case. */
void family_read_payout(struct paid_case *payout, const struct family_turn *turn,
                        const struct family_session *session, const struct divergence *divergence);
/* The causes of money cite the rules of Mines, and speak of its picks. This puts in the family's. */
void family_reword(struct diagnosis *diagnosis, const struct family *family);

#endif
