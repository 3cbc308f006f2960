/* Whether a round was legal, and how it ended. */
#include "lib/audit/state.h"
#include "lib/games/mines/closure.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>

/* A round on its way through its reveals. */
struct replay {
    struct audit *audit;
    struct play play;
    uint64_t layout;
    uint64_t revealed;
    struct position position;
    double ceiling; /* the clamp, in stakes */
};

PRINTF_LIKE(3) static bool illegal(struct audit *audit, const char *rule, const char *format, ...)
{
    struct text *message = findings_add(&audit->findings, audit->entry,
                                        (struct breach){.check = CHECK_LEGALITY, .rule = rule});
    if (!message)
        return false;
    struct problem written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    text_add(message, written.message);
    return false;
}

static bool check_labels(struct audit *audit, uint64_t *mask, const struct labels *labels,
                         const char *rule, const char *list)
{
    struct labelling board = audit->board;
    size_t bad = labels_to_mask(mask, labels, board);
    if (bad == labels->count)
        return true;
    int64_t label = labels->items[bad];
    unsigned last = board.first_label + board.count - 1;
    if (label >= board.first_label && label <= last)
        return illegal(audit, rule, "cell %" PRId64 " is %s twice", label, list);
    audit->clues.off_the_board++;
    audit->clues.other_labelling += label == (board.first_label ? 0 : board.count);
    return illegal(audit, rule, "cell %" PRId64 " is %s, but the board runs from %u to %u", label,
                   list, board.first_label, last);
}

bool play_read_layout(struct audit *audit, uint64_t *layout)
{
    const struct log_entry *entry = audit->entry;
    *layout = 0;
    if (!entry->has[LOG_LAYOUT])
        return true;
    if (!check_labels(audit, layout, &entry->layout, "D5", "in the layout"))
        return false;
    return entry->layout.count == entry->hazards ||
           illegal(audit, "D5", "the layout has %zu hazards, but the round has %" PRIu64,
                   entry->layout.count, entry->hazards);
}

static bool check_settings(struct audit *audit)
{
    const struct log_entry *entry = audit->entry;
    if (entry->hazards > MINES_MAX_CELLS ||
        !mines_ref_offers_hazards(audit->ref, (unsigned)entry->hazards))
        return illegal(audit, "M1", "the rules do not offer %" PRIu64 " hazards", entry->hazards);
    if (money_ref_offers_stake(&audit->ref->money, entry->stake))
        return true;
    clues_try_scales(audit);
    struct text stake = {0};
    text_add_exact(&stake, entry->stake);
    illegal(audit, "M1", "the rules do not offer a stake of %s", stake.bytes);
    text_free(&stake);
    return false;
}

static bool check_support(struct audit *audit, uint64_t layout)
{
    if (!layout || positions_in_support(audit->positions, layout))
        return true;
    struct text cells = {0};
    text_add_cell_labels(&cells, layout, audit->board);
    illegal(audit, "M2", "the layout %s is not in the support", cells.bytes);
    text_free(&cells);
    return false;
}

static bool start(struct replay *replay)
{
    struct audit *audit = replay->audit;
    const struct log_entry *entry = audit->entry;
    const struct mines_ref *ref = audit->ref;
    if (!check_settings(audit))
        return false;
    replay->position = positions_start(audit->positions, (unsigned)entry->hazards, entry->stake);
    if (!check_support(audit, replay->layout))
        return false;
    replay->ceiling = INFINITY;
    if (ref->money.cap_mode == MONEY_CAP_CLAMP) {
        money_ref_cap(&ref->money, audit->value, entry->stake);
        replay->ceiling = mpq_get_d(audit->value) / audit->stake;
    }
    replay->play.worth = replay->play.mean = audit->rtp;
    return !replay->position.must_bank ||
           illegal(audit, "D5", "the round would begin with no open uncertain cell");
}

/* Each reveal is a bet of the present worth, whose mean and variance are known before it is made.
 * Their sums therefore hold for any way of playing. */
static void weigh_reveal(struct replay *replay, struct position next)
{
    struct play *play = &replay->play;
    double chance = (double)next.weight / (double)replay->position.weight;
    double prize = next.multiplier < replay->ceiling ? next.multiplier : replay->ceiling;
    play->mean += chance * prize - play->worth;
    play->variance += chance * (1 - chance) * prize * prize;
    play->worth = prize;
}

