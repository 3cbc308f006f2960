/* D18 and D23: how far a round may go, and what happens when it gets there. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/compare/house/house.h"
#include "lib/games/mines/pay.h"
#include "lib/io/format.h"

#define FIRST_PICK 2 /* the step, after a reset and a start */
#define CONFIRMING_TOURS 2

struct tour {
    unsigned allowed; /* by the rules */
    unsigned taken;   /* by the build */
    bool at_cap;      /* the build stopped where a cap could be the reason */
};

static struct amount tour_stake(const struct mines_ref *ref, unsigned form)
{
    static const uint64_t stake_units[1 + CONFIRMING_TOURS] = {100, 1, 700};
    return mines_stake_near(ref, stake_units[form]);
}

static bool is_near_cap(const struct talk *talk, unsigned picks)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(talk->script.rules, &problem);
    for (size_t step = 0; step <= FIRST_PICK + picks; step++)
        mines_session_play(session, script_at(&talk->script, step));
    mpq_t half_cap;
    mpq_init(half_cap);
    money_ref_cap(&session->ref.money, half_cap, session->game.stake);
    mpq_div_2exp(half_cap, half_cap, 1);
    bool near =
        session->ref.money.cap_mode == MONEY_CAP_CLOSE &&
        mpq_cmp(session->game.active ? session->game.value : session->game.banked, half_cap) > 0;
    mpq_clear(half_cap);
    mines_session_close(session);
    return near;
}

/* Whether the round paid in the end, so that it was not simply lost. */
static bool was_paid(const struct talk *talk)
{
    mpq_t change;
    mpq_init(change);
    bool paid = false;
    for (size_t step = FIRST_PICK; step < talk->script.count; step++)
        paid |= talk_change(change, talk, step) && mpq_sgn(change) != 0;
    mpq_clear(change);
    return paid;
}

/* Picks until no choice is left, tries one more safe cell, and collects. */
static struct tour tour_round(struct talks *talks, struct survey *survey, unsigned hazards,
                              unsigned form)
{
    struct mines_session *session = survey->session;
    struct talk *talk = talk_begin(talks, survey);
    struct round_wish wish = {hazards, MINES_MAX_CELLS, tour_stake(&session->ref, form)};
    unsigned allowed = mines_write_round(&talk->script, session, &survey->plan->random, &wish);
    uint64_t used;
    mines_layout_of(&used, session->rules, script_at(&talk->script, 1));
    for (size_t step = FIRST_PICK; step < talk->script.count; step++) {
        const struct mines_command *reveal = script_at(&talk->script, step);
        used |= UINT64_C(1) << mines_cell_of(session->rules, reveal->cell);
    }
    uint64_t left = mines_all_cells(session->ref.cells) & ~used;
    if (left)
        mines_write(&talk->script, session,
                    mines_reveal(session->rules, (unsigned)__builtin_ctzll(left)));
    mines_write(&talk->script, session, (struct mines_command){.op = MINES_COLLECT});

    struct tour tour = {allowed, 0, false};
    if (!talk_ask(talks, survey) || !was_paid(talk))
        return (struct tour){0};
    while (tour.taken < allowed && talk_accepted(talk, FIRST_PICK + tour.taken))
        tour.taken++;
    tour.at_cap = tour.taken < allowed && is_near_cap(talk, tour.taken);
    return tour;
}

static struct tour tour_requests(struct talks *talks, struct survey *survey, unsigned hazards,
                                 unsigned form)
{
    const struct mines_ref *ref = &survey->session->ref;
    struct amount stake = tour_stake(ref, form);
    struct tour tour = {0};
    mpq_t exact;
    mpq_init(exact);
    amount_to_mpq(exact, &stake);
    while (mines_offers_payout(ref, hazards, tour.allowed + 1, exact))
        tour.allowed++;
    mpq_clear(exact);
    /* Only a refusal is of interest, so a case that the build offers is left to the run proper. */
    for (tour.taken = tour.allowed; tour.taken > 0; tour.taken--) {
        struct talk *talk = talk_begin(talks, survey);
        mines_write(&talk->script, survey->session, mines_pay(hazards, tour.taken, stake));
        if (!talk_ask(talks, survey))
            return (struct tour){0};
        if (talk_accepted(talk, 0))
            break;
    }
    return tour;
}

