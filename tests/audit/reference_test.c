/* The reference plays under generated rules. The audit must pass its log, and fail a doctored one. */
#include "fuzz/mines/generate/generate.h"
#include "lib/audit/audit.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/model/model.h"
#include "lib/games/mines/rules_file.h"
#include "tests/support/unit.h"

#include <string.h>

#define GAMES 400
#define MOST_ROWS 24
#define MOST_LAYOUTS 400
#define NO_CELL MINES_MAX_CELLS
#define FIRST_ROW_LINE 2

enum column { LAYOUT = 1, BALANCE = 2, CARRY = 4, OUTCOME = 8, RESTORES = 16, ALL_COLUMNS = 31 };

struct row {
    bool is_restore;
    unsigned hazards;
    uint64_t layout;
    unsigned cells[MINES_MAX_CELLS + 1];
    unsigned count;
    unsigned refused_cell; /* one that the reference would not have revealed next, or NO_CELL */
    enum ending ending;
    mpq_t stake;
    mpq_t paid;
    mpq_t balance;
    mpq_t carry;
};

struct sitting {
    struct random random;
    struct mines_goal goal;
    struct mines_session *session;
    struct model *model;
    struct audit_settings settings;
    struct row rows[MOST_ROWS];
    size_t count;
};

static void note_wallet(struct row *row, const struct mines_session *session)
{
    money_ref_shown_balance(&session->ref.money, row->balance, &session->game.wallet);
    if (!session->ref.money.balance_shows_carry)
        mpq_set(row->carry, session->game.wallet.carry);
}

/* The goal's round comes often, since it ends on a boundary. */
static bool start(struct sitting *sitting, struct row *row, bool follows_goal)
{
    struct mines_session *session = sitting->session;
    struct amount stake = mines_any_stake(session->rules, random_next(&sitting->random));
    row->hazards = mines_any_hazards(session->rules, random_next(&sitting->random));
    row->layout = mines_find_layout(&session->ref, &sitting->random, row->hazards, 0, 0);
    if (follows_goal) {
        stake = sitting->goal.stake;
        row->hazards = sitting->goal.hazards;
        row->layout = sitting->goal.layout;
    }
    amount_to_mpq(row->stake, &stake);
    return mines_ref_start(&session->ref, &session->game, row->hazards, row->stake, row->layout);
}

/* Sets the ending if the reference lets the player leave. A second start is taken back. */
static void try_to_leave(struct sitting *sitting, struct row *row)
{
    const struct mines_ref *ref = &sitting->session->ref;
    struct mines_ref_game *game = &sitting->session->game;
    uint64_t way = random_below(&sitting->random, 6);
    if (way == 0) {
        mines_ref_reload(ref, game);
    } else if (way > 1) {
        mines_ref_collect(ref, game);
    } else if (mines_ref_start(ref, game, row->hazards, row->stake, row->layout)) {
        money_ref_refund(&game->wallet, row->stake);
        game->active = false;
    }
    bool is_kept = row->count > 0 || ref->collect_unplayed == MINES_UNPLAYED_REFUND;
    row->ending = way > 1 && is_kept ? END_COLLECTED : END_FORFEITED;
}

static void play_round(struct sitting *sitting, struct row *row, bool follows_goal)
{
    struct random *random = &sitting->random;
    const struct mines_ref *ref = &sitting->session->ref;
    struct mines_ref_game *game = &sitting->session->game;
    money_ref_shown_balance(&ref->money, row->paid, &game->wallet);
    while (game->active) {
        uint64_t open = mines_ref_open_cells(ref, game);
        uint64_t closed = mines_all_cells(ref->cells) & ~open & ~mines_ref_revealed(game);
        bool is_aimed = follows_goal && row->count < sitting->goal.length &&
                        open >> sitting->goal.cells[row->count] & 1;
        if (!is_aimed && (!open || random_one_in(random, row->count ? 3 : 8))) {
            row->refused_cell = closed ? mines_any_cell(random, closed) : NO_CELL;
            try_to_leave(sitting, row);
            continue;
        }
        uint64_t choice = open & ~row->layout && random_one_in(random, 2) ? ~row->layout : open;
        unsigned cell =
            is_aimed ? sitting->goal.cells[row->count] : mines_any_cell(random, open & choice);
        row->refused_cell = mines_any_cell(random, mines_all_cells(ref->cells));
        row->cells[row->count++] = cell;
        assert_true(mines_ref_reveal(ref, game, cell));
        row->ending = row->layout >> cell & 1 ? END_LOST : END_AUTO_BANKED;
    }
    note_wallet(row, sitting->session);
    mpq_sub(row->paid, row->balance, row->paid);
}

/* Within the log's limit of digits, even after doctoring. */
static bool is_short(mpq_srcptr amount)
{
    return mpz_sizeinbase(mpq_numref(amount), 2) + mpz_sizeinbase(mpq_denref(amount), 2) < 200;
}

