/* A run on a server, for this folder. Each part of it is written by the file that is named. */
#ifndef LIB_PROBE_RUN_H
#define LIB_PROBE_RUN_H

#include "lib/audit/carry.h"
#include "lib/harness/house.h"
#include "lib/probe/fairness.h"
#include "lib/probe/moves.h"
#include "lib/probe/probe.h"
#include "lib/probe/recipe.h"

#define PROBE_MOST_ROUNDS 1000000

/* faults.c */
struct fault {
    struct finding told; /* with no script */
    struct recipe recipe;
    json_object *transcript;
    json_object *curl;
    uint64_t occurrences;
    struct reach *reach;
    struct paid_case payout; /* if it has a payment, as are the next two */
    double chance;
    const struct model *model;
    struct text path;
};

struct faults {
    struct fault *items;
    size_t count;
    size_t capacity;
};

/* house.c */
struct edition {
    void *rules; /* NULL for the stated ones */
    struct model *model;
};

struct house {
    struct edition *editions; /* the last is in force */
    size_t count;
    json_object *adopted;
    bool is_settled[HOUSE_WAYS]; /* the server was seen to follow it, or its rival */
    bool is_at_limit;            /* and so trying it again */
};

/* payouts.c */
struct till_roll {
    struct carry carry;
    struct paid_case *wins;
    size_t count;
    size_t capacity;
    uint64_t compared;
    uint64_t top_ups; /* as of the last win */
    uint64_t by_balance;
    uint64_t low;
    uint64_t high;
    uint64_t unseen;
    uint64_t ties;
    uint64_t wholes;
    uint64_t capped;
};

/* aim.c. One entry of the pay table. */
struct spot {
    unsigned setting;
    unsigned depth;
    model_state outcome; /* of one draw by a table */
    double chance;
    double
        multiplier; /* that must pass the cap: its own or, under a closing cap, the next step's */
    uint64_t tries;
    uint64_t wins;
    uint64_t edges; /* rounds that were aimed at a rounding boundary, or could not be */
    bool is_closed; /* the server would not play it */
};

struct aim {
    struct spot *spots;
    size_t count;
    size_t capacity;
    struct recipe last;
    unsigned repeats;
    double ceiling; /* if not 0, a stake that a server with no balance to see has refused */
    double greatest_stake;
};

/* diary.c */
struct diary {
    struct diary_entry *entries;
    size_t count;
    size_t capacity;
    bool has_holes; /* a round's return was not seen, or is below 0 */
    uint64_t draws;
    uint64_t unread_draws;
    uint64_t uncommitted; /* rounds whose seed had no commitment before it */
    struct text log;
};

/* strays.c */
struct baseline {
    struct recipe recipe;
    struct seat_amount returned;
};

enum probe_ending {
    PROBE_WHOLE,
    PROBE_TIME,
    PROBE_STEPS,
    PROBE_SIGNAL,
    PROBE_FUNDS,
    PROBE_SPEND,
    PROBE_HALT
};

struct probe {
    const struct game *game;
    const void *stated;
    const struct probe_options *options;
    const struct model *model; /* with the house rules so far */
    struct seat *seat;
    struct random random;
    double began;
    enum probe_ending ending;
    uint64_t rounds; /* that were started, and judged */
    uint64_t probed[TWIST_COUNT];
    bool lets_players_lose;  /* by a step where only hazards are left */
    bool answers_late_steps; /* with success, though they change nothing */
    bool allows_many_rounds;
    unsigned refusals;    /* of starts, in a row */
    uint64_t most_rounds; /* 0 for no limit */
    uint64_t replayed;    /* times that the case came up */
    bool is_replay;
    struct text replayed_kind;
    bool has_tidied; /* after a first refusal, which a round left from an earlier run explains */

    struct recipe suspect; /* a twist whose effect on the balance is yet to be seen */
    struct baseline baseline;
    struct recipe latest;
    struct problem refusal; /* the last refused start */
    struct faults faults;
    struct house house;
    struct till_roll till;
    struct aim aim;
    struct diary diary;
    struct fairness fairness;
    struct text gaps;
};

