#include "lib/games/mines/play/wallet.h"

#include "lib/games/mines/display.h"
#include "lib/io/file.h"
#include "lib/model/model.h"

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

static bool read_cells(uint64_t *mask, const struct mines_rules *rules, json_object *round,
                       const char *key, struct problem *problem)
{
    struct labels labels;
    const char *list = json_object_get_string(json_member(round, key));
    if (!list)
        return problem_set(problem, "%s: is missing", key);
    return labels_read_mask(&labels, mask, list,
                            (struct labelling){rules->cells, rules->first_label}, problem) ||
           problem_at(problem, "%s", key);
}

/* Plays it again, so that the reference vouches for it. Reveals come to the same state in any order. */
static bool read_round(struct mines_session *session, mpq_srcptr stake, json_object *round,
                       struct problem *problem)
{
    static const char *const keys[] = {"layout", "revealed", NULL};
    uint64_t layout = 0;
    uint64_t revealed = 0;
    if (!json_check_keys(round, keys, problem) ||
        !read_cells(&layout, session->rules, round, "layout", problem) ||
        !read_cells(&revealed, session->rules, round, "revealed", problem))
        return false;
    bool is_legal = money_ref_offers_stake(&session->ref.money, stake);
    if (is_legal)
        money_ref_refund(&session->game.wallet, stake);
    is_legal = is_legal && mines_ref_start(&session->ref, &session->game,
                                           (unsigned)__builtin_popcountll(layout), stake, layout);
    for (; is_legal && revealed != 0; revealed &= revealed - 1)
        is_legal =
            mines_ref_reveal(&session->ref, &session->game, (unsigned)__builtin_ctzll(revealed));
    return (is_legal && session->game.active) ||
           problem_set(problem, "is not a round in play under these rules");
}

bool wallet_keeps_round(const struct mines_session *session)
{
    struct mines_ref_game reloaded;
    mines_ref_game_init(&session->ref, &reloaded);
    mines_ref_game_copy(&reloaded, &session->game);
    mines_ref_reload(&session->ref, &reloaded);
    bool is_kept = reloaded.active;
    mines_ref_game_clear(&reloaded);
    return is_kept;
}

bool wallet_from_json(struct mines_session *session, mpq_ptr forfeited, json_object *root,
                      struct problem *problem)
{
    static const char *const keys[] = {"format",   "game",  "balance", "carry",
                                       "at_stake", "round", NULL};
    const struct mines_ref *ref = &session->ref;
    mpq_ptr amount = session->amount;
    if (!json_check_header(root, "mines", WALLET_FORMAT, problem) ||
        !json_check_keys(root, keys, problem) ||
        !read_amount(forfeited, root, "at_stake", problem) ||
        !read_amount(amount, root, "balance", problem))
        return false;
    if (!mines_ref_reset(ref, &session->game, amount))
        return problem_set(problem, "balance: is not a whole number of units (D13)");
    if (!read_amount(amount, root, "carry", problem))
        return false;
    if (!model_check_carry(&ref->money, amount, problem))
        return problem_at(problem, "carry");
    mpq_set(session->game.wallet.carry, amount);
    json_object *round = json_member(root, "round");
    if (round && !read_round(session, forfeited, round, problem))
        return problem_at(problem, "round");
    mines_ref_reload(ref, &session->game);
    if (session->game.active)
        mpq_set_ui(forfeited, 0, 1);
    return true;
}

json_object *wallet_to_json(const struct mines_session *session)
{
    const struct mines_ref_game *game = &session->game;
    json_object *root = json_object_new_object();
    json_add_integer(root, "format", WALLET_FORMAT);
    json_add_text(root, "game", "mines");
    json_object_object_add(root, "balance", json_new_fraction(game->wallet.balance));
    json_object_object_add(root, "carry", json_new_fraction(game->wallet.carry));
    json_object_object_add(root, "at_stake",
                           game->active ? json_new_fraction(game->stake) : json_new_text("0"));
    if (wallet_keeps_round(session)) {
        json_object *round = json_object_new_object();
        json_object_object_add(round, "layout",
                               mines_json_labels(session->rules, mines_ref_layout(game)));
        json_object_object_add(round, "revealed",
                               mines_json_labels(session->rules, mines_ref_revealed(game)));
        json_object_object_add(root, "round", round);
    }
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

static bool load(const char *path, struct mines_session *session, mpq_ptr forfeited,
                 struct problem *problem)
{
    json_object *root = json_read_file(path, problem);
    bool loaded = root && (wallet_from_json(session, forfeited, root, problem) ||
                           problem_at(problem, "%s", path));
    json_object_put(root);
    if (loaded)
        return true;
    struct problem cause = *problem;
    return problem_set(problem,
                       "%s. The wallet is left as it is; mend it, or move it away to start afresh",
                       cause.message);
}

bool wallet_open(struct wallet_file *file, const char *path, struct mines_session *session,
                 mpq_ptr forfeited, struct problem *problem)
{
    *file = (struct wallet_file){.lock = -1};
    if (path && (!*path || strcmp(path, "-") == 0))
        return problem_set(problem, "--wallet: give the name of a file");
    if (path)
        text_add(&file->path, path);
    else if (!find_path(&file->path, session->rules, problem))
        return false;
    if (!take_lock(file, problem))
        return false;
    bool is_new = access(file->path.bytes, F_OK) != 0 && errno == ENOENT;
    return (is_new || load(file->path.bytes, session, forfeited, problem)) &&
           wallet_save(file, session, problem);
}

bool wallet_save(const struct wallet_file *file, const struct mines_session *session,
                 struct problem *problem)
{
    json_object *root = wallet_to_json(session);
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
