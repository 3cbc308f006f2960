/* Chance alone almost never lands on a boundary. So a round is chosen first, and then the cap, the
 * minimum or the price is solved for, to end that round on a boundary or a power of two away. */
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/board.h"

/* A double's own error lies at 2^-53, and the engine's margin at 2^-48. */
#define FINEST_OFFSET 72
#define MOST_WINS 12

enum target { AIM_NOWHERE, AIM_CAP, AIM_PAYMENT, AIM_STEP, AIM_CAP_AND_PAYMENT, AIM_COUNT };

struct aim_state {
    struct mines_rules *rules;
    struct mines_goal *goal;
    /* The goal's multiplier is price * odds: the RTP and the total weight over the weight left, or
     * an entry of the pay table and 1. */
    struct amount *price;
    mpq_t odds;
    mpq_t stake;
    mpq_t offset; /* 1, or 1 plus or minus a power of two */
};

static void choose_goal(struct aim_state *aim, struct tape *tape, const struct mines_ref *ref)
{
    struct mines_goal *goal = aim->goal;
    *goal = (struct mines_goal){.wins = 1};
    goal->hazards = mines_any_hazards(aim->rules, tape_byte(tape));
    goal->stake = mines_any_stake(aim->rules, tape_byte(tape));
    uint64_t picks = 1 + tape_below(tape, 4);
    picks = tape_one_in(tape, 8) ? picks * picks * picks : picks;
    struct random random = tape_random(tape);
    goal->layout = mines_find_layout(ref, &random, goal->hazards, 0, 0);

    uint64_t revealed = 0;
    while (goal->length < picks && mines_ref_allows_pick(ref, goal->hazards, goal->length)) {
        uint64_t uncertain = 0;
        for (unsigned cell = 0; cell < ref->cells; cell++)
            if (!(goal->layout >> cell & 1) &&
                mines_ref_uncertain_at(ref, goal->hazards, revealed, cell))
                uncertain |= UINT64_C(1) << cell;
        if (!uncertain)
            break;
        unsigned cell = mines_any_cell(&random, uncertain);
        goal->cells[goal->length++] = (uint8_t)cell;
        revealed |= UINT64_C(1) << cell;
    }
    mpq_set_ui(aim->odds, mines_ref_weight(ref, goal->hazards, 0),
               mines_ref_weight(ref, goal->hazards, revealed));
    mpq_canonicalize(aim->odds);
    aim->price = &aim->rules->rtp;
    if (ref->pays) {
        aim->price = &aim->rules->pays[MINES_PAY_AT(goal->hazards, goal->length)];
        mpq_set_ui(aim->odds, 1, 1);
    }
    amount_to_mpq(aim->stake, &goal->stake);
}

static void choose_offset(mpq_ptr offset, struct tape *tape)
{
    uint64_t side = tape_below(tape, 3);
    mp_bitcnt_t halvings = 1 + tape_below(tape, FINEST_OFFSET);
    mpq_set_si(offset, side == 0 ? 0 : side == 1 ? -1 : 1, 1);
    mpq_div_2exp(offset, offset, halvings);
    mpz_add(mpq_numref(offset), mpq_numref(offset), mpq_denref(offset));
}

static void set_if_it_fits(struct amount *out, mpq_srcptr number)
{
    struct amount amount;
    if (mpq_sgn(number) > 0 && amount_from_mpq(&amount, number))
        *out = amount;
}

/* Moves the price so that the goal's multiplier is `step` times (a whole number + 1 / parts). */
static void aim_price(struct aim_state *aim, mpq_srcptr step, unsigned parts)
{
    mpq_t multiplier;
    mpq_t part;
    mpq_inits(multiplier, part, NULL);
    amount_to_mpq(multiplier, aim->price);
    mpq_mul(multiplier, multiplier, aim->odds);
    money_ref_round(multiplier, multiplier, step, MONEY_FLOOR);
    mpq_set_ui(part, 1, parts);
    mpq_mul(part, part, step);
    mpq_add(multiplier, multiplier, part);
    mpq_mul(multiplier, multiplier, aim->offset);
    mpq_div(multiplier, multiplier, aim->odds);
    set_if_it_fits(aim->price, multiplier);
    mpq_clears(multiplier, part, NULL);
}

