/* Rolls built from every form of every dialect, most of them valid. The plain and fast counts must be
 * equal, and the engine must give the reference's chances and print its figures. */
#include "engine/dice/engine.h"
#include "fuzz/dice/agree.h"
#include "fuzz/driver/libfuzzer.h"
#include "lib/games/dice/roll/figures.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 48, .verify_runs = 3000};

#define MOST_STEPS 1e6
#define PLAIN_WORK 200000
#define MOST_NESTING 2

/* In a form, N is a small number, C a condition, P a pool, T a term and S a sum. */
struct writer {
    struct text text;
    const uint8_t *next;
    const uint8_t *end;
    enum dice_dialect dialect;
};

static unsigned choose(struct writer *writer, size_t bound)
{
    return writer->next < writer->end ? *writer->next++ % (unsigned)bound : 0;
}

#define PICK(writer, forms) ((forms)[choose(writer, COUNT_OF(forms))])

static const char *pick_modifier(struct writer *writer)
{
    static const char *const forms[DICE_DIALECTS][21] = {
        [DICE_NO_DIALECT] = {"khN",  "klN",  "dlN", "dh",    "!",     "!C",   "!!C",
                             "!p",   "!!pC", "x",   "xoC",   "xN>=N", "roC",  "rrN",
                             "minN", "maxN", "csC", "csCfN", "dfC",   "even", "dlNx>=N"},
        [DICE_ROLL20] = {"kN",  "klN",  "dN",  "dhN",  "!",  "!C",       "!!",
                         "!!C", "!p",   "!pC", "r",    "rC", "roC",      ">N",
                         "<N",  ">NfC", "csC", "cf<N", "sd", "k[[N+1]]", "!pkN"},
        [DICE_FOUNDRY] = {"kh",    "klN",   "dN",    "dhN",  "x",   "xC",  "xo",
                          "xoN=N", "xN>=N", "xo1x",  "khNx", "rC",  "rrN", "minN",
                          "maxN",  "csC",   "csCdf", "dfC",  "sfC", "odd", "msN"},
        [DICE_AVRAE] = {"khN", "klN",  "plN", "phN",  "eN",    "e>N",   "eNeN",
                        "raN", "ra>N", "roN", "ro<N", "rrN",   "miN",   "maN",
                        "k>N", "kNkN", "pN",  "p<N",  "khNeN", "eNkhN", "rrNeN"},
        [DICE_RPG] = {"kN",  "klN",   "dN", "dhN", "!",     "!C",   "!<>N",
                      "!!p", "!pC",   "r",  "roC", "minN",  "maxN", ">N",
                      "<>N", ">=NfC", "cs", "s",   "kNdhN", "!kN",  "!pdN"},
    };
    return PICK(writer, forms[writer->dialect]);
}

static const char *pick_term(struct writer *writer)
{
    static const char *const usual[] = {"P",
                                        "P",
                                        "P",
                                        "N",
                                        "N.5",
                                        "-T",
                                        "T*T",
                                        "T/N",
                                        "T/P",
                                        "(S)%N",
                                        "T%-P",
                                        "floor(T/P)",
                                        "ceil(S)",
                                        "round((S)/N)",
                                        "round(T/-P)",
                                        "abs(S)",
                                        "min(S,S)",
                                        "max(S,N,S)",
                                        "[[S]]",
                                        "(S)**N",
                                        "P**(1dN)",
                                        "{S,S,S}khN",
                                        "{S,S,N}dlNdh",
                                        "{S,S}klcsC",
                                        "{S,S}>NfN",
                                        "{NdN+NdN}kN",
                                        "{P+N}>N",
                                        "{S,S}dfC",
                                        "{P+N}k1"};
    static const char *const avrae[] = {
        "P",     "P",     "P",      "N",        "-T",       "T*T",        "T/P",  "T//-N",
        "(S)%P", "(S>S)", "(S==T)", "(T<=T/2)", "(S,S)kh1", "(S,S,N)p<N", "(S,)", "(T!=N)"};
    return writer->dialect == DICE_AVRAE ? PICK(writer, avrae) : PICK(writer, usual);
}

static void write_form(struct writer *writer, const char *form, unsigned nesting)
{
    static const char *const conditions[] = {">=N", "N", "<N", ">N", "<=N", "=N"};
    static const char *const sums[] = {"T", "T", "T+T", "T-T", "T-N"};
    static const char *const dice[] = {"Nd6",         "Nd4",          "Nd3",           "2d8",
                                       "3d6",         "NdN",          "NdF",           "2dF.1",
                                       "Ndc",         "Nd{N,N,-N,N}", "(1dN)d4",       "(1d3-1)d6",
                                       "(1d2*1d2)d3", "2d(1dN+1)",    "(1d2*2)d(2d2)", "0d6"};
    for (; *form; form++) {
        bool is_deep = nesting > MOST_NESTING;
        if (*form == 'N') {
            text_format(&writer->text, "%u", 1 + choose(writer, 5));
        } else if (*form == 'C' || (*form == 'S' && !is_deep)) {
            write_form(writer, *form == 'C' ? PICK(writer, conditions) : PICK(writer, sums),
                       nesting);
        } else if (*form == 'T' && !is_deep) {
            write_form(writer, pick_term(writer), nesting + 1);
        } else if (strchr("PST", *form)) {
            write_form(writer, PICK(writer, dice), nesting);
            for (unsigned count = choose(writer, is_deep ? 2 : 4); count > 0; count--)
                write_form(writer, pick_modifier(writer), nesting);
        } else {
            text_add_bytes(&writer->text, form, 1);
        }
    }
}

