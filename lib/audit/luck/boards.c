#include "lib/audit/luck/boards.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

enum link { LINK_SAME, LINK_DRAWN, LINK_BESIDE, LINK_TAKEN, LINKS };
enum earlier { OWN_ROUND, OTHER_PLAYERS_ROUND, EARLIER_KINDS };

struct shown_round {
    model_draw draw;
    uint64_t taken;
    uint64_t open; /* the places not taken */
    double draw_chance;
    double play_chance;
    double density; /* of hazards in the places not taken; 0 where that tells nothing */
    uint32_t setting;
    uint16_t size;
    uint16_t band; /* of the density */
};

struct board_tallies {
    /* A place's trials are those of every board that has it, less those in which it was taken. */
    struct tallies by_size[MODEL_MAX_ACTIONS + 1];
    struct tallies changes[MODEL_MAX_ACTIONS];
    struct tallies beside;
    struct tallies below;
    struct two_ways links[EARLIER_KINDS][LINKS];
    size_t last_player;
    unsigned first_label;
};

static const struct model_noun any_place = {"number", "numbers", "Numbers"};

void boards_init(struct boards *boards)
{
    *boards = (struct boards){.tallies = memory_zeroed(1, sizeof *boards->tallies)};
}

void boards_clear(struct boards *boards)
{
    free(boards->tallies);
    free(boards->last_by_player);
}

/* From a table, which is quicker than converting. */
static double count_of(uint64_t places)
{
#define EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
    static const double counts[] = {EIGHT_FROM(0),  EIGHT_FROM(8),  EIGHT_FROM(16),
                                    EIGHT_FROM(24), EIGHT_FROM(32), EIGHT_FROM(40),
                                    EIGHT_FROM(48), EIGHT_FROM(56), 64};
    return counts[__builtin_popcountll(places)];
}

static void count_places(struct board_tallies *tallies, const struct shown_round *round)
{
    unsigned band = round->band;
    tally_count(&tallies->by_size[round->size].bands[band], 0, 1, round->density);
    for (uint64_t left = round->taken; left != 0; left &= left - 1)
        tally_count(&tallies->changes[__builtin_ctzll(left)].bands[band], 0, -1, round->density);
    for (uint64_t left = round->draw & ~round->taken; left != 0; left &= left - 1)
        tally_count(&tallies->changes[__builtin_ctzll(left)].bands[band], 1, 0, 0);
}

/* The places are turned over in ascending order, so each has the chance of what is left. */
static void count_neighbours(struct tallies *tallies, const struct shown_round *round,
                             unsigned distance)
{
    uint64_t open = round->open;
    uint64_t hazards = round->draw & open;
    for (uint64_t left = hazards << distance & open; left != 0; left &= left - 1) {
        int place = __builtin_ctzll(left);
        double chance = count_of(hazards >> place) / count_of(open >> place);
        if (chance > 0 && chance < 1)
            tallies_count(tallies, (double)(hazards >> place & 1), 1, chance);
    }
}

/* Tests `round` by what `other` shows. */
static void count_links(struct tallies *tallies[LINKS], const struct shown_round *round,
                        const struct shown_round *other, unsigned columns)
{
    double chance = other->draw_chance / round->play_chance;
    bool is_certain = chance > 1 - 1e-9;
    if (round->setting == other->setting && !((round->draw ^ other->draw) & round->taken) &&
        !is_certain)
        tallies_count(tallies[LINK_SAME], round->draw == other->draw, 1, chance);
    if (round->density == 0)
        return;
    uint64_t draw = other->draw;
    const uint64_t places[LINKS] = {
        [LINK_DRAWN] = draw,
        [LINK_BESIDE] = (draw << 1 | draw >> 1 | draw << columns | draw >> columns) & ~draw,
        [LINK_TAKEN] = other->taken};
    /* Places drawn without replacement stray less than independent ones would (Hoeffding, 1963). */
    const struct shown_round own = *round;
#pragma GCC unroll 3
    for (size_t link = LINK_DRAWN; link < LINKS; link++)
        tally_count(&tallies[link]->bands[own.band], count_of(places[link] & own.open & own.draw),
                    count_of(places[link] & own.open), own.density);
}

static void link_rounds(struct two_ways links[LINKS], const struct shown_round *before,
                        const struct shown_round *after, unsigned columns)
{
    if (before->size != after->size)
        return;
    struct tallies *forwards[LINKS];
    struct tallies *backwards[LINKS];
#pragma GCC unroll 4
    for (size_t link = 0; link < LINKS; link++) {
        forwards[link] = &links[link].forwards;
        backwards[link] = &links[link].backwards;
    }
    count_links(forwards, after, before, columns);
    count_links(backwards, before, after, columns);
}

