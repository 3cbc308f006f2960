/* What a game's round logs call things, and the rules that an audit cites. The examples are those
 * of Mines. */
#ifndef LIB_MODEL_LOG_WORDS_H
#define LIB_MODEL_LOG_WORDS_H

#include "lib/model/seeds.h"

struct model_log_words {
    const char *game;  /* mines, as a map file has it */
    const char *acted; /* revealed; also the key of a round's actions, or of their count */

    /* Parted by bars. No heading may commonly mean something else. */
    const char *setting_headings;
    const char *action_headings;
    const char *draw_headings;
    const char *target_headings; /* these two are NULL for a game without */
    const char *pick_headings;
    const char *loss_outcomes;

    /* Headings that may mean these or something else, so they only draft a map. Each may be NULL. */
    struct {
        const char *setting;
        const char *actions;
        const char *draw;
        const char *hit;  /* the action that lost */
        const char *size; /* of the board */
    } likely;

    const char *unseeded; /* a sentence, for rules that have no draw_from_seeds */

    struct {
        const char *setting;   /* is on offer */
        const char *start;     /* needs a well-formed draw, and a choice */
        const char *support;   /* holds the draw */
        const char *action;    /* is on the board, and not yet taken */
        const char *loss;      /* ends the round, with nothing paid */
        const char *auto_bank; /* when no choice is left */
        const char *collect;   /* is refused before any step */
        const char *unplayed;  /* or else returns this */
        const char *reload;    /* forfeits the round */
        const char *resume;    /* or else does not */
        const char *restart;   /* forfeits the round */
    } rules;
};

#endif
