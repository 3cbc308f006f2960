#include "lib/games/mines/play/wallet.h"

#include "lib/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define WALLET_FORMAT 1

static bool read_amount(mpq_ptr out, json_object *root, const char *key, struct problem *problem)
{
    json_object *member = json_member(root, key);
    if (!member)
        return problem_set(problem, "%s: is missing", key);
    if (!json_read_number(out, member, problem))
        return problem_at(problem, "%s", key);
    return mpq_sgn(out) >= 0 || problem_set(problem, "%s: is negative", key);
}

bool wallet_from_json(struct mines_table *table, mpq_ptr forfeited, json_object *root,
                      struct problem *problem)
{
    static const char *const keys[] = {"format", "game", "balance", "carry", "at_stake", NULL};
    const struct mines_ref *ref = &table->ref;
    mpq_ptr amount = table->amount;
    if (!json_check_header(root, "mines", WALLET_FORMAT, problem) ||
        !json_check_keys(root, keys, problem) ||
        !read_amount(forfeited, root, "at_stake", problem) ||
        !read_amount(amount, root, "balance", problem))
        return false;
    if (!mines_ref_reset(ref, &table->game, amount))
        return problem_set(problem, "balance: is not a whole number of units (D13)");
    if (!read_amount(amount, root, "carry", problem))
        return false;
    if (mpq_cmp(amount, ref->money.unit) >= 0)
        return problem_set(problem, "carry: is not less than one unit (M10)");
    if (mpq_sgn(amount) > 0 && ref->money.settlement != MONEY_CARRY)
        return problem_set(problem, "carry: these rules keep none (D12)");
    mpq_set(table->game.wallet.carry, amount);
    return true;
}

json_object *wallet_to_json(const struct mines_table *table)
{
    const struct mines_ref_game *game = &table->game;
    json_object *root = json_object_new_object();
    json_add_integer(root, "format", WALLET_FORMAT);
    json_add_text(root, "game", "mines");
    json_object_object_add(root, "balance", json_new_fraction(game->wallet.balance));
    json_object_object_add(root, "carry", json_new_fraction(game->wallet.carry));
    json_object_object_add(root, "at_stake",
                           game->active ? json_new_fraction(game->stake) : json_new_text("0"));
    return root;
}

static bool is_published(const struct sha256 *hash, struct problem *problem)
{
    void *published = game_read_rules(&mines_game, NULL, problem);
    bool same = strcmp(hash->hex, game_hash_rules(&mines_game, published).hex) == 0;
    mines_game.rules_free(published);
    return same;
}

/* The XDG Base Directory specification says to ignore a path that is not absolute. */
static bool find_path(struct text *path, const struct mines_rules *rules, struct problem *problem)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/')
        text_format(path, "%s/assay", state);
    else if (home && *home)
        text_format(path, "%s/.local/state/assay", home);
    else
        return problem_set(problem, "neither XDG_STATE_HOME nor HOME is set; give --wallet FILE");
    if (!folder_make(path->bytes, problem))
        return false;
    struct sha256 hash = game_hash_rules(&mines_game, rules);
    if (is_published(&hash, problem))
        text_add(path, "/mines-wallet.json");
    else
        text_format(path, "/mines-wallet-%.16s.json", hash.hex);
    return true;
}

/* Each save replaces the wallet's own file, so the lock lives on one beside it. */
static bool take_lock(struct wallet_file *file, struct problem *problem)
{
    char *target = realpath(file->path.bytes, NULL); /* two names for a wallet share one lock */
    struct text path = {0};
    text_format(&path, "%s.lock", target ? target : file->path.bytes);
    free(target);
    file->lock = open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    bool taken = file->lock >= 0 && flock(file->lock, LOCK_EX | LOCK_NB) == 0;
    if (!taken && errno == EWOULDBLOCK)
        problem_set(problem, "%s: another game is using this wallet; quit that one first",
                    file->path.bytes);
    else if (!taken)
        problem_set(problem, "%s: cannot lock it: %s; check the folder", path.bytes,
                    strerror(errno));
    text_free(&path);
    return taken;
}

static bool load(const char *path, struct mines_table *table, mpq_ptr forfeited,
                 struct problem *problem)
{
    json_object *root = json_read_file(path, problem);
    bool loaded = root && (wallet_from_json(table, forfeited, root, problem) ||
                           problem_at(problem, "%s", path));
    json_object_put(root);
    if (loaded)
        return true;
    struct problem cause = *problem;
    return problem_set(problem,
                       "%s. The wallet is left as it is; mend it, or move it away to start afresh",
                       cause.message);
}

bool wallet_open(struct wallet_file *file, const char *path, struct mines_table *table,
                 mpq_ptr forfeited, struct problem *problem)
{
    *file = (struct wallet_file){.lock = -1};
    if (path && (!*path || strcmp(path, "-") == 0))
        return problem_set(problem, "--wallet: give the name of a file");
    if (path)
        text_add(&file->path, path);
    else if (!find_path(&file->path, table->rules, problem))
        return false;
    if (!take_lock(file, problem))
        return false;
    bool is_new = access(file->path.bytes, F_OK) != 0 && errno == ENOENT;
    return (is_new || load(file->path.bytes, table, forfeited, problem)) &&
           wallet_save(file, table, problem);
}

bool wallet_save(const struct wallet_file *file, const struct mines_table *table,
                 struct problem *problem)
{
    json_object *root = wallet_to_json(table);
    struct text text = {0};
    text_add_document(&text, root, true);
    text_add(&text, "\n");
    bool saved = text.length <= NUMBER_MAX_LENGTH
                     ? file_write(file->path.bytes, &text, problem)
                     : problem_set(problem,
                                   "%s: the carry has passed the limit of %d digits; "
                                   "start another wallet",
                                   file->path.bytes, NUMBER_MAX_LENGTH);
    text_free(&text);
    json_object_put(root);
    return saved;
}

void wallet_close(struct wallet_file *file)
{
    if (file->lock >= 0)
        close(file->lock);
    text_free(&file->path);
}
