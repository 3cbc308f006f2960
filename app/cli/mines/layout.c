/* assay mines layout: the layout that some seeds give, and a check of what a game claimed. */
#include "app/cli/game.h"
#include "lib/games/mines/mines.h"
#include "lib/games/mines/model/seeds.h"
#include "lib/io/file.h"
#include "lib/model/labels.h"

#include <inttypes.h>

#define CLASSIC_CELLS 25
/* With fewer layouts than this, some scheme fits a false one more than once in 20. */
#define FEWEST_TELLING_LAYOUTS 2000

enum claim { CLAIM_NONE, CLAIM_TRUE, CLAIM_FALSE };

struct seeded {
    struct seeds seeds;
    char nonce[sizeof "9223372036854775807"];
    unsigned scheme;
    bool is_named;
    unsigned hazards;
    struct labelling board;
    unsigned columns;
    uint64_t layout;
    struct sha256 commitment;
    enum claim commitment_claim;
    enum claim layout_claim;
};

static bool read_rules(struct seeded *seeded, const struct cli_arguments *arguments,
                       struct problem *problem)
{
    const char *path = cli_value(arguments, "rules");
    struct mines_rules *rules = cli_read_rules(&mines_game, arguments, problem);
    if (!rules)
        return false;
    bool uniform = rules->support == MINES_SUPPORT_UNIFORM;
    seeded->board = (struct labelling){rules->cells, rules->first_label};
    seeded->columns = rules->columns;
    mines_game.rules_free(rules);
    return uniform || problem_set(problem,
                                  "%s: the schemes draw from a uniform support, and these rules "
                                  "have another; give the board with --cells and --first-label",
                                  file_name(path));
}

static bool read_board(struct seeded *seeded, const struct cli_arguments *arguments,
                       struct problem *problem)
{
    const char *path = cli_value(arguments, "rules");
    seeded->board = (struct labelling){CLASSIC_CELLS, 0};
    if (path && !read_rules(seeded, arguments, problem))
        return false;
    int64_t cells = seeded->board.count;
    int64_t first_label = seeded->board.first_label;
    if (!cli_integer(&cells, arguments, "cells", 2, MINES_MAX_CELLS, problem) ||
        !cli_integer(&first_label, arguments, "first-label", 0, 1, problem))
        return false;
    seeded->board = (struct labelling){(unsigned)cells, (unsigned)first_label};
    if (seeded->columns == 0)
        while (seeded->columns * seeded->columns < seeded->board.count)
            seeded->columns++;
    return true;
}

/* 0 if the scheme cannot take these seeds. */
static uint64_t layout_under(struct seeded *seeded, unsigned scheme)
{
    struct seed_stream stream;
    return seeds_open(&stream, &seeded->seeds, scheme)
               ? mines_seeded_layout(&stream, seeded->board.count, seeded->hazards)
               : 0;
}

static bool find_scheme(struct seeded *seeded, uint64_t claimed, struct problem *problem)
{
    unsigned schemes[SEED_SCHEMES];
    seed_list_schemes(schemes);
    for (size_t i = SEED_SCHEMES; i-- > 0;)
        if (claimed && layout_under(seeded, schemes[i]) == claimed)
            seeded->scheme = schemes[i];
    double layouts = 1;
    for (unsigned i = 0; i < seeded->hazards; i++)
        layouts = layouts * (seeded->board.count - i) / (i + 1);
    return seeded->scheme == SEED_NO_SCHEME || layouts >= FEWEST_TELLING_LAYOUTS ||
           problem_set(problem,
                       "with only %.0f layouts, some scheme may fit a false one by luck; give "
                       "--scheme, or find it from several rounds with `assay mines audit`",
                       layouts);
}

static bool judge_layout(struct seeded *seeded, const char *layout, struct problem *problem)
{
    uint64_t claimed = 0;
    struct labels labels = {0};
    if (layout && !labels_read(&labels, layout, problem))
        return problem_at(problem, "--layout");
    if (labels_to_mask(&claimed, &labels, seeded->board) < labels.count)
        claimed = 0;
    if (!seeded->is_named && !layout)
        return problem_set(problem, "give --scheme, or --layout to find the scheme that fits");
    if (!seeded->is_named && !find_scheme(seeded, claimed, problem))
        return false;
    if (seeded->scheme != SEED_NO_SCHEME)
        seeded->layout = layout_under(seeded, seeded->scheme);
    if (layout)
        seeded->layout_claim = claimed && claimed == seeded->layout ? CLAIM_TRUE : CLAIM_FALSE;
    return seeded->layout || !seeded->is_named ||
           problem_set(problem, "--client-seed: a beacon needs its signature, in hexadecimal");
}

static bool judge_commitment(struct seeded *seeded, const char *commitment, struct problem *problem)
{
    enum seed_key_kind form = SEED_KEY_KINDS;
    if (commitment) {
        struct sha256 claimed;
        if (!seed_commitment_read(&claimed, commitment, problem))
            return problem_at(problem, "--commitment");
        form = seeds_committed_form(&seeded->seeds, &claimed);
        seeded->commitment_claim = form == SEED_KEY_KINDS ? CLAIM_FALSE : CLAIM_TRUE;
    }
    if (form == SEED_KEY_KINDS)
        form = seeded->scheme == SEED_NO_SCHEME ? SEED_TEXT : seed_parts_of(seeded->scheme).key;
    seeded->commitment = sha256_of(&seeded->seeds.keys[form].bytes);
    return true;
}

