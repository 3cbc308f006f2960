/* Every outcome, step and bet of the shipped rules, and every mixture of the generated money keys,
 * on the reference and the engine. With --control it plays plain doubles, and counts its faults. */
#include "fuzz/family/family.h"
#include "lib/harness/finding.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each outcome or step of a shipped file is won at this many stakes, from the least. */
#define SWEPT_STAKES 200
#define PLACES_OF_A_MIXTURE 2

struct sweep {
    const struct game *game;
    const struct control *control; /* NULL for the engine */
    struct family_player player;
    struct duel duel;
    struct script script; /* since the last reset */
    bool parted;
    uint64_t states;
    uint64_t faults[MATCH_MAX_FAULTS];
};

static _Noreturn void fail(struct sweep *sweep)
{
    struct finding finding;
    struct text report = {0};
    finding_init(&finding, &sweep->script, &sweep->duel, OUTCOME_DIVERGED);
    text_add_finding(&report, &finding);
    fprintf(stderr, "DIVERGENCE: %s", text_string(&report));
    exit(EXIT_FAILURE);
}

static bool send(struct family_player *player, const struct family_command *command)
{
    struct sweep *sweep = player->context;
    if (command->op == FAMILY_RESET) {
        sweep->script.count = 0;
        sweep->parted = false;
    }
    script_add(&sweep->script, command);
    bool agreed = duel_step(&sweep->duel, command) == OUTCOME_AGREED;
    sweep->states += !sweep->parted;
    if (agreed && !sweep->control)
        family_require_exact_wallet(&sweep->duel.latest);
    if (agreed || sweep->parted)
        return true;
    if (!sweep->control)
        fail(sweep);
    sweep->faults[sweep->control->classify(&sweep->script, &sweep->duel.latest)]++;
    sweep->parted = true;
    return true;
}

static bool nth_stake(struct family_player *player, struct amount *stake, uint64_t index)
{
    const struct money_ref *money = &player->session->money;
    if (!money->stakes_are_range)
        return index < money->stake_count && amount_from_mpq(stake, money->stakes[index]);
    mpq_set_ui(player->number, index, 1);
    mpq_mul(player->number, player->number, money->stake_step);
    mpq_add(player->number, player->number, money->stakes[0]);
    return money_ref_offers_stake(money, player->number) && amount_from_mpq(stake, player->number);
}

static void sweep_shipped_mode(struct family_player *player, size_t mode)
{
    struct family_places places = family_player_places(player, mode);
    for (uint64_t place = places.first; place <= places.last; place++) {
        struct family_wish wish = {mode, place, 0, family_player_any_stake(player)};
        for (; wish.luck < (places.are_bets ? FAMILY_WINS : FAMILY_LUCKS); wish.luck++)
            family_player_round(player, &wish);
        wish.luck = FAMILY_WINS_BARELY;
        for (uint64_t i = 0; !places.are_bets && i < SWEPT_STAKES; i++)
            if (nth_stake(player, &wish.stake, i))
                family_player_round(player, &wish);
    }
}

static void sweep_mixed_mode(struct family_player *player, size_t mode)
{
    for (int i = 0; i < PLACES_OF_A_MIXTURE; i++) {
        struct family_wish wish = {.mode = mode, .place = family_player_any_place(player, mode)};
        struct stakes stakes = family_player_telling_stakes(player, mode, wish.place, 2);
        for (size_t j = 0; j < stakes.count; j++) {
            wish.stake = stakes.items[j];
            family_player_round(player, &wish);
        }
        aim_stakes_free(&stakes);
    }
}

static void sweep_rules(struct sweep *sweep, void *rules,
                        void (*sweep_mode)(struct family_player *, size_t))
{
    const struct game *game = sweep->game;
    const struct subject *subject = sweep->control ? sweep->control->subject : game->engine;
    match_require(rules && duel_open(&sweep->duel, game, subject, rules) == OUTCOME_AGREED,
                  "both sides load the rules");
    sweep->script.rules = rules;
    family_player_open(&sweep->player, family_of(game), rules);
    for (size_t mode = 0; mode < sweep->player.session->rules.mode_count; mode++)
        sweep_mode(&sweep->player, mode);
    family_player_close(&sweep->player);
    duel_close(&sweep->duel);
    game->rules_free(rules);
}

int family_sweep(const struct differential *target, const char *const *files, int argc, char **argv)
{
    describe_if_asked("sweep", target);
    bool control = argc > 1 && strcmp(argv[1], "--control") == 0;
    const struct game *game = target->game;
    struct random random = {0};
    struct problem problem;
    struct sweep sweep = {.game = game,
                          .control = control ? target->control : NULL,
                          .player = {.send = send, .context = &sweep, .random = &random},
                          .script.game = game};
    for (; *files && !control; files++)
        sweep_rules(&sweep, game_parse_rules(game, *files, strlen(*files), &problem),
                    sweep_shipped_mode);
    struct family_recipe recipe;
    for (size_t index = 0; family_nth_recipe(&recipe, index); index++)
        sweep_rules(&sweep, family_generate_rules(family_of(game), recipe), sweep_mixed_mode);
    printf("states %" PRIu64 "\n", sweep.states);
    for (size_t i = 0; control && target->control->faults[i]; i++)
        printf("fault %s %" PRIu64 "\n", target->control->faults[i], sweep.faults[i]);
    duel_free(&sweep.duel);
    script_free(&sweep.script);
    return EXIT_SUCCESS;
}
