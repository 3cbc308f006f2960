/* What the terminal game shows. */
#include "lib/games/mines/closure.h"
#include "lib/games/mines/display.h"
#include "lib/games/mines/play/seat.h"
#include "lib/report/style.h"

#define FIGURE_WIDTH 7
#define CARRY_PLACES 4

void text_add_play_help(struct text *text, const struct mines_session *session)
{
    text_add(text,
             "The coins are play money. An open cell shows its chance of being safe, and the\n"
             "value after it. Revealing a hazard loses the stake.\n"
             "  start        start a round\n"
             "  4            reveal cell 4\n"
             "  collect      bank the value\n"
             "  hazards N    choose from ");
    mines_add_offer(text, session->rules, "hazards");
    text_add(text, "\n  stake N      choose from ");
    mines_add_offer(text, session->rules, "stakes");
    text_add(text, "\n  restore      refill a wallet that is under ");
    text_add_exact(text, session->ref.money.restore_below);
    text_add(text, "\n  help, quit   The first letter of a command is enough.");
}

/* Two places more than the unit has, so that a fraction of a unit shows. */
static unsigned value_places(const struct mines_ref *ref)
{
    return number_is_whole(ref->money.unit) ? 2 : 4;
}

void text_add_play_money(struct text *text, const struct mines_ref *ref, mpq_srcptr amount)
{
    if (ref->money.balance_shows_carry)
        text_add_decimal(text, amount, value_places(ref));
    else
        text_add_exact(text, amount);
}

/* An uncertain cell never reads as certain. */
static void add_percent(struct text *text, mpq_ptr chance)
{
    if (mpq_cmp_ui(chance, 1, 1000) < 0) {
        text_add(text, "<0.1%");
    } else if (mpq_cmp_ui(chance, 999, 1000) > 0) {
        text_add(text, number_is_whole(chance) ? "100%" : ">99.9%");
    } else {
        mpz_mul_ui(mpq_numref(chance), mpq_numref(chance), 100);
        mpq_canonicalize(chance);
        text_add_decimal(text, chance, 1);
        text_add(text, "%");
    }
}

static enum report_style describe_ended(struct text *upper, struct text *lower,
                                        const struct seat *seat, unsigned cell)
{
    bool picked = seat->ended_picks >> cell & 1;
    if (seat->ended_layout >> cell & 1) {
        text_add(upper, "hazard");
        text_add(lower, picked ? "HIT" : "");
        return STYLE_RED;
    }
    text_add(upper, picked ? "safe" : "-");
    return picked ? STYLE_GREEN : STYLE_DIM;
}

static enum report_style describe_active(struct text *upper, struct text *lower,
                                         struct mines_session *session, unsigned cell)
{
    const struct mines_ref *ref = &session->ref;
    const struct mines_ref_game *game = &session->game;
    uint64_t revealed = mines_ref_revealed(game);
    if (revealed >> cell & 1) {
        text_add(upper, "safe");
        return STYLE_GREEN;
    }
    mines_ref_chance(ref, session->amount, game->hazards, revealed, cell);
    if (!mines_ref_is_open(ref, game, cell)) {
        text_add(upper, "closed");
        text_add(lower, mines_closure(ref, game->hazards, revealed, cell).word);
        return STYLE_DIM;
    }
    add_percent(upper, session->amount);
    mines_ref_value_after(ref, session->amount, game->hazards, revealed, game->value, cell);
    text_add_decimal(lower, session->amount, value_places(ref));
    return STYLE_PLAIN;
}

static void add_cell(struct text *top, struct text *bottom, const struct seat *seat, unsigned cell)
{
    struct text upper = {0};
    struct text lower = {0};
    const char *style =
        report_style(seat->ended_layout ? describe_ended(&upper, &lower, seat, cell)
                                        : describe_active(&upper, &lower, seat->session, cell));
    const char *plain = report_style(STYLE_PLAIN);
    text_format(top, "| %s%2u%s%s%*s%s ", report_style(STYLE_BOLD),
                cell + seat->session->rules->first_label, plain, style, FIGURE_WIDTH,
                text_string(&upper), plain);
    text_format(bottom, "| %s%*s%s ", style, FIGURE_WIDTH + 2, text_string(&lower), plain);
    text_free(&upper);
    text_free(&lower);
}

static void add_rule(struct text *text, unsigned columns)
{
    while (columns--)
        text_add(text, "+-----------");
    text_add(text, "+\n");
}

static void add_board(struct text *text, const struct seat *seat)
{
    const struct mines_rules *rules = seat->session->rules;
    unsigned columns = mines_columns(rules);
    for (unsigned first = 0; first < rules->cells; first += columns) {
        struct text top = {0};
        struct text bottom = {0};
        for (unsigned cell = first; cell < first + columns && cell < rules->cells; cell++)
            add_cell(&top, &bottom, seat, cell);
        add_rule(text, columns);
        text_format(text, "%s|\n%s|\n", top.bytes, bottom.bytes);
        text_free(&top);
        text_free(&bottom);
    }
    add_rule(text, columns);
}

static void add_wallet(struct text *text, struct mines_session *session)
{
    const struct mines_ref_game *game = &session->game;
    text_add(text, "balance ");
    money_ref_shown_balance(&session->ref.money, session->amount, &game->wallet);
    text_add_play_money(text, &session->ref, session->amount);
    if (model_keeps_carry(&session->ref.money)) {
        text_add(text, "   carry ");
        text_add_decimal(text, game->wallet.carry, CARRY_PLACES);
    }
    text_format(text, "   hazards %u   stake ", game->hazards);
    text_add_exact(text, game->stake);
    if (game->active) {
        text_add(text, "   value ");
        mines_ref_shown_value(&session->ref, session->amount, game);
        text_add_decimal(text, session->amount, value_places(&session->ref));
    }
    text_add(text, "\n");
}

void text_add_seat(struct text *text, const struct seat *seat)
{
    if (seat->ended_layout || seat->shows_round ||
        (seat->session->game.active && !seat->news.length))
        add_board(text, seat);
    if (seat->news.length)
        text_format(text, "%s\n", seat->news.bytes);
    add_wallet(text, seat->session);
}

json_object *seat_to_json(const struct seat *seat, bool accepted)
{
    struct mines_session *session = seat->session;
    const struct mines_ref_game *game = &session->game;
    json_object *root = json_object_new_object();
    json_object_object_add(root, "ok", json_object_new_boolean(accepted));
    json_add_text(root, "phase", game->active ? "active" : "idle");
    money_ref_shown_balance(&session->ref.money, session->amount, &game->wallet);
    json_object_object_add(root, "balance", json_new_fraction(session->amount));
    if (!session->ref.money.balance_shows_carry)
        json_object_object_add(root, "carry", json_new_fraction(game->wallet.carry));
    mines_ref_shown_value(&session->ref, session->amount, game);
    json_object_object_add(root, "value", json_new_fraction(session->amount));
    json_object_object_add(
        root, "open", mines_json_labels(session->rules, mines_ref_open_cells(&session->ref, game)));
    json_add_integer(root, "hazards", game->hazards);
    json_object_object_add(root, "stake", json_new_fraction(game->stake));
    if (seat->ended_layout)
        json_object_object_add(root, "layout",
                               mines_json_labels(session->rules, seat->ended_layout));
    json_add_text(root, "message", text_string(&seat->news));
    return root;
}
