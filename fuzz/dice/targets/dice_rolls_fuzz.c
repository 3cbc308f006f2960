/* Generated rolls: the engine's figures against the reference's, and then whole tables, fast against
 * plain and the engine against its bound. */
#include "fuzz/dice/agree.h"
#include "fuzz/dice/recall.h"
#include "lib/games/dice/generate.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 2500, .control_runs = 1000};

#define MOST_STEPS 3e5
#define PLAIN_WORK 200000
/* A mutant plays only some of the inputs, and each must take as long as it first did. */
#ifdef MUTANT_LIMIT
#define RECALLS false
#else
#define RECALLS true
#endif

enum {
    FALLBACK,
    TIE,
    RARE,
    MANY_MODES,
    LONG_COUNTS,
    BOTH_ENDS,
    EXPLODES,
    PLAIN_AND_FAST,
    REFUSED,
    EVENT_COUNT
};

static const struct event events[EVENT_COUNT] = {
    {"exact_fallback", "C2", NULL}, {"mean_tie", "C2", NULL},
    {"rare_chance", "C3", NULL},    {"tied_modes", "C2", NULL},
    {"long_counts", "C5", NULL},    {"both_ends_dropped", "C6", NULL},
    {"explosion", "C5", NULL},      {"fast_against_plain", "C6", NULL},
    {"refused", "C1", NULL},
};

static void note(struct match *match, size_t event, bool happened)
{
    if (happened)
        match_event(match, event);
}

static bool is_tie(mpq_srcptr mean)
{
    unsigned long common = mpz_gcd_ui(NULL, mpq_denref(mean), 200);
    return mpz_cmp_ui(mpq_denref(mean), common) == 0 && common % 8 == 0;
}

static void check_tables(struct match *match, struct dice_roll *roll)
{
    struct dice_table table = dice_count(roll, &dice_plain_methods, PLAIN_WORK);
    note(match, PLAIN_AND_FAST, table.length > 0);
    if (table.length == 0)
        table = dice_count(roll, &dice_fast_methods, 0);
    match_require(dice_fast_ways_agree(roll, &table), "each fast way gives the plain counts");
    match_require(dice_engine_agrees(roll, &table), "each chance is within the engine's bound");
    match_require(dice_throws_agree(roll, &table), "a real roll gives a possible total");
    dice_require_depths(roll, &table, (uint64_t)roll->steps + table.length);
    note(match, LONG_COUNTS, mpz_size(&table.counts[table.length / 2]) > 1);
    note(match, BOTH_ENDS,
         roll->nodes[0].drop_low && roll->nodes[0].drop_high && dice_kept(roll->nodes));
    note(match, EXPLODES, roll->explodes);
    dice_table_free(&table);
}

/* A term that is all but certain, so that a tie becomes a near miss that doubles cannot see. */
static void add_hair(struct text *text, struct tape *tape)
{
    unsigned coins = 50 + (unsigned)tape_below(tape, 16);
    text_format(text, "+%ud2k%c1", coins, tape_one_in(tape, 2) ? 'h' : 'l');
}

static bool ask(struct match *match, struct tape *tape, const struct dice_rules *rules)
{
    static const unsigned sizes[] = {4, 6, 10, 16, 40};
    static struct dice_roll roll;
    struct dice_command command;
    struct text text = {0};
    struct random random = tape_random(tape);
    random.state ^= tape_below(tape, UINT32_MAX);
    dice_generate_roll(&text, &random, rules, TAPE_PICK(tape, sizes));
    if (tape_one_in(tape, 8) && dice_rules_have(rules, FEATURE_KEEP))
        add_hair(&text, tape);
    random = tape_random(tape);
    bool is_light = dice_generate_question(&command, &random, &roll, text.bytes, rules, MOST_STEPS);
    struct dice_error error;
    bool is_faulty = !is_light && !dice_read(&roll, text.bytes, text.length, rules->depth, &error);
    text_free(&text);
    if (!is_light && !is_faulty)
        return true;
    if (!match_play(match, &command))
        return false;
    note(match, REFUSED, is_faulty);
    if (is_faulty || match->against_control)
        return true;
    const struct observation *exact = &match->duel.latest.exact;
    note(match, FALLBACK, ((struct dice_session *)match->duel.subject_session)->fallbacks > 0);
    note(match, TIE, is_tie(exact->values[DICE_FIELD_MEAN].items[0]));
    note(match, RARE, observed_integer(exact, DICE_FIELD_AT_LEAST_SHOWN) == 1);
    note(match, MANY_MODES, exact->values[DICE_FIELD_MODES].count > 1);
    if (!RECALLS || dice_is_new(command.roll, rules->depth))
        check_tables(match, &roll);
    return true;
}

static void play(struct match *match, struct tape *tape)
{
    static const unsigned depths[] = {2, 1, 0, 3, DICE_DEFAULT_DEPTH};
    const size_t most_rolls = 3;
    tape_next(tape);
    struct dice_rules rules = {.depth = TAPE_PICK(tape, depths)};
    /* The forms past these have a target of their own. */
    rules.features = ~(unsigned)tape_byte(tape) & (FEATURE_BIT(COMPUTED) - 1);
    match_require(match_open(match, &rules), "both sides load any rules");
    for (size_t rolls = 0; rolls < most_rolls && tape_next(tape) && ask(match, tape, &rules);)
        rolls++;
    match_close(match);
}

static struct subject reference;
static struct game game;

__attribute__((constructor)) static void give_reference_recall(void)
{
    reference = dice_reference_subject;
    if (RECALLS)
        reference.step = dice_recall_step;
    game = dice_game;
    game.reference = &reference;
}

const struct differential differential = {
    .game = &game,
    .play = play,
    .setup_records = 1,
    .max_commands = 3,
    .keeps_sessions = true,
    .events = events,
    .event_count = EVENT_COUNT,
    .control = &dice_control,
};
