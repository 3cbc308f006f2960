/* assay mines play: the game in the terminal, on the reference. */
#include "app/cli/mines/settings.h"
#include "lib/games/mines/play/seat.h"
#include "lib/games/mines/play/wallet.h"

#include <string.h>
#include <unistd.h>

#define MAX_LINE 200

static void show(const struct seat *seat, bool accepted, bool as_json)
{
    struct text text = {0};
    if (as_json) {
        json_object *root = seat_to_json(seat, accepted);
        text_add_document(&text, root, false);
        text_add(&text, "\n");
        json_object_put(root);
    } else {
        text_add_seat(&text, seat);
        if (!seat->leaving && isatty(STDIN_FILENO))
            text_add(&text, "> ");
    }
    cli_print(&text);
    (void)fflush(stdout);
}

static void greet(struct seat *seat, mpq_srcptr forfeited, bool as_json)
{
    if (!as_json) {
        const char *name = seat->session->rules->name;
        text_add_line(&seat->news, *name ? name : "Mines");
        text_add(&seat->news, "\n");
        text_add_play_help(&seat->news, seat->session);
    }
    if (mpq_sgn(forfeited) > 0) {
        text_add(&seat->news, as_json ? "" : "\n");
        text_add(&seat->news, "The last round was left unfinished, so its stake of ");
        text_add_exact(&seat->news, forfeited);
        text_add(&seat->news, " is forfeit (M15).");
    }
    seat->shows_round = seat->session->game.active;
    if (seat->shows_round)
        text_format(&seat->news, "%sThe last round goes on (D17).", as_json ? "" : "\n");
    show(seat, true, as_json);
}

/* The wallet is saved before anything is shown, so no outcome can be seen and then undone. */
static bool play(struct seat *seat, const struct wallet_file *wallet, bool as_json,
                 struct problem *problem)
{
    char line[MAX_LINE + 2];
    for (size_t number = 1; !seat->leaving && fgets(line, sizeof line, stdin); number++) {
        if (strcspn(line, "\n") > MAX_LINE)
            return problem_set(problem, "line %zu: past the limit of %d bytes; type one command",
                               number, MAX_LINE);
        bool accepted = seat_obey(seat, line);
        const struct mines_ref_game *game = &seat->session->game;
        bool is_saved_already = mines_ref_revealed(game) != 0 && !wallet_keeps_round(seat->session);
        if (accepted && !is_saved_already && !wallet_save(wallet, seat->session, problem))
            return false;
        show(seat, accepted, as_json);
    }
    return true;
}

static bool sit_down(struct mines_session *session, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    uint64_t seed;
    if (!cli_seed(&seed, arguments, problem))
        return false;
    struct seat seat = {.session = session};
    dealer_init(&seat.dealer, cli_value(arguments, "seed") ? &seed : NULL);
    bool as_json = cli_flag(arguments, "json");
    struct wallet_file wallet;
    mpq_t forfeited;
    mpq_init(forfeited);
    bool played = wallet_open(&wallet, cli_value(arguments, "wallet"), session, forfeited, problem);
    if (played) {
        greet(&seat, forfeited, as_json);
        played = play(&seat, &wallet, as_json, problem);
    }
    mpq_clear(forfeited);
    wallet_close(&wallet);
    text_free(&seat.news);
    return played;
}

static enum cli_status run_on(struct mines_session *session, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    return sit_down(session, arguments, problem) ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_mines_run(run_on, arguments, problem);
}

const struct cli_command mines_play_command = {
    .name = "mines play",
    .summary = "Play in the terminal, for play money",
    .details = "Type start, then a cell's number to reveal it, then collect. The wallet is saved "
               "under XDG_STATE_HOME, one for each set of rules. Ending the program in mid-round "
               "is a reload: the stake is forfeit, unless the rules resume the round.",
    .options =
        (const struct cli_option[]){
            CLI_RULES_OPTION,
            {.name = "wallet", .value = "FILE", .help = "Keep the wallet in this file instead"},
            {.name = "seed", .value = "N", .help = "Deal the same layouts each time"},
            {.name = "json", .help = "Answer each command with one line of JSON"},
            {0},
        },
    .example = "assay mines play",
    .run = run,
};
