/* A PAR sheet as data. report.h prints it. */
#ifndef LIB_PAR_SHEET_H
#define LIB_PAR_SHEET_H

#include "lib/model/spread.h"

#define PAR_MAX_POLICIES 64
#define PAR_MAX_ROUND_COUNTS 8
/* Settings times stakes times policies. */
#define PAR_MAX_ROWS 20000
#define PAR_WORK_LIMIT (2 * MODEL_WORK_LIMIT)

struct par_request {
    const struct model *model;
    const unsigned *settings; /* each is on offer */
    size_t setting_count;
    mpq_srcptr stake; /* NULL for each listed stake, or round steps through a range */
    const struct model_round
        *target; /* NULL for each; otherwise there is one setting, which has it */
    struct model_policy policies[PAR_MAX_POLICIES];
    size_t policy_count;
    uint64_t rounds[PAR_MAX_ROUND_COUNTS]; /* for the bands, ascending */
    size_t round_count;
    bool policies_only; /* leaves out all that needs a search of every strategy */
};

/* Taking these actions, and then banking. In a round of one draw it is a bet, of which only the RTP
 * is known, or a win of that bet. */
struct par_play {
    struct model_path path;
    struct model_round bet; /* for its target */
    model_state outcome;    /* MODEL_START where several pay this */
    mpq_t chance;
    mpq_t multiplier; /* value / stake, before any rounding or clamp */
    mpq_t paid;
    mpq_t rtp;
};

static inline bool par_is_whole_bet(const struct par_play *play)
{
    return play->bet.model && mpq_sgn(play->chance) == 0;
}

enum par_flag { PAR_RTP_LOW, PAR_RTP_HIGH, PAR_TOP_RARE, PAR_FLAG_COUNT };

struct par_outlook {
    struct model_distribution distribution;
    struct spread spread;
};

/* One mode at one stake. */
struct par_setting {
    struct model_round round; /* with the target that the policies play */
    bool starts;              /* Nothing below is known of a round that does not. */
    bool searched;            /* the plays, `cap_binds` and the flags are known */
    struct par_play best;
    struct par_play worst;
    struct par_play top;           /* the likeliest way to the largest payout */
    struct par_play worst_dropped; /* under carry settlement, if the carry were thrown away */
    mpq_t cap;
    bool cap_binds;
    bool flags[PAR_FLAG_COUNT];
    struct par_outlook *outlooks; /* one for each policy */
    size_t outlook_count;
};

/* One of the model's settings. */
struct par_mode {
    unsigned setting;
    struct model_support support;
    /* Over all strategies, before any rounding and the cap. */
    bool has_ideal;
    mpq_t ideal_best;
    mpq_t ideal_worst;
    mpq_t safe[MODEL_MAX_ACTIONS]; /* the chance that each action on the board wins at first */
    struct par_setting *settings;  /* one for each stake */
    /* At the featured stake: each count of steps that can be banked, where they are alike, or each
     * outcome of one draw that pays. */
    struct par_play *pay_table;
    size_t pay_count;
};

struct par_sheet {
    struct par_request request;
    const struct model *model;
    const struct model_words *words;
    const struct money_ref *money;
    struct money_ref uncapped;
    unsigned board_size;            /* 0 for a game with no board */
    mpq_t stakes[MONEY_MAX_STAKES]; /* ascending */
    size_t stake_count;
    size_t featured; /* the stake of pay tables and charts: the one asked for, or the default */
    struct par_mode *modes;
    size_t mode_count;
};

/* NULL past a limit. The request's model and settings must outlive the sheet. */
struct par_sheet *par_sheet_new(const struct par_request *request, struct problem *problem);
void par_sheet_free(struct par_sheet *sheet);

/* `top_chance` is 0 where nothing can be won. */
void par_raise_flags(bool flags[static PAR_FLAG_COUNT], mpq_srcptr best, mpq_srcptr worst,
                     mpq_srcptr top_chance);

/* The whole sheet at a glance. A setting is NULL when none was searched. */
struct par_summary {
    const struct par_setting *best;
    const struct par_setting *worst;
    const struct par_setting *poorest; /* whose best strategy is the worst, if under 75% */
    const struct par_setting *top;
    const struct par_setting *rarest;
    size_t settings;
    size_t stuck;
    size_t capped;
    size_t flagged[PAR_FLAG_COUNT];
};

struct par_summary par_summarise(const struct par_sheet *sheet);

/* For sheet.c: fills in the stakes. */
void par_choose_stakes(struct par_sheet *sheet);

#endif
