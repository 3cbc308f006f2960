/* One payout can fit a cause by chance, so the cause is tried on other stakes and other places. */
#include "lib/games/family/play/judge.h"
#include "lib/games/family/play/player.h"

#include <string.h>

#define OTHER_PLACES 16
/* In units. They are odd, so that few totals fall on a boundary. */
static const uint64_t stake_units[] = {1000003, 7919, 733, 137};

struct hearing {
    struct family_player player;
    struct duel duel;
    const struct patience *patience;
    bool parted; /* in the round in hand */
    struct paid_case payouts[1 + COUNT_OF(stake_units) + OTHER_PLACES];
    size_t count;
};

static bool is_repeated(const struct hearing *hearing)
{
    const struct family_turn *turn = &hearing->player.turn;
    for (size_t i = 0; i < hearing->count; i++)
        if (mpq_equal(hearing->payouts[i].stake, turn->stake) &&
            mpq_equal(hearing->payouts[i].multiplier, turn->multiplier))
            return true;
    return false;
}

static bool hear(struct family_player *player, const struct family_command *command)
{
    struct hearing *hearing = player->context;
    const struct divergence *latest = &hearing->duel.latest;
    const struct value *seen = latest->seen.values;
    if ((hearing->patience && hearing->patience->is_over(hearing->patience->context)) ||
        duel_step(&hearing->duel, command) == OUTCOME_BROKEN)
        return false;
    hearing->parted &= command->op != FAMILY_RESET;
    hearing->parted |= latest->field == FAMILY_OK || !seen[FAMILY_BALANCE].count ||
                       seen[FAMILY_BALANCE].not_finite ||
                       !value_agrees(&family_fields[FAMILY_PHASE],
                                     &latest->exact.values[FAMILY_PHASE], &seen[FAMILY_PHASE]);
    if (!hearing->parted && family_turn_met(&player->turn, FAMILY_WIN) && !is_repeated(hearing))
        family_read_payout(&hearing->payouts[hearing->count++], &player->turn, player->session,
                           latest);
    return true;
}

static void hear_round(struct family_player *player, struct family_round *round, uint64_t units)
{
    const struct money_ref *money = &player->session->money;
    mpq_set_ui(player->number, units, 1);
    mpq_mul(player->number, player->number, money->unit);
    round->opening.amount = aim_stake_within(money, player->number);
    amount_to_mpq(player->number, &round->opening.amount);
    mpq_mul_2exp(player->number, player->number, 2);
    family_player_reset(player, player->number);
    family_player_finish(player, round);
}

/* The round that the script's last command ends. */
static struct family_round last_round(const struct script *script)
{
    const struct family *family = family_of(script->game);
    struct family_session *session = family_session_open(family, script->rules);
    struct family_round round = {0};
    for (size_t i = 0; i < script->count; i++) {
        const struct family_command *command = script_at(script, i);
        if (!family_session_play(session, command))
            continue;
        if (command->op == family->opening)
            round = (struct family_round){*command, 0};
        round.steps += command->op == FAMILY_STEP;
    }
    family_session_close(session);
    return round;
}

static void gather(struct family_player *player, const struct script *script, size_t mode)
{
    struct family_round round = last_round(script);
    for (size_t i = 0; i < COUNT_OF(stake_units); i++)
        hear_round(player, &round, stake_units[i]);
    for (size_t i = 0; i < OTHER_PLACES; i++) {
        struct family_wish wish = {.mode = mode, .place = family_player_any_place(player, mode)};
        wish.luck = family_player_places(player, mode).are_bets ? FAMILY_WINS : FAMILY_WINS_BARELY;
        if (family_player_plan(player, &round, &wish))
            hear_round(player, &round, stake_units[i % COUNT_OF(stake_units)]);
    }
}

/* A build that pays for no roll at all has no fault at the edge. */
static bool any_was_paid(const struct hearing *hearing)
{
    for (size_t i = 1; i < hearing->count; i++)
        if (mpq_sgn(hearing->payouts[i].seen) > 0)
            return true;
    return false;
}

static bool is_at_boundary(const char *kind)
{
    return strncmp(kind, "unit-", strlen("unit-")) == 0 ||
           strncmp(kind, "tie-", strlen("tie-")) == 0 ||
           strncmp(kind, "multiplier-", strlen("multiplier-")) == 0;
}

/* A short table gives few payouts, which some other RTP fits by chance. */
static bool only_boundaries_are_wrong(const struct hearing *hearing, const struct tariff *tariff)
{
    bool only = true;
    for (size_t i = 0; only && i < hearing->count; i++) {
        const struct paid_case *payout = &hearing->payouts[i];
        if (i > 0 && !payout_is_wrong(tariff->money, payout))
            continue;
        bool high = mpq_cmp(payout->seen, payout->exact) > 0;
        struct finding trial = {.payment = payment_of(payout),
                                .severity = high ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS};
        payout_judge(&trial, tariff, payout);
        only = is_at_boundary(trial.diagnosis.kind);
        payment_free(trial.payment);
    }
    return only;
}

void family_confirm(struct finding *finding, const struct subject *subject,
                    const struct patience *patience)
{
    if (!finding->payment || finding->severity == SEVERITY_DRIFT ||
        mpq_sgn(finding->payment->multiplier) == 0)
        return;
    const struct script *script = &finding->script;
    const struct family *family = family_of(script->game);
    struct random random = {0};
    struct hearing hearing = {.player = {.send = hear, .context = &hearing, .random = &random},
                              .patience = patience,
                              .count = 1};
    family_player_open(&hearing.player, family, script->rules);
    struct family_session *own = family_replay(&hearing.player.turn, script);
    family_read_payout(hearing.payouts, &hearing.player.turn, own, &finding->divergence);
    if (duel_open(&hearing.duel, script->game, subject, script->rules) == OUTCOME_AGREED)
        gather(&hearing.player, script, own->mode);
    struct tariff tariff = {&own->money, NULL};
    bool stands = strcmp(finding->diagnosis.kind, "edge-roll-lost") == 0
                      ? any_was_paid(&hearing)
                      : only_boundaries_are_wrong(&hearing, &tariff);
    if (!stands)
        payouts_confirm(finding, &tariff, hearing.payouts, hearing.count);
    family_reword(&finding->diagnosis, family);
    for (size_t i = 0; i < hearing.count; i++)
        paid_case_clear(&hearing.payouts[i]);
    duel_free(&hearing.duel);
    family_session_close(own);
    family_player_close(&hearing.player);
}

void family_explain_payouts(struct finding *finding, const struct family *family, const void *rules,
                            const struct paid_case *payouts, size_t count)
{
    struct money_ref money;
    money_ref_load(&money, family->view(rules).money);
    payouts_explain(finding, &(struct tariff){&money, NULL}, payouts, count);
    family_reword(&finding->diagnosis, family);
    money_ref_free(&money);
}