static bool shows(struct dice_figure figure, int64_t hundredths)
{
    const char *digits = figure.text + strspn(figure.text, "<>");
    return figure.doubtful || llround(100 * strtod(digits, NULL)) == hundredths;
}

static void check_figures(const struct dice_roll *roll, const struct dice_table *table,
                          struct dice_span asked)
{
    struct dice_engine *engine = dice_engine_open(roll);
    struct dice_figures figures;
    mpq_t chance;
    mpq_init(chance);
    dice_figures_init(&figures, table);
    match_require(shows(dice_engine_mean(engine), figures.mean_shown) &&
                      shows(dice_engine_deviation(engine), figures.deviation_shown),
                  "the engine prints the reference's mean and deviation");
    match_require(dice_engine_modes(engine).count == figures.mode_count, "and has as many modes");
    dice_ways(mpq_numref(chance), table, DICE_AT_MOST, asked.high);
    dice_ways(mpq_denref(chance), table, DICE_AT_MOST, asked.low - 1);
    mpz_sub(mpq_numref(chance), mpq_numref(chance), mpq_denref(chance));
    match_require(shows(dice_engine_between(engine, asked),
                        dice_chance_shown(mpq_numref(chance), figures.ways).hundredths),
                  "and the chance of a span");
    dice_chance_beyond(chance, roll);
    match_require(shows(dice_engine_beyond(engine),
                        dice_chance_shown(mpq_numref(chance), mpq_denref(chance)).hundredths),
                  "and the chance beyond the depth");
    mpq_clear(chance);
    dice_figures_clear(&figures);
    dice_engine_close(engine);
}

static void check_roll(struct dice_roll *roll, struct writer *writer)
{
    if (roll->method != DICE_EXACT || roll->steps > MOST_STEPS)
        return;
    struct dice_span range = roll->nodes[roll->count - 1].range;
    struct dice_table table = dice_count(roll, &dice_fast_methods, 0);
    struct dice_table plain =
        dice_count(roll, &dice_plain_methods, PLAIN_WORK >> choose(writer, 16));
    match_require(plain.length == 0 || dice_tables_equal(&plain, &table),
                  "fast counts are the plain ones");
    match_require(table.axis.low >= range.low && table.axis.high <= range.high,
                  "totals are in range");
    match_require(dice_engine_agrees(roll, &table), "each chance is within the engine's bound");
    match_require(dice_residues_agree(roll, &table), "and is exact modulo a prime");
    match_require(dice_throws_agree(roll, &table), "a real roll gives a possible total");
    int64_t low = range.low + choose(writer, 8);
    if (fabs((double)range.low) + fabs((double)range.high) < 1e9)
        check_figures(roll, &table, (struct dice_span){low, low + choose(writer, 32)});
    uint64_t seed = 0;
    for (size_t i = 0; i < writer->text.length; i++)
        seed = 31 * seed + (uint8_t)writer->text.bytes[i];
    dice_require_depths(roll, &table, seed + choose(writer, UINT8_MAX));
    dice_require_bounds(roll, &table, seed);
    dice_table_free(&plain);
    dice_table_free(&table);
}

static bool read_next(struct dice_roll *roll, struct writer *writer, unsigned depth)
{
    static char words[DICE_WORDS_SIZE];
    struct dice_options options = {depth, writer->dialect, .allows_fractions = true};
    struct dice_error error;
    text_clear(&writer->text);
    write_form(writer, "S", 1);
    if (!dice_read_with(roll, writer->text.bytes, writer->text.length, options, &error))
        return false;
    dice_describe(words, roll);
    match_require(*words, "every roll has words");
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct dice_roll rolls[3];
    struct writer writer = {.next = data, .end = data + size};
    struct dice_error error;
    writer.dialect = choose(&writer, DICE_DIALECTS);
    unsigned depth = (2 + choose(&writer, 4)) % 4;
    bool has_rival = choose(&writer, 8) == 7;
    if (read_next(&rolls[0], &writer, depth)) {
        if (!has_rival)
            check_roll(&rolls[0], &writer);
        else if (read_next(&rolls[1], &writer, depth) &&
                 dice_contest(&rolls[2], &rolls[0], &rolls[1], &error))
            check_roll(&rolls[2], &writer);
    }
    text_free(&writer.text);
    return 0;
}
