/* What a player names: "1.5", "under 49.5", "over 50.49", "10 to 20" or "outside 10 to 20". The
 * place of a range is twice its lower bound, plus 1 if it is outside. */
#include "lib/games/draw/model.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define USUAL_MULTIPLIER 2
#define WORK_PER_TARGET 16

__extension__ typedef unsigned __int128 product;

struct draw_bet draw_bet_of(const struct model_round *round)
{
    const struct draw_mode *mode = draw_mode_of(round);
    if (mode->kind != DRAW_RANGE)
        return (struct draw_bet){.target = round->target};
    struct draw_bet bet = {.lower = round->target_place / 2, .outside = round->target_place % 2};
    bet.upper = bet.lower + (bet.outside ? mode->rolls - round->target : round->target);
    return bet;
}

/* Spoils `number`. */
static uint64_t floor_at_most(mpq_ptr number, uint64_t most)
{
    mpz_ptr whole = mpq_numref(number);
    mpz_fdiv_q(whole, whole, mpq_denref(number));
    return mpz_cmp_ui(whole, most) < 0 ? mpz_get_ui(whole) : most;
}

/* rtp × rolls ÷ divisor, rounded down. */
static void share_out(mpq_ptr out, const struct draw_mode *mode, mpq_srcptr divisor)
{
    amount_to_mpq(out, &mode->rtp);
    mpz_mul_ui(mpq_numref(out), mpq_numref(out), mode->rolls);
    mpz_mul(mpq_numref(out), mpq_numref(out), mpq_denref(divisor));
    mpz_mul(mpq_denref(out), mpq_denref(out), mpq_numref(divisor));
    mpz_fdiv_q(mpq_numref(out), mpq_numref(out), mpq_denref(out));
    mpz_set_ui(mpq_denref(out), 1);
}

uint64_t draw_rolls_reaching(const struct draw_mode *mode, mpq_srcptr result)
{
    if (mpq_cmp_ui(result, 1, 1) <= 0)
        return mode->rolls;
    mpq_t share;
    mpq_init(share);
    share_out(share, mode, result);
    uint64_t rolls = floor_at_most(share, mode->rolls);
    mpq_clear(share);
    return rolls;
}

/* By W7, a target of t steps wins on budget ÷ t rolls, so its RTP goes with wins × t. This only
 * finds where to look: the reference gives every figure. */
struct scan {
    product budget;
    uint64_t rolls;
};

static struct scan scan_of(const struct draw_mode *mode)
{
    mpq_t step;
    mpq_t share;
    mpq_inits(step, share, NULL);
    amount_to_mpq(step, &mode->step);
    share_out(share, mode, step);
    mpz_srcptr whole = mpq_numref(share);
    struct scan scan = {(product)mpz_getlimbn(whole, 1) << 64 | mpz_getlimbn(whole, 0),
                        mode->rolls};
    if (mpz_size(whole) > 2) /* then every roll wins every target */
        scan.budget = ~(product)0;
    mpq_clears(step, share, NULL);
    return scan;
}

static uint64_t quotient(const struct scan *scan, uint64_t divisor, uint64_t most)
{
    product whole = divisor ? scan->budget / divisor : most;
    return whole < most ? (uint64_t)whole : most;
}

/* Of targets that win on as many rolls, the last returns the most. None returns above the budget. */
static bool find_most(const struct scan *scan, uint64_t target, uint64_t last, model_target *at,
                      uint64_t *work)
{
    for (product most = 0; target <= last && most < scan->budget; target++) {
        if (*work < WORK_PER_TARGET)
            return false;
        *work -= WORK_PER_TARGET;
        uint64_t wins = quotient(scan, target, scan->rolls);
        if (scan->budget - (product)wins * target >= wins)
            target = quotient(scan, wins, last);
        if ((product)wins * target > most) {
            most = (product)wins * target;
            *at = target;
        }
    }
    return true;
}

/* And the first returns the least. Unless every roll wins it, a target t returns more than the
 * budget less t, so the search goes downwards. */
static bool find_least(const struct scan *scan, uint64_t lowest, uint64_t target, model_target *at,
                       uint64_t *work)
{
    product least = (product)quotient(scan, lowest, scan->rolls) * lowest;
    for (; target > lowest && scan->budget - least < target - 1; target--) {
        if (*work < WORK_PER_TARGET)
            return false;
        *work -= WORK_PER_TARGET;
        uint64_t wins = quotient(scan, target, scan->rolls);
        if (wins == scan->rolls || (target = quotient(scan, wins + 1, target) + 1) <= lowest)
            break;
        if ((product)wins * target < least) {
            least = (product)wins * target;
            *at = target;
        }
    }
    return true;
}

/* Every range has the same RTP. */
static bool extremes(const struct model_round *round, model_target last, model_target *most,
                     model_target *least, uint64_t *work)
{
    *most = *least = round->target;
    if (draw_mode_of(round)->kind == DRAW_RANGE)
        return true;
    struct scan scan = scan_of(draw_mode_of(round));
    return find_most(&scan, round->target, last, most, work) &&
           find_least(&scan, round->target, last, least, work);
}

static void grain(const struct model_round *round, mpq_ptr out)
{
    const struct draw_mode *mode = draw_mode_of(round);
    mpq_t share;
    mpq_init(share);
    amount_to_mpq(out, &mode->step);
    if (mode->kind == DRAW_TARGET)
        amount_to_mpq(share, &mode->win_share);
    mpq_mul(out, out, share);
    mpq_clear(share);
}

