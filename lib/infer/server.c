#include "lib/infer/server.h"

#include "lib/harness/random.h"
#include "lib/infer/oracle.h"

#include <math.h>

/* A stake is at most this share of what may be lost, so that a bad run does not end the play. */
#define BOLDEST_SHARE 0.02
/* A boundary is played until it is won, so only likely wins are aimed at. */
#define LONGEST_AIMED_ODDS 1.5
#define DRAW_PRECISION (1U << 30)

struct player {
    struct evidence *evidence;
    struct seat *seat;
    struct random random;
    uint64_t rounds_left;
};

static double draw_share(struct player *player)
{
    return (double)random_below(&player->random, DRAW_PRECISION) / DRAW_PRECISION;
}

static bool note_round(struct evidence *evidence, const struct seat_wish *wish,
                       const struct seat_round *round, struct problem *problem)
{
    struct sighting sighting = {evidence_cell_at(evidence, wish->setting, round->steps),
                                wish->stake, round->returned.value, .player = ""};
    if (!seat_round_is_won(round))
        evidence->unused[round->ending == SEAT_LOST ? GAP_NO_WIN : GAP_NOT_PLAYED]++;
    else if (round->steps == 0)
        evidence->unused[GAP_NO_STEP]++;
    else if (!round->returned.is_known || mpq_sgn(round->returned.value) < 0)
        evidence->unused[GAP_NO_AMOUNT]++;
    else if (!evidence_add(evidence, &sighting, problem))
        return false;
    sighting.cell = evidence_cell_at(evidence, wish->setting, round->steps + 1);
    sighting.paid = NULL;
    return !round->step_refused || evidence_add(evidence, &sighting, problem);
}

/* NULL when it cannot go on. */
static const struct seat_round *play(struct player *player, const struct evidence_cell *cell,
                                     mpq_srcptr stake, struct problem *problem)
{
    struct seat_wish wish = {cell->setting, stake, .depth = cell->steps};
    const struct seat_round *round = seat_play(player->seat, &wish);
    player->rounds_left--;
    if (!round)
        seat_explain_halt(player->seat, problem);
    return round && note_round(player->evidence, &wish, round, problem) ? round : NULL;
}

static enum oracle_answer play_until_won(void *context, mpq_ptr paid,
                                         const struct evidence_cell *cell, mpq_srcptr stake,
                                         struct problem *problem)
{
    (void)paid;
    struct player *player = context;
    while (player->rounds_left > 0 && cell->rough_odds <= LONGEST_AIMED_ODDS) {
        const struct seat_round *round = play(player, cell, stake, problem);
        if (!round)
            return ORACLE_BROKE;
        if (round->ending != SEAT_LOST)
            break;
    }
    return ORACLE_NOTED;
}

/* Long odds are played less, as they seldom show anything. */
static const struct evidence_cell *draw_cell(struct player *player)
{
    for (;;) {
        const struct evidence_cell *cell = evidence_cell(
            player->evidence, random_below(&player->random, player->evidence->cells.count));
        if (draw_share(player) * sqrt(cell->rough_odds) < 1)
            return cell;
    }
}

static void find_affordable(struct player *player)
{
    struct stake_range *range = &player->evidence->stakes;
    stake_range_of(range, player->evidence->model->money);
    mpq_t means;
    mpq_init(means);
    if (seat_means(player->seat, means)) {
        double boldest = BOLDEST_SHARE * mpq_get_d(means) / mpq_get_d(range->step);
        range->greatest =
            (uint64_t)fmax(fmin(boldest, (double)range->greatest), (double)range->least);
    }
    mpq_clear(means);
}

/* Most are great, as those show the most digits of a multiplier. */
static void draw_stake(mpq_ptr stake, struct player *player)
{
    const struct money_ref *money = player->evidence->model->money;
    if (!money->stakes_are_range) {
        mpq_set(stake, money->stakes[random_below(&player->random, money->stake_count)]);
        return;
    }
    find_affordable(player);
    const struct stake_range *range = &player->evidence->stakes;
    double ratio = (double)(range->greatest + 1) / (double)range->least;
    double steps = (double)range->least * pow(ratio, sqrt(draw_share(player)));
    stake_range_at(stake, range, (uint64_t)fmin(steps, (double)range->greatest));
}

bool evidence_play_server(struct evidence *evidence, struct seat *seat, uint64_t rounds,
                          struct problem *problem)
{
    if (evidence->cells.count == 0)
        return problem_set(problem, "a server is played only on a board with a uniform support");
    struct player player = {evidence, seat, .rounds_left = rounds};
    bool is_range = evidence->model->money->stakes_are_range;
    mpq_t stake;
    mpq_init(stake);
    bool played = true;
    while (played && player.rounds_left > (is_range ? rounds / 4 : 0)) {
        draw_stake(stake, &player);
        played = play(&player, draw_cell(&player), stake, problem) != NULL;
    }
    mpq_clear(stake);
    if (played && is_range) {
        find_affordable(&player);
        played =
            oracle_question_range(&(struct oracle){&player, play_until_won}, evidence, problem);
    }
    /* Those were the stakes that could be afforded, and not the server's limits. */
    mpq_set_ui(evidence->stakes.step, 0, 1);
    return played;
}
