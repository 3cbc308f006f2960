/* A host program that takes its user's locale, then plays and compares through libassay. */
#include "assay/assay.h"

#include <locale.h>
#include <stdio.h>

static void *open_anything(const struct assay_mines_rules *rules)
{
    setlocale(LC_ALL, "");
    return (void *)rules;
}

static void show_a_fraction(void *game, struct assay_mines_state *state,
                            const struct assay_mines_command *command)
{
    state->ok = true;
    state->balance = ((const struct assay_mines_rules *)game)->wallet_start;
    state->has_carry = true;
    state->carry = 0.5;
    if (command->op == ASSAY_MINES_RESET)
        fprintf(stderr, "the build prints %.1f\n", state->carry);
}

static void close_nothing(void *game)
{
    (void)game;
}

const struct assay_mines_adapter assay_mines_adapter = {ASSAY_ADAPTER_VERSION, open_anything,
                                                        show_a_fraction, close_nothing};

#ifndef AS_LIBRARY
int main(void)
{
    setlocale(LC_ALL, "");
    struct assay_session *game = assay_open("mines", ASSAY_ENGINE, NULL, NULL);
    puts(assay_ask(game, "{\"op\":\"start\",\"hazards\":3,\"stake\":20.0,\"layout\":[2,8,9]}"));
    assay_close(game);
    char *report;
    assay_compare_mines(&assay_mines_adapter, NULL, 1, ASSAY_QUICK, &report, NULL);
    puts(report);
    return 0;
}
#endif
