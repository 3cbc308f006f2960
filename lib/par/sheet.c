#include "lib/par/sheet.h"

#include "lib/io/memory.h"
#include "ref/exact/exact.h"

#include <stdlib.h>

/* GLI-19 v3.0, 4.7.1 and 4.7.3. */
#define LEAST_RTP_PERCENT 75
#define LONGEST_ODDS 100000000

#define WORK_PER_STOP 2000
/* A payout is kept and printed, so it costs more. */
#define WORK_PER_PAYOUT 20000

static void play_init(struct par_play *play)
{
    play->path.count = 0;
    mpq_inits(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

static void play_clear(struct par_play *play)
{
    mpq_clears(play->chance, play->multiplier, play->paid, play->rtp, NULL);
}

static void play_copy(struct par_play *to, const struct par_play *from)
{
    to->path = from->path;
    mpq_set(to->chance, from->chance);
    mpq_set(to->multiplier, from->multiplier);
    mpq_set(to->paid, from->paid);
    mpq_set(to->rtp, from->rtp);
}

static void set_rtp(struct par_play *play, const struct simulate_round *round)
{
    mpq_mul(play->rtp, play->paid, play->chance);
    mpq_div(play->rtp, play->rtp, round->stake);
}

static void play_stop(struct par_play *play, const struct simulate_round *round,
                      const struct par_stops *stops, const struct par_stop *stop)
{
    play->path = par_stop_path(stops, stop);
    exact_ratio(play->chance, stop->weight, round->total);
    simulate_round_value(round, play->multiplier, stop->weight);
    simulate_round_paid(round, play->paid, play->multiplier);
    mpq_div(play->multiplier, play->multiplier, round->stake);
    set_rtp(play, round);
}

/* `gain` is above 0 when `play` is the better one. A tie goes to fewer picks. */
static void keep_better(struct par_play *kept, const struct par_play *play, int gain)
{
    if (kept->path.count == 0 || gain > 0 || (gain == 0 && play->path.count < kept->path.count))
        play_copy(kept, play);
}

/* D10, D11, D24: whether the clamp takes anything off this play. */
static bool is_clamped(const struct par_setting *setting, const struct par_play *play)
{
    const struct mines_ref *ref = setting->round.ref;
    mpq_t value;
    mpq_init(value);
    mpq_mul(value, play->multiplier, setting->round.stake);
    if (ref->money.rounds_multiplier)
        money_ref_round_multiplier(value, setting->round.stake, ref->money.multiplier_step,
                                   ref->money.multiplier_mode);
    bool is_above = mpq_cmp(value, setting->cap) > 0;
    money_ref_at_multiplier(value, setting->round.stake, ref->money.min_multiplier);
    is_above |= ref->money.has_min_multiplier && mpq_cmp(value, setting->cap) > 0;
    mpq_clear(value);
    return ref->money.cap_mode == MONEY_CAP_CLAMP && is_above;
}

/* Plays come likeliest first. This spoils `play`. */
static void weigh(struct par_setting *setting, struct par_play *play)
{
    keep_better(&setting->best, play, mpq_cmp(play->rtp, setting->best.rtp));
    keep_better(&setting->worst, play, mpq_cmp(setting->worst.rtp, play->rtp));
    keep_better(&setting->top, play, mpq_cmp(play->paid, setting->top.paid) > 0 ? 1 : -1);
    setting->cap_binds |= is_clamped(setting, play);
    money_ref_round(play->paid, play->paid, setting->round.ref->money.unit, MONEY_FLOOR);
    set_rtp(play, &setting->round);
    keep_better(&setting->worst_dropped, play, mpq_cmp(setting->worst_dropped.rtp, play->rtp));
}

static void search_setting(struct par_setting *setting, const struct par_stops *stops)
{
    struct par_play play;
    play_init(&play);
    for (size_t i = 0; i < stops->count; i++) {
        if (!par_weight_is_open(&setting->round, stops->items[i].weight)) {
            setting->cap_binds = true;
            break;
        }
        play_stop(&play, &setting->round, stops, &stops->items[i]);
        weigh(setting, &play);
    }
    play_clear(&play);
    setting->searched = true;
    setting->flags[PAR_RTP_LOW] = mpq_cmp_ui(setting->worst.rtp, LEAST_RTP_PERCENT, 100) < 0;
    setting->flags[PAR_RTP_HIGH] = mpq_cmp_ui(setting->best.rtp, 1, 1) > 0;
    setting->flags[PAR_TOP_RARE] = mpq_cmp_ui(setting->top.chance, 1, LONGEST_ODDS) < 0;
}

static void fill_pay_table(struct par_mode *mode, const struct simulate_round *round,
                           const struct par_stops *stops)
{
    mode->pay_table = memory_zeroed(stops->count, sizeof *mode->pay_table);
    for (size_t i = 0; i < stops->count && par_weight_is_open(round, stops->items[i].weight); i++) {
        play_init(&mode->pay_table[mode->pay_count++]);
        play_stop(&mode->pay_table[i], round, stops, &stops->items[i]);
    }
}

static bool spend(uint64_t *work, uint64_t cost)
{
    if (cost > *work)
        return false;
    *work -= cost;
    return true;
}

static bool search_mode(const struct par_sheet *sheet, struct par_mode *mode, uint64_t *work,
                        struct problem *problem)
{
    struct par_stops stops;
    bool is_found = par_stops_find(&stops, &mode->settings[0].round, work) &&
                    spend(work, stops.count * sheet->stake_count * WORK_PER_STOP);
    for (size_t i = 0; is_found && i < sheet->stake_count; i++)
        if (mode->settings[i].starts)
            search_setting(&mode->settings[i], &stops);
    if (is_found && sheet->ref->uniform)
        fill_pay_table(mode, &mode->settings[sheet->featured].round, &stops);
    par_stops_free(&stops);
    return is_found ||
           problem_set(problem,
                       "%u hazards: searching every strategy is past the limit of %d states, or "
                       "of work for one sheet; give one --hazards and --stake, or --policies-only",
                       mode->hazards, PAR_MAX_STATES);
}

static bool follow_policy(const struct par_sheet *sheet, struct par_mode *mode,
                          struct simulate_policy policy, uint64_t *work)
{
    struct simulate_chances endings = {0};
    bool is_known = true;
    for (size_t i = 0; is_known && i < sheet->stake_count; i++) {
        struct par_setting *setting = &mode->settings[i];
        if (!setting->starts)
            continue;
        if (simulate_stake_matters(sheet->ref) || endings.count == 0) {
            simulate_chances_free(&endings);
            is_known = simulate_endings(&endings, &setting->round, policy, work);
        }
        is_known = is_known && spend(work, endings.count * WORK_PER_PAYOUT);
        if (is_known) {
            struct par_outlook *outlook = &setting->outlooks[setting->outlook_count++];
            simulate_distribution_init(&outlook->distribution, &setting->round, &endings);
            outlook->spread = spread_of(&outlook->distribution, setting->round.stake);
        }
    }
    simulate_chances_free(&endings);
    return is_known;
}

static void setting_init(struct par_setting *setting, struct simulate_round round, size_t policies)
{
    setting->round = round;
    setting->starts = simulate_round_starts(&round);
    play_init(&setting->best);
    play_init(&setting->worst);
    play_init(&setting->top);
    play_init(&setting->worst_dropped);
    mpq_init(setting->cap);
    money_ref_cap(&round.ref->money, setting->cap, round.stake);
    setting->outlooks = memory_zeroed(policies, sizeof *setting->outlooks);
}

static void setting_clear(struct par_setting *setting)
{
    play_clear(&setting->best);
    play_clear(&setting->worst);
    play_clear(&setting->top);
    play_clear(&setting->worst_dropped);
    mpq_clear(setting->cap);
    for (size_t i = 0; i < setting->outlook_count; i++)
        simulate_distribution_clear(&setting->outlooks[i].distribution);
    free(setting->outlooks);
}

static bool add_mode(struct par_sheet *sheet, unsigned hazards, uint64_t *work,
                     struct problem *problem)
{
    const struct mines_ref *ref = sheet->ref;
    const struct par_request *request = &sheet->request;
    struct par_mode *mode = &sheet->modes[sheet->mode_count++];
    mode->hazards = hazards;
    mode->weight = mines_ref_weight(ref, hazards, 0);
    mode->layouts = ref->uniform ? mode->weight : mines_ref_layout_count(ref, hazards);
    for (unsigned cell = 0; cell < ref->cells; cell++) {
        mpq_init(mode->safe[cell]);
        mines_ref_chance(ref, mode->safe[cell], hazards, 0, cell);
    }
    mode->settings = memory_zeroed(sheet->stake_count, sizeof *mode->settings);
    for (size_t i = 0; i < sheet->stake_count; i++)
        setting_init(&mode->settings[i], simulate_round_of(ref, hazards, sheet->stakes[i]),
                     request->policy_count);
    if (!request->policies_only && !search_mode(sheet, mode, work, problem))
        return false;
    for (size_t i = 0; i < request->policy_count; i++)
        if (!follow_policy(sheet, mode, request->policies[i].policy, work))
            return problem_set(problem,
                               "%u hazards: following %s is past the limit of work for one sheet; "
                               "give one --hazards and --stake, or a --policy with fewer picks",
                               hazards, request->policies[i].name);
    return true;
}

static bool is_wanted(const struct par_sheet *sheet, unsigned hazards)
{
    return sheet->request.hazards == 0 ? mines_ref_offers_hazards(sheet->ref, hazards)
                                       : hazards == sheet->request.hazards;
}

static bool add_modes(struct par_sheet *sheet, struct problem *problem)
{
    size_t rows = 0;
    for (unsigned hazards = 1; hazards < MINES_MAX_CELLS; hazards++)
        rows += is_wanted(sheet, hazards) ? sheet->stake_count * sheet->request.policy_count : 0;
    if (rows > PAR_MAX_ROWS)
        return problem_set(problem,
                           "hazard counts, stakes and policies make %zu rows, past the limit of "
                           "%d; give one --hazards or --stake",
                           rows, PAR_MAX_ROWS);
    uint64_t work = PAR_WORK_LIMIT;
    for (unsigned hazards = 1; hazards < MINES_MAX_CELLS; hazards++)
        if (is_wanted(sheet, hazards) && !add_mode(sheet, hazards, &work, problem))
            return false;
    return true;
}

struct par_sheet *par_sheet_new(const struct par_request *request, struct problem *problem)
{
    struct par_sheet *sheet = memory_zeroed(1, sizeof *sheet);
    sheet->request = *request;
    sheet->ref = &request->table->ref;
    sheet->hash = game_hash_rules(&mines_game, request->table->rules);
    par_choose_stakes(sheet);
    if (add_modes(sheet, problem))
        return sheet;
    par_sheet_free(sheet);
    return NULL;
}

static void mode_clear(const struct par_sheet *sheet, struct par_mode *mode)
{
    for (unsigned cell = 0; cell < sheet->ref->cells; cell++)
        mpq_clear(mode->safe[cell]);
    for (size_t i = 0; i < sheet->stake_count; i++)
        setting_clear(&mode->settings[i]);
    for (size_t i = 0; i < mode->pay_count; i++)
        play_clear(&mode->pay_table[i]);
    free(mode->settings);
    free(mode->pay_table);
}

void par_sheet_free(struct par_sheet *sheet)
{
    if (sheet == NULL)
        return;
    for (size_t i = 0; i < sheet->mode_count; i++)
        mode_clear(sheet, &sheet->modes[i]);
    for (size_t i = 0; i < sheet->stake_count; i++)
        mpq_clear(sheet->stakes[i]);
    free(sheet);
}

static bool has_higher_top(const struct par_setting *setting, const struct par_setting *other)
{
    int order = mpq_cmp(setting->top.paid, other->top.paid);
    return order > 0 || (order == 0 && mpq_cmp(setting->top.chance, other->top.chance) > 0);
}

static void summarise(struct par_summary *summary, const struct par_setting *setting)
{
    summary->settings++;
    summary->stuck += !setting->starts;
    if (!setting->searched)
        return;
    summary->capped += setting->cap_binds;
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        summary->flagged[flag] += setting->flags[flag];
    if (!summary->best || mpq_cmp(setting->best.rtp, summary->best->best.rtp) > 0)
        summary->best = setting;
    if (!summary->worst || mpq_cmp(setting->worst.rtp, summary->worst->worst.rtp) < 0)
        summary->worst = setting;
    if (!summary->top || has_higher_top(setting, summary->top))
        summary->top = setting;
    if (!summary->rarest || mpq_cmp(setting->top.chance, summary->rarest->top.chance) < 0)
        summary->rarest = setting;
}

struct par_summary par_summarise(const struct par_sheet *sheet)
{
    struct par_summary summary = {0};
    for (size_t mode = 0; mode < sheet->mode_count; mode++)
        for (size_t stake = 0; stake < sheet->stake_count; stake++)
            summarise(&summary, &sheet->modes[mode].settings[stake]);
    return summary;
}
