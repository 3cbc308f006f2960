/* Every value of each small range, on the reference and the engine: rates, stats and weights under
 * every model and reading. With --control it plays plain doubles, and counts the cases of R32. */
#include "fuzz/regen/control.h"
#include "lib/games/regen/character.h"
#include "lib/games/regen/generate.h"
#include "lib/harness/finding.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SWEPT_STATS 300
#define SWEPT_MAXIMA 2000
#define SWEPT_WEIGHTS 40
#define POSTURES 3

struct sweep {
    const struct subject *subject;
    struct duel duel;
    struct script script;
    uint64_t states;
    uint64_t faults[MATCH_MAX_FAULTS + 1]; /* the last counts those of no known kind */
};

static void fail(struct sweep *sweep)
{
    struct finding finding;
    struct text report = {0};
    finding_init(&finding, &sweep->script, &sweep->duel, OUTCOME_DIVERGED);
    text_add_finding(&report, &finding);
    fprintf(stderr, "DIVERGENCE: %s", text_string(&report));
    exit(EXIT_FAILURE);
}

static void visit(struct sweep *sweep, struct regen_character who, int64_t ms)
{
    const struct regen_command commands[] = {{.op = REGEN_RESET, .hp = 1, .character = who},
                                             {.op = REGEN_WAIT, .ms = ms}};
    sweep->script.count = 0;
    sweep->states++;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        script_add(&sweep->script, &commands[i]);
        if (duel_step(&sweep->duel, &commands[i]) == OUTCOME_AGREED)
            continue;
        if (sweep->subject != regen_control.subject)
            fail(sweep);
        sweep->faults[regen_control.classify(&sweep->script, &sweep->duel.latest)]++;
        return;
    }
}

static struct regen_character roomy_character(int64_t posture)
{
    struct regen_character who = regen_usual_character();
    who.hp.maximum = who.sp.maximum = SWEPT_MAXIMA;
    who.hp.skill = who.sp.skill = 1;
    who.posture = posture;
    who.moving_recovery = true;
    return who;
}

static void sweep_rates(struct sweep *sweep, int64_t posture)
{
    for (int64_t rate = 1; rate <= REGEN_MAX_PERCENT; rate++) {
        for (int modifiers = 0; modifiers < 4; modifiers++) {
            struct regen_character who = roomy_character(posture);
            who.tension_relax = who.magnificat = modifiers & 1;
            who.castle = modifiers & 2;
            who.hp.rate = who.sp.rate = rate;
            who.hp.skill_rate = who.sp.skill_rate = rate;
            visit(sweep, who, 1000);
        }
    }
}

static void sweep_stats(struct sweep *sweep, int64_t posture)
{
    struct regen_character who = roomy_character(posture);
    for (int64_t stat = 0; stat <= SWEPT_STATS; stat++) {
        who.vit = who.intelligence = stat;
        for (who.base_level = 1; who.base_level <= 99; who.base_level += 49)
            visit(sweep, who, 20000);
    }
    who = roomy_character(posture);
    for (who.max_weight = 1; who.max_weight <= SWEPT_WEIGHTS; who.max_weight++)
        for (who.weight = 0; who.weight <= who.max_weight; who.weight++)
            visit(sweep, who, 10000);
}

static void sweep_maxima(struct sweep *sweep)
{
    struct regen_character who = roomy_character(REGEN_SITTING);
    for (int64_t maximum = 1; maximum <= SWEPT_MAXIMA; maximum++) {
        who.hp.maximum = who.sp.maximum = maximum;
        for (int64_t level = 0; level <= REGEN_MAX_LEVEL; level++) {
            who.hp.skill = who.sp.skill = who.cadence = who.meditatio = level;
            visit(sweep, who, 10000);
        }
    }
}

static void sweep_rules(struct sweep *sweep, const struct regen_named_rules *named)
{
    bool is_renewal =
        named->rules.weight_percent != regen_usual_rules(named->rules.model, false).weight_percent;
    bool has_rates = regen_is_emulator(&named->rules) && !is_renewal;
    sweep->script.rules = named;
    if (duel_open(&sweep->duel, &regen_game, sweep->subject, named) != OUTCOME_AGREED)
        return;
    for (int64_t posture = 0; posture < POSTURES; posture++) {
        sweep_stats(sweep, posture);
        if (has_rates)
            sweep_rates(sweep, posture);
    }
    if (has_rates || named->rules.hp_skill_from_maximum)
        sweep_maxima(sweep);
    duel_close(&sweep->duel);
}

int main(int argc, char **argv)
{
    describe_if_asked("sweep", &(struct differential){.control = &regen_control});
    bool control = argc > 1 && strcmp(argv[1], "--control") == 0;
    struct sweep sweep = {.subject = control ? regen_control.subject : regen_game.engine,
                          .script.game = &regen_game};
    struct regen_named_rules named;
    for (size_t i = 0; regen_variant(&named, i); i++)
        sweep_rules(&sweep, &named);
    printf("states %" PRIu64 "\n", sweep.states);
    for (size_t i = 0; control && regen_control.faults[i]; i++)
        printf("fault %s %" PRIu64 "\n", regen_control.faults[i], sweep.faults[i]);
    duel_free(&sweep.duel);
    script_free(&sweep.script);
    return sweep.states > 0 && sweep.faults[MATCH_MAX_FAULTS] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