static void play(struct sitting *sitting)
{
    struct mines_session *session = sitting->session;
    for (unsigned tries = 0; tries < MOST_ROWS; tries++) {
        struct row *row = &sitting->rows[sitting->count];
        bool follows_goal = sitting->goal.hazards && random_one_in(&sitting->random, 3);
        row->is_restore =
            random_one_in(&sitting->random, 3) && mines_ref_restore(&session->ref, &session->game);
        if (row->is_restore)
            note_wallet(row, session);
        else if (start(sitting, row, follows_goal))
            play_round(sitting, row, follows_goal);
        else
            continue;
        if (!is_short(row->balance) || !is_short(row->paid) || !is_short(row->stake))
            break;
        sitting->count++;
    }
    while (sitting->count > 0 && sitting->rows[sitting->count - 1].is_restore)
        sitting->count--;
}

static void add_row(struct text *log, const struct row *row, struct labelling board,
                    unsigned columns)
{
    static const char *const outcomes[] = {"win", "auto-bank", "loss", "reload"};
    text_format(log, "%u,", row->hazards);
    for (unsigned i = 0; i < row->count; i++)
        text_format(log, " %u", row->cells[i] + board.first_label);
    text_add(log, ",");
    text_add_cell_labels(log, columns & LAYOUT ? row->layout : 0, board);
    mpq_srcptr amounts[] = {row->stake, row->paid, columns & BALANCE ? row->balance : NULL,
                            columns & CARRY ? row->carry : NULL};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        text_add(log, ",");
        if (amounts[i])
            text_add_fraction(log, amounts[i]);
    }
    const char *outcome = columns & OUTCOME ? outcomes[row->ending] : "";
    text_format(log, ",%s\n", row->is_restore ? "restore" : outcome);
}

static void add_log(struct text *log, const struct sitting *sitting, unsigned columns)
{
    text_add(log, "hazards,revealed,layout,stake,paid,balance,carry,outcome\n");
    for (size_t i = 0; i < sitting->count; i++)
        if (columns & RESTORES || !sitting->rows[i].is_restore)
            add_row(log, &sitting->rows[i], sitting->model->actions, columns);
}

/* With all its columns, a log must fail first at `row` and on `check`, or pass if `row` is NULL. */
static void assert_verdict(const struct sitting *sitting, unsigned columns, const struct row *row,
                           enum audit_check check)
{
    struct problem problem = {""};
    struct text log = {0};
    struct log reader;
    struct audit audit;
    add_log(&log, sitting, columns);
    log_init(&reader, sitting->model);
    audit_init(&audit, sitting->model, &sitting->settings);
    FILE *stream = fmemopen(log.bytes, log.length, "rb");
    bool is_read = log_read(&reader, stream, audit_visitor(&audit, &reader), &problem) &&
                   audit_finish(&audit, &problem);
    const struct audit_finding *first = audit.findings.items;
    bool is_right = row ? first && first->check == check &&
                              first->line == (uint64_t)(row - sitting->rows) + FIRST_ROW_LINE
                        : audit_passed(&audit);
    if (!is_read || !is_right) {
        text_add_audit(&log, &audit, "the log above");
        text_add_document(&log, mines_rules_write(sitting->session->rules), false);
        fputs(log.bytes, stderr);
        fail_msg("with columns %u, a %s log got the wrong verdict. %s", columns,
                 row ? audit_check_word(sitting->model, check) : "right",
                 is_read ? "" : problem.message);
    }
    uint64_t endings[END_COUNT] = {0};
    for (size_t i = 0; i < sitting->count; i++)
        endings[sitting->rows[i].ending] += !sitting->rows[i].is_restore;
    if (!row && columns & OUTCOME)
        assert_memory_equal(audit.totals.endings, endings, sizeof endings);
    fclose(stream);
    audit_clear(&audit);
    log_free(&reader);
    text_free(&log);
}

/* By one unit either way. An unrounded amount goes by just more than its slack. */
static void assert_amount_matters(struct sitting *sitting, struct row *row, mpq_ptr amount,
                                  enum audit_check check)
{
    const struct money_ref *money = sitting->model->money;
    mpq_t change;
    mpq_init(change);
    mpq_set(change, money->unit);
    if (money->balance_shows_carry) { /* 2e-12 × (1000 units + amount + stake) */
        mpz_mul_ui(mpq_numref(change), mpq_numref(change), 1000);
        mpq_canonicalize(change);
        mpq_add(change, change, amount);
        mpq_add(change, change, row->stake);
        mpz_mul_ui(mpq_denref(change), mpq_denref(change), 500000000000);
        mpq_canonicalize(change);
    }
    if (mpq_cmp(amount, change) >= 0 && random_one_in(&sitting->random, 2))
        mpq_neg(change, change);
    mpq_add(amount, amount, change);
    assert_verdict(sitting, ALL_COLUMNS, row, check);
    mpq_sub(amount, amount, change);
    mpq_clear(change);
}

