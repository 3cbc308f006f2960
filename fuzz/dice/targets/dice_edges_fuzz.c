/* Rolls aimed at what small random ones never meet: ties in every figure, modes a hair apart,
 * chances that underflow or that a prime divides, more dice than are shown, simulations that miss
 * the ends, and pools with every kind of modifier at once. */
#include "engine/dice/engine.h"
#include "fuzz/dice/inside.h"
#include "fuzz/driver/libfuzzer.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = TAPE_RECORD, .verify_runs = 1500};

/* In a form, N is from 1 to 9, H makes a chance that doubles cannot add to 1, S is about as many
 * dice as are shown, and U makes a chance that underflows. */
static const char *const quick_forms[] = {
    "1d2*NN/100",
    "(1d2*N-NN)/200",
    "1d2*N/100+Hd2kh1",
    "{1d2,Hd2kl1}kh1",
    "(1d2-1)*(Hd2kh1-1)",
    "2d20kh1+Hd2kl1",
    "NdN",
    "Nd2+1d2",
    "Sd2kh3",
    "Sd3",
    "2d4kh1x-1d2*N",
    "3d3kh2x",
    "4d4kh2x1",
    "2d{-3,-N,1,N}!<0",
    "1d{-N,0,2}!<1+1d2",
    "Nd4!kh2",
    "3d{2,4,N}xN>=2kl2",
    "1Nd{1,3,4}+1d2/200",
    "1d9*1d{0,1,99}",
    "5d2!+2d20kh1",
    "Nd6kl1+Nd6dh1dl1",
    "3d{0,5,N}!!kh2",
    "2d2kh1",
    "1d2ro1+N",
    "abs(1d3-2)",
    "N0*(Hd2kh1-1)",
    "N0*(Hd2kl1-1)",
    "-NdN-Nd3dl1dh1+N",
    "NNdN",
    "NdNN",
    "1dNN%1dNN",
    "floor(1dNN/1NN)",
    "{1dNN+1dNN,1dNN}kh1cs>=N",
    "(1dNN)d2",
    "1d{1,3,N}**1d{1,3,4}",
    "(1d{1,3,N}-N)/1d{7,9,10}",
    "Sd2kh1x1min2",
    "2d{1,2,2,N}rr1x2",
    "2d4rr1xN>=3kh2",
    "2d3ro1xN>=2",
    "3d{-N,-1,N}kh2x<0",
    "3d{1,2,1N}kl2x1",
    "{1d2*4,1d5+3}kh1",
    "2d(1d2+2)xo1x4",
    "1d4!>1+1d8!>1",
    "12Nd1",
    "3d4min4kh2",
    "2d3kh0x",
    "{1d3,1d4}kh0",
    "1d2*N00000000000+1",
    "1-1d3*N00000000000",
    "1d4ro4!+1d2!",
    "1d36!>32+8d31!>27",
    "{1d2,1d3,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1d2,1dN}kh1"};
/* At this depth, M passes 70 with a chance of 5 in 2^26, and 2^26 - 5 is the engine's first prime. */
#define MODULAR_DEPTH 24
#define MODULAR_DIE "d{1,1,1,2,3,3,3,3}!!"
static const char *const modular_forms[] = {
    "2Mkh1",          "3Mdl1dh1",      "5Mcs>70",       "(1Mcs<=70+1)**1d9",
    "2**(9*1Mcs>70)", "2Mkh1+1d{1,3}", "(1Mcs<=70+1)d2"};
static const char *const slow_forms[] = {
    "Ud2",          "{Ud2kh1,Ud2kl1}kh1",        "Ud3kh2",   "Ud2kl1+Ud2kl1", "Ud2kl1*Ud2kl1",
    "Ud4dl1dh2kh3", "{Ud2kh1,Ud2kh1,Ud2kh1}kh2", "Ud2!!kl2", "(Ud2kh1)d2"};
static const char *const simulated_forms[] = {"4d30",    "3d40kh2", "3d6ro1kh2",   "2d4!-1d3",
                                              "3d4min2", "3d4kh2x", "4d6dl1dh1",   "3dF-N",
                                              "2d300",   "1d2*N",   "{1d6,1d1}kl1"};

#define FEW_THROWS 4
#define MANY_THROWS 300

/* A pool has one from each row. */
static const char *const pool_parts[][8] = {
    {"", "", "", "", "", "", "1d2+", "1d3-"},
    {"1", "2", "2", "3", "3", "4", "(1d2)", "(1d2+1)"},
    {"d3", "d4", "d4", "d5", "dF", "d{-2,1,1,4}", "d{1,3,N}", "d(1d2+2)"},
    {"", "", "rr1", "rr<3", "ro1", "ro>2", "rr1ro3", "rr3"},
    {"", "", "", "", "", "", "kh2", "dl1"},
    {"", "!", "!!", "!p", "x", "xo>0", "x2>=3", "!!<2"},
    {"", "", "", "", "", "min2", "max2", "min0max3"},
    {"", "", "", "", "kh2", "kl1", "dh1", "dl1dh1"},
    {"", "", "", "", "cs>=3", "cs>2f1", "sf<2", "even"},
};

static void write_form(struct text *text, const char *form, struct random *random)
{
    static const char letters[] = "NHSU";
    static const struct dice_span numbers[] = {
        {1, 9}, {54, 70}, {DICE_MAX_SHOWN - 2, DICE_MAX_SHOWN + 2}, {1080, 1200}};
    for (; *form; form++) {
        const char *letter = strchr(letters, *form);
        const struct dice_span *span = letter ? &numbers[letter - letters] : NULL;
        if (span)
            text_format(text, "%d", (int)random_between(random, span->low, span->high));
        else if (*form == 'M')
            text_add(text, MODULAR_DIE);
        else
            text_add_bytes(text, form, 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct dice_roll roll;
    struct text text = {0};
    struct dice_error error;
    struct random random = {0};
    for (size_t i = 0; i < size; i++)
        random.state = random_next(&random) ^ data[i];
    struct dice_options options = {(unsigned)random_below(&random, 4), .allows_fractions = true};
    bool simulates = random_one_in(&random, 80);
    bool is_pool = !simulates && random_one_in(&random, 3);
    if (simulates) {
        write_form(&text, RANDOM_PICK(&random, simulated_forms), &random);
    } else if (is_pool) {
        for (size_t i = 0; i < COUNT_OF(pool_parts); i++)
            write_form(&text, RANDOM_PICK(&random, pool_parts[i]), &random);
    } else if (random_one_in(&random, 30)) {
        write_form(&text, RANDOM_PICK(&random, modular_forms), &random);
        options.depth = MODULAR_DEPTH;
    } else {
        write_form(&text,
                   random_one_in(&random, 30) ? RANDOM_PICK(&random, slow_forms)
                                              : RANDOM_PICK(&random, quick_forms),
                   &random);
    }
    dice_require_fields(&random);
    if (dice_read_with(&roll, text.bytes, text.length, options, &error) &&
        roll.method == DICE_EXACT && (!is_pool || dice_is_small(&roll))) {
        struct dice_table table = dice_count(&roll, &dice_fast_methods, 0);
        match_require(dice_engine_agrees(&roll, &table),
                      "each chance is within the engine's bound");
        dice_require_figures(&roll, &table, &random);
        dice_require_throws(&roll, &table, is_pool ? MANY_THROWS : FEW_THROWS,
                            random_next(&random));
        dice_require_bounds(&roll, &table, random_next(&random));
        if (simulates)
            dice_require_simulation(&roll, &table, &random);
        dice_table_free(&table);
    }
    text_free(&text);
    return 0;
}