static unsigned parts_for(enum money_rounding mode)
{
    return mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN ? 2 : 1;
}

static void aim_at_rounding(struct aim_state *aim, bool at_step, unsigned wins)
{
    const struct mines_rules *rules = aim->rules;
    mpq_t step;
    mpq_init(step);
    if (at_step && rules->money.rounds_multiplier) {
        amount_to_mpq(step, &rules->money.multiplier_step);
        aim_price(aim, step, parts_for(rules->money.multiplier_mode));
    } else {
        amount_to_mpq(step, &rules->money.unit);
        mpq_div(step, step, aim->stake);
        aim->goal->wins = rules->money.settlement == MONEY_CARRY ? wins : 1;
        aim_price(aim, step, aim->goal->wins * parts_for(rules->money.settlement));
    }
    mpq_clear(step);
}

static void goal_multiplier(mpq_ptr out, const struct aim_state *aim, bool is_rounded)
{
    const struct mines_rules *rules = aim->rules;
    mpq_t step;
    mpq_init(step);
    amount_to_mpq(out, aim->price);
    mpq_mul(out, out, aim->odds);
    amount_to_mpq(step, &rules->money.multiplier_step);
    if (is_rounded && rules->money.rounds_multiplier)
        money_ref_round(out, out, step, rules->money.multiplier_mode);
    mpq_clear(step);
}

static void aim_at_cap(struct aim_state *aim)
{
    struct mines_rules *rules = aim->rules;
    mpq_t cap;
    mpq_init(cap);
    if (rules->money.cap_mode == MONEY_CAP_NONE)
        rules->money.cap_mode = MONEY_CAP_CLOSE;
    goal_multiplier(cap, aim, rules->money.cap_mode == MONEY_CAP_CLAMP);
    mpq_mul(cap, cap, aim->offset);
    if (rules->money.cap_basis != MONEY_CAP_MULTIPLE)
        mpq_mul(cap, cap, aim->stake);
    if (rules->money.cap_basis == MONEY_CAP_PROFIT)
        mpq_sub(cap, cap, aim->stake);
    set_if_it_fits(&rules->money.cap, cap);
    mpq_clear(cap);
}

static void aim_at_minimum(struct aim_state *aim)
{
    mpq_t least;
    mpq_init(least);
    goal_multiplier(least, aim, true);
    mpq_mul(least, least, aim->offset);
    set_if_it_fits(&aim->rules->money.min_multiplier, least);
    mpq_clear(least);
}

void mines_generate_aim(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal)
{
    struct problem problem;
    struct aim_state aim = {.rules = rules, .goal = goal};
    struct mines_session *session = mines_session_open(rules, &problem);
    match_require(session != NULL, "the reference loads generated rules");
    mpq_inits(aim.odds, aim.stake, aim.offset, NULL);
    tape_next(tape);
    enum target target = (enum target)tape_below(tape, AIM_COUNT);
    choose_offset(aim.offset, tape);
    unsigned wins = 1 + (unsigned)tape_below(tape, MOST_WINS);
    wins = tape_one_in(tape, 2) ? wins : 1;
    choose_goal(&aim, tape, &session->ref);
    if (target != AIM_NOWHERE && target != AIM_CAP)
        aim_at_rounding(&aim, target == AIM_STEP, wins);
    if (target == AIM_CAP || target == AIM_CAP_AND_PAYMENT)
        aim_at_cap(&aim);
    if (rules->money.has_min_multiplier && (target == AIM_NOWHERE || target == AIM_STEP))
        aim_at_minimum(&aim);
    mpq_clears(aim.odds, aim.stake, aim.offset, NULL);
    mines_session_close(session);
}
