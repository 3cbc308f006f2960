/* What a run compared, and what it left. */
#include "lib/probe/run.h"
#include "lib/report/figure.h"

size_t probe_spots_won(const struct probe *probe)
{
    size_t won = 0;
    for (size_t i = 0; i < probe->aim.count; i++)
        won += probe->aim.spots[i].wins > 0;
    return won;
}

static void add_outcome(struct text *text, const struct model *model, const struct spot *spot)
{
    if (spot->outcome)
        model->add_state(text, &(struct model_round){model, .setting = spot->setting},
                         spot->outcome);
    else
        text_add(text, "a win");
}

/* "3 hazards: 17-22 picks; 4 hazards: 12, 14-21 picks" */
static void add_unwon(struct text *text, const struct probe *probe)
{
    const struct model *model = probe->model;
    const struct spot *end = probe->aim.spots + probe->aim.count;
    const struct spot *last = NULL;
    for (const struct spot *spot = probe->aim.spots; spot < end; spot++) {
        if (spot->wins)
            continue;
        if (last && last->setting == spot->setting) {
            text_add(text, ", ");
        } else {
            text_add(text, last ? "; " : "");
            model_say_setting(text, model, spot->setting);
            text_add(text, ": ");
        }
        last = spot;
        if (model->form == MODEL_ONE_DRAW) {
            add_outcome(text, model, spot);
            continue;
        }
        text_add_integer(text, spot->depth);
        while (spot + 1 < end && spot[1].setting == spot->setting && !spot[1].wins)
            spot++;
        if (spot > last)
            text_format(text, "-%u", spot->depth);
    }
}

static void add_unprobed(struct text *text, const struct probe *probe)
{
    const char *parting = "Not tried, or not seen in the balance: ";
    size_t length = text->length;
    for (enum twist twist = TWIST_NONE + 1; twist < TWIST_OVERRUN; twist++) {
        bool is_moot =
            (twist == TWIST_CLOSED && probe->model->banks_itself) ||
            (twist == TWIST_TARGET && !model_takes_target(probe->model, probe->model->settings[0]));
        if (!twist_suits(twist, probe->model) || probe->probed[twist] || is_moot)
            continue;
        text_format(text, "%s%s", parting, twist_words(twist));
        parting = "; ";
    }
    text_add(text, text->length > length ? ".\n" : "");
}

static void add_counted_gap(struct text *text, uint64_t count, const char *rest)
{
    if (!count)
        return;
    text_add(text, "In ");
    text_add_counted(text, count, "round");
    text_format(text, ", %s.\n", rest);
}

static void add_money_gaps(struct text *text, const struct probe *probe)
{
    const struct money_ref *money = probe->model->money;
    const struct till_roll *till = &probe->till;
    bool rounds_at_ties =
        money->settlement == MONEY_HALF_UP || money->settlement == MONEY_HALF_EVEN;
    if (money->cap_mode != MONEY_CAP_NONE && !till->capped)
        text_add(text, "No win met the cap.\n");
    if (rounds_at_ties ? !till->ties : !till->wholes && !money->balance_shows_carry)
        text_format(text, "No win fell on %s.\n", rounds_at_ties ? "a tie" : "a whole unit");
    if (money->stakes_have_no_max ||
        probe->aim.greatest_stake < mpq_get_d(money->stakes[money->stake_count - 1])) {
        text_add(text, "No stake above ");
        text_add_digits(text, probe->aim.greatest_stake, 15);
        text_add(text, seat_can_fund(probe->seat)
                           ? " was played.\n"
                           : " was played. With a \"fund\" call, the stakes go higher.\n");
    }
    if (probe->seat->fund_failed)
        text_add(text,
                 "The \"fund\" call was refused, or added too little, and was not made again.\n");
}

void text_add_probe_gaps(struct text *text, const struct probe *probe)
{
    static const char *const endings[] = {
        [PROBE_SIGNAL] = "The run was interrupted.\n",
        [PROBE_FUNDS] = "The run ended as the wallet was empty.\n",
        [PROBE_SPEND] = "The run ended at the limit of --spend.\n",
        [PROBE_HALT] = "The run ended early, as the server could not be played on.\n"};
    const struct model *model = probe->model;
    text_add(text, endings[probe->ending] ? endings[probe->ending] : "");
    if (!seat_shows_balance(probe->seat))
        text_add(text, "The map keeps no balance, so each win is taken at the server's word.\n");
    add_counted_gap(text, probe->till.unseen, "neither the win nor the balance was shown");
    add_counted_gap(text, probe->diary.unread_draws, "the draw that was shown could not be read");
    add_counted_gap(text, probe->diary.uncommitted,
                    "no commitment to the seed came before the play");
    text_add(text, text_string(&probe->gaps));
    if (probe->is_replay)
        return;
    if (!probe->diary.draws)
        text_format(text, "No %s was seen, so only the wins and losses are tested for luck.\n",
                    model->words->draw.one);
    add_money_gaps(text, probe);
    add_unprobed(text, probe);
    if (probe_spots_won(probe) == probe->aim.count)
        return;
    text_add(text, "Never won");
    if (model->form != MODEL_ONE_DRAW)
        text_format(text, ", by %s", model->words->step.many);
    text_add(text, ": ");
    add_unwon(text, probe);
    text_add(text, ".\n");
}

void text_add_probe_tolerances(struct text *text, const struct probe *probe)
{
    const struct seat *seat = probe->seat;
    if (probe->model->money->balance_shows_carry)
        text_add(text, "Unrounded wins are held to 1e-9 of a unit, or 1e-12 of the balance.\n");
    if (model_keeps_carry(probe->model->money))
        text_add(text, "The carry is not shown, so a win is right if any carry that the earlier "
                       "wins allow explains it.\n");
    if (json_object_object_get_ex(seat->map.kept, "multiplier", NULL))
        text_add(text, "A shown multiplier is held to its last printed place.\n");
    add_counted_gap(text, seat->late_credits,
                    "the balance got the win only a moment after the reply");
}

void probe_json_add_coverage(json_object *root, const struct probe *probe)
{
    const struct model *model = probe->model;
    const struct till_roll *till = &probe->till;
    json_object *payouts = json_add_object(root, "payouts");
    json_add_count(payouts, "compared", till->compared);
    json_add_count(payouts, "by_balance", till->by_balance);
    json_add_count(payouts, "low", till->low);
    json_add_count(payouts, "high", till->high);
    json_object *exercised = json_add_object(root, "exercised");
    json_add_count(exercised, "tie", till->ties);
    json_add_count(exercised, "whole_unit", till->wholes);
    json_add_count(exercised, "cap", till->capped);
    json_object *probes = json_add_object(root, "probes");
    for (enum twist twist = TWIST_NONE + 1; twist < TWIST_OVERRUN; twist++)
        if (twist_suits(twist, model))
            json_add_count(probes, twist_names[twist], probe->probed[twist]);
    json_add_count(root, "cells_won", probe_spots_won(probe));
    json_object *unwon = json_add_list(root, "never_won");
    for (const struct spot *spot = probe->aim.spots; spot < probe->aim.spots + probe->aim.count;
         spot++) {
        if (spot->wins)
            continue;
        struct text outcome = {0};
        json_object *item = json_add_item(unwon);
        model_json_add_setting(item, model, spot->setting);
        if (model->form == MODEL_ONE_DRAW) {
            add_outcome(&outcome, model, spot);
            json_add_text(item, "outcome", outcome.bytes);
        } else {
            json_add_integer(item, model->words->step.many, spot->depth);
        }
        json_add_real(item, "chance", spot->chance);
        text_free(&outcome);
    }
}
