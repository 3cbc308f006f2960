/* assay mines round: one round on the reference, with the working shown. */
#include "app/cli/mines/settings.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/closure.h"
#include "lib/games/mines/mines.h"

#include <inttypes.h>

struct round {
    struct mines_session *session;
    unsigned hazards;
    mpq_t stake;
    mpq_t carry;
    struct labels reveals;
    uint64_t layout;
    const char *outcome;
    struct text text;
    json_object *steps;
};

static bool read_cells(const struct mines_rules *rules, struct labels *labels, uint64_t *mask,
                       const char *list, struct problem *problem)
{
    return labels_read_mask(labels, mask, list,
                            (struct labelling){rules->cells, rules->first_label}, problem) &&
           (labels->count > 0 ||
            problem_set(problem, "no cell is given; list some, such as 3,11,7"));
}

static bool read_settings(struct round *round, const struct cli_arguments *arguments,
                          struct problem *problem)
{
    const struct mines_ref *ref = &round->session->ref;
    round->hazards = ref->default_hazards;
    mpq_set(round->stake, ref->money.default_stake);
    if (!cli_mines_settings(&round->hazards, round->stake, round->session, arguments, problem) ||
        !cli_number(round->carry, arguments, "carry", problem))
        return false;
    if (mpq_sgn(round->carry) > 0 && ref->money.balance_shows_carry)
        return problem_set(problem, "--carry: these rules keep no carry; leave it out");
    return model_check_carry(&ref->money, round->carry, problem) || problem_at(problem, "--carry");
}

/* Without --layout, one that keeps as many of the reveals safe as any can. */
static bool read_play(struct round *round, const struct cli_arguments *arguments,
                      struct problem *problem)
{
    const struct mines_session *session = round->session;
    uint64_t safe = 0;
    if (!read_cells(session->rules, &round->reveals, &safe, cli_value(arguments, "reveal"),
                    problem))
        return problem_at(problem, "--reveal");
    const char *given = cli_value(arguments, "layout");
    if (given) {
        struct labels labels;
        if (!read_cells(session->rules, &labels, &round->layout, given, problem))
            return problem_at(problem, "--layout");
        return mines_ref_in_support(&session->ref, round->hazards, round->layout) ||
               problem_set(problem,
                           "--layout: this is not in the support for %u hazards (M2); "
                           "give one that is",
                           round->hazards);
    }
    for (size_t kept = round->reveals.count; !round->layout;) {
        round->layout = mines_find_layout(&session->ref, NULL, round->hazards, safe, 0);
        if (kept > 0)
            safe &= ~(UINT64_C(1) << mines_cell_of(session->rules, round->reveals.items[--kept]));
    }
    return true;
}

static mpq_srcptr value_reached(const struct mines_ref_game *game)
{
    return game->active ? game->value : game->banked;
}

static void add_amount_line(struct text *text, const char *label, mpq_srcptr amount)
{
    text_format(text, "%-11s", label);
    text_add_readable(text, amount);
    text_add(text, "\n");
}

static bool start(struct round *round, struct problem *problem)
{
    struct mines_session *session = round->session;
    mines_ref_reset(&session->ref, &session->game, round->stake);
    mpq_set(session->game.wallet.carry, round->carry);
    if (!mines_ref_start(&session->ref, &session->game, round->hazards, round->stake,
                         round->layout))
        return problem_set(problem, "the round would begin with no open uncertain cell (D5); "
                                    "choose another stake or hazard count");
    text_add_line(&round->text, session->rules->name);
    text_format(&round->text, "%s%u hazard%s, stake ", *session->rules->name ? ": " : "",
                round->hazards, round->hazards == 1 ? "" : "s");
    text_add_exact(&round->text, round->stake);
    text_format(&round->text, "\n%-11svalue ", "start");
    mines_ref_shown_value(&session->ref, session->amount, &session->game);
    text_add_readable(&round->text, session->amount);
    text_add(&round->text, "\n");
    return true;
}

