#include "app/cli/mines/settings.h"

#include "lib/games/mines/display.h"

enum cli_status cli_mines_run(enum cli_status (*run)(struct mines_session *session,
                                                     const struct cli_arguments *arguments,
                                                     struct problem *problem),
                              const struct cli_arguments *arguments, struct problem *problem)
{
    void *rules = game_read_rules(&mines_game, cli_value(arguments, "rules"), problem);
    if (!rules)
        return CLI_BAD_INPUT;
    struct mines_session *session = mines_session_open(rules, problem);
    enum cli_status status = session ? run(session, arguments, problem) : CLI_BAD_INPUT;
    mines_session_close(session);
    mines_game.rules_free(rules);
    return status;
}

bool cli_tolerance(mpq_ptr out, const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_number(out, arguments, "tolerance", problem) &&
           ((mpq_sgn(out) >= 0 && mpq_cmp_ui(out, 1, 1) < 0) ||
            problem_set(problem, "--tolerance: it is a share of the exact amount; give 0 or more "
                                 "and less than 1, such as 1e-12"));
}

static bool refuse(const struct mines_rules *rules, const char *option, const char *key,
                   const char *ending, struct problem *problem)
{
    struct text offered = {0};
    mines_add_offer(&offered, rules, key);
    problem_set(problem, "--%s: the rules do not offer this; choose from %s%s", option,
                offered.bytes, ending);
    text_free(&offered);
    return false;
}

bool cli_mines_settings(unsigned *hazards, mpq_ptr stake, const struct mines_session *session,
                        const struct cli_arguments *arguments, struct problem *problem)
{
    const struct mines_rules *rules = session->rules;
    int64_t count = *hazards;
    if (!cli_integer(&count, arguments, "hazards", 1, MINES_MAX_CELLS, problem) ||
        !cli_number(stake, arguments, "stake", problem))
        return false;
    *hazards = (unsigned)count;
    if (count != 0 && !mines_ref_offers_hazards(&session->ref, *hazards))
        return refuse(rules, "hazards", "hazards", "", problem);
    const char *in_steps =
        rules->money.stakes_are_range && !rules->money.has_stake_step ? ", in whole units" : "";
    return money_ref_offers_stake(&session->ref.money, stake) ||
           refuse(rules, "stake", "stakes", in_steps, problem);
}