/* The build's own limit on picks, or 0. It must be the same by other ways and at other stakes. */
static unsigned find_limit(struct talks *talks, struct survey *survey, unsigned hazards)
{
    unsigned limit = 0;
    for (unsigned form = 0; form <= CONFIRMING_TOURS; form++) {
        struct tour tour =
            (survey->payouts_only ? tour_requests : tour_round)(talks, survey, hazards, form);
        if (tour.at_cap || (form == 0 ? tour.taken == tour.allowed : tour.taken != limit))
            return 0;
        limit = tour.taken;
    }
    return limit;
}

/* Returns a patch, or NULL if there is no limit. Where every step counts, the hazard counts between
 * the least and the greatest are toured only once a limit has shown. */
static json_object *find_limits(struct talks *talks, struct survey *survey)
{
    const struct mines_ref *ref = &survey->session->ref;
    unsigned greatest = mines_nth_hazards(ref, MINES_MAX_CELLS);
    unsigned middle = mines_nth_hazards(ref, greatest / 2);
    json_object *limits = json_object_new_object();
    bool toured[MINES_MAX_CELLS] = {false};
    for (unsigned pass = 0; pass < 2; pass++) {
        for (unsigned hazards = 1; hazards < ref->cells; hazards++) {
            bool telling =
                hazards == ref->default_hazards || hazards == middle || hazards == greatest;
            bool wanted = telling || !survey->plan->budgeted || json_object_object_length(limits);
            if (!ref->hazards_offered[hazards] || toured[hazards] || !wanted)
                continue;
            toured[hazards] = true;
            char key[sizeof "64"];
            format_into(key, sizeof key, "%u", hazards);
            unsigned limit = find_limit(talks, survey, hazards);
            if (limit)
                json_add_integer(limits, key, limit);
        }
    }
    json_object *patch = json_object_object_length(limits) ? json_object_new_object() : NULL;
    if (patch)
        json_object_object_add(patch, "max_picks", limits);
    else
        json_object_put(limits);
    return patch;
}

static void survey_auto_bank(struct survey *survey, struct talks *talks, json_object *limits)
{
    bool waits = survey->session->ref.waits_for_collect;
    if (talks_fitting(talks, survey, limits, HEED_PLAY) == talks->count)
        return;
    /* Rounds end in more than one way, and a fault may miss only one of them. */
    for (unsigned form = 1; form <= CONFIRMING_TOURS; form++)
        for (unsigned skip = 0; skip < 3; skip++)
            tour_round(talks, survey, mines_nth_hazards(&survey->session->ref, skip * skip * 8),
                       form);

    const struct house_reading *other = &house_readings[waits ? HOUSE_BANKS : HOUSE_WAITS];
    json_object *both = json_tokener_parse(other->patch);
    if (limits)
        patch_extend(both, limits);
    size_t flipped = talks_fitting(talks, survey, both, HEED_PLAY);
    size_t either = 0;
    for (size_t i = 0; i < talks->count; i++) {
        const struct talks one = {.items = &talks->items[i], .count = 1};
        either += talks_fitting(&one, survey, both, HEED_PLAY) ||
                  talks_fitting(&one, survey, limits, HEED_PLAY);
    }
    json_object_put(both);
    if (flipped == either && flipped > talks_fitting(talks, survey, limits, HEED_PLAY))
        survey_adopt(survey, talks, other->diagnosis, json_tokener_parse(other->patch), HEED_PLAY);
}

void survey_endings(struct survey *survey)
{
    struct talks talks = {0};
    json_object *limits = find_limits(&talks, survey);
    if (!survey->payouts_only)
        survey_auto_bank(survey, &talks, limits);
    if (limits)
        survey_adopt(survey, &talks, house_readings[HOUSE_PICK_LIMIT].diagnosis, limits, HEED_PLAY);
    talks_free(&talks);
}
