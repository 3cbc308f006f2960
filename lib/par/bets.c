/* In a round of one draw, a strategy is a bet: the target, where the mode takes one. Its RTP is the
 * mean over its outcomes. */
#include "lib/io/memory.h"
#include "lib/par/plays.h"

/* For each word of an outcome's chance, at each stake. */
#define WORK_PER_OUTCOME 500

struct search {
    const struct par_sheet *sheet;
    struct par_mode *mode;
    struct model_round bet; /* its stake is not used */
    struct par_play *outcomes;
    size_t count;
    size_t ready; /* how many outcomes are initialised */
    size_t capacity;
    struct par_play whole;
    struct par_play dropped;
};

static bool list_outcomes(struct search *search, uint64_t *work)
{
    const struct model_round *bet = &search->bet;
    model_state state;
    for (search->count = 0;
         (state = bet->model->outcome(bet, MODEL_START, 0, search->count)) != MODEL_LOST;) {
        if (search->count == search->ready) {
            search->outcomes = memory_reserve(search->outcomes, &search->capacity, ++search->ready,
                                              sizeof *search->outcomes);
            par_play_init(&search->outcomes[search->count]);
        }
        struct par_play *play = &search->outcomes[search->count++];
        play->path.count = 1;
        play->bet = *bet;
        play->outcome = state;
        bet->model->reach(bet, play->chance, state);
        bet->model->multiplier(bet, play->multiplier, state);
        if (!par_spend(work, WORK_PER_OUTCOME * search->sheet->stake_count *
                                 mpz_size(mpq_denref(play->chance))))
            return false;
    }
    return true;
}

static void note_ideal(struct search *search)
{
    mpq_set_ui(search->whole.rtp, 0, 1);
    for (struct par_play *play = search->outcomes; play < search->outcomes + search->count;
         play++) {
        mpq_mul(play->rtp, play->chance, play->multiplier);
        mpq_add(search->whole.rtp, search->whole.rtp, play->rtp);
    }
    par_note_ideal(search->mode, search->whole.rtp);
}

/* Outcomes of one bet that pay the same top amount are one win, and their chances add up. */
static void keep_top(struct par_play *top, const struct par_play *play)
{
    int gain = mpq_cmp(play->paid, top->paid);
    if (gain != 0 || top->path.count == 0 || top->bet.target != play->bet.target) {
        par_keep_better(top, play, gain != 0 ? gain : mpq_cmp(play->chance, top->chance));
        return;
    }
    mpq_add(top->chance, top->chance, play->chance);
    mpq_add(top->rtp, top->rtp, play->rtp);
    top->outcome = MODEL_START;
}

static void weigh_dropped(struct search *search, struct par_setting *setting)
{
    struct par_play *dropped = &search->dropped;
    mpq_set_ui(dropped->rtp, 0, 1);
    for (struct par_play *play = search->outcomes; play < search->outcomes + search->count;
         play++) {
        money_ref_round(play->paid, play->paid, search->sheet->money->unit, MONEY_FLOOR);
        mpq_mul(play->paid, play->paid, play->chance);
        mpq_add(dropped->rtp, dropped->rtp, play->paid);
    }
    mpq_div(dropped->rtp, dropped->rtp, setting->round.stake);
    dropped->bet = search->bet;
    par_keep_better(&setting->worst_dropped, dropped,
                    mpq_cmp(setting->worst_dropped.rtp, dropped->rtp));
}

