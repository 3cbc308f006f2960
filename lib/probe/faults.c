/* What a run found: each kind once, with the exchanges that show it. */
#include "lib/io/file.h"
#include "lib/probe/run.h"
#include "lib/transport/http/render.h"
#include "spec/version.h"

#include <inttypes.h>
#include <string.h>

#define NAME_HASH_DIGITS 8

struct fault *fault_find(struct probe *probe, const char *kind, enum severity severity)
{
    struct faults *faults = &probe->faults;
    for (struct fault *fault = faults->items; fault && fault < faults->items + faults->count;
         fault++)
        if (fault->told.severity == severity && strcmp(fault->told.diagnosis.kind, kind) == 0)
            return fault;
    return NULL;
}

void fault_set_evidence(struct fault *fault, const struct probe *probe, const struct recipe *recipe,
                        const struct transcript *transcript)
{
    struct text line = {0};
    json_object_put(fault->transcript);
    json_object_put(fault->curl);
    fault->recipe = *recipe;
    fault->model = probe->model;
    fault->transcript = transcript_to_json(transcript);
    fault->curl = json_object_new_array();
    text_add(&line, "URL=");
    text_add_shell_word(&line, http_session_url(probe->seat->session));
    json_object_array_add(fault->curl, json_new_text(line.bytes));
    transcript_add_curl(fault->curl, &probe->seat->log_in);
    transcript_add_curl(fault->curl, transcript);
    text_free(&line);
}

struct fault *fault_new(struct probe *probe, const struct recipe *recipe,
                        const struct transcript *transcript)
{
    struct faults *faults = &probe->faults;
    faults->items =
        memory_reserve(faults->items, &faults->capacity, faults->count + 1, sizeof *faults->items);
    struct fault *fault = &faults->items[faults->count++];
    *fault = (struct fault){.occurrences = 1};
    paid_case_init(&fault->payout);
    fault_set_evidence(fault, probe, recipe, transcript);
    if (probe->house.adopted)
        json_object_deep_copy(probe->house.adopted, &fault->told.house_rules, NULL);
    return fault;
}

struct text *fault_add(struct probe *probe, const struct recipe *recipe, struct diagnosis diagnosis,
                       enum severity severity)
{
    struct fault *fault = fault_find(probe, diagnosis.kind, severity);
    if (fault) {
        fault->occurrences++;
        return NULL;
    }
    fault = fault_new(probe, recipe, &probe->seat->transcript);
    fault->told.diagnosis = diagnosis;
    fault->told.severity = severity;
    return &fault->told.figures;
}

void fault_say(struct text *figures, const char *words, mpq_srcptr amount)
{
    if (figures)
        text_add(figures, words);
    if (figures && amount)
        text_add_readable(figures, amount);
}

static void fault_free(struct fault *fault)
{
    finding_free(&fault->told);
    json_object_put(fault->transcript);
    json_object_put(fault->curl);
    reach_free(fault->reach);
    paid_case_clear(&fault->payout);
    text_free(&fault->path);
}

void faults_free(struct faults *faults)
{
    for (size_t i = 0; i < faults->count; i++)
        fault_free(&faults->items[i]);
    free(faults->items);
}

bool faults_touch_wins(const struct faults *faults)
{
    for (size_t i = 0; i < faults->count; i++) {
        const struct finding *told = &faults->items[i].told;
        if (told->payment || strcmp(told->diagnosis.kind, "paid-shown") == 0 ||
            strcmp(told->diagnosis.kind, "balance-jump") == 0 ||
            strcmp(told->diagnosis.kind, "loss-state") == 0)
            return true;
    }
    return false;
}

void faults_sort(struct faults *faults)
{
    struct fault *items = faults->items;
    size_t kept = 0;
    for (size_t i = 0; i < faults->count; i++) {
        struct fault fault = items[i];
        size_t like = 0;
        while (like < kept && !(fault.reach && finding_is_like(&items[like].told, &fault.told)))
            like++;
        if (like < kept) {
            items[like].occurrences += fault.occurrences;
            reach_merge(&items[like].reach, fault.reach);
            fault.reach = NULL;
            fault_free(&fault);
            continue;
        }
        size_t place = kept++;
        for (; place > 0 && items[place - 1].told.severity > fault.told.severity; place--)
            items[place] = items[place - 1];
        items[place] = fault;
    }
    faults->count = kept;
}

static void add_borrowed(json_object *root, const char *key, json_object *value)
{
    if (value)
        json_object_object_add(root, key, json_object_get(value));
}

json_object *fault_to_json(const struct fault *fault, const struct probe *probe)
{
    const struct finding *told = &fault->told;
    json_object *root = json_object_new_object();
    struct text text = {0};
    json_add_integer(root, "format", FINDING_FORMAT);
    json_add_text(root, "game", probe->game->name);
    json_add_text(root, "kind", told->diagnosis.kind);
    json_add_text(root, "severity", severity_words[told->severity]);
    json_add_text(root, "rule", told->diagnosis.rule);
    text_add_cause(&text, told);
    json_add_text(root, "cause", text.bytes);
    if (told->payment)
        json_object_object_add(root, "payout", payment_to_json(told->payment));
    add_borrowed(root, "suggested_rules", told->suggested_rules);
    json_object_object_add(root, "recipe", recipe_to_json(&fault->recipe, fault->model));
    add_borrowed(root, "transcript", fault->transcript);
    add_borrowed(root, "curl", fault->curl);
    json_add_text(root, "version", ASSAY_VERSION);
    text_clear(&text);
    text_format(&text, "%" PRIu64, probe->options->seat.seed);
    json_add_text(root, "seed", text.bytes);
    json_add_text(root, "rules_sha256", probe->house.editions[0].model->rules_sha256);
    json_object_object_add(root, "rules", probe->game->rules_write(probe->stated));
    add_borrowed(root, "house_rules", told->house_rules);
    text_free(&text);
    return root;
}

static bool save(struct fault *fault, const struct probe *probe, const char *folder,
                 struct problem *problem)
{
    json_object *root = fault_to_json(fault, probe);
    struct text text = {0};
    text_format(&text, "%s%s", probe->house.editions[0].model->rules_sha256,
                severity_words[fault->told.severity]);
    text_add_document(&text, json_member(root, "recipe"), false);
    text_format(&fault->path, "%s/%s-%s-%.*s.json", folder, probe->game->name,
                fault->told.diagnosis.kind, NAME_HASH_DIGITS, sha256_of(&text).hex);
    text_clear(&text);
    text_add_document(&text, root, true);
    text_add(&text, "\n");
    bool saved = folder_make(folder, problem) && file_write(fault->path.bytes, &text, problem);
    if (!saved)
        text_clear(&fault->path);
    text_free(&text);
    json_object_put(root);
    return saved;
}

bool probe_save_findings(struct probe *probe, const char *folder, struct problem *problem)
{
    bool saved = true;
    for (size_t i = 0; i < probe->faults.count; i++)
        saved &= save(&probe->faults.items[i], probe, folder, problem);
    return saved;
}
