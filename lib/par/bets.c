/* In a round of one draw, a strategy is a bet: the target, where the mode takes one. Its RTP is the
 * mean over its outcomes. */
#include "lib/par/bets.h"

#include "lib/io/memory.h"

/* For each word of an outcome's chance, at each stake. */
#define WORK_PER_OUTCOME 500

bool par_list_outcomes(struct par_bets *bets)
{
    const struct model_round *bet = &bets->bet;
    size_t stakes = bet->target ? 1 : bets->sheet->stake_count;
    model_state state;
    for (bets->count = 0;
         (state = bet->model->outcome(bet, MODEL_START, 0, bets->count)) != MODEL_LOST;) {
        if (bets->count == bets->ready) {
            bets->outcomes = memory_reserve(bets->outcomes, &bets->capacity, ++bets->ready,
                                            sizeof *bets->outcomes);
            par_play_init(&bets->outcomes[bets->count]);
        }
        struct par_play *play = &bets->outcomes[bets->count++];
        play->path.count = 1;
        play->bet = *bet;
        play->outcome = state;
        bet->model->reach(bet, play->chance, state);
        bet->model->multiplier(bet, play->multiplier, state);
        if (!par_spend(bets->work, WORK_PER_OUTCOME * stakes * mpz_size(mpq_denref(play->chance))))
            return false;
    }
    return true;
}

void par_ideal_rtp(mpq_ptr out, struct par_bets *bets)
{
    mpq_set_ui(out, 0, 1);
    for (struct par_play *play = bets->outcomes; play < bets->outcomes + bets->count; play++) {
        mpq_mul(play->rtp, play->chance, play->multiplier);
        mpq_add(out, out, play->rtp);
    }
}

/* Outcomes of a pay table that pay the same top amount are one win, and their chances add up. */
static void keep_top(struct par_play *top, const struct par_play *play)
{
    int gain = mpq_cmp(play->paid, top->paid);
    if (gain != 0 || top->path.count == 0 || play->bet.target != 0) {
        par_keep_better(top, play, gain != 0 ? gain : mpq_cmp(play->chance, top->chance));
        return;
    }
    mpq_add(top->chance, top->chance, play->chance);
    mpq_add(top->rtp, top->rtp, play->rtp);
    top->outcome = MODEL_START;
}

static void weigh_dropped(struct par_bets *bets, struct par_setting *setting)
{
    struct par_play *dropped = &bets->dropped;
    mpq_set_ui(dropped->rtp, 0, 1);
    for (struct par_play *play = bets->outcomes; play < bets->outcomes + bets->count; play++) {
        money_ref_round(play->rtp, play->paid, bets->sheet->money->unit, MONEY_FLOOR);
        mpq_mul(play->rtp, play->rtp, play->chance);
        mpq_add(dropped->rtp, dropped->rtp, play->rtp);
    }
    mpq_div(dropped->rtp, dropped->rtp, setting->round.stake);
    dropped->bet = bets->bet;
    par_keep_better(&setting->worst_dropped, dropped,
                    mpq_cmp(setting->worst_dropped.rtp, dropped->rtp));
}

static void weigh(struct par_bets *bets, struct par_setting *setting)
{
    struct par_play *whole = &bets->whole;
    whole->bet = bets->bet;
    mpq_set_ui(whole->rtp, 0, 1);
    for (struct par_play *play = bets->outcomes; play < bets->outcomes + bets->count; play++) {
        par_play_price(play, &setting->round);
        mpq_add(whole->rtp, whole->rtp, play->rtp);
        keep_top(&setting->top, play);
        if (!setting->cap_binds)
            setting->cap_binds = par_is_clamped(bets->sheet, setting, play);
    }
    par_keep_better(&setting->best, whole, mpq_cmp(whole->rtp, setting->best.rtp));
    par_keep_better(&setting->worst, whole, mpq_cmp(setting->worst.rtp, whole->rtp));
    if (model_keeps_carry(bets->sheet->money))
        weigh_dropped(bets, setting);
    setting->starts = setting->searched = true;
}

static bool is_open(struct model_round bet, const struct par_setting *setting)
{
    bet.stake = setting->round.stake;
    return bet.model->money->cap_mode != MONEY_CAP_CLOSE ||
           bet.model->has_choice(&bet, MODEL_START);
}

bool par_weigh_bet(struct par_bets *bets, struct par_setting *setting)
{
    bool is_playable = is_open(bets->bet, setting);
    if (is_playable)
        weigh(bets, setting);
    else
        setting->cap_binds = true;
    return is_playable;
}

static bool weigh_bets(struct par_bets *bets)
{
    const struct par_sheet *sheet = bets->sheet;
    if (bets->bet.target != 0 && !sheet->request.target)
        return par_search_targets(bets);
    if (!par_list_outcomes(bets))
        return false;
    par_ideal_rtp(bets->whole.rtp, bets);
    par_note_ideal(bets->mode, bets->whole.rtp);
    for (size_t i = 0; i < sheet->stake_count && !sheet->request.policies_only; i++)
        par_weigh_bet(bets, &bets->mode->settings[i]);
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is spent through the struct */
bool par_search_bets(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work)
{
    const struct par_setting *featured = &mode->settings[sheet->featured];
    struct par_bets bets = {sheet, mode, work, .bet = featured->round};
    bets.outcomes = memory_reserve(NULL, &bets.capacity, 1, sizeof *bets.outcomes);
    par_play_init(&bets.whole);
    par_play_init(&bets.dropped);
    bets.whole.path.count = bets.dropped.path.count = 1;
    bool is_found = weigh_bets(&bets);
    bets.bet = featured->round;
    is_found = is_found && par_list_outcomes(&bets);
    mode->pay_table = bets.outcomes;
    mode->pay_count = is_open(bets.bet, featured) ? bets.count : 0;
    for (size_t i = 0; i < bets.ready; i++)
        if (i < mode->pay_count)
            par_play_price(&bets.outcomes[i], &featured->round);
        else
            par_play_clear(&bets.outcomes[i]);
    par_play_clear(&bets.whole);
    par_play_clear(&bets.dropped);
    return is_found;
}
