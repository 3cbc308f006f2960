/* `make fuzz-adapter`: a user's C build in the engine's place. ASSAY_FUZZ_RULES names a file whose
 * rules alone are played. House rules come only from there, since a build ignores a key that it
 * does not know. */
#include "assay/adapter.h"
#include "fuzz/mines/generate/events.h"
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/rules_file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Below this, a balance and many wins still fit the adapter's 64 bits, and a double's 53. */
#define LARGEST_AMOUNT 0x1p40
#define BAD_INPUT 2

/* Defined, so that a build may use the name too. */
const struct fuzz_limits fuzz_limits = {0};

static struct subject build;
static struct game game;
static const struct mines_rules *fixed_rules;

__attribute__((constructor)) static void set_up(void)
{
    struct problem problem;
    build = mines_adapt(&assay_mines_adapter);
    game = mines_game;
    game.engine = &build;
    fixed_rules = game_read_rules(&mines_game, getenv("ASSAY_FUZZ_RULES"), &problem);
    if (fixed_rules && assay_mines_adapter.version == ASSAY_ADAPTER_VERSION)
        return;
    fprintf(stderr, "%s\n",
            fixed_rules ? "set the adapter's version to ASSAY_ADAPTER_VERSION" : problem.message);
    _Exit(BAD_INPUT);
}

/* The numerator of an amount of money, over the unit's denominator. */
static double size_of(const struct mines_rules *rules, const struct amount *amount)
{
    mpq_t number;
    mpq_t unit;
    mpq_inits(number, unit, NULL);
    amount_to_mpq(number, amount);
    amount_to_mpq(unit, &rules->money.unit);
    double size = mpq_get_d(number) * mpz_get_d(mpq_denref(unit));
    mpq_clears(number, unit, NULL);
    return size;
}

static bool has_modest_amounts(const struct mines_rules *rules)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(rules, &problem);
    double top_multiplier = 1;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        if (rules->hazards_offered[hazards])
            top_multiplier =
                fmax(top_multiplier, (double)mines_ref_weight(&session->ref, hazards, 0) *
                                         mpq_get_d(session->ref.rtp));
    if (rules->money.cap_mode != MONEY_CAP_NONE && rules->money.cap_basis == MONEY_CAP_MULTIPLE)
        top_multiplier = fmin(top_multiplier, mpq_get_d(session->ref.money.cap));
    mines_session_close(session);
    double top_stake = size_of(rules, &rules->money.stakes[rules->money.stake_count - 1]);
    return fmax(top_stake * top_multiplier, size_of(rules, &rules->money.restore_to)) <
           LARGEST_AMOUNT;
}

/* D20. Only the file's rules can say so, and they last as long as the process. */
static bool may_send_layout(const struct mines_rules *rules, const struct mines_command *start)
{
    static struct mines_session *session;
    struct problem problem;
    uint64_t layout;
    if (!rules->trusts_layout)
        return true;
    if (!session)
        session = mines_session_open(rules, &problem);
    return !mines_ref_offers_hazards(&session->ref, (unsigned)start->hazards) ||
           (mines_layout_of(&layout, rules, start) &&
            mines_ref_in_support(&session->ref, (unsigned)start->hazards, layout));
}

/* Leaves out what the rules leave to taste, and what the adapter cannot carry. */
static bool allows(const void *rules, const void *given)
{
    const struct mines_command *command = given;
    if (command->op != MINES_RESET && command->op != MINES_START)
        return true;
    if (command->op == MINES_START && !may_send_layout(rules, command))
        return false;
    for (size_t i = 1; i < command->layout_size; i++)
        if (command->layout[i] <= command->layout[i - 1])
            return false;
    mpq_t amount;
    mpq_t unit;
    mpq_inits(amount, unit, NULL);
    amount_to_mpq(amount, &command->amount);
    amount_to_mpq(unit, &((const struct mines_rules *)rules)->money.unit);
    bool is_balance = !command->negative && number_is_multiple(amount, unit);
    mpq_clears(amount, unit, NULL);
    return size_of(rules, &command->amount) < LARGEST_AMOUNT &&
           (command->op == MINES_START || is_balance);
}

static void play(struct match *match, struct tape *tape)
{
    struct mines_goal goal = {0};
    struct mines_rules *generated = NULL;
    tape_next(tape);
    if (tape_one_in(tape, 2) && !getenv("ASSAY_FUZZ_RULES"))
        generated = mines_generate_rules(tape, &goal);
    if ((!generated || has_modest_amounts(generated)) &&
        match_open(match, generated ? generated : fixed_rules)) {
        mines_generate_play(match, tape, &goal);
        match_close(match);
    }
    mines_rules_free(generated);
}

const struct differential differential = {
    .game = &game,
    .play = play,
    .setup_records = 1 + MINES_RULES_RECORDS,
    .max_commands = 400,
    .events = mines_events,
    .event_count = MINES_EVENT_COUNT,
    .allows = allows,
};
