/* sweep [--control | --one-stake]: the published game, cap-edge.json and two games with house rules,
 * state by state. It prints counts for `make verify`, and exits 1 on a divergence. */
#include "fuzz/mines/control.h"
#include "fuzz/mines/sweep.h"
#include "lib/games/mines/rules_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From spec/mines.md. A sweep that stops short must not pass. */
#define PUBLISHED_STATES 152914

static const char cap_edge_rules[] = {
#include "generated/cap-edge.json.inc"
    '\0'};

/* Between them they have every house key. Each allows all the sets of cells up to some size. */
static const struct {
    const char *json;
    uint64_t states;
} houses[] = {
    {"{\"format\":1,\"game\":\"mines\",\"cells\":10,\"hazards\":[2],\"support\":{\"kind\":"
     "\"uniform\"},\"pays\":{\"2\":[1.1,\"5/3\",1.5,4,9]},\"min_multiplier\":1.5,"
     "\"cap\":{\"profit\":21,\"mode\":\"clamp\"},\"stakes\":{\"min\":7,\"step\":7},"
     "\"settlement\":\"none\",\"round\":{\"collect_unplayed\":\"refund\",\"auto_bank\":false,"
     "\"reload\":\"resume\",\"checks_layout\":false}}",
     1 + 10 + 45 + 120 + 210 + 252},
    {"{\"format\":1,\"game\":\"mines\",\"cells\":16,\"hazards\":[3],\"support\":{\"kind\":"
     "\"distinct-primes\",\"count\":2},\"rtp\":0.97,\"max_picks\":{\"3\":3},\"stakes\":[10,100],"
     "\"settlement\":\"ceiling\",\"multiplier_rounding\":{\"step\":0.01,\"mode\":\"ceiling\"},"
     "\"round\":{\"opening_value\":\"zero\",\"collect_unplayed\":\"forfeit\","
     "\"second_start\":\"forfeit\"}}",
     1 + 16 + 120 + 560},
};

static bool has_caught_all(const struct match *match)
{
    for (size_t fault = 0; fault < MINES_FAULT_COUNT; fault++)
        if (!match->counts.faults[fault])
            return false;
    return true;
}

/* The control ends a match at its first fault, so each part has a match of its own. */
static struct mines_sweep_facts sweep_part(struct match *match, const struct mines_rules *rules,
                                           unsigned hazards, struct amount stake)
{
    struct mines_sweep_facts facts = {0};
    if (has_caught_all(match))
        return facts;
    match_require(match_open(match, rules), "both sides load the rules");
    mines_sweep_streaks(match, hazards, stake);
    match_require(match_open(match, rules), "both sides load the rules");
    if (!has_caught_all(match))
        facts = mines_sweep_states(match, hazards, stake);
    match_close(match);
    return facts;
}

static void add_facts(struct text *out, unsigned hazards, const struct mines_sweep_facts *facts)
{
    const uint64_t counts[] = {facts->layouts, facts->states, facts->safe_reveals,
                               facts->auto_banks};
    text_format(out, "note | %u | ", hazards);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        text_add_count(out, counts[i]);
        text_add(out, " | ");
    }
    text_format(out, "%.2f |\n", facts->top_multiplier);
}

/* Returns the fewest states that any stake reached, and describes the highest stake. */
static uint64_t sweep_rules(struct match *match, struct text *out, const char *json, bool one_stake)
{
    struct problem problem;
    struct mines_rules *rules = game_parse_rules(&mines_game, json, strlen(json), &problem);
    match_require(rules != NULL, "the built-in rules are valid");
    size_t stakes = one_stake ? 1 : rules->money.stake_count;
    uint64_t fewest = UINT64_MAX;
    text_format(out, "note %s (stakes swept: %zu)\n", rules->name, stakes);
    text_add(out, "note | Hazards | Layouts | States | Safe reveals | Auto-banks | Top |\n");
    for (size_t i = 0; i < stakes; i++) {
        uint64_t states = 0;
        for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
            if (!rules->hazards_offered[hazards])
                continue;
            struct mines_sweep_facts facts = sweep_part(
                match, rules, hazards, rules->money.stakes[rules->money.stake_count - 1 - i]);
            states += facts.states;
            if (i == 0)
                add_facts(out, hazards, &facts);
        }
        fewest = states < fewest ? states : fewest;
    }
    mines_rules_free(rules);
    return fewest;
}

/* The control plays none of them. */
static void sweep_houses(struct match *match)
{
    struct text unshown = {0};
    for (size_t i = 0; i < sizeof houses / sizeof *houses; i++)
        match_require(sweep_rules(match, &unshown, houses[i].json, false) == houses[i].states,
                      "every state under house rules is reached");
    text_free(&unshown);
}

int main(int argc, char **argv)
{
    static const struct differential sweep = {
        .game = &mines_game, .max_commands = SIZE_MAX, .control = &mines_control};
    describe_if_asked("sweep", &sweep);
    bool control = argc == 2 && strcmp(argv[1], "--control") == 0;
    bool one_stake = argc == 2 && strcmp(argv[1], "--one-stake") == 0;
    if (argc > 1 && !control && !one_stake) {
        fprintf(stderr, "usage: sweep [--control | --one-stake]\n");
        return 2;
    }
    struct match match = {.target = &sweep,
                          .against_control = control,
                          .findings = getenv("ASSAY_FUZZ_FINDINGS"),
                          .exits = true};
    struct text out = {0};
    sweep_rules(&match, &out, cap_edge_rules, one_stake);
    uint64_t states = sweep_rules(&match, &out, mines_published_rules, one_stake);
    if (control) {
        text_clear(&out);
        text_add_match_counts(&out, &match);
    } else {
        sweep_houses(&match);
        match_require(states == PUBLISHED_STATES, "every published state is reached");
        text_format(&out, "states %" PRIu64 "\ncommands %" PRIu64 "\n", states,
                    match.counts.commands);
    }
    fputs(text_string(&out), stdout);
    text_free(&out);
    script_free(&match.script);
    duel_free(&match.duel);
    return 0;
}
