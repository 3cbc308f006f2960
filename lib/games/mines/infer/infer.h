/* What inferring rules needs to know of Mines. */
#ifndef LIB_GAMES_MINES_INFER_INFER_H
#define LIB_GAMES_MINES_INFER_INFER_H

#include "lib/games/mines/mines.h"
#include "lib/infer/inference.h"

/* How far the base can be trusted. */
struct mines_basis {
    bool was_given;  /* by the user */
    bool was_probed; /* so it holds a server's house rules */
};

/* The usual 5×5 board, in cents, with no limit on stakes. */
struct mines_rules *mines_usual_base(void);

/* Questions a build with pay requests, once it has loaded the base. */
bool mines_question_build(struct evidence *evidence, const struct subject *build,
                          const struct mines_rules *base, struct problem *problem);

/* The base with all that was inferred, or NULL. It adds to the doubts. */
struct mines_rules *mines_inferred_rules(struct inference *inference,
                                         const struct mines_rules *base, struct mines_basis basis,
                                         struct problem *problem);

#endif
