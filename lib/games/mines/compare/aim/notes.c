/* What the report says about the play, from the counts of what was compared. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/format.h"

struct count_text aim_count_text(uint64_t count)
{
    struct text text = {0};
    struct count_text out;
    text_add_count(&text, count);
    format_into(out.digits, sizeof out.digits, "%s", text_string(&text));
    text_free(&text);
    return out;
}

static void note_states(struct player *player)
{
    struct plan *plan = player->plan;
    uint64_t visited = player->tally.states;
    if (player->all_states && visited == player->state_count)
        plan_note(plan, "Visited all %s reachable states.", aim_count_text(visited).digits);
    else if (player->all_states)
        plan_gap(plan, "the tour of states reached only %s of %s", aim_count_text(visited).digits,
                 aim_count_text(player->state_count).digits);
    else if (visited)
        plan_note(plan, "Visited a sample of %s states, not all: %s.",
                  aim_count_text(visited).digits,
                  plan->stopped ? "the run ended early"
                  : plan->quick ? "this is a quick run"
                                : "there are too many");
}

struct pairs {
    uint64_t compared;
    uint64_t missed; /* of those that are known to be possible */
};

static void add_pair(struct pairs *pairs, uint64_t count, bool possible)
{
    pairs->compared += count > 0;
    pairs->missed += count == 0 && possible;
}

static void note_pay_table(struct player *player)
{
    struct pairs wins = {0};
    struct pairs losses = {0};
    for (unsigned hazards = 1; hazards < player->ref->cells; hazards++) {
        unsigned deepest = player->deepest[hazards];
        for (unsigned picks = 0; picks < player->ref->cells; picks++) {
            add_pair(&wins, player->tally.won[hazards][picks], picks > 0 && picks <= deepest);
            add_pair(&losses, player->tally.lost[hazards][picks],
                     player->risky_depths[hazards] >> picks & 1);
        }
    }
    plan_note(player->plan, "Compared a win at %s (hazards, picks) pairs, and a loss at %s.",
              aim_count_text(wins.compared).digits, aim_count_text(losses.compared).digits);
    if (wins.missed)
        plan_gap(player->plan, "a win at %s of the (hazards, picks) pairs",
                 aim_count_text(wins.missed).digits);
    if (losses.missed)
        plan_gap(player->plan, "a loss at %s of the (hazards, picks) pairs",
                 aim_count_text(losses.missed).digits);
}

static void note_closest_miss(struct player *player)
{
    size_t digits = MISS_DIGITS - 1;
    while (digits > 0 && player->tally.misses[digits] == 0)
        digits--;
    if (digits > 0)
        plan_note(player->plan, "The closest total fell less than 1e-%zu of a unit %s a boundary.",
                  digits, player->ref->money.settlement == MONEY_CEILING ? "over" : "under");
}

static void note_length(struct player *player, const char *what, uint64_t compared, size_t full)
{
    if (compared >= full)
        return;
    if (player->plan->quick && player->step_cost == 1)
        plan_gap(player->plan, "%s past round %s (a full run plays %s)", what,
                 aim_count_text(compared).digits, aim_count_text(full).digits);
    else
        plan_gap(player->plan, "%s past round %s", what, aim_count_text(compared).digits);
}

static void note_histories(struct player *player)
{
    const struct tally *tally = &player->tally;
    if (tally->history_rounds || tally->repeats)
        plan_note(
            player->plan, "Compared %s rounds of the long history, and %s identical wins in a row.",
            aim_count_text(tally->history_rounds).digits, aim_count_text(tally->repeats).digits);
    note_length(player, "the long history", tally->history_rounds, FULL_HISTORY);
    note_length(player, "the same win repeated", tally->repeats, FULL_REPEATS);
}

static void note_left_out(struct player *player)
{
    struct plan *plan = player->plan;
    if (plan->quick)
        plan_gap(plan, "each round stake at each (hazards, picks) pair, which a full run plays");
    if (plan->typed)
        plan_gap(plan, "fractional cells and hazard counts, those past 32 bits, and amounts past "
                       "64 bits, which adapter.h cannot carry");
    else
        plan_gap(plan, "numbers in other spellings, such as a cell of 4.0, 4e0, -0 or \"4\", "
                       "which the protocol does not send");
    if (player->ref->money.balance_shows_carry) {
        plan_gap(plan, "opening balances past 1e11 units, where the tolerance would hide a unit");
        plan_gap(plan, "more than about 2,000 rounds between resets, over which an honest double "
                       "may drift past the tolerance");
    } else if (!player->huge_balances) {
        plan_gap(plan,
                 "opening balances past 2^%d units, as the build is not known to take a huge one",
                 ORDINARY_WALLET_BITS);
    }
}

void aim_write_notes(struct player *player)
{
    if (player->state_count == 0) {
        plan_note(player->plan, "No round can start under these rules (D5).");
        return;
    }
    note_closest_miss(player);
    note_states(player);
    if (player->plan->boundary)
        return;
    note_pay_table(player);
    note_histories(player);
    note_left_out(player);
}