/* A round, followed through the model. */
struct course {
    struct model_round round;
    model_state state; /* the last safe one */
    model_state previous;
    bool is_unsure; /* one draw that was not shown */
    mpq_t paid;     /* with no dust */
};

/* probe.c */
/* Whether another round may begin. */
bool probe_goes_on(struct probe *probe);
struct seat_wish probe_wish(const struct recipe *recipe, mpq_ptr stake);
struct model_round probe_round(const struct probe *probe, const struct recipe *recipe,
                               mpq_ptr stake);
enum attempt { ATTEMPT_MISSED, ATTEMPT_MET, ATTEMPT_IMPOSSIBLE };
/* Plays it once, and judges it. */
enum attempt probe_try(struct probe *probe, const struct recipe *recipe);
/* Until its case comes up, at most so often. */
bool probe_insist(struct probe *probe, const struct recipe *recipe, unsigned tries);
PRINTF_LIKE(2) void probe_note_gap(struct probe *probe, const char *format, ...);
/* Says why no round was played, and returns false. */
bool probe_explain_idleness(const struct probe *probe, struct problem *problem);

/* faults.c. Each takes the seat's transcript as its evidence, and returns the text for its figures,
 * or NULL if such a fault is already known. */
struct text *fault_add(struct probe *probe, const struct recipe *recipe, struct diagnosis diagnosis,
                       enum severity severity);
struct fault *fault_find(struct probe *probe, const char *kind, enum severity severity);
struct fault *fault_new(struct probe *probe, const struct recipe *recipe,
                        const struct transcript *transcript);
void fault_set_evidence(struct fault *fault, const struct probe *probe, const struct recipe *recipe,
                        const struct transcript *transcript);
/* Adds the words, and then the amount if there is one. It takes a NULL text. */
void fault_say(struct text *figures, const char *words, mpq_srcptr amount);
/* Whether some win was paid or booked wrongly in plain play. */
bool faults_touch_wins(const struct faults *faults);
/* Joins those of one kind, and puts them in the order of harm. */
void faults_sort(struct faults *faults);
void faults_free(struct faults *faults);
json_object *fault_to_json(const struct fault *fault, const struct probe *probe);

/* judge.c */
/* What any round may show, however it was played: NaN, or a balance that moved by itself. */
void judge_wallet(struct probe *probe, const struct recipe *recipe);
/* For the seat's round, which was legal in effect. Returns whether it was the recipe's case. */
bool judge_round(struct probe *probe, const struct recipe *recipe);
/* Whether a balance went from the one to the other by the free coins of an empty wallet, which some
 * servers give unasked. */
bool is_restored(const struct money_ref *money, mpq_srcptr from, mpq_srcptr gain);
/* Of one more step, open or not; 0 if it cannot be won. */
double course_next_multiplier(const struct model_round *round, model_state state, int64_t label);
model_state course_step(const struct model_round *round, model_state state, int64_t label);

/* draws.c. Checks the draw that the round showed, and gives its text unless it is unusable. */
void judge_draw(struct probe *probe, const struct recipe *recipe, struct course *course,
                struct text *text);

/* payouts.c */
void judge_payout(struct probe *probe, const struct recipe *recipe, struct course *course);
/* Tries each wrong payout's cause on the other wins. */
void payouts_review(struct probe *probe);
void till_roll_clear(struct till_roll *till);
/* Whether a shown amount is this one, as far as it is printed. */
bool shows_amount(const struct seat_amount *shown, mpq_srcptr exact);

/* house.c */
bool house_open(struct probe *probe, struct problem *problem);
void house_close(struct probe *probe);
const void *house_rules_in_force(const struct probe *probe);
bool house_apply(struct probe *probe, json_object *patch, struct problem *problem);
/* Takes over the patch, which is NULL for the rule's own. It fails if the rules have no such keys. */
bool house_adopt(struct probe *probe, const struct recipe *recipe, enum house_way rule,
                 json_object *patch);
/* The server has followed `seen`, where the rules in force say `stated`. A first difference is
 * adopted, and one that comes only at times is a fault of this severity. */
void house_observe(struct probe *probe, const struct recipe *recipe, enum house_way stated,
                   enum house_way seen, enum severity severity);
