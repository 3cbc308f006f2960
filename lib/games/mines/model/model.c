#include "lib/games/mines/model/model.h"

#include "engine/mines/simulate/simulate.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/closure.h"
#include "lib/games/mines/display.h"
#include "lib/games/mines/model/seeds.h"
#include "lib/games/money/rules_file.h"
#include "lib/io/memory.h"
#include "ref/exact/exact.h"

#include <stdlib.h>

#define WORK_PER_MOVE 50

static uint64_t weight_left(const struct model_round *round, model_state revealed)
{
    return mines_ref_weight(mines_model_ref(round->model), round->setting, revealed);
}

static struct model_support support(const struct model *model, unsigned hazards)
{
    const struct mines_ref *ref = mines_model_ref(model);
    uint64_t weight = mines_ref_weight(ref, hazards, 0);
    uint64_t stored = mines_ref_layout_count(ref, hazards);
    return (struct model_support){ref->uniform ? weight : stored, weight, .cost = stored};
}

static void reach(const struct model_round *round, mpq_ptr out, model_state revealed)
{
    exact_ratio(out, weight_left(round, revealed), weight_left(round, 0));
}

static void multiplier(const struct model_round *round, mpq_ptr out, model_state revealed)
{
    mines_ref_multiplier(mines_model_ref(round->model), out, round->setting, revealed);
}

static void init_value(mpq_ptr value, const struct model_round *round, model_state revealed)
{
    mpq_init(value);
    multiplier(round, value, revealed);
    money_ref_at_multiplier(value, round->stake, value);
}

static bool has_choice(const struct model_round *round, model_state revealed)
{
    mpq_t value;
    init_value(value, round, revealed);
    bool must_bank = mines_ref_must_bank_at(mines_model_ref(round->model), round->setting, revealed,
                                            round->stake, value);
    mpq_clear(value);
    return !must_bank;
}

static bool is_open(const struct model_round *round, model_state revealed, unsigned cell)
{
    mpq_t value;
    init_value(value, round, revealed);
    bool open = mines_ref_open_at(mines_model_ref(round->model), round->setting, revealed,
                                  round->stake, value, cell);
    mpq_clear(value);
    return open;
}

static struct model_closure closure(const struct model_round *round, model_state revealed,
                                    unsigned cell)
{
    return mines_closure(mines_model_ref(round->model), round->setting, revealed, cell);
}

static model_state outcome(const struct model_round *round, model_state revealed, unsigned cell,
                           size_t index)
{
    (void)round;
    return index == 0 ? revealed | UINT64_C(1) << cell : MODEL_LOST;
}

/* Tries it on the reference, from a wallet that has one stake left. Reveals come to the same
 * state in any order. */
static enum model_ending leave(const struct model_round *round, model_state revealed,
                               enum model_exit way)
{
    const struct mines_ref *ref = mines_model_ref(round->model);
    uint64_t layout = mines_find_layout(ref, NULL, round->setting, revealed, 0);
    struct mines_ref_game game;
    mpq_t funds;
    mpq_init(funds);
    mpq_add(funds, round->stake, round->stake);
    mines_ref_game_init(ref, &game);
    mines_ref_reset(ref, &game, funds);
    mines_ref_start(ref, &game, round->setting, round->stake, layout);
    for (; revealed != 0; revealed &= revealed - 1)
        mines_ref_reveal(ref, &game, (unsigned)__builtin_ctzll(revealed));
    bool restarted =
        way == MODEL_RESTART && mines_ref_start(ref, &game, round->setting, round->stake, layout);
    if (way == MODEL_COLLECT)
        mines_ref_collect(ref, &game);
    if (way == MODEL_RELOAD)
        mines_ref_reload(ref, &game);
    enum model_ending ending = game.active && !restarted               ? MODEL_GOES_ON
                               : mpq_sgn(game.banked) > 0              ? MODEL_BANKED
                               : mpq_equal(game.wallet.balance, funds) ? MODEL_REFUNDED
                                                                       : MODEL_FORFEITED;
    mines_ref_game_clear(&game);
    mpq_clear(funds);
    return ending;
}