/* The last reveal changes between safe and a hazard, and then a refused one is added. */
static void assert_moves_matter(struct sitting *sitting, struct row *row)
{
    if (row->count > 0) {
        unsigned *last = &row->cells[row->count - 1];
        unsigned played = *last;
        uint64_t safe = mines_all_cells(sitting->session->ref.cells) & ~row->layout;
        *last = mines_any_cell(&sitting->random, row->ending == END_LOST ? safe : row->layout);
        assert_verdict(sitting, ALL_COLUMNS, row, CHECK_LEGALITY);
        *last = played;
    }
    if (row->refused_cell != NO_CELL) {
        row->cells[row->count++] = row->refused_cell;
        assert_verdict(sitting, ALL_COLUMNS, row, CHECK_LEGALITY);
        row->count--;
    }
}

static void judge(struct sitting *sitting)
{
    assert_verdict(sitting, ALL_COLUMNS, NULL, CHECK_COUNT);
    for (unsigned i = 0; i < 2; i++)
        assert_verdict(sitting, (unsigned)random_below(&sitting->random, ALL_COLUMNS), NULL,
                       CHECK_COUNT);
    struct row *row = &sitting->rows[random_below(&sitting->random, sitting->count)];
    assert_amount_matters(sitting, row, row->balance, CHECK_BALANCE);
    if (row->is_restore)
        return;
    assert_amount_matters(sitting, row, row->paid, CHECK_PAYOUT);
    assert_moves_matter(sitting, row);
}

/* A few stakes, so that the wallet also runs low. */
static void fund(struct sitting *sitting)
{
    struct mines_session *session = sitting->session;
    mpq_ptr balance = sitting->settings.balance;
    mpq_set_ui(balance, 1 + random_below(&sitting->random, 12), 1);
    mpq_mul(balance, balance, session->ref.money.default_stake);
    assert_true(mines_ref_reset(&session->ref, &session->game, balance));
    sitting->settings.opening_balance = OPENING_GIVEN;
}

/* Adds the rules to `played` if they gave a log. */
static void try_rules(uint64_t seed, struct text *played, uint64_t *endings)
{
    struct sitting sitting = {.random = {seed}};
    struct problem problem;
    uint8_t data[TAPE_RECORD * MINES_HOUSE_RULES_RECORDS];
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (uint8_t)random_next(&sitting.random);
    struct mines_rules *rules = mines_generate_house_rules(
        &(struct tape){.data = data, .size = sizeof data}, &sitting.goal);
    sitting.session = mines_session_open(rules, &problem);
    sitting.model = mines_model_open(sitting.session);
    audit_settings_init(&sitting.settings);
    sitting.settings.coverage = COVERAGE_EXTRACT; /* the player sees the layout */
    for (struct row *row = sitting.rows; row < sitting.rows + MOST_ROWS; row++)
        mpq_inits(row->stake, row->paid, row->balance, row->carry, NULL);
    if (random_one_in(&sitting.random, 2))
        fund(&sitting);
    if (sitting.session->ref.first[MINES_MAX_CELLS + 1] <= MOST_LAYOUTS)
        play(&sitting);
    if (sitting.count > 0) {
        judge(&sitting);
        json_object *written = mines_rules_write(rules);
        text_add_document(played, written, false);
        json_object_put(written);
    }
    for (size_t i = 0; i < sitting.count; i++)
        endings[sitting.rows[i].is_restore ? END_COUNT : sitting.rows[i].ending]++;
    for (struct row *row = sitting.rows; row < sitting.rows + MOST_ROWS; row++)
        mpq_clears(row->stake, row->paid, row->balance, row->carry, NULL);
    audit_settings_clear(&sitting.settings);
    mines_model_close(sitting.model);
    mines_session_close(sitting.session);
    mines_rules_free(rules);
}

TEST(the_audit_agrees_with_the_reference_under_every_house_rule)
{
    static const char *const marks[] = {
        "\"opening_value\"",  "\"refund\"",    "\"collect_unplayed\":\"forfeit\"",
        "\"resume\"",         "\"auto_bank\"", "\"second_start\"",
        "\"checks_layout\"",  "\"pays\"",      "\"max_picks\"",
        "\"min_multiplier\"", "\"profit\"",    "\"settlement\":\"ceiling\"",
        "\"close\"",          "\"clamp\"",     "\"settlement\":\"none\"",
        "\"listed\"",         "\"uniform\"",   "\"settlement\":\"carry\"",
    };
    struct text played = {0};
    uint64_t endings[END_COUNT + 1] = {0}; /* and then restores */
    for (uint64_t seed = 1; seed <= GAMES; seed++)
        try_rules(seed, &played, endings);
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        assert_contains(played.bytes, marks[i]);
    for (size_t ending = 0; ending <= END_COUNT; ending++)
        assert_true(ending == END_ILLEGAL || endings[ending] >= GAMES / 10);
    text_free(&played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_audit_agrees_with_the_reference_under_every_house_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
