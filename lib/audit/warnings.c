/* What the reader should know, though it fails no round. */
#include "lib/audit/state.h"
#include "lib/io/memory.h"

#include <inttypes.h>

/* A clue is offered when it explains this many tenths of the cases. */
#define CONVINCING_TENTHS 9
#define FEWEST_CASES 2
#define FEWEST_ROUNDS 5
#define FORFEIT_ADVICE "If the game cannot lose a round that way, give --no-forfeits."

void occurrences_add(struct occurrences *occurrences, uint64_t line)
{
    if (occurrences->count < OCCURRENCE_LINES)
        occurrences->lines[occurrences->count] = line;
    occurrences->count++;
}

static struct text *warn(struct audit *audit, const char *kind)
{
    audit->warnings = memory_reserve(audit->warnings, &audit->warning_capacity,
                                     audit->warning_count + 1, sizeof *audit->warnings);
    struct remark *remark = &audit->warnings[audit->warning_count++];
    *remark = (struct remark){.kind = kind};
    return &remark->message;
}

/* "2 rounds (lines 4, 9) ..." */
static void warn_of(struct audit *audit, const char *kind, const struct occurrences *occurrences,
                    const char *predicate)
{
    if (occurrences->count == 0)
        return;
    struct text *message = warn(audit, kind);
    text_add_count(message, occurrences->count);
    text_add(message, occurrences->count == 1 ? " round (line " : " rounds (lines ");
    for (size_t i = 0; i < occurrences->count && i < OCCURRENCE_LINES; i++)
        text_format(message, "%s%" PRIu64, i ? ", " : "", occurrences->lines[i]);
    text_format(message, "%s) %s", occurrences->count > OCCURRENCE_LINES ? ", ..." : "", predicate);
}

static bool convinces(uint64_t explained, uint64_t cases)
{
    return cases > 0 && explained * 10 >= cases * CONVINCING_TENTHS;
}

static void suggest_scale(struct audit *audit)
{
    const struct clues *clues = &audit->clues;
    for (size_t i = 0; clues->fractional_rounds == 0 && i < MINOR_SCALES; i++) {
        if (!convinces(clues->scale_fits[i], clues->suspects))
            continue;
        struct text *message = warn(audit, "minor_units");
        text_add(message, "The log looks to be in minor units, such as cents: its amounts are all "
                          "whole, and the failing rounds fit once scaled. If so, give --scale ");
        text_add_exact(message, clues->scales[i]);
        text_add(message, ".");
        return;
    }
}

static void suggest_causes(struct audit *audit)
{
    const struct clues *clues = &audit->clues;
    const struct findings *findings = &audit->findings;
    size_t before = audit->warning_count;
    suggest_scale(audit);
    if (clues->other_labelling >= FEWEST_CASES &&
        convinces(clues->other_labelling, clues->off_the_board))
        text_format(warn(audit, "labels"),
                    "The log may number its cells from %u, and the rules number them from %u. "
                    "If so, set \"first_label\" in the rules file.",
                    1 - audit->board.first_label, audit->board.first_label);
    bool balances_fail = findings->failed[CHECK_BALANCE] >= FEWEST_CASES;
    if (balances_fail && convinces(clues->balances_before, clues->balances_seen - 1))
        text_add(warn(audit, "balance_before"),
                 "The balances look to be from before each round, and an audit needs those from "
                 "after it. Map \"balance\" to that column, or to \"\" to leave it unchecked.");
    if (audit->rounds > FEWEST_CASES && convinces(clues->descents, audit->rounds - 1))
        text_add(warn(audit, "order"), "The newest round looks to come first. Balance and carry "
                                       "are followed down the log, so sort it oldest first.");
    uint64_t misplayed = findings->failed[CHECK_LEGALITY] + findings->failed[CHECK_PAYOUT];
    if (audit->warning_count == before && audit->rounds >= FEWEST_ROUNDS &&
        misplayed > audit->rounds / 2 && findings->failed[CHECK_LEGALITY] > 0)
        text_add(warn(audit, "rules"), "Most rounds fail. If the log is of another game, give "
                                       "its rules with --rules.");
    if (findings->failed[CHECK_LAYOUT] >= FEWEST_CASES &&
        convinces(findings->failed[CHECK_LAYOUT], findings->checked[CHECK_LAYOUT]))
        text_add(warn(audit, "scheme"), "Hardly any layout fits its seeds. The game may use "
                                        "another scheme, or number its cells another way.");
}

static void warn_of_seeds(struct audit *audit)
{
    if (audit->fairness.unverified == 0)
        return;
    struct text *message = warn(audit, "seeds");
    text_add(message, "Rounds with seeds whose layout was not verified: ");
    text_add_count(message, audit->fairness.unverified);
    text_add(message, audit->ref->uniform
                          ? ". That needs server_seed, client_seed and nonce, and either a layout "
                            "or --scheme."
                          : ". The schemes draw from a uniform support, and these rules have "
                            "another.");
}

void warnings_write(struct audit *audit)
{
    if (!audit_passed(audit))
        suggest_causes(audit);
    const struct band *band = &audit->band;
    if (band->known && (band->observed < band->low || band->observed > band->high))
        text_format(warn(audit, "rtp"),
                    "The RTP is %s its 95%% band. Luck alone puts one log in 20 outside, so this "
                    "is no fault.",
                    band->observed < band->low ? "below" : "above");
    warn_of(audit, "forfeits", &audit->assumed_forfeits,
            audit->ref->reload_resumes
                ? "hit no hazard and paid nothing, as after a second start (D19). " FORFEIT_ADVICE
                : "hit no hazard and paid nothing, as after a reload (M15). " FORFEIT_ADVICE);
    warn_of(audit, "carry_in_doubt", &audit->excused_by_carry,
            "paid a unit more or less than first expected, which the unknown carry after an "
            "earlier fault can explain. Audit again once that is fixed.");
    warn_of(audit, "overdraft", &audit->overdrafts,
            "staked more than the rules' wallet would then hold. The log has no balance to "
            "confirm it; --balance makes this a check.");
    warn_of(audit, "repeats", &audit->clues.repeats, "had the same name as the round before.");
    warn_of(audit, "outcome", &audit->unknown_outcomes,
            "had an outcome that is not win, loss, reload or restore, so it was not used.");
    warn_of_seeds(audit);
}