static void show_opening(const struct model *model, mpq_ptr opening)
{
    struct mines_ref_game game;
    mines_ref_game_init(mines_model_ref(model), &game);
    game.active = true;
    mpq_set_ui(game.stake, 1, 1);
    mpq_set(game.value, opening);
    mines_ref_shown_value(mines_model_ref(model), opening, &game);
    mines_ref_game_clear(&game);
}

static uint64_t lowest(uint64_t cells)
{
    return cells & (0 - cells);
}

/* D7, D8. On a uniform board one cell is as good as another. */
static uint64_t choose(const struct model_round *round, model_state revealed, unsigned choice)
{
    const struct mines_ref *ref = mines_model_ref(round->model);
    mpq_t value;
    init_value(value, round, revealed);
    uint64_t open = mines_ref_open_cells_at(ref, round->setting, revealed, round->stake, value);
    mpq_clear(value);
    if (ref->uniform || choice == MINES_SIMULATE_FIRST)
        return lowest(open);
    if (choice == MINES_SIMULATE_RANDOM)
        return open;
    uint64_t best = 0;
    uint64_t best_weight = 0;
    for (; open != 0; open &= open - 1) {
        uint64_t weight = weight_left(round, revealed | lowest(open));
        if (!best ||
            (choice == MINES_SIMULATE_SAFEST ? weight > best_weight : weight < best_weight)) {
            best = lowest(open);
            best_weight = weight;
        }
    }
    return best;
}

/* The canonical state has every cell that is known to be safe, revealed or not, which joins all the
 * ways of leaving the same layouts. Only uncertain cells are tried: when the last of them is open
 * every earlier one was, and M9 never ends such a path early. */
static uint64_t survey_layouts(const struct model_round *round, model_state revealed,
                               model_state *canonical, uint64_t *work)
{
    const struct mines_model *mines = round->model->game;
    const struct mines_ref *ref = &mines->session->ref;
    const struct mines_layout *layouts = mines_ref_layouts(ref, round->setting);
    size_t count = mines_ref_layout_count(ref, round->setting);
    uint64_t *consistent = mines->consistent;
    size_t left = 0;
    uint64_t doubtful = 0;
    for (size_t i = 0; i < count; i++)
        if (!(layouts[i].cells & revealed))
            doubtful |= consistent[left++] = layouts[i].cells;
    uint64_t uncertain = 0;
    for (uint64_t cells = doubtful; cells != 0; cells &= cells - 1) {
        uint64_t after = 0;
        for (size_t i = 0; i < left; i++)
            after |= consistent[i] & lowest(cells) ? 0 : consistent[i];
        canonical[__builtin_ctzll(cells)] = ~after;
        uncertain |= after ? lowest(cells) : 0;
    }
    *work += count + (unsigned)__builtin_popcountll(doubtful) * (left + WORK_PER_MOVE);
    /* D2, M8: the opening value can be banked only by revealing a cell that is always safe. */
    return uncertain | (revealed ? 0 : lowest(mines_all_cells(ref->cells) & ~doubtful));
}

static uint64_t survey(const struct model_round *round, model_state revealed,
                       model_state *canonical, uint64_t *work)
{
    const struct mines_ref *ref = mines_model_ref(round->model);
    if (!mines_ref_allows_pick(ref, round->setting, (unsigned)__builtin_popcountll(revealed)))
        return 0;
    if (!ref->uniform)
        return survey_layouts(round, revealed, canonical, work);
    return weight_left(round, revealed | lowest(~revealed)) > 0 ? lowest(~revealed) : 0;
}

static uint64_t draw_size(uint64_t hazards)
{
    return hazards;
}

static bool can_draw(const struct model *model, unsigned hazards, model_draw layout)
{
    return mines_ref_in_support(mines_model_ref(model), hazards, layout);
}

static model_state resolve(const struct model_round *round, model_draw layout, model_state revealed,
                           unsigned cell)
{
    return outcome(round, revealed, cell, layout >> cell & 1);
}