static void weigh(struct search *search, struct par_setting *setting)
{
    struct par_play *whole = &search->whole;
    whole->bet = search->bet;
    mpq_set_ui(whole->rtp, 0, 1);
    for (struct par_play *play = search->outcomes; play < search->outcomes + search->count;
         play++) {
        par_play_price(play, &setting->round);
        mpq_add(whole->rtp, whole->rtp, play->rtp);
        keep_top(&setting->top, play);
        if (!setting->cap_binds)
            setting->cap_binds = par_is_clamped(search->sheet, setting, play);
    }
    par_keep_better(&setting->best, whole, mpq_cmp(whole->rtp, setting->best.rtp));
    par_keep_better(&setting->worst, whole, mpq_cmp(setting->worst.rtp, whole->rtp));
    if (model_keeps_carry(search->sheet->money))
        weigh_dropped(search, setting);
    setting->starts = setting->searched = true;
}

static bool is_open(struct model_round bet, model_target target, const struct par_setting *setting)
{
    bet.target = target;
    bet.stake = setting->round.stake;
    return bet.model->money->cap_mode != MONEY_CAP_CLOSE ||
           bet.model->has_choice(&bet, MODEL_START);
}

/* A closing cap may fall among the targets that were passed over. The last that it leaves open can
 * be the best. */
static bool weigh_last_open(struct search *search, struct par_setting *setting, model_target open,
                            uint64_t *work)
{
    struct model_round closed = search->bet;
    model_target before = open;
    for (model_target shut = closed.target; shut - open > 1;) {
        model_target middle = open + (shut - open) / 2;
        *(is_open(closed, middle, setting) ? &open : &shut) = middle;
    }
    search->bet.target = open;
    bool is_listed = open == before || list_outcomes(search, work);
    if (is_listed && open != before)
        weigh(search, setting);
    search->bet = closed;
    return is_listed && (open == before || list_outcomes(search, work));
}

static bool weigh_bet(struct search *search, model_target before, uint64_t *work)
{
    if (!list_outcomes(search, work))
        return false;
    note_ideal(search);
    for (size_t i = 0; i < search->sheet->stake_count && !search->sheet->request.policies_only;
         i++) {
        struct par_setting *setting = &search->mode->settings[i];
        if (is_open(search->bet, search->bet.target, setting)) {
            weigh(search, setting);
            continue;
        }
        bool was_open = before != 0 && setting->searched && !setting->cap_binds;
        setting->cap_binds = true;
        if (was_open && !weigh_last_open(search, setting, before, work))
            return false;
    }
    return true;
}

/* So that a search which cannot end is refused before it begins. */
static bool are_few_enough(struct model_round bet, uint64_t most)
{
    for (bet.target = 0; (bet.target = bet.model->targets->next(&bet)) != 0; most--)
        if (most == 0)
            return false;
    return true;
}

static bool weigh_bets(struct search *search, uint64_t *work)
{
    struct model_round *bet = &search->bet;
    if (bet->target == 0 || search->sheet->request.target)
        return weigh_bet(search, 0, work);
    if (search->sheet->request.policies_only)
        return true;
    if (!are_few_enough(*bet, *work / WORK_PER_OUTCOME / search->sheet->stake_count))
        return false;
    bet->target = 0;
    for (model_target before = 0; (bet->target = bet->model->targets->next(bet)) != 0;
         before = bet->target)
        if (!weigh_bet(search, before, work))
            return false;
    return true;
}

bool par_search_bets(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work)
{
    const struct par_setting *featured = &mode->settings[sheet->featured];
    struct search search = {sheet, mode, .bet = featured->round};
    par_play_init(&search.whole);
    par_play_init(&search.dropped);
    search.whole.path.count = search.dropped.path.count = 1;
    bool is_found = weigh_bets(&search, work);
    search.bet = featured->round;
    is_found = is_found && list_outcomes(&search, work);
    mode->pay_table = search.outcomes;
    mode->pay_count = is_open(search.bet, search.bet.target, featured) ? search.count : 0;
    for (size_t i = 0; i < search.ready; i++)
        if (i < mode->pay_count)
            par_play_price(&search.outcomes[i], &featured->round);
        else
            par_play_clear(&search.outcomes[i]);
    par_play_clear(&search.whole);
    par_play_clear(&search.dropped);
    return is_found;
}
