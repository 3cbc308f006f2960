#include "lib/games/mines/play/seat.h"

#include "lib/games/mines/closure.h"
#include "lib/games/mines/display.h"
#include "lib/games/mines/play/wallet.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"
#define NO_ROUND "No round is in play: type start."

static bool refuse(struct seat *seat, const char *why)
{
    text_add(&seat->news, why);
    return false;
}

static bool refuse_as_locked(struct seat *seat)
{
    return refuse(seat, "That is locked until the round ends (M12).");
}

static bool refuse_setting(struct seat *seat, const char *key)
{
    if (seat->session->game.active)
        return refuse_as_locked(seat);
    text_format(&seat->news, "The %s on offer are ", key);
    mines_add_offer(&seat->news, seat->session->rules, key);
    return refuse(seat, ".");
}

static bool read_whole(int64_t *out, const char *word)
{
    struct labels labels;
    struct problem unread;
    bool is_one = labels_read(&labels, word, &unread) && labels.count == 1;
    *out = is_one ? labels.items[0] : 0;
    return is_one;
}

static bool set_hazards(struct seat *seat, const char *word)
{
    struct mines_session *session = seat->session;
    int64_t hazards;
    mpq_set(session->amount, session->game.stake);
    return (read_whole(&hazards, word) && hazards > 0 && hazards <= MINES_MAX_CELLS &&
            mines_ref_choose(&session->ref, &session->game, (unsigned)hazards, session->amount)) ||
           refuse_setting(seat, "hazards");
}

static bool set_stake(struct seat *seat, const char *word)
{
    struct mines_session *session = seat->session;
    struct problem unread;
    return (number_read_typed(session->amount, NULL, word, MARK_UNKNOWN, &unread) &&
            mines_ref_choose(&session->ref, &session->game, session->game.hazards,
                             session->amount)) ||
           refuse_setting(seat, "stakes");
}

static bool start(struct seat *seat)
{
    struct mines_session *session = seat->session;
    struct mines_ref_game *game = &session->game;
    bool was_active = game->active;
    struct dealer undealt = seat->dealer;
    uint64_t layout = dealer_draw(&seat->dealer, &session->ref, game->hazards);
    mpq_set(session->amount, game->stake);
    if (mines_ref_start(&session->ref, game, game->hazards, session->amount, layout)) {
        seat->shows_round = was_active;
        if (was_active)
            text_add(&seat->news, "The last round is forfeit (D19), and this is a new one.");
        return true;
    }
    if (was_active && !session->ref.second_start_forfeits) {
        seat->dealer = undealt;
        return refuse(seat, "A round is in play: type a cell's number, or collect.");
    }
    if (mpq_cmp(game->stake, game->wallet.balance) > 0)
        return refuse(seat, "The stake is more than the balance (D5): lower it, or restore.");
    return refuse(seat, "No uncertain cell would be open (D5): change the stake or the hazards.");
}

/* Collects, or reveals `cell`, and tells how the round ended if it did. */
static bool move(struct seat *seat, bool collects, unsigned cell)
{
    struct mines_session *session = seat->session;
    struct mines_ref_game *game = &session->game;
    uint64_t layout = mines_ref_layout(game);
    uint64_t revealed = mines_ref_revealed(game);
    mpq_ptr paid = session->amount;
    money_ref_shown_balance(&session->ref.money, paid, &game->wallet);
    if (collects ? !mines_ref_collect(&session->ref, game)
                 : !mines_ref_reveal(&session->ref, game, cell))
        return false;
    if (game->active)
        return true;
    seat->ended_layout = layout;
    seat->ended_picks = collects ? revealed : revealed | UINT64_C(1) << cell;
    if (seat->ended_picks & layout) {
        text_add(&seat->news, "A hazard. The stake is lost.");
        return true;
    }
    mpq_t balance;
    mpq_init(balance);
    money_ref_shown_balance(&session->ref.money, balance, &game->wallet);
    mpq_sub(paid, balance, paid);
    mpq_clear(balance);
    text_add(&seat->news, collects ? "Collected " : "No uncertain choice is left (M9). Banked ");
    text_add_play_money(&seat->news, &session->ref, paid);
    text_add(&seat->news, seat->ended_picks ? "." : ", before any pick (D16).");
    return true;
}

static bool collect(struct seat *seat)
{
    return move(seat, true, 0) ||
           refuse(seat, seat->session->ref.collect_unplayed == MINES_UNPLAYED_REFUSE
                            ? "Collect during a round, after at least one safe reveal (M8)."
                            : NO_ROUND);
}

static bool reveal(struct seat *seat, int64_t label)
{
    const struct mines_session *session = seat->session;
    const struct mines_ref_game *game = &session->game;
    unsigned cell = mines_cell_of(session->rules, label);
    if (!game->active)
        return refuse(seat, NO_ROUND);
    if (cell == MINES_MAX_CELLS)
        return refuse(seat, "There is no such cell.");
    if (move(seat, false, cell))
        return true;
    uint64_t revealed = mines_ref_revealed(game);
    if (revealed >> cell & 1)
        return refuse(seat, "That cell is already revealed.");
    struct model_closure closure = mines_closure(&session->ref, game->hazards, revealed, cell);
    text_format(&seat->news, "That cell is closed: %s (%s).", closure.cause, closure.rule);
    return false;
}

static bool restore(struct seat *seat)
{
    struct mines_session *session = seat->session;
    if (mines_ref_restore(&session->ref, &session->game))
        return true;
    if (session->game.active)
        return refuse_as_locked(seat);
    text_add(&seat->news, "Restoring needs a balance under ");
    text_add_exact(&seat->news, session->ref.money.restore_below);
    return refuse(seat, " (M13).");
}

static bool quit(struct seat *seat, bool was_warned)
{
    seat->leaving = was_warned || !seat->session->game.active || wallet_keeps_round(seat->session);
    seat->warned_of_leaving = true;
    return seat->leaving ||
           refuse(seat, "Leaving now forfeits the stake (M15). Type quit again to leave.");
}

/* Any start of a command's name will do. */
static bool names(const char *word, const char *command)
{
    return strncasecmp(word, command, strlen(word)) == 0;
}

bool seat_obey(struct seat *seat, char *line)
{
    bool was_warned = seat->warned_of_leaving;
    seat->warned_of_leaving = seat->shows_round = false;
    seat->ended_layout = seat->ended_picks = 0;
    text_clear(&seat->news);

    char *rest;
    const char *word = strtok_r(line, SPACES, &rest);
    if (!word)
        return true;
    const char *operand = strtok_r(NULL, SPACES, &rest);
    bool has_one_operand = operand && !strtok_r(NULL, SPACES, &rest);
    int64_t label;
    if (has_one_operand && names(word, "hazards"))
        return set_hazards(seat, operand);
    if (has_one_operand && names(word, "stake"))
        return set_stake(seat, operand);
    if (has_one_operand && names(word, "reveal") && read_whole(&label, operand))
        return reveal(seat, label);
    if (operand)
        return refuse(seat, "Give one command a line; help lists them.");
    if (read_whole(&label, word))
        return reveal(seat, label);
    if (names(word, "start"))
        return start(seat);
    if (names(word, "collect"))
        return collect(seat);
    if (names(word, "restore"))
        return restore(seat);
    if (names(word, "quit"))
        return quit(seat, was_warned);
    if (!names(word, "help") && !names(word, "?"))
        return refuse(seat, "That is not a command; help lists them.");
    text_add_play_help(&seat->news, seat->session);
    return true;
}
