/* Playing one command on the reference, and seeing which boundaries of the rules it meets. */
#ifndef LIB_GAMES_FAMILY_PLAY_TURN_H
#define LIB_GAMES_FAMILY_PLAY_TURN_H

#include "lib/games/family/play/family.h"

enum family_event {
    FAMILY_WIN,
    FAMILY_LOSS,
    FAMILY_WHOLE_TOTAL,
    FAMILY_TIE,
    FAMILY_MULTIPLIER_ON_STEP,
    FAMILY_MINIMUM_RAISES,
    FAMILY_CAP_ON,
    FAMILY_CAP_CLOSES,
    FAMILY_CAP_CLAMPS,
    FAMILY_CARRY_SPILLS,
    FAMILY_ALL_IN,
    FAMILY_UNAFFORDABLE,
    FAMILY_STAKE_NOT_OFFERED,
    FAMILY_OUTSIDE_RULES,
    FAMILY_RESTORED,
    /* Each family names these three in its own way. */
    FAMILY_EDGE_WINS,
    FAMILY_EDGE_LOSES,
    FAMILY_OWN_EVENT,
    FAMILY_EVENT_COUNT
};

/* The start of a family's table of events, given its rules on accepting and on losing a round. */
// clang-format off
#define FAMILY_EVENTS(accepting, losing) \
    {"win", "D11", "No round was won."}, {"loss", losing, "No round was lost."}, \
    {"whole_total", "D12", "No win came to a whole number of units before rounding."}, \
    {"tie", "D12", "No win fell exactly half way between two units."}, \
    {"multiplier_on_step", "D11", "No multiplier lay exactly on a boundary of its rounding."}, \
    {"minimum_raises", "D24", "No multiplier was raised to the minimum."}, \
    {"cap_on", "M7", "No prize was worth exactly the cap."}, \
    {"cap_closes", "M7", "The cap closed nothing."}, \
    {"cap_clamps", "D10", "The cap cut no win."}, \
    {"carry_spills", "M10", "The carry never added a unit to a win."}, \
    {"all_in", "D5", "No stake was the whole balance."}, \
    {"unaffordable", "D5", "No stake was above the balance."}, \
    {"stake_not_offered", "D5", "No stake was outside the rules."}, \
    {"outside_rules", accepting, "No mode or bet was outside the rules."}, \
    {"restored", "M13", "The wallet was never restored."}
// clang-format on

void family_turn_init(struct family_turn *turn);
void family_turn_clear(struct family_turn *turn);
/* Plays the command on the session. */
void family_turn_take(struct family_turn *turn, struct family_session *session,
                      const struct family_command *command);

static inline bool family_turn_met(const struct family_turn *turn, enum family_event event)
{
    return turn->events >> event & 1;
}

static inline void family_turn_meet(struct family_turn *turn, enum family_event event, bool met)
{
    turn->events |= (uint64_t)met << event;
}

/* Whether rules with this money could meet the event at all. */
bool family_event_applies(const struct money_ref *money, enum family_event event);

#endif