/* With no layout, the log's outcome or its payout tells whether the last cell was a hazard. */
static bool is_hazard(struct replay *replay, unsigned cell, bool last, bool uncertain)
{
    const struct log_entry *entry = replay->audit->entry;
    if (replay->layout)
        return replay->layout >> cell & 1;
    if (!last || !uncertain || entry->outcome == OUTCOME_WIN || entry->outcome == OUTCOME_FORFEIT)
        return false;
    replay->play.assumed = entry->outcome != OUTCOME_LOSS && mpq_sgn(entry->paid) == 0;
    return entry->outcome == OUTCOME_LOSS || replay->play.assumed;
}

static bool reveal(struct replay *replay, int64_t label, bool last)
{
    struct audit *audit = replay->audit;
    unsigned cell = (unsigned)label - audit->board.first_label;
    if (replay->play.ending == END_LOST)
        return illegal(audit, "M6", "cell %" PRId64 " is revealed after a hazard", label);
    if (replay->play.ending == END_AUTO_BANKED)
        return illegal(audit, "M9", "cell %" PRId64 " is revealed after the game had to bank",
                       label);
    struct position next = positions_after(audit->positions, replay->revealed, cell);
    if (!next.open) {
        struct model_closure closure =
            mines_closure(audit->ref, (unsigned)audit->entry->hazards, replay->revealed, cell);
        return illegal(audit, closure.rule, "cell %" PRId64 " is closed: %s", label, closure.cause);
    }
    weigh_reveal(replay, next);
    if (is_hazard(replay, cell, last, next.weight < replay->position.weight)) {
        replay->play.ending = END_LOST;
        replay->play.worth = 0;
    } else if (next.must_bank && !audit->ref->waits_for_collect) {
        replay->play.ending = END_AUTO_BANKED;
    }
    replay->revealed |= UINT64_C(1) << cell;
    replay->position = next;
    return true;
}

static bool check_outcome(struct replay *replay)
{
    struct audit *audit = replay->audit;
    enum log_outcome stated = audit->entry->outcome;
    enum ending ending = replay->play.ending;
    const char *word = audit->entry->text[LOG_OUTCOME];
    if (ending == END_LOST && (stated == OUTCOME_WIN || stated == OUTCOME_FORFEIT))
        return illegal(audit, "M6", "the outcome is \"%.40s\", but the last cell is a hazard",
                       word);
    if (ending != END_LOST && stated == OUTCOME_LOSS)
        return illegal(audit, "M6", "the outcome is \"%.40s\", but no revealed cell is a hazard",
                       word);
    return ending != END_AUTO_BANKED || stated != OUTCOME_FORFEIT ||
           illegal(audit, "M9", "the outcome is \"%.40s\", but the game had to bank", word);
}

/* By a reload (M15, D17) or a second start (D19). */
static bool can_be_abandoned(const struct mines_ref *ref)
{
    return !ref->reload_resumes || ref->second_start_forfeits;
}

/* A round that is still going after its last reveal was collected, or abandoned. */
static bool finish(struct replay *replay)
{
    struct audit *audit = replay->audit;
    const struct log_entry *entry = audit->entry;
    const struct mines_ref *ref = audit->ref;
    struct play *play = &replay->play;
    play->weight = replay->position.weight;
    play->unplayed = replay->revealed == 0;
    if (play->ending != END_COLLECTED)
        return true;
    if (play->unplayed && ref->collect_unplayed == MINES_UNPLAYED_FORFEIT) {
        play->ending = END_FORFEITED;
        return true;
    }
    if (entry->outcome == OUTCOME_FORFEIT && !can_be_abandoned(ref))
        return illegal(audit, "D17", "the outcome is \"%.40s\", but a reload resumes the round",
                       entry->text[LOG_OUTCOME]);
    play->assumed = mpq_sgn(entry->paid) == 0 && entry->outcome != OUTCOME_WIN &&
                    entry->outcome != OUTCOME_FORFEIT && !audit->settings->no_forfeits &&
                    can_be_abandoned(ref);
    if (play->assumed || entry->outcome == OUTCOME_FORFEIT)
        play->ending = END_FORFEITED;
    return play->ending == END_FORFEITED || !play->unplayed ||
           ref->collect_unplayed == MINES_UNPLAYED_REFUND ||
           illegal(audit, "M8", "the round is collected before any reveal");
}

struct play play_round(struct audit *audit, uint64_t layout)
{
    const struct labels *reveals = &audit->entry->revealed;
    struct replay replay = {.audit = audit, .layout = layout, .play.ending = END_COLLECTED};
    uint64_t all_revealed;
    bool legal = start(&replay) && check_labels(audit, &all_revealed, reveals, "D14", "revealed");
    for (size_t i = 0; legal && i < reveals->count; i++)
        legal = reveal(&replay, reveals->items[i], i + 1 == reveals->count);
    if (!legal || !check_outcome(&replay) || !finish(&replay))
        replay.play.ending = END_ILLEGAL;
    return replay.play;
}
