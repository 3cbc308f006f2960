/* Holds a running server to the rules, by playing on it: see docs/http.md.
 *
 *   struct probe *probe = probe_open(game, rules, &options, problem);
 *   probe_run(probe);
 *   if (probe_conclude(probe, problem))
 *       text_add_probe(&text, probe);
 *   probe_close(probe); */
#ifndef LIB_PROBE_PROBE_H
#define LIB_PROBE_PROBE_H

#include "lib/harness/finding.h"
#include "lib/probe/seat.h"

struct probe;

struct probe_options {
    struct seat_options seat;
    /* Each is 0 for no limit. With none at all, a run takes about 20 seconds. */
    double seconds;
    uint64_t requests;
    uint64_t rounds;
    void (*progress)(uint64_t rounds, size_t findings); /* may be NULL */
};

enum probe_verdict { PROBE_PASS, PROBE_FAIL, PROBE_INTERRUPTED, PROBE_INCONCLUSIVE };

/* Logs in. The rules and the options must outlive it. */
struct probe *probe_open(const struct game *game, const void *rules,
                         const struct probe_options *options, struct problem *problem);
void probe_close(struct probe *probe);

/* The house rules, the probes and aimed play. */
void probe_run(struct probe *probe);
/* The first of those alone. Returns the keys that it adopted, which it keeps, or NULL. */
json_object *probe_house_rules(struct probe *probe);
/* For more play by the same player, with the same means. */
struct seat *probe_seat(struct probe *probe);
/* Plays a stored finding's recipe until its case has come up. It fails for a bad file. */
bool probe_replay(struct probe *probe, json_object *finding, struct problem *problem);
/* Makes the map's last calls, and judges luck and seeds. It fails if the server could not be played
 * on at all. */
bool probe_conclude(struct probe *probe, struct problem *problem);

/* One round, and what each key of the map read in it. It fails as probe_conclude does, and gives
 * the exchanges either way. */
bool probe_dry_run(struct probe *probe, struct text *text, json_object *root,
                   struct problem *problem);

/* These come after probe_conclude. */
enum probe_verdict probe_verdict(const struct probe *probe);
/* A finding that cannot be saved is still in the report. */
bool probe_save_findings(struct probe *probe, const char *folder, struct problem *problem);
/* The rounds, as JSON Lines for an audit. */
const struct text *probe_log(const struct probe *probe);
void text_add_probe(struct text *text, const struct probe *probe);
void text_add_probe_verdict(struct text *text, const struct probe *probe);
json_object *probe_to_json(const struct probe *probe);
void text_add_probes_junit(struct text *xml, const struct probe *const *probes, size_t count);
void text_add_probe_page(struct text *html, const struct probe *probe);

#endif
