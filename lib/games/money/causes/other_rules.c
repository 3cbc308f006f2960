/* Whether a build's payouts are right under rules with another RTP, cap or rounding. */
#include "lib/games/money/causes/causes.h"
#include "lib/games/money/rules_file.h"
#include "lib/io/memory.h"

/* Fewer wrong payouts than this could fit by chance. */
#define LEAST_EVIDENCE 3
#define FINEST_RTP_PLACES 4

/* `money` is a borrowed copy of the rules. A fit changes its fields, and frees none of them. */
struct inquiry {
    const struct money_ref *stated;
    mpq_srcptr rtp; /* as in a tariff */
    struct money_ref money;
    const struct paid_case *payouts;
    size_t count;
    bool in_some_cells; /* payouts that are right say nothing against the fit */
    mpq_t scale;        /* of every multiplier */
};

static void begin(struct inquiry *inquiry)
{
    inquiry->money = *inquiry->stated;
    mpq_set_ui(inquiry->scale, 1, 1);
}

static bool is_left_out(const struct inquiry *inquiry, const struct paid_case *payout)
{
    return inquiry->in_some_cells && !payout_is_wrong(inquiry->stated, payout);
}

/* A build in doubles may also miss a boundary, so one payout, not the first, may be a unit off. */
static bool explains_all(const struct inquiry *inquiry, size_t least_evidence)
{
    size_t evidence = 0;
    size_t near_misses = 0;
    bool fits = true;
    mpq_t predicted;
    mpq_init(predicted);
    for (size_t i = 0; fits && i < inquiry->count; i++) {
        const struct paid_case *payout = &inquiry->payouts[i];
        if (is_left_out(inquiry, payout))
            continue;
        mpq_mul(predicted, payout->multiplier, inquiry->scale);
        payout_under(predicted, &inquiry->money, payout, predicted);
        double distance = payout_distance(&inquiry->money, payout, predicted);
        if (distance < 1e-3)
            evidence += payout_is_wrong(inquiry->stated, payout);
        else
            fits = i > 0 && distance == 1 && ++near_misses == 1;
    }
    mpq_clear(predicted);
    return fits && evidence >= least_evidence;
}

/* The greatest payout that no cap touched tells the RTP most finely. */
static const struct paid_case *finest_payout(const struct inquiry *inquiry)
{
    const struct paid_case *finest = &inquiry->payouts[0];
    mpq_t cap;
    mpq_init(cap);
    for (size_t i = 1; i < inquiry->count; i++) {
        const struct paid_case *payout = &inquiry->payouts[i];
        money_ref_cap(inquiry->stated, cap, payout->stake);
        bool cut = inquiry->stated->cap_mode == MONEY_CAP_CLAMP &&
                   (mpq_cmp(payout->seen, cap) >= 0 || mpq_cmp(payout->exact, cap) >= 0);
        if (!cut && !is_left_out(inquiry, payout) &&
            (finest == inquiry->payouts || mpq_cmp(payout->exact, finest->exact) > 0))
            finest = payout;
    }
    mpq_clear(cap);
    return finest;
}

static void add_percent(struct text *text, mpq_ptr share)
{
    mpz_mul_ui(mpq_numref(share), mpq_numref(share), 100);
    mpq_canonicalize(share);
    text_add_exact(text, share);
    text_add(text, "%");
}

