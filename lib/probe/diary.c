/* The rounds as a log for an audit. Their seeds may come only after the last of them. */
#include "lib/io/members.h"
#include "lib/probe/run.h"

#include <string.h>

#define TRANSCRIPTS_KEPT 3000

enum moment { BEFORE, AT_START, AT_END, MOMENTS };

struct diary_entry {
    char *line; /* an object, not yet closed */
    char *seed;
    char *commitments[MOMENTS];
    struct transcript transcript;
};

/* NULL if it was not kept. */
static char *kept_text(const struct seat *seat, json_object *kept, const char *name)
{
    struct text text = {0};
    seat_add_kept(seat, &text, kept, name);
    return text.bytes;
}

static void add_string(struct text *line, const char *key, const char *string)
{
    if (!string || !*string)
        return;
    text_add_key(line, key);
    text_add_json(line, string);
}

static void add_kept(struct text *line, const struct seat *seat, json_object *kept,
                     const char *name)
{
    char *string = kept_text(seat, kept, name);
    add_string(line, name, string);
    free(string);
}

static void add_amount(struct text *line, const char *key, mpq_srcptr amount)
{
    text_add_key(line, key);
    text_add(line, "\"");
    text_add_exact(line, amount);
    text_add(line, "\"");
}

static void add_labels(struct text *line, const char *key, const struct labels *labels)
{
    text_add_key(line, key);
    text_add(line, "[");
    for (size_t i = 0; i < labels->count; i++) {
        text_add(line, i ? "," : "");
        text_add_integer(line, labels->items[i]);
    }
    text_add(line, "]");
}

static void add_play(struct text *line, const struct probe *probe, const struct course *course)
{
    const struct model *model = probe->model;
    const struct seat_round *round = &probe->seat->round;
    struct text text = {0};
    model_add_setting(&text, model, course->round.setting);
    text_add_key(line, model_setting_key(model));
    (model->setting_names ? text_add_json : text_add)(line, text.bytes);
    add_amount(line, "stake", course->round.stake);
    if (model->form == MODEL_STEPS) {
        text_add_key(line, model->log_words->acted);
        text_add_integer(line, round->steps + (round->ending == SEAT_LOST));
    }
    if (round->picks.count)
        add_labels(line, model->form == MODEL_BOARD ? model->log_words->acted : "picks",
                   &round->picks);
    text_clear(&text);
    if (course->round.target)
        model->targets->add(&text, &course->round);
    add_string(line, "target", text.bytes);
    text_free(&text);
}

/* A server that puts its own seed in the player's place can choose the draw. */
static void add_client_seed(struct text *line, struct probe *probe, const struct recipe *recipe)
{
    static const struct diagnosis ignored = {
        "client-seed-ignored", "seeds",
        "The round is drawn with another client seed than the one that its start sent."};
    const struct seat *seat = probe->seat;
    char *shown = kept_text(seat, seat->round.kept, "client_seed");
    if (shown && strcmp(shown, seat->client_seed) != 0 &&
        http_call_uses(&seat->map.start, "client_seed") &&
        !json_object_object_get(seat->round.prior, "client_seed"))
        fault_add(probe, recipe, ignored, SEVERITY_UNDERPAYS);
    if (!shown)
        shown = kept_text(seat, seat->round.prior, "client_seed");
    bool is_sent = json_object_object_get_ex(seat->map.used, "client_seed", NULL);
    add_string(line, "client_seed", shown ? shown : is_sent ? seat->client_seed : NULL);
    free(shown);
}

void diary_add(struct probe *probe, const struct recipe *recipe, const struct course *course,
               const char *draw)
{
    const struct seat *seat = probe->seat;
    const struct seat_round *round = &seat->round;
    struct diary *diary = &probe->diary;
    struct text line = {0};
    if (!round->returned.is_known ||
        mpq_get_d(round->returned.value) < -MODEL_DUST * mpq_get_d(probe->model->money->unit)) {
        diary->has_holes = true;
        return;
    }
    text_add(&line, "{");
    add_kept(&line, seat, round->kept, "round");
    add_play(&line, probe, course);
    add_amount(&line, "paid", course->paid);
    add_string(&line, "outcome",
               round->ending == SEAT_LOST || course->state == MODEL_LOST ? "loss" : "win");
    add_string(&line, probe->model->words->draw.one, draw);
    add_client_seed(&line, probe, recipe);
    add_kept(&line, seat, round->kept, "nonce");

    diary->entries =
        memory_reserve(diary->entries, &diary->capacity, diary->count + 1, sizeof *diary->entries);
    diary->entries[diary->count] = (struct diary_entry){
        line.bytes,
        kept_text(seat, round->kept, "server_seed"),
        {kept_text(seat, round->prior, "commitment"), kept_text(seat, round->opening, "commitment"),
         kept_text(seat, round->kept, "commitment")},
        diary->count < TRANSCRIPTS_KEPT ? transcript_copy(&seat->transcript)
                                        : (struct transcript){0}};
    diary->count++;
}