static bool judge(struct seeded *seeded, const struct cli_arguments *arguments,
                  struct problem *problem)
{
    int64_t nonce = 0;
    int64_t hazards = 0;
    const char *scheme = cli_value(arguments, "scheme");
    if (scheme && !seed_scheme_read(&seeded->scheme, scheme, problem))
        return problem_at(problem, "--scheme");
    if (!cli_integer(&nonce, arguments, "nonce", 0, INT64_MAX, problem) ||
        !cli_integer(&hazards, arguments, "hazards", 1, seeded->board.count - 1, problem))
        return false;
    seeded->is_named = scheme != NULL;
    seeded->hazards = (unsigned)hazards;
    snprintf(seeded->nonce, sizeof seeded->nonce, "%" PRId64, nonce);
    seeds_set_server(&seeded->seeds, cli_value(arguments, "server-seed"));
    seeds_set_round(&seeded->seeds, cli_value(arguments, "client-seed"), seeded->nonce);
    if (!seeds_suit(&seeded->seeds, seeded->scheme, problem))
        return problem_at(problem, "--server-seed");
    return judge_layout(seeded, cli_value(arguments, "layout"), problem) &&
           judge_commitment(seeded, cli_value(arguments, "commitment"), problem);
}

static void add_board(struct text *text, const struct seeded *seeded)
{
    struct labelling board = seeded->board;
    text_add_scheme(text, seeded->scheme, true);
    text_format(text, "%s on %u cells, numbered from %u\n", seeded->is_named ? "" : " fits,",
                board.count, board.first_label);
    for (unsigned cell = 0; cell < board.count; cell++) {
        bool ends_row = (cell + 1) % seeded->columns == 0 || cell + 1 == board.count;
        if (seeded->layout >> cell & 1)
            text_format(text, "%3u", cell + board.first_label);
        else
            text_add(text, "  .");
        text_add(text, ends_row ? "\n" : "");
    }
}

static void print_text(const struct seeded *seeded)
{
    static const char *const verdicts[] = {"", ", as claimed", ", NOT as claimed"};
    struct text text = {0};
    if (seeded->layout)
        add_board(&text, seeded);
    text_add(&text, seeded->layout ? "layout      " : "layout      fits no scheme");
    text_add_cell_labels(&text, seeded->layout, seeded->board);
    text_format(&text, "%s\ncommitment  %s%s\n", verdicts[seeded->layout_claim],
                seeded->commitment.hex, verdicts[seeded->commitment_claim]);
    cli_print(&text);
}

static void add_claim(json_object *root, const char *key, enum claim claim)
{
    if (claim != CLAIM_NONE)
        json_object_object_add(root, key, json_object_new_boolean(claim == CLAIM_TRUE));
}

static void print_json(const struct seeded *seeded)
{
    json_object *labels = json_object_new_array();
    for (unsigned cell = 0; cell < seeded->board.count; cell++)
        if (seeded->layout >> cell & 1)
            json_object_array_add(labels, json_object_new_int64(cell + seeded->board.first_label));
    json_object *root = json_object_new_object();
    struct text scheme = {0};
    if (seeded->layout)
        text_add_scheme(&scheme, seeded->scheme, true);
    json_object_object_add(root, "scheme", seeded->layout ? json_new_text(scheme.bytes) : NULL);
    text_free(&scheme);
    json_add_integer(root, "cells", seeded->board.count);
    json_add_integer(root, "first_label", seeded->board.first_label);
    json_object_object_add(root, "layout", labels);
    json_add_text(root, "commitment", seeded->commitment.hex);
    add_claim(root, "layout_matches", seeded->layout_claim);
    add_claim(root, "commitment_matches", seeded->commitment_claim);
    cli_print_json(root);
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    struct seeded seeded = {.scheme = SEED_NO_SCHEME};
    bool is_judged = read_board(&seeded, arguments, problem) && judge(&seeded, arguments, problem);
    seeds_clear(&seeded.seeds);
    if (!is_judged)
        return CLI_BAD_INPUT;
    if (cli_flag(arguments, "json"))
        print_json(&seeded);
    else
        print_text(&seeded);
    bool refuted = seeded.layout_claim == CLAIM_FALSE || seeded.commitment_claim == CLAIM_FALSE;
    return refuted ? CLI_FAILED : CLI_OK;
}

static const struct cli_option options[] = {
    {.name = "scheme",
     .value = "S",
     .help = SEED_SCHEME_HELP ". The default is the one that fits --layout"},
    {.name = "server-seed",
     .value = "X",
     .help = "The revealed server seed; in hexadecimal for a hex key",
     .required = true},
    {.name = "client-seed", .value = "Y", .help = "The client seed", .required = true},
    {.name = "nonce", .value = "N", .help = "The round's nonce", .required = true},
    {.name = "hazards", .value = "K", .help = "How many hazards", .required = true},
    {.name = "commitment",
     .value = "HASH",
     .help = "Check the SHA-256 that the game committed to, of the seed's text or of its bytes"},
    {.name = "layout", .value = "CELLS", .help = "Check the layout that the game showed"},
    {.name = "rules", .value = "FILE", .help = "Take the board from a rules file"},
    {.name = "cells", .value = "N", .help = "How many cells; the default is 25"},
    {.name = "first-label", .value = "L", .help = "The first cell's label: 0, the default, or 1"},
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_layout_command = {
    .name = "mines layout",
    .summary = "Draw a layout from seeds, and check a commitment",
    .details = "The schemes draw uniformly, which the published game does not, so the default "
               "board is the classic one of 25 cells numbered from 0.",
    .options = options,
    .example = "assay mines layout --scheme hmac-pick --server-seed abc --client-seed xyz "
               "--nonce 1 --hazards 3",
    .run = run,
};
