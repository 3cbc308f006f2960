#include "engine/ladder/engine.h"

/* L3: each step's multiplier is the last one's, times step_rtp, over its chance. */
static const char *price_mode(struct ladder_engine *game, size_t index)
{
    const struct ladder_mode *mode = &game->rules->modes[index];
    struct wide_fraction multiplier;
    struct wide_fraction factor;
    money_widen(&multiplier, &mode->rtp);
    for (unsigned i = 0; i < mode->steps; i++) {
        if (mode->has_pays) {
            money_widen(&multiplier, &mode->pays[i]);
        } else {
            money_widen(&factor, &mode->step_rtp);
            family_scale(&multiplier, &factor.num, &factor.den);
            money_widen(&factor, &mode->safe[i]);
            family_scale(&multiplier, &factor.den, &factor.num);
            wide_reduce(&multiplier);
        }
        const char *refusal = family_engine_admit(&game->base, &multiplier);
        if (refusal != NULL)
            return refusal;
        family_prize_set(&game->prizes[index][i], &multiplier);
    }
    return NULL;
}

struct ladder_engine *ladder_engine_load(const struct ladder_rules *rules, const char **reason)
{
    struct ladder_engine *game = calloc(1, sizeof *game + rules->mode_count * sizeof *game->prizes);
    *reason = "out of memory";
    if (game == NULL)
        return NULL;
    game->rules = rules;
    *reason = family_engine_load(&game->base, &rules->money);
    for (size_t i = 0; *reason == NULL && i < rules->mode_count; i++)
        *reason = price_mode(game, i);
    if (*reason == NULL)
        *reason = family_engine_finish(&game->base);
    if (*reason == NULL)
        return game;
    free(game);
    return NULL;
}

/* L2: no chance is 0, so only a step that is certain cannot be the fall. */
static bool can_fall(const struct ladder_mode *mode, uint64_t fall)
{
    if (fall == 0 || fall > mode->steps)
        return fall == mode->steps + 1;
    struct wide_fraction safe;
    money_widen(&safe, &mode->safe[fall - 1]);
    return wide_compare(&safe.num, &safe.den) < 0;
}

bool ladder_engine_start(struct ladder_engine *game, size_t mode, const struct amount *stake,
                         uint64_t fall)
{
    if (game->active || mode >= game->rules->mode_count ||
        !can_fall(&game->rules->modes[mode], fall) ||
        !family_engine_stake(&game->base, stake, &game->prizes[mode][0]))
        return false;
    game->active = true;
    game->mode = mode;
    game->safe_left = (unsigned)fall - 1;
    game->climbed = 0;
    return true;
}

bool ladder_engine_step(struct ladder_engine *game)
{
    if (!game->active)
        return false;
    if (game->safe_left == 0) {
        game->active = false;
        return true;
    }
    game->safe_left--;
    game->climbed++;
    if (game->climbed == game->rules->modes[game->mode].steps ||
        !family_engine_allows(&game->base, &game->prizes[game->mode][game->climbed]))
        ladder_engine_collect(game);
    return true;
}

const struct family_prize *ladder_engine_prize(const struct ladder_engine *game)
{
    return game->active && game->climbed > 0 ? &game->prizes[game->mode][game->climbed - 1] : NULL;
}

bool ladder_engine_collect(struct ladder_engine *game)
{
    const struct family_prize *prize = ladder_engine_prize(game);
    if (prize == NULL)
        return false;
    family_engine_win(&game->base, prize);
    game->active = false;
    return true;
}