LUCK_HOT void boards_take(struct boards *boards, const struct luck_round *round, double draw_chance,
                          double play_chance)
{
    const struct model *model = round->round->model;
    struct board_tallies *tallies = boards->tallies;
    const struct model_pattern *pattern = &round->pattern;
    uint64_t open = UINT64_MAX >> (MODEL_MAX_ACTIONS - pattern->places.count) & ~pattern->played;
    struct shown_round shown = {pattern->drawn,
                                pattern->played,
                                open,
                                draw_chance,
                                play_chance,
                                .setting = round->round->setting,
                                (uint16_t)pattern->places.count};
    tallies->first_label = pattern->places.first_label;
    unsigned columns = model->columns % MODEL_MAX_ACTIONS;
    if (round->is_even && open & shown.draw && open & ~shown.draw) {
        shown.density = count_of(open & shown.draw) / count_of(open);
        shown.band = (uint16_t)tally_band(shown.density);
        count_places(tallies, &shown);
        count_neighbours(&tallies->beside, &shown, 1);
        if (columns > 1)
            count_neighbours(&tallies->below, &shown, columns);
    }
    if (round->player >= boards->player_room)
        boards->last_by_player = memory_extend(boards->last_by_player, &boards->player_room,
                                               round->player + 1, sizeof shown);
    link_rounds(tallies->links[OWN_ROUND], &boards->last_by_player[round->player], &shown, columns);
    if (round->player != tallies->last_player)
        link_rounds(tallies->links[OTHER_PLAYERS_ROUND],
                    &boards->last_by_player[tallies->last_player], &shown, columns);
    boards->last_by_player[round->player] = shown;
    tallies->last_player = round->player;
}

/* Places that lean one way are negatively associated, so their evidence may be added up. Each is
 * taken to be honest or not at even odds. */
static void judge_leaning(const struct tallies *places, enum lean lean,
                          const struct model_noun *noun, unsigned first_label,
                          struct luck_result *result)
{
    double evidence = 0;
    uint64_t leaning = 0;
    struct tally total = {0};
    for (size_t place = 0; place < MODEL_MAX_ACTIONS; place++) {
        double own = evidence_of_lean(places[place].bands, TALLY_BANDS, lean);
        evidence += evidence_sum(0, own) - M_LN2;
        if (own > 1) {
            leaning |= UINT64_C(1) << place;
            struct tally part = tally_total(places[place].bands, TALLY_BANDS);
            tally_add(&total, &part);
        }
    }
    struct text *where = luck_offer(result, -2 * M_LN2, evidence, total);
    if (!where)
        return;
    text_format(where, "at %s ", count_of(leaning) > 1 ? noun->many : noun->one);
    text_add_cell_labels(where, leaning, (struct labelling){MODEL_MAX_ACTIONS, first_label});
}

static void judge_places(const struct board_tallies *tallies, const struct model *model,
                         struct luck_result *result)
{
    struct tallies places[MODEL_MAX_ACTIONS];
    struct tallies larger = {0};
    const struct model_noun *noun = model->form == MODEL_BOARD ? &model->words->action : &any_place;
    for (size_t place = MODEL_MAX_ACTIONS; place-- > 0;) {
        tallies_add(&larger, &tallies->by_size[place + 1]);
        places[place] = larger;
        tallies_add(&places[place], &tallies->changes[place]);
        if (luck_weigh(result, -log(2 * MODEL_MAX_ACTIONS), places[place].bands, TALLY_BANDS))
            text_format(&result->where, "at %s %zu", noun->one, place + tallies->first_label);
    }
    if (!result->has_run)
        return;
    judge_leaning(places, TOO_MANY, noun, tallies->first_label, result);
    judge_leaning(places, TOO_FEW, noun, tallies->first_label, result);
}

static void judge_links(const struct board_tallies *tallies, const struct luck_log *whole,
                        struct luck_result *result)
{
    static const char *const leads[LINKS] = {"just like that of", "where they lay in",
                                             "next to where they lay in", "at the picks of"};
    static const char *const rounds[EARLIER_KINDS] = {"the player's last round",
                                                      "another player's last round"};
    for (size_t kind = 0; kind < EARLIER_KINDS; kind++) {
        for (size_t link = 0; link < LINKS; link++) {
            if (!luck_weigh_two_ways(result, -log(EARLIER_KINDS * LINKS),
                                     &tallies->links[kind][link],
                                     whole->is_in_order && kind == OWN_ROUND))
                continue;
            result->counts_draws = link == LINK_SAME;
            text_format(&result->where, "%s %s", leads[link], rounds[kind]);
        }
    }
}

void boards_judge(const struct boards *boards, const struct luck_log *whole,
                  struct luck_result results[LUCK_TESTS])
{
    const struct board_tallies *tallies = boards->tallies;
    struct luck_result *neighbours = &results[LUCK_NEIGHBOURS];
    judge_places(tallies, whole->model, &results[LUCK_PLACES]);
    if (luck_weigh(neighbours, -M_LN2, tallies->beside.bands, TALLY_BANDS))
        text_add(&neighbours->where, "just after another");
    if (luck_weigh(neighbours, -M_LN2, tallies->below.bands, TALLY_BANDS))
        text_add(&neighbours->where, "just below another");
    judge_links(tallies, whole, &results[LUCK_SEQUENCE]);
}
