/* Numbers that a cast, a wrap-around or a rounding would turn into legal ones. */
#include "lib/games/mines/compare/aim/round.h"

#include <math.h>

static const double offsets[] = {0.5,    -0.5,    0.25,   -0.25,   0x1p-20, 0x1p8,   -0x1p8,
                                 0x1p16, -0x1p16, 0x1p31, -0x1p31, 0x1p32,  -0x1p32, 0x1p53};

/* Where it is no 32-bit integer, it goes as a stray. */
static void set_number(struct mines_command *command, int32_t *field, double number)
{
    bool fits = number == floor(number) && number >= INT32_MIN && number <= INT32_MAX;
    *field = fits ? (int32_t)number : 0;
    command->stray = fits ? 0 : number;
}

/* The index-th number that is nearly this one, on a board of so many cells. */
static double nearly(double legal, size_t index, unsigned cells)
{
    if (index < COUNT_OF(offsets))
        return legal + offsets[index];
    const double others[] = {-legal, legal - cells, legal + cells};
    return others[index - COUNT_OF(offsets)];
}
#define NEARLY_KINDS (COUNT_OF(offsets) + 3)

static struct mines_command legal_start(struct player *player)
{
    unsigned hazards = aim_hazards_for(player, 2);
    hazards = hazards ? hazards : aim_hazards_for(player, 1);
    return mines_start(player->rules, hazards, aim_round_stake(player),
                       mines_find_layout(player->ref, player->random, hazards, 0, 0));
}

enum target { SAFE_CELL, HAZARD, REVEALED_CELL, FIRST_CELL, LAST_CELL, TARGETS };

static void probe_cell(struct player *player, enum target target, size_t index)
{
    const struct mines_ref_game *game = player->game;
    struct mines_command start = legal_start(player);
    aim_play_episode_for(player, start.amount, 1);
    aim_play(player, start);
    if (target == REVEALED_CELL || random_one_in(player->random, 2))
        aim_play_any_cell(player, ~mines_ref_layout(game));
    uint64_t board = mines_all_cells(player->ref->cells);
    const uint64_t cells[TARGETS] = {board & ~mines_ref_layout(game) & ~mines_ref_revealed(game),
                                     mines_ref_layout(game), mines_ref_revealed(game), 1,
                                     board ^ board >> 1};
    if (!cells[target])
        return;
    struct mines_command reveal =
        mines_reveal(player->rules, mines_any_cell(player->random, cells[target]));
    set_number(&reveal, &reveal.cell, nearly(reveal.cell, index, player->ref->cells));
    aim_play(player, reveal);
    aim_play_out(player);
}

/* The legal start comes after it, and so shows whether it was refused in full. */
static void probe_start(struct player *player, struct mines_command odd, struct mines_command legal)
{
    if (!aim_play(player, odd))
        aim_play(player, legal);
    aim_play_out(player);
}

static void probe_hazards(struct player *player, size_t index)
{
    struct mines_command legal = legal_start(player);
    struct mines_command odd = legal;
    set_number(&odd, &odd.hazards, nearly(legal.hazards, index, player->ref->cells));
    aim_play_episode_for(player, legal.amount, 1);
    probe_start(player, odd, legal);
}

/* With a wallet that holds the legal stake and, where a wallet may, with one that holds the other. */
static void probe_stake(struct player *player, struct mines_command legal, mpq_srcptr offset)
{
    struct mines_command odd = legal;
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &legal.amount);
    mpq_add(stake, stake, offset);
    odd.negative = mpq_sgn(stake) < 0;
    mpq_abs(stake, stake);
    if (amount_from_mpq(&odd.amount, stake)) {
        aim_play_episode_for(player, legal.amount, 1);
        probe_start(player, odd, legal);
    }
    struct amount ample;
    money_ref_round(stake, stake, player->ref->money.unit, MONEY_CEILING);
    if (!odd.negative && aim_in_units(player->ref, stake) < MOST_UNROUNDED_UNITS &&
        amount_from_mpq(&ample, stake)) {
        aim_play_episode_with(player, aim_plus_times(ample, legal.amount, 1));
        probe_start(player, odd, legal);
    }
    mpq_clear(stake);
}

static void probe_either_side(struct player *player, struct mines_command legal, mpq_ptr offset)
{
    probe_stake(player, legal, offset);
    mpq_neg(offset, offset);
    probe_stake(player, legal, offset);
}

static void probe_stakes(struct player *player, struct amount stake)
{
    static const unsigned long parts[] = {1, 2, 10, 1000};
    static const unsigned wraps[] = {8, 16, 31, 32, 53, 64};
    const struct mines_ref *ref = player->ref;
    struct mines_command legal = legal_start(player);
    legal.amount = stake;
    mpq_t offset;
    mpq_init(offset);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        mpq_set_ui(offset, 1, parts[i]);
        mpq_mul(offset, offset, ref->money.unit);
        /* A double must be able to tell the two apart. */
        amount_to_mpq(player->total, &stake);
        if (mpq_get_d(offset) > 0x1p-36 * mpq_get_d(player->total))
            probe_either_side(player, legal, offset);
    }
    for (size_t i = 0; i < COUNT_OF(wraps); i++) {
        aim_set_power_of_two(&ref->money, offset, wraps[i]);
        probe_either_side(player, legal, offset);
        mpq_set_ui(offset, 1, 1);
        mpq_mul_2exp(offset, offset, wraps[i]);
        if (mpq_cmp_ui(ref->money.unit, 1, 1) != 0)
            probe_either_side(player, legal, offset);
    }
    amount_to_mpq(offset, &stake);
    mpq_mul_2exp(offset, offset, 1);
    probe_either_side(player, legal, offset);
    mpq_clear(offset);
}

void aim_at_numbers(struct player *player)
{
    probe_stakes(player, player->rules->money.stakes[0]);
    probe_stakes(player, player->rules->money.stakes[player->rules->money.stake_count - 1]);
    for (size_t turn = 0; turn < aim_sized(player, 1, 6); turn++) {
        probe_stakes(player, aim_round_stake(player));
        for (size_t index = 0; index < NEARLY_KINDS; index++) {
            for (int target = 0; target < TARGETS; target++)
                probe_cell(player, (enum target)target, index);
            probe_hazards(player, index);
        }
    }
}
