#include "engine/draw/engine.h"

static const struct family_prize nothing = {.den = {1, {1}}};

static bool takes_bet(const struct draw_mode *mode)
{
    return mode->kind == DRAW_RANGE || mode->kind == DRAW_TARGET;
}

/* W2 to W4, with no chance worked out. */
static bool can_happen(const struct draw_mode *mode, uint64_t outcome)
{
    if (outcome >= mode->outcomes)
        return false;
    if (mode->kind == DRAW_WEIGHTED)
        return mode->weights[outcome] > 0;
    uint64_t missed = mode->outcomes - 1 - outcome;
    return mode->kind == DRAW_BINOMIAL ||
           (outcome <= mode->drawn && missed <= mode->balls - mode->drawn);
}

/* W6 and W7, for so many winning rolls or a target of so many steps. It is not reduced. */
static void price_bet(struct wide_fraction *out, const struct draw_mode *mode, uint64_t named)
{
    if (mode->kind == DRAW_RANGE) {
        money_widen(out, &mode->rtp);
        wide_multiply_word(&out->num, &out->num, mode->out_of);
        wide_multiply_word(&out->den, &out->den, named);
        return;
    }
    struct wide_fraction share;
    money_widen(out, &mode->step);
    money_widen(&share, &mode->win_share);
    family_scale(out, &share.num, &share.den);
    wide_multiply_word(&out->num, &out->num, named);
}

static const char *admit_bet(struct family_engine *base, const struct draw_mode *mode,
                             uint64_t named)
{
    struct wide_fraction multiplier;
    price_bet(&multiplier, mode, named);
    wide_reduce(&multiplier);
    return family_engine_admit(base, &multiplier);
}

/* The two ends bound every multiplier, and two targets in a row cover every target's denominator.
 * Each range has its own, so that a long run of them soon passes the carry's limit. */
static const char *admit_bets(struct family_engine *base, const struct draw_mode *mode)
{
    bool each = mode->kind == DRAW_RANGE && money_engine_needs_shares(&base->money);
    const char *refusal = admit_bet(base, mode, mode->most);
    for (uint64_t named = mode->least;
         refusal == NULL && named < mode->most && (each || named <= mode->least + 1); named++)
        refusal = admit_bet(base, mode, named);
    return refusal;
}

static const char *admit_table(struct family_engine *base, struct family_prize *top,
                               const struct draw_mode *mode)
{
    *top = nothing;
    for (unsigned outcome = 0; outcome < mode->outcomes; outcome++) {
        if (!can_happen(mode, outcome) || !money_is_positive(&mode->pays[outcome]))
            continue;
        struct wide_fraction pay;
        struct wide_fraction share; /* the best so far, over this one */
        money_widen(&pay, &mode->pays[outcome]);
        const char *refusal = family_engine_admit(base, &pay);
        if (refusal != NULL)
            return refusal;
        family_prize_exact(&share, top);
        family_scale(&share, &pay.den, &pay.num);
        if (wide_compare(&share.num, &share.den) < 0)
            family_prize_set(top, &pay);
    }
    return NULL;
}

struct draw_engine *draw_engine_load(const struct draw_rules *rules, const char **reason)
{
    struct draw_engine *game = calloc(1, sizeof *game + rules->mode_count * sizeof *game->tops);
    *reason = "out of memory";
    if (game == NULL)
        return NULL;
    game->rules = rules;
    *reason = family_engine_load(&game->base, &rules->money);
    for (size_t i = 0; *reason == NULL && i < rules->mode_count; i++)
        *reason = takes_bet(&rules->modes[i])
                      ? admit_bets(&game->base, &rules->modes[i])
                      : admit_table(&game->base, &game->tops[i], &rules->modes[i]);
    if (*reason == NULL)
        *reason = family_engine_finish(&game->base);
    if (*reason == NULL)
        return game;
    free(game);
    return NULL;
}

static bool play_table(struct draw_engine *game, size_t index, const struct amount *stake,
                       uint64_t outcome)
{
    const struct draw_mode *mode = &game->rules->modes[index];
    if (!can_happen(mode, outcome) || !family_engine_stake(&game->base, stake, &game->tops[index]))
        return false;
    struct wide_fraction pay;
    struct family_prize prize;
    money_widen(&pay, &mode->pays[outcome]);
    family_prize_set(&prize, &pay);
    family_engine_win(&game->base, &prize);
    return true;
}

static bool count_steps(uint64_t *steps, const struct draw_mode *mode, const struct amount *amount)
{
    struct money_units count = {0};
    bool fits = money_units_count(&count, amount, &mode->step) && count.size <= 1;
    *steps = count.word[0];
    return fits;
}

/* W7 with no rounding: a target is a whole number of steps above 1, so the result reaches it just
 * when (roll + 1) × target ≤ rtp × rolls. */
static bool reaches(const struct draw_mode *mode, const struct amount *target, uint64_t roll)
{
    struct wide_fraction ratio;
    struct wide_fraction rtp;
    money_widen(&ratio, target);
    money_widen(&rtp, &mode->rtp);
    family_scale(&ratio, &rtp.den, &rtp.num);
    wide_multiply_word(&ratio.num, &ratio.num, roll + 1);
    wide_multiply_word(&ratio.den, &ratio.den, mode->rolls);
    return wide_compare(&ratio.num, &ratio.den) <= 0;
}

struct wager {
    uint64_t named;
    bool can_win;
    bool wins;
};

static bool read_target(struct wager *wager, const struct draw_mode *mode,
                        const struct draw_engine_bet *bet, uint64_t roll)
{
    wager->can_win = reaches(mode, bet->target, 0);
    wager->wins = reaches(mode, bet->target, roll);
    return count_steps(&wager->named, mode, bet->target);
}

static bool read_range(struct wager *wager, const struct draw_mode *mode,
                       const struct draw_engine_bet *bet, uint64_t roll)
{
    uint64_t lower;
    uint64_t upper;
    if (!count_steps(&lower, mode, bet->lower) || !count_steps(&upper, mode, bet->upper) ||
        lower >= upper || upper > mode->rolls)
        return false;
    uint64_t above = mode->rolls - upper;
    wager->named = bet->outside ? lower + above : upper - lower;
    wager->can_win = true;
    wager->wins = bet->outside == (roll < lower || roll >= upper);
    return !mode->ends_only || lower == 0 || above == 0;
}

bool draw_engine_play(struct draw_engine *game, size_t index, const struct draw_engine_bet *bet,
                      const struct amount *stake, uint64_t draw)
{
    if (index >= game->rules->mode_count)
        return false;
    const struct draw_mode *mode = &game->rules->modes[index];
    if (!takes_bet(mode))
        return play_table(game, index, stake, draw);
    struct wager wager;
    if (draw >= mode->rolls ||
        !(mode->kind == DRAW_RANGE ? read_range : read_target)(&wager, mode, bet, draw) ||
        wager.named < mode->least || wager.named > mode->most)
        return false;
    struct wide_fraction multiplier;
    struct family_prize prize;
    price_bet(&multiplier, mode, wager.named);
    /* A share is the common denominator over this one, which must therefore divide it. */
    if (money_engine_needs_shares(&game->base.money))
        wide_reduce(&multiplier);
    family_prize_set(&prize, &multiplier);
    if (!family_engine_stake(&game->base, stake, wager.can_win ? &prize : &nothing))
        return false;
    if (wager.wins)
        family_engine_win(&game->base, &prize);
    return true;
}