static bool fit_rtp(struct inquiry *inquiry, struct text *figures)
{
    const struct paid_case *finest = finest_payout(inquiry);
    mpq_t rtp;
    mpq_t stated;
    mpq_t step;
    mpq_inits(rtp, stated, step, NULL);
    mpq_set_ui(stated, 1, 1);
    if (inquiry->rtp)
        mpq_set(stated, inquiry->rtp);
    mpq_set_ui(step, 1, 10);
    bool fits = false;
    for (unsigned places = 2; !fits && places <= FINEST_RTP_PLACES; places++) {
        begin(inquiry);
        mpz_mul_ui(mpq_denref(step), mpq_denref(step), 10);
        mpq_mul(rtp, finest->stake, finest->multiplier);
        mpq_div(rtp, finest->seen, rtp);
        mpq_mul(rtp, rtp, stated);
        money_ref_round(rtp, rtp, step, MONEY_HALF_UP);
        mpq_div(inquiry->scale, rtp, stated);
        fits = mpq_sgn(rtp) > 0 && explains_all(inquiry, LEAST_EVIDENCE);
    }
    if (fits) {
        text_add(figures, inquiry->rtp ? "They fit an RTP of " : "They fit ");
        add_percent(figures, rtp);
        text_add(figures, inquiry->rtp ? "" : " of the pay table");
    }
    mpq_clears(rtp, stated, step, NULL);
    return fits;
}

/* One wrong cell would fit some RTP whatever its fault, so it takes two. */
static bool fit_rtp_in_some_cells(struct inquiry *inquiry, struct text *figures)
{
    bool in_two = false;
    for (size_t i = 1; i < inquiry->count; i++)
        in_two |= payout_is_wrong(inquiry->stated, &inquiry->payouts[i]) &&
                  !mpq_equal(inquiry->payouts[i].multiplier, inquiry->payouts[0].multiplier);
    inquiry->in_some_cells = true;
    if (!in_two || !fit_rtp(inquiry, figures))
        return false;
    text_add(figures, " wherever they are wrong");
    return true;
}

/* Each settlement under the multiplier rounding in hand. The stated one comes first. */
static bool fit_settlement(struct inquiry *inquiry, struct text *figures)
{
    for (unsigned word = 0; word <= MONEY_SETTLEMENT_NONE; word++) {
        bool stated = word == MONEY_CARRY;
        bool none = word == MONEY_SETTLEMENT_NONE;
        inquiry->money.balance_shows_carry = stated ? inquiry->stated->balance_shows_carry : none;
        inquiry->money.settlement = stated ? inquiry->stated->settlement
                                    : none ? MONEY_CARRY
                                           : (enum money_rounding)word;
        if (!explains_all(inquiry, LEAST_EVIDENCE))
            continue;
        text_add(figures, "They fit ");
        if (!stated)
            text_format(figures, "\"settlement\": \"%s\"", money_settlement_words[word]);
        else
            text_add(figures, "the same settlement");
        return true;
    }
    return false;
}

/* The cap that would give this payout, if it was cut. */
static void cap_from(mpq_ptr cap, enum money_cap_basis basis, const struct paid_case *payout)
{
    mpq_set(cap, payout->seen);
    if (basis == MONEY_CAP_PROFIT)
        mpq_sub(cap, cap, payout->stake);
    if (basis != MONEY_CAP_MULTIPLE)
        return;
    mpq_t hundredth;
    mpq_init(hundredth);
    mpq_set_ui(hundredth, 1, 100);
    mpq_div(cap, cap, payout->stake);
    money_ref_round(cap, cap, hundredth, MONEY_HALF_UP);
    mpq_clear(hundredth);
}

/* A house with a cap of its own may well have its own settlement too. Payouts that were cut at
 * one stake alone fit several kinds of cap, so all of those are named. */
static bool fit_cap_of(struct inquiry *inquiry, struct text *figures, const struct paid_case *cut)
{
    static const char *const names[] = {"a multiple of ", "a payout of ", "a profit of "};
    mpq_t cap;
    mpq_init(cap);
    bool fits = false;
    begin(inquiry);
    for (enum money_cap_basis basis = 0; basis < COUNT_OF(names); basis++) {
        cap_from(cap, basis, cut);
        inquiry->money.cap_mode = MONEY_CAP_CLAMP;
        inquiry->money.cap_basis = basis;
        *inquiry->money.cap = *cap;
        if (mpq_sgn(cap) <= 0 ||
            !(fits ? explains_all(inquiry, LEAST_EVIDENCE) : fit_settlement(inquiry, figures)))
            continue;
        text_format(figures, "%s %s", fits ? " or" : ", with a clamp at", names[basis]);
        text_add_exact(figures, cap);
        fits = true;
    }
    mpq_clear(cap);
    return fits;
}