static bool reveal(struct round *round, unsigned cell, struct problem *problem)
{
    struct mines_session *session = round->session;
    const struct mines_ref *ref = &session->ref;
    unsigned label = cell + session->rules->first_label;
    if (!session->game.active)
        return problem_set(problem,
                           "--reveal: the round ended (%s) before cell %u; stop the list "
                           "there",
                           round->outcome, label);
    uint64_t revealed = mines_ref_revealed(&session->game);
    uint64_t left = mines_ref_weight(ref, round->hazards, revealed);
    uint64_t safe = mines_ref_weight(ref, round->hazards, revealed | UINT64_C(1) << cell);
    mines_ref_chance(ref, session->amount, round->hazards, revealed, cell);
    if (!mines_ref_reveal(ref, &session->game, cell)) {
        struct model_closure closure = mines_closure(ref, round->hazards, revealed, cell);
        return problem_set(problem, "--reveal: cell %u is closed, as %s (%s); choose an open cell",
                           label, closure.cause, closure.rule);
    }
    bool hit = round->layout >> cell & 1;
    if (!session->game.active)
        round->outcome = hit ? "hazard" : "auto-bank";

    json_object *step = json_object_new_object();
    json_add_integer(step, "cell", label);
    json_object_object_add(step, "chance", json_new_fraction(session->amount));
    json_object_object_add(step, "safe", json_object_new_boolean(!hit));
    json_object_object_add(step, "value", json_new_fraction(value_reached(&session->game)));
    json_object_array_add(round->steps, step);
    text_format(&round->text, "reveal %-4usafe in %" PRIu64 "/%" PRIu64 ", %svalue ", label, safe,
                left, hit ? "but a hazard here, " : "");
    text_add_readable(&round->text, value_reached(&session->game));
    text_add(&round->text, "\n");
    return true;
}

static void report(struct round *round, bool as_json)
{
    const struct mines_ref_game *game = &round->session->game;
    mpq_ptr paid = round->session->amount;
    money_ref_shown_balance(&round->session->ref.money, paid, &game->wallet);
    if (model_keeps_carry(&round->session->ref.money))
        mpq_set(round->carry, game->wallet.carry);
    if (!as_json) {
        text_format(&round->text, "%s\n", round->outcome);
        add_amount_line(&round->text, "paid", paid);
        add_amount_line(&round->text, "carry", round->carry);
        cli_print(&round->text);
        return;
    }
    json_object *root = json_object_new_object();
    json_add_integer(root, "hazards", round->hazards);
    json_object_object_add(root, "stake", json_new_fraction(round->stake));
    json_object_object_add(root, "steps", json_object_get(round->steps));
    json_add_text(root, "outcome", round->outcome);
    json_object_object_add(root, "value", json_new_fraction(game->banked));
    json_object_object_add(root, "paid", json_new_fraction(paid));
    json_object_object_add(root, "carry", json_new_fraction(round->carry));
    json_add_text(root, "rules_sha256", game_hash_rules(&mines_game, round->session->rules).hex);
    cli_print_json(root);
}

static enum cli_status run_on(struct mines_session *session, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    struct round round = {
        .session = session,
        .outcome = "collect",
        .steps = json_object_new_array(),
    };
    mpq_inits(round.stake, round.carry, NULL);
    bool played = read_settings(&round, arguments, problem) &&
                  read_play(&round, arguments, problem) && start(&round, problem);
    for (size_t i = 0; played && i < round.reveals.count; i++)
        played = reveal(&round, mines_cell_of(session->rules, round.reveals.items[i]), problem);
    if (played) {
        mines_ref_collect(&round.session->ref, &round.session->game); /* refused if it has ended */
        report(&round, cli_flag(arguments, "json"));
    }
    mpq_clears(round.stake, round.carry, NULL);
    json_object_put(round.steps);
    text_free(&round.text);
    return played ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_mines_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
    {.name = "hazards",
     .value = "K",
     .help = "How many hazards; the default is the fewest on offer"},
    {.name = "stake", .value = "AMOUNT", .help = "The stake; the default is the rules' own"},
    {.name = "reveal",
     .value = "CELLS",
     .help = "The cells to reveal, in order, such as 3,11,7",
     .required = true,
     .repeats = true},
    {.name = "carry", .value = "Q", .help = "The carry before the round, such as 134/595"},
    {.name = "layout", .value = "CELLS", .help = "The hazards; without it, every reveal is safe"},
    CLI_RULES_OPTION,
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_round_command = {
    .name = "mines round",
    .summary = "Work out one round exactly, step by step, then collect",
    .options = options,
    .example = "assay mines round --hazards 3 --stake 20 --reveal 4",
    .run = run,
};