static model_draw draw_from_seeds(const struct model_round *round, struct seed_stream *stream)
{
    return mines_seeded_layout(stream, round->model->actions.count, round->setting);
}

/* No other layout leaves all of this one's safe cells safe. */
static void draw_chance(const struct model_round *round, mpq_ptr out, model_draw layout)
{
    reach(round, out, mines_all_cells(round->model->actions.count) & ~layout);
}

/* Rules that offer every hazard count do so on any board. */
static struct model *resize(const struct model *model, unsigned cells, struct problem *problem)
{
    const struct mines_rules *rules = ((const struct mines_model *)model->game)->session->rules;
    if (cells < 2 || rules->support != MINES_SUPPORT_UNIFORM || rules->pays) {
        problem_set(problem, "the rules have no board of %u cells%s", cells,
                    cells < 2 ? ""
                              : "; only those with a uniform support and an rtp fit any board");
        return NULL;
    }
    struct mines_rules *resized = memory_copy(rules, 1, sizeof *rules);
    bool offers_all = model->setting_count == rules->cells - 1;
    resized->cells = cells;
    resized->columns = 0;
    for (unsigned hazards = 1; hazards <= MINES_MAX_CELLS; hazards++)
        resized->hazards_offered[hazards] =
            hazards < cells && (offers_all || rules->hazards_offered[hazards]);
    struct model *other = mines_model_of(resized, problem);
    if (other)
        ((struct mines_model *)other->game)->own_rules = resized;
    else
        free(resized);
    return other;
}

struct model *mines_model_open(const struct mines_session *session)
{
    const struct mines_ref *ref = &session->ref;
    struct mines_model *mines = memory_zeroed(1, sizeof *mines);
    mines->session = session;
    mines->hash = game_hash_rules(&mines_game, session->rules);
    mines->consistent = memory_zeroed(ref->first[MINES_MAX_CELLS + 1], sizeof *mines->consistent);
    mines->model = (struct model){
        .game = mines,
        .close = mines_model_close,
        .name = session->rules->name,
        .rules_sha256 = mines->hash.hex,
        .words = &mines_model_words,
        .log_words = &mines_model_log_words,
        .money = &ref->money,
        .settlement = money_settlement_word(&session->rules->money),
        .multiplier_mode = money_rounding_words[ref->money.multiplier_mode],
        .rtp = ref->pays ? NULL : ref->rtp,
        .settings = mines->settings,
        .actions = {ref->cells, session->rules->first_label},
        .columns = mines_columns(session->rules),
        .steps_alike = ref->uniform,
        .banks_itself = !ref->waits_for_collect,
        .support = support,
        .has_choice = has_choice,
        .is_open = is_open,
        .closure = closure,
        .outcome = outcome,
        .leave = leave,
        .reach = reach,
        .multiplier = multiplier,
        .show_opening = show_opening,
        .choose = choose,
        .survey = survey,
        .worth_key = weight_left,
        .draw_size = draw_size,
        .can_draw = can_draw,
        .resolve = resolve,
        .draw_from_seeds = ref->uniform ? draw_from_seeds : NULL,
        .draw_chance = draw_chance,
        .resize = resize,
        .sampler = &mines_model_sampler,
    };
    for (unsigned hazards = 1; hazards < ref->cells; hazards++)
        if (mines_ref_offers_hazards(ref, hazards))
            mines->settings[mines->model.setting_count++] = hazards;
    return &mines->model;
}

struct model *mines_model_of(const void *rules, struct problem *problem)
{
    struct mines_session *session = mines_session_open(rules, problem);
    if (!session)
        return NULL;
    struct model *model = mines_model_open(session);
    ((struct mines_model *)model->game)->own_session = session;
    return model;
}

void mines_model_close(struct model *model)
{
    struct mines_model *mines = model->game;
    mines_session_close(mines->own_session);
    free(mines->own_rules);
    mines_engine_free(mines->engine);
    free(mines->consistent);
    free(mines);
}
