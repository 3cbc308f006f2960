/* A player at the terminal game: what they type, and what they are shown. The reference decides
 * everything; this only puts its refusals into words. */
#ifndef LIB_GAMES_MINES_PLAY_SEAT_H
#define LIB_GAMES_MINES_PLAY_SEAT_H

#include "lib/games/mines/mines.h"
#include "lib/games/mines/play/dealer.h"

struct seat {
    struct mines_session *session;
    struct dealer dealer;
    struct text news; /* what the last line did, or why it was refused */
    /* The round that the last line ended, if it ended one. */
    uint64_t ended_layout;
    uint64_t ended_picks;
    bool shows_round; /* news comes with a round: one that was resumed, or restarted */
    bool warned_of_leaving;
    bool leaving;
};

/* Obeys one typed line, which it may change. Returns whether the line was accepted. */
bool seat_obey(struct seat *seat, char *line);

void text_add_play_help(struct text *text, const struct mines_session *session);
/* A balance or a payout: exact, unless it may hold a fraction of a unit (D26). */
void text_add_play_money(struct text *text, const struct mines_ref *ref, mpq_srcptr amount);
/* The board, the news and the wallet. */
void text_add_seat(struct text *text, const struct seat *seat);
json_object *seat_to_json(const struct seat *seat, bool accepted);

#endif
