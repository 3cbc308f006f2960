#include "lib/par/plays.h"

#include "lib/io/memory.h"

#define WORK_PER_STOP 2000

void par_play_init(struct par_play *play)
{
    *play = (struct par_play){0};
    mpq_inits(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

void par_play_clear(struct par_play *play)
{
    mpq_clears(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

static void set_rtp(struct par_play *play, const struct model_round *round)
{
    mpq_mul(play->rtp, play->paid, play->chance);
    mpq_div(play->rtp, play->rtp, round->stake);
}

void par_play_price(struct par_play *play, const struct model_round *round)
{
    model_paid(round, play->paid, play->multiplier);
    set_rtp(play, round);
}

void par_keep_better(struct par_play *kept, const struct par_play *play, int gain)
{
    if (kept->path.count > 0 && (gain < 0 || (gain == 0 && play->path.count >= kept->path.count)))
        return;
    kept->path = play->path;
    kept->bet = play->bet;
    kept->outcome = play->outcome;
    mpq_set(kept->chance, play->chance);
    mpq_set(kept->multiplier, play->multiplier);
    mpq_set(kept->paid, play->paid);
    mpq_set(kept->rtp, play->rtp);
}

bool par_is_clamped(const struct par_sheet *sheet, const struct par_setting *setting,
                    const struct par_play *play)
{
    if (sheet->money->cap_mode != MONEY_CAP_CLAMP)
        return false;
    mpq_t value;
    mpq_init(value);
    money_ref_at_multiplier(value, setting->round.stake, play->multiplier);
    money_ref_gross(&sheet->uncapped, value, setting->round.stake, value);
    bool is_above = mpq_cmp(value, setting->cap) > 0;
    mpq_clear(value);
    return is_above;
}

void par_note_ideal(struct par_mode *mode, mpq_srcptr rtp)
{
    if (!mode->has_ideal || mpq_cmp(rtp, mode->ideal_best) > 0)
        mpq_set(mode->ideal_best, rtp);
    if (!mode->has_ideal || mpq_cmp(rtp, mode->ideal_worst) < 0)
        mpq_set(mode->ideal_worst, rtp);
    mode->has_ideal = true;
}

bool par_spend(uint64_t *work, uint64_t cost)
{
    if (cost > *work)
        return false;
    *work -= cost;
    return true;
}

static void play_stop(struct par_play *play, const struct model_round *round,
                      const struct model_walk *walk, const struct model_stop *stop)
{
    play->path = model_stop_path(walk, stop);
    mpq_set(play->chance, stop->chance);
    mpq_set(play->multiplier, stop->multiplier);
    par_play_price(play, round);
}

/* Plays come likeliest first. This spoils `play`. */
static void weigh(const struct par_sheet *sheet, struct par_setting *setting, struct par_play *play)
{
    par_keep_better(&setting->best, play, mpq_cmp(play->rtp, setting->best.rtp));
    par_keep_better(&setting->worst, play, mpq_cmp(setting->worst.rtp, play->rtp));
    par_keep_better(&setting->top, play, mpq_cmp(play->paid, setting->top.paid) > 0 ? 1 : -1);
    setting->cap_binds |= par_is_clamped(sheet, setting, play);
    money_ref_round(play->paid, play->paid, sheet->money->unit, MONEY_FLOOR);
    set_rtp(play, &setting->round);
    par_keep_better(&setting->worst_dropped, play, mpq_cmp(setting->worst_dropped.rtp, play->rtp));
}

static void search_setting(const struct par_sheet *sheet, struct par_setting *setting,
                           const struct model_walk *walk)
{
    size_t open = model_open_stops(walk, &setting->round);
    struct par_play play;
    par_play_init(&play);
    setting->cap_binds = open < walk->count;
    for (size_t i = 0; i < open; i++) {
        play_stop(&play, &setting->round, walk, &walk->stops[i]);
        weigh(sheet, setting, &play);
    }
    par_play_clear(&play);
    setting->searched = true;
}

static void fill_pay_table(struct par_mode *mode, const struct model_round *round,
                           const struct model_walk *walk)
{
    mode->pay_count = model_open_stops(walk, round);
    mode->pay_table = memory_zeroed(mode->pay_count, sizeof *mode->pay_table);
    for (size_t i = 0; i < mode->pay_count; i++) {
        par_play_init(&mode->pay_table[i]);
        play_stop(&mode->pay_table[i], round, walk, &walk->stops[i]);
    }
}

static bool find_ideal(const struct model *model, struct par_mode *mode, uint64_t *work)
{
    if (model->rtp) {
        par_note_ideal(mode, model->rtp);
        return true;
    }
    struct model_walk walk;
    bool is_found =
        model_walk(&walk, &(struct model_round){model, .setting = mode->setting}, NULL, work);
    for (struct model_stop *stop = walk.stops; is_found && stop < walk.stops + walk.count; stop++) {
        mpq_mul(stop->chance, stop->chance, stop->multiplier);
        par_note_ideal(mode, stop->chance);
    }
    model_walk_free(&walk);
    return is_found;
}

bool par_search_stops(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work)
{
    if (!find_ideal(sheet->model, mode, work))
        return false;
    if (sheet->request.policies_only)
        return true;
    struct model_walk walk;
    bool is_found = model_walk(&walk, &mode->settings[0].round, NULL, work) &&
                    par_spend(work, walk.count * sheet->stake_count * WORK_PER_STOP);
    for (size_t i = 0; is_found && i < sheet->stake_count; i++)
        if (mode->settings[i].starts)
            search_setting(sheet, &mode->settings[i], &walk);
    if (is_found && sheet->model->steps_alike)
        fill_pay_table(mode, &mode->settings[sheet->featured].round, &walk);
    model_walk_free(&walk);
    return is_found;
}