static bool opens(const char *seed, const char *commitment)
{
    struct seeds seeds = {0};
    struct sha256 hash;
    struct problem ignored;
    if (!seed || !commitment || !seed_commitment_read(&hash, commitment, &ignored))
        return false;
    seeds_set_server(&seeds, seed);
    bool is_open = seeds_committed_form(&seeds, &hash) != SEED_KEY_KINDS;
    seeds_clear(&seeds);
    return is_open;
}

/* Whether a reply's commitment is its own round's or the next one's, no map says. A server is held to
 * the habit that most of its seeds bear out. With none borne out, it is the start's if there is one. */
static enum moment find_habit(const struct probe *probe)
{
    const struct diary *diary = &probe->diary;
    size_t fits[MOMENTS] = {0};
    for (size_t i = 0; i < diary->count; i++)
        for (enum moment moment = BEFORE; moment < MOMENTS; moment++)
            fits[moment] += opens(diary->entries[i].seed, diary->entries[i].commitments[moment]);
    const struct http_map *map = &probe->seat->map;
    if (http_call_keeps(&map->start, "commitment"))
        return fits[BEFORE] > fits[AT_START] ? BEFORE
               : probe->model->form == MODEL_ONE_DRAW && fits[AT_START] > fits[BEFORE] + 1
                   ? AT_END
                   : AT_START;
    return fits[AT_END] > fits[BEFORE] && !http_call_keeps(&map->balance, "commitment") ? AT_END
                                                                                        : BEFORE;
}

static bool is_renewed(const struct http_map *map)
{
    return http_call_keeps(&map->balance, "commitment") ||
           http_call_keeps(&map->start, "commitment") || http_call_keeps(&map->act, "commitment") ||
           http_call_keeps(&map->collect, "commitment");
}

void diary_close(struct probe *probe, json_object *revealed)
{
    struct diary *diary = &probe->diary;
    enum moment habit = find_habit(probe);
    char *last_seed = kept_text(probe->seat, revealed, "server_seed");
    const char *last_commitment = NULL;
    for (size_t i = 0; i < diary->count; i++)
        if (diary->entries[i].commitments[habit])
            last_commitment = diary->entries[i].commitments[habit];
    for (size_t i = 0; i < diary->count; i++) {
        const struct diary_entry *entry = &diary->entries[i];
        const char *commitment = entry->commitments[habit];
        bool is_current =
            !commitment || !last_commitment || strcmp(commitment, last_commitment) == 0;
        const char *seed = entry->seed ? entry->seed : is_current ? last_seed : NULL;
        /* One that came with its seed binds nobody, and one from the log-in only the first seed. */
        if (habit == AT_END ||
            (i > 0 && entry->seed && !is_renewed(&probe->seat->map) && !opens(seed, commitment)))
            commitment = NULL;
        diary->uncommitted += seed && !commitment;
        text_add(&diary->log, entry->line);
        add_string(&diary->log, "server_seed", seed);
        add_string(&diary->log, "commitment", commitment);
        text_add(&diary->log, "}\n");
    }
    free(last_seed);
}

const struct transcript *diary_transcript(const struct diary *diary, uint64_t line)
{
    static const struct transcript none;
    return line > 0 && line <= diary->count ? &diary->entries[line - 1].transcript : &none;
}

void diary_free(struct diary *diary)
{
    for (size_t i = 0; i < diary->count; i++) {
        struct diary_entry *entry = &diary->entries[i];
        free(entry->line);
        free(entry->seed);
        for (size_t moment = 0; moment < MOMENTS; moment++)
            free(entry->commitments[moment]);
        transcript_free(&entry->transcript);
    }
    free(diary->entries);
    text_free(&diary->log);
}
