#include "lib/games/mines/round_script.h"

#include "lib/games/mines/board.h"

/* So that a question about one rule is not also an all-in bet. */
#define STAKES_IN_FUNDS 4

bool mines_write(struct script *script, struct mines_session *session, struct mines_command command)
{
    script_add(script, &command);
    return mines_session_play(session, &command);
}

static struct amount funds_for(const struct amount *stake)
{
    struct amount funds = *stake;
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, stake);
    mpz_mul_ui(mpq_numref(number), mpq_numref(number), STAKES_IN_FUNDS);
    mpq_canonicalize(number);
    amount_from_mpq(&funds, number);
    mpq_clear(number);
    return funds;
}

static bool has_choice(const struct mines_session *session)
{
    const struct mines_ref_game *game = &session->game;
    return game->active &&
           !mines_ref_must_bank_at(&session->ref, game->hazards, mines_ref_revealed(game),
                                   game->stake, game->value);
}

unsigned mines_write_round(struct script *script, struct mines_session *session,
                           struct random *random, const struct round_wish *wish)
{
    uint64_t layout = mines_find_layout(&session->ref, random, wish->hazards, 0, 0);
    mines_write(script, session, mines_reset(funds_for(&wish->stake)));
    mines_write(script, session, mines_start(session->rules, wish->hazards, wish->stake, layout));
    unsigned picks = 0;
    for (; picks < wish->picks && has_choice(session); picks++) {
        uint64_t safe = mines_ref_open_cells(&session->ref, &session->game) & ~layout;
        if (!safe)
            break;
        unsigned cell = random ? mines_any_cell(random, safe) : (unsigned)__builtin_ctzll(safe);
        mines_write(script, session, mines_reveal(session->rules, cell));
    }
    return picks;
}

unsigned mines_nth_hazards(const struct mines_ref *ref, unsigned skip)
{
    unsigned found = ref->default_hazards;
    for (unsigned hazards = found + 1; skip > 0 && hazards < ref->cells; hazards++) {
        if (ref->hazards_offered[hazards]) {
            found = hazards;
            skip--;
        }
    }
    return found;
}

struct amount mines_stake_near(const struct mines_ref *ref, uint64_t units)
{
    mpq_t wanted;
    mpq_init(wanted);
    mpq_set_ui(wanted, units, 1);
    mpq_mul(wanted, wanted, ref->money.unit);
    money_ref_round(wanted, wanted, ref->money.stake_step, MONEY_FLOOR);
    mpq_srcptr stake = ref->money.stakes[0];
    for (size_t i = 1; i < ref->money.stake_count; i++)
        if (mpq_cmp(ref->money.stakes[i], wanted) <= 0 &&
            money_ref_offers_stake(&ref->money, ref->money.stakes[i]))
            stake = ref->money.stakes[i];
    struct amount amount;
    amount_from_mpq(&amount, money_ref_offers_stake(&ref->money, wanted) ? wanted : stake);
    mpq_clear(wanted);
    return amount;
}
