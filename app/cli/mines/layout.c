/* assay mines layout: the layout that some seeds give, and a check of what a game claimed. */
#include "app/cli/cli.h"
#include "lib/games/mines/mines.h"
#include "lib/games/mines/model/seeds.h"
#include "lib/io/file.h"
#include "lib/model/labels.h"

#include <string.h>

#define CLASSIC_CELLS 25

enum claim { CLAIM_NONE, CLAIM_TRUE, CLAIM_FALSE };

struct seeded {
    unsigned scheme;
    struct labelling board;
    unsigned columns;
    uint64_t layout;
    struct sha256 commitment;
    enum claim commitment_claim;
    enum claim layout_claim;
};

static bool read_rules(struct seeded *seeded, const char *path, struct problem *problem)
{
    struct mines_rules *rules = game_read_rules(&mines_game, path, problem);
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
    if (path && !read_rules(seeded, path, problem))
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

static bool draw(struct seeded *seeded, const struct cli_arguments *arguments,
                 struct problem *problem)
{
    int64_t nonce = 0;
    int64_t hazards = 0;
    if (!cli_word(&seeded->scheme, arguments, "scheme", mines_seed_schemes.names, problem) ||
        !cli_integer(&nonce, arguments, "nonce", 0, INT64_MAX, problem) ||
        !cli_integer(&hazards, arguments, "hazards", 1, seeded->board.count - 1, problem))
        return false;
    struct text key = {0};
    bool keyed = seed_key(&key, &mines_seed_schemes, seeded->scheme,
                          cli_value(arguments, "server-seed"), problem);
    if (keyed) {
        struct seed_stream stream =
            seed_stream_of(&key, cli_value(arguments, "client-seed"), (uint64_t)nonce);
        seeded->layout =
            mines_seeded_layout(&stream, seeded->scheme, seeded->board.count, (unsigned)hazards);
        seeded->commitment = sha256_of(&key);
    }
    text_free(&key);
    return keyed || problem_at(problem, "--server-seed");
}

static bool judge_claims(struct seeded *seeded, const struct cli_arguments *arguments,
                         struct problem *problem)
{
    const char *commitment = cli_value(arguments, "commitment");
    if (commitment) {
        struct sha256 claimed;
        if (!seed_commitment_read(&claimed, commitment, problem))
            return problem_at(problem, "--commitment");
        seeded->commitment_claim =
            strcmp(claimed.hex, seeded->commitment.hex) == 0 ? CLAIM_TRUE : CLAIM_FALSE;
    }
    const char *layout = cli_value(arguments, "layout");
    if (layout) {
        struct labels labels;
        uint64_t claimed;
        if (!labels_read(&labels, layout, problem))
            return problem_at(problem, "--layout");
        bool on_board = labels_to_mask(&claimed, &labels, seeded->board) == labels.count;
        seeded->layout_claim = on_board && claimed == seeded->layout ? CLAIM_TRUE : CLAIM_FALSE;
    }
    return true;
}

static void print_text(const struct seeded *seeded)
{
    static const char *const verdicts[] = {"", ", as claimed", ", NOT as claimed"};
    struct labelling board = seeded->board;
    struct text text = {0};
    text_format(&text, "%s on %u cells, numbered from %u\n",
                mines_seed_schemes.names[seeded->scheme], board.count, board.first_label);
    for (unsigned cell = 0; cell < board.count; cell++) {
        bool ends_row = (cell + 1) % seeded->columns == 0 || cell + 1 == board.count;
        if (seeded->layout >> cell & 1)
            text_format(&text, "%3u", cell + board.first_label);
        else
            text_add(&text, "  .");
        text_add(&text, ends_row ? "\n" : "");
    }
    text_add(&text, "layout      ");
    text_add_cell_labels(&text, seeded->layout, board);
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
    json_add_text(root, "scheme", mines_seed_schemes.names[seeded->scheme]);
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
    struct seeded seeded = {0};
    if (!read_board(&seeded, arguments, problem) || !draw(&seeded, arguments, problem) ||
        !judge_claims(&seeded, arguments, problem))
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
     .help = "hmac-pick, hmac-shuffle-up or hmac-shuffle-down",
     .required = true},
    {.name = "server-seed",
     .value = "X",
     .help = "The revealed server seed; in hexadecimal for the shuffles",
     .required = true},
    {.name = "client-seed", .value = "Y", .help = "The client seed", .required = true},
    {.name = "nonce", .value = "N", .help = "The round's nonce", .required = true},
    {.name = "hazards", .value = "K", .help = "How many hazards", .required = true},
    {.name = "commitment", .value = "HASH", .help = "Check the SHA-256 that the game committed to"},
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