/* The round stopped at this depth, though the rules go on. */
void house_meet_limit(struct probe *probe, const struct recipe *recipe);
/* limits.c */
void house_survey_stakes(struct probe *probe);

/* aim.c */
void aim_open(struct probe *probe);
/* The next round of aimed play. It fails if none can be afforded. */
bool aim_next(struct probe *probe, struct recipe *recipe);
/* One whose win is a whole number of units, if one can be found and borne. */
bool aim_whole(struct probe *probe, struct recipe *recipe);
void aim_note(struct probe *probe, const struct recipe *recipe, const struct course *course);
void aim_close_spots(struct probe *probe, unsigned setting, unsigned from_depth);
bool aim_was_won(const struct probe *probe, unsigned setting, unsigned from_depth);
/* A likely win at a small stake, for a probe to twist. `skip` passes over the likeliest settings. */
struct recipe aim_usual(struct probe *probe, unsigned skip, uint64_t stake_units);
/* The likeliest round that is left with no choice, or the quickest to lose. False if there is none. */
bool aim_at_end(struct probe *probe, struct recipe *recipe);
struct recipe aim_at_loss(struct probe *probe);
double aim_chance(struct probe *probe, const struct recipe *recipe);
/* Chooses picks, and cuts the depth to what the rules leave open. Returns the state at that depth. */
model_state aim_path(struct probe *probe, struct recipe *recipe, bool keeps_order);

/* stakes.c */
/* The greatest stake that leaves enough to play on, for a win of this chance. */
double stakes_top(const struct probe *probe, double chance);
/* The same, for one round that is played once, whatever the rules offer. */
double stakes_bearable(const struct probe *probe, double chance);
/* The same, for a win at the cap. */
double stakes_top_for_cap(const struct probe *probe, double chance);
/* The greatest on offer that is no more than this, or else the least. */
struct amount stakes_within(const struct money_ref *money, double limit);
struct amount stakes_any(struct probe *probe, double top);
/* One at which the multiplier pays a tie or a whole number of units, or only just misses. */
bool stakes_at_edge(struct probe *probe, struct amount *out, mpq_srcptr multiplier, double top);
/* Whether its win is a whole number of units. */
bool stakes_keep_carry(const struct probe *probe, const struct amount *stake,
                       mpq_srcptr multiplier);
/* The least at which it meets the cap, as a double; infinite if there is none. */
double stakes_at_cap(const struct money_ref *money, double multiplier);

/* strays.c and starts.c: the twists of a round, and of a start. */
enum attempt strays_try(struct probe *probe, const struct recipe *recipe);
enum attempt starts_try(struct probe *probe, const struct recipe *recipe);
/* The fault of a twist that has moved the balance by this much. */
void strays_blame(struct probe *probe, const struct recipe *recipe, bool was_accepted,
                  mpq_srcptr gain);
/* Where the round's end showed no balance, plays one more to see it. */
void strays_sound(struct probe *probe, const struct recipe *recipe);
/* schedule.c */
void schedule_wholes(struct probe *probe);
/* The first rounds, which show the balance. */
void schedule_open(struct probe *probe);
/* Those, and the house rules but for what happens when no choice is left. */
void schedule_survey(struct probe *probe);
void schedule_survey_end(struct probe *probe);
void schedule_probes(struct probe *probe);
void schedule_overrun(struct probe *probe);
void schedule_play(struct probe *probe, bool with_probes);

/* diary.c */
void diary_add(struct probe *probe, const struct recipe *recipe, const struct course *course,
               const char *draw);
/* Writes the log, with the seeds that the map's last calls revealed. */
void diary_close(struct probe *probe, json_object *revealed);
/* Of a line of the log. It is empty if it was not kept. */
const struct transcript *diary_transcript(const struct diary *diary, uint64_t line);
void diary_free(struct diary *diary);

/* coverage.c. Each is lines. */
void text_add_probe_gaps(struct text *text, const struct probe *probe);
void text_add_probe_tolerances(struct text *text, const struct probe *probe);
void probe_json_add_coverage(json_object *root, const struct probe *probe);
size_t probe_spots_won(const struct probe *probe);

#endif