static model_target first(const struct model_round *round)
{
    return draw_mode_of(round)->least;
}

static model_target usual(const struct model_round *round)
{
    const struct draw_mode *mode = draw_mode_of(round);
    uint64_t target = mode->rolls / USUAL_MULTIPLIER;
    if (mode->kind == DRAW_TARGET) {
        mpq_t steps;
        mpq_init(steps);
        amount_to_mpq(steps, &mode->step);
        mpq_inv(steps, steps);
        mpz_mul_ui(mpq_numref(steps), mpq_numref(steps), USUAL_MULTIPLIER);
        target = floor_at_most(steps, mode->most);
        mpq_clear(steps);
    }
    return target < mode->least ? mode->least : target > mode->most ? mode->most : target;
}

static bool read_steps(uint64_t *steps, const struct draw_mode *mode, const char *string,
                       size_t length, struct problem *problem)
{
    struct text text = {0};
    mpq_t number;
    mpq_t step;
    mpq_inits(number, step, NULL);
    text_add_bytes(&text, string, length);
    bool is_read = number_read_typed(number, NULL, text_string(&text), MARK_UNKNOWN, problem);
    amount_to_mpq(step, &mode->step);
    mpq_div(number, number, step);
    if (is_read && (mpq_sgn(number) < 0 || !number_is_whole(number))) {
        text_clear(&text);
        text_add_exact(&text, step);
        is_read = problem_set(problem, "%.*s is not on offer; give a multiple of %s", (int)length,
                              string, text.bytes);
    }
    *steps = is_read ? floor_at_most(number, DRAW_MAX_ROLLS + 1) : 0;
    mpq_clears(number, step, NULL);
    text_free(&text);
    return is_read;
}

static bool take_word(const char **text, const char *word)
{
    if (strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    *text += strspn(*text, " ");
    return true;
}

static bool read_range(struct draw_bet *bet, const struct draw_mode *mode, const char *text,
                       struct problem *problem)
{
    if (take_word(&text, "under") || take_word(&text, "<"))
        return read_steps(&bet->upper, mode, text, strlen(text), problem);
    if (take_word(&text, "over") || take_word(&text, ">")) {
        bool is_read = read_steps(&bet->lower, mode, text, strlen(text), problem);
        bet->lower++;
        bet->upper = mode->rolls;
        return is_read;
    }
    bet->outside = take_word(&text, "outside");
    size_t length = strcspn(text, " ");
    const char *upper = text + length + strspn(text + length, " ");
    if (!take_word(&upper, "to"))
        return problem_set(problem,
                           "\"%.40s\" is not a range; write under 49.5, over 50.49, 10 to 20 or "
                           "outside 10 to 20",
                           text);
    return read_steps(&bet->lower, mode, text, length, problem) &&
           read_steps(&bet->upper, mode, upper, strlen(upper), problem);
}

static bool refuse(const struct draw_mode *mode, const char *given, struct problem *problem)
{
    struct text offer = {0};
    if (mode->kind == DRAW_RANGE) {
        text_format(&offer, "a range of %" PRIu64 " to %" PRIu64 " winning rolls, %s 0 to ",
                    mode->least, mode->most, mode->ends_only ? "at one end of" : "within");
    } else {
        draw_add_steps(&offer, mode, mode->least);
        text_add(&offer, " to ");
    }
    draw_add_steps(&offer, mode, mode->kind == DRAW_RANGE ? mode->rolls : mode->most);
    problem_set(problem, "%.60s is not on offer; give %s", given, offer.bytes);
    text_free(&offer);
    return false;
}

static bool read(struct model_round *round, const char *text, struct problem *problem)
{
    const struct draw_mode *mode = draw_mode_of(round);
    struct draw_bet bet = {0};
    if (!draw_takes_bet(mode))
        return problem_set(problem, "mode \"%s\" pays by a table, and takes no target", mode->name);
    if (!(mode->kind == DRAW_RANGE ? read_range(&bet, mode, text, problem)
                                   : read_steps(&bet.target, mode, text, strlen(text), problem)))
        return false;
    if (!draw_ref_offers_bet(mode, bet))
        return refuse(mode, text, problem);
    uint64_t inside = bet.upper - bet.lower;
    round->target = mode->kind == DRAW_TARGET ? bet.target
                    : bet.outside             ? mode->rolls - inside
                                              : inside;
    round->target_place = 2 * bet.lower + bet.outside;
    return true;
}

static void add(struct text *text, const struct model_round *round)
{
    const struct draw_mode *mode = draw_mode_of(round);
    struct draw_bet bet = draw_bet_of(round);
    if (round->target_place != 0) {
        text_add(text, bet.outside ? "outside " : "");
        draw_add_steps(text, mode, bet.lower);
        text_add(text, " to ");
    } else if (mode->kind == DRAW_RANGE) {
        text_add(text, "under ");
    }
    draw_add_steps(text, mode, mode->kind == DRAW_RANGE ? bet.upper : bet.target);
}

static uint64_t count(const struct model_round *round)
{
    return draw_mode_of(round)->most - draw_mode_of(round)->least + 1;
}

const struct model_targets draw_targets = {usual, read, add, count, first, extremes, grain};
