#include "app/cli/mines/settings.h"

#include "app/cli/game.h"
#include "lib/games/mines/model/model.h"

enum cli_status cli_mines_run(enum cli_status (*run)(struct mines_session *session,
                                                     const struct cli_arguments *arguments,
                                                     struct problem *problem),
                              const struct cli_arguments *arguments, struct problem *problem)
{
    void *rules = cli_read_rules(&mines_game, arguments, problem);
    if (!rules)
        return CLI_BAD_INPUT;
    struct mines_session *session = mines_session_open(rules, problem);
    enum cli_status status = session ? run(session, arguments, problem) : CLI_BAD_INPUT;
    mines_session_close(session);
    mines_game.rules_free(rules);
    return status;
}

bool cli_mines_settings(unsigned *hazards, mpq_ptr stake, const struct mines_session *session,
                        const struct cli_arguments *arguments, struct problem *problem)
{
    struct model *model = mines_model_open(session);
    struct cli_game game = {&mines_game, session->rules, model};
    bool is_read = cli_setting(hazards, &game, arguments, problem) &&
                   cli_stake(stake, &game, arguments, problem);
    mines_model_close(model);
    return is_read;
}