/* Any payout fits a cap of its own size, so it must be short of what no cap would pay. */
static bool looks_cut(const struct money_ref *stated, const struct paid_case *payout)
{
    mpq_t full;
    mpq_init(full);
    payout_uncapped(full, stated, payout);
    bool cut = mpq_cmp(payout->seen, full) < 0 && payout_distance(stated, payout, full) > 1;
    mpq_clear(full);
    return cut;
}

static bool fit_cap(struct inquiry *inquiry, struct text *figures)
{
    for (const struct paid_case *payout = inquiry->payouts;
         payout < inquiry->payouts + inquiry->count; payout++)
        if (payout_is_wrong(inquiry->stated, payout) && looks_cut(inquiry->stated, payout) &&
            fit_cap_of(inquiry, figures, payout))
            return true;
    return false;
}

static bool fit_rounding(struct inquiry *inquiry, struct text *figures)
{
    static const unsigned long steps_in_one[] = {100, 10, 1000, 10000, 1000000, 100000000};
    static const enum money_rounding modes[] = {MONEY_FLOOR, MONEY_HALF_UP, MONEY_CEILING};
    begin(inquiry);
    if (fit_settlement(inquiry, figures))
        return true;
    inquiry->money.rounds_multiplier = false;
    if (fit_settlement(inquiry, figures)) {
        text_add(figures, ", with the multiplier not rounded");
        return true;
    }
    mpq_t step;
    mpq_init(step);
    bool fits = false;
    for (size_t i = 0; !fits && i < COUNT_OF(steps_in_one) * COUNT_OF(modes); i++) {
        mpq_set_ui(step, 1, steps_in_one[i / COUNT_OF(modes)]);
        inquiry->money.rounds_multiplier = true;
        inquiry->money.multiplier_mode = modes[i % COUNT_OF(modes)];
        *inquiry->money.multiplier_step = *step;
        fits = fit_settlement(inquiry, figures);
    }
    if (fits) {
        text_format(figures, ", with the multiplier rounded by %s to ",
                    money_rounding_words[inquiry->money.multiplier_mode]);
        text_add_exact(figures, step);
    }
    mpq_clear(step);
    return fits;
}

bool payouts_fit_other_rules(struct diagnosis *diagnosis, struct text *figures,
                             const struct tariff *tariff, const struct paid_case *payouts,
                             size_t count)
{
    const struct diagnosis rounds_otherwise = {"other-rounding", "D11, D12",
                                               "The build rounds in another way."};
    const struct {
        bool (*fit)(struct inquiry *inquiry, struct text *figures);
        struct diagnosis diagnosis;
    } families[] = {
        {fit_rtp, {"other-rtp", "M3", "The build pays at another RTP."}},
        {fit_cap,
         {"other-cap", "D10", "The build cuts wins at a cap that the rules do not state."}},
        {fit_rounding, rounds_otherwise},
        {fit_rtp_in_some_cells, {"other-rtp", "M3", "The build pays at another RTP in some play."}},
    };
    struct inquiry inquiry = {
        .stated = tariff->money, .rtp = tariff->rtp, .payouts = payouts, .count = count};
    mpq_init(inquiry.scale);
    size_t family = 0;
    struct text fit = {0};
    while (family < COUNT_OF(families) && !families[family].fit(&inquiry, &fit))
        family++;
    if (family < COUNT_OF(families)) {
        bool only_rounded = inquiry.money.settlement != tariff->money->settlement &&
                            payout_distance(tariff->money, payouts, payouts->exact) <= 1;
        *diagnosis = only_rounded ? rounds_otherwise : families[family].diagnosis;
        text_format(figures, "%zu payouts were tried. %s.", count, fit.bytes);
    }
    text_free(&fit);
    mpq_clear(inquiry.scale);
    return family < COUNT_OF(families);
}
