#include "lib/par/pictures.h"

#include "lib/io/memory.h"
#include "lib/par/words.h"
#include "lib/report/chart.h"
#include "lib/report/figure.h"
#include "lib/report/page.h"

#include <math.h>
#include <stdlib.h>

/* The strongest tint, in percent, that leaves text readable. */
#define FULL_TINT 45.0
/* An RTP this far from the rules' own gets it. */
#define FULL_TINT_GAP 0.25
#define MAX_COLUMNS_WITH_FRACTIONS 6

const char par_picture_style[] =
    ".tint{background:color-mix(in srgb,var(--hue) var(--tint),transparent)}\n"
    ".board{display:grid;gap:3px;margin:.6rem 0}\n"
    ".board div{border:1px solid var(--line);border-radius:.35rem;padding:.35rem .1rem;"
    "text-align:center;font-size:.75rem;line-height:1.35}\n"
    ".board b,.board small{display:block}.board b{font-size:1rem}\n"
    ".overview tr>:first-child{text-align:left;width:7rem}\n"
    ".overview th,.overview td{text-align:right;font-size:.78rem;"
    "padding:.1rem .35rem;border:0}.overview .flagged{font-weight:700;text-decoration:underline}\n"
    ".split{display:flex;gap:1px;height:1.3rem;border-radius:.3rem;overflow:hidden;"
    "margin-bottom:1rem}.split i{min-width:1px}\n"
    "figure p{font-size:.85rem}\n";

static void add_tint(struct text *html, const char *hue, double strength)
{
    text_format(html, " style=\"--hue:var(--%s);--tint:%.0f%%\"", hue,
                FULL_TINT * fmin(1, strength));
}

static void add_overview_cell(struct text *html, const struct par_mode *mode,
                              const struct par_setting *setting, bool best)
{
    if (!setting->searched) {
        text_add(html, "<td>–</td>");
        return;
    }
    mpq_srcptr rtp = best ? setting->best.rtp : setting->worst.rtp;
    double gap = mpq_get_d(rtp) - mpq_get_d(best ? mode->ideal_best : mode->ideal_worst);
    bool is_flagged = setting->flags[best ? PAR_RTP_HIGH : PAR_RTP_LOW];
    text_format(html, "<td class=\"tint%s\"", is_flagged ? " flagged" : "");
    add_tint(html, gap < 0 ? "s1" : "s0", sqrt(fabs(gap) / FULL_TINT_GAP));
    text_format(html, ">%.2f</td>", 100 * mpq_get_d(rtp));
}

void par_draw_overview(struct text *html, const struct par_sheet *sheet, bool best)
{
    text_format(html,
                "<figure class=\"overview\"><figcaption>%s RTP, in percent</figcaption>\n"
                "<div class=\"scroll\"><table><tr><th>%s \\ stake</th>",
                best ? "Best" : "Worst", sheet->words->setting.title);
    for (size_t stake = 0; stake < sheet->stake_count; stake++) {
        text_add(html, "<th>");
        text_add_exact(html, sheet->stakes[stake]);
        text_add(html, "</th>");
    }
    for (size_t i = 0; i < sheet->mode_count; i++) {
        const struct par_mode *mode = &sheet->modes[i];
        text_format(html, "</tr>\n<tr><th><a href=\"#%s-%u\">", sheet->words->setting.many,
                    mode->setting);
        struct text name = {0};
        model_add_setting(&name, sheet->model, mode->setting);
        text_add_markup(html, name.bytes);
        text_free(&name);
        text_add(html, "</a></th>");
        for (size_t stake = 0; stake < sheet->stake_count; stake++)
            add_overview_cell(html, mode, &mode->settings[stake], best);
    }
    text_add(
        html,
        "</tr></table></div>\n<p class=\"quiet\">Orange is below the RTP before rounding and cap, "
        "blue is above it, and underlined is flagged.</p></figure>\n");
}

static void draw_board(struct text *html, const struct par_sheet *sheet,
                       const struct par_mode *mode)
{
    unsigned columns = sheet->model->columns;
    double most_risk = 0;
    for (unsigned action = 0; action < sheet->board_size; action++)
        most_risk = fmax(most_risk, 1 - mpq_get_d(mode->safe[action]));
    text_add(html, "<figure><figcaption>");
    par_say_board(html, sheet);
    text_format(html,
                "</figcaption>\n<div class=\"scroll\"><div class=\"board\" "
                "style=\"grid-template-columns:repeat(%u,minmax(3.3rem,1fr))\">",
                columns);
    for (unsigned action = 0; action < sheet->board_size; action++) {
        double safe = mpq_get_d(mode->safe[action]);
        text_add(html, "\n<div class=\"tint\" title=\"");
        text_add_fraction(html, mode->safe[action]);
        text_add(html, "\"");
        add_tint(html, "s1",
                 (1 - safe) / (sheet->model->steps_alike || most_risk == 0 ? 1 : most_risk));
        text_format(html, "><b>%u</b>%.2f%%", action + sheet->model->actions.first_label,
                    100 * safe);
        if (columns <= MAX_COLUMNS_WITH_FRACTIONS || !sheet->model->steps_alike) {
            text_add(html, "<small>");
            text_add_fraction(html, mode->safe[action]);
            text_add(html, "</small>");
        }
        text_add(html, "</div>");
    }
    text_format(html,
                "</div></div>\n<p class=\"quiet\">The stronger the colour, the likelier a "
                "%s.</p></figure>\n",
                sheet->words->loss);
}

/* Room for any of the charts. */
struct plot {
    struct text title;
    struct text labels[MONEY_MAX_STAKES];
    double values[2 * CHART_COLOURS][MONEY_MAX_STAKES];
    struct chart_series series[CHART_COLOURS];
};

static void begin_title(struct plot *plot, const char *title, mpq_srcptr stake)
{
    text_format(&plot->title, "%s, at stake ", title);
    text_add_exact(&plot->title, stake);
}

/* Draws the plot and frees it. */
static void finish(struct text *html, struct plot *plot, const char *x_title, size_t count,
                   size_t series_count)
{
    if (count > 1 && series_count > 0)
        text_add_chart(html, &(struct chart){.title = plot->title.bytes,
                                             .x_title = x_title,
                                             .y_suffix = "%",
                                             .labels = plot->labels,
                                             .count = count,
                                             .series = plot->series,
                                             .series_count = series_count});
    for (size_t i = 0; i < count; i++)
        text_free(&plot->labels[i]);
    text_free(&plot->title);
    free(plot);
}

static void draw_extremes(struct text *html, const struct par_sheet *sheet,
                          const struct par_mode *mode)
{
    static const char *const names[] = {"best", "worst", "worst if the carry is lost"};
    struct plot *plot = memory_zeroed(1, sizeof *plot);
    text_add(&plot->title, "RTP over all strategies, by stake");
    for (size_t i = 0; i < sheet->stake_count; i++) {
        const struct par_setting *setting = &mode->settings[i];
        const struct par_play *plays[] = {&setting->best, &setting->worst, &setting->worst_dropped};
        text_add_exact(&plot->labels[i], setting->round.stake);
        for (size_t line = 0; line < COUNT_OF(names); line++) {
            plot->values[line][i] = setting->searched ? 100 * mpq_get_d(plays[line]->rtp) : NAN;
            plot->series[line] =
                (struct chart_series){.name = names[line], .values = plot->values[line]};
        }
    }
    size_t lines = COUNT_OF(names) - !model_keeps_carry(sheet->money);
    finish(html, plot, "stake", sheet->stake_count, mode->settings[0].searched ? lines : 0);
}

static void draw_pay_table(struct text *html, const struct par_sheet *sheet,
                           const struct par_mode *mode)
{
    struct plot *plot = memory_zeroed(1, sizeof *plot);
    text_add(&plot->title, "RTP by number of ");
    begin_title(plot, sheet->words->step.many, sheet->stakes[sheet->featured]);
    for (size_t i = 0; i < mode->pay_count; i++) {
        text_format(&plot->labels[i], "%u", mode->pay_table[i].path.count);
        plot->values[0][i] = 100 * mpq_get_d(mode->pay_table[i].rtp);
    }
    plot->series[0] =
        (struct chart_series){.name = "after rounding and cap", .values = plot->values[0]};
    finish(html, plot, sheet->words->step.many, mode->pay_count, 1);
}

static void add_short_count(struct text *text, uint64_t count)
{
    static const char *const suffixes[] = {"", "k", "M", "B", "T"};
    size_t suffix = 0;
    for (; count % 1000 == 0 && suffix + 1 < COUNT_OF(suffixes); suffix++)
        count /= 1000;
    text_add_count(text, count);
    text_add(text, suffixes[suffix]);
}

static void draw_bands(struct text *html, const struct par_request *request,
                       const struct par_setting *setting)
{
    size_t shown = setting->outlook_count < CHART_COLOURS ? setting->outlook_count : CHART_COLOURS;
    struct plot *plot = memory_zeroed(1, sizeof *plot);
    begin_title(plot, "95% RTP bands", setting->round.stake);
    for (size_t i = 0; i < request->round_count; i++) {
        add_short_count(&plot->labels[i], request->rounds[i]);
        for (size_t policy = 0; policy < shown; policy++) {
            double *highs = plot->values[2 * policy];
            double *lows = plot->values[2 * policy + 1];
            struct spread_band band =
                spread_band(&setting->outlooks[policy].spread, (double)request->rounds[i]);
            highs[i] = 100 * band.high;
            lows[i] = 100 * band.low;
            plot->series[policy] = (struct chart_series){
                .name = request->policies[policy].name, .values = highs, .lows = lows};
        }
    }
    finish(html, plot, "rounds", request->round_count, shown);
}

static void draw_split(struct text *html, const struct model_distribution *distribution,
                       size_t colour)
{
    const struct model_payout *payouts = distribution->payouts;
    size_t first_win = mpq_sgn(payouts[0].paid) == 0;
    text_add(html, first_win == distribution->count ? "never pays" : "pays ");
    if (first_win + 1 < distribution->count) {
        text_add_rounded(html, payouts[first_win].paid, 2);
        text_add(html, " to ");
    }
    if (first_win < distribution->count) {
        text_add_rounded(html, payouts[distribution->count - 1].paid, 2);
        text_add(html, " in ");
        text_add_percent(html, distribution->hit_rate);
        text_add(html, " of rounds");
    }
    text_add(html, "</p><div class=\"split\">");
    for (size_t i = distribution->count; i-- > 0;) {
        text_format(html, "<i style=\"flex:%.4f;background:var(--",
                    100 * mpq_get_d(payouts[i].chance));
        text_format(html, i < first_win ? "line" : "s%zu", colour);
        text_add(html, ")\" title=\"");
        text_add_rounded(html, payouts[i].paid, 2);
        text_add(html, ": ");
        text_add_percent(html, payouts[i].chance);
        text_add(html, "\"></i>");
    }
    text_add(html, "</div>\n");
}

static void draw_payouts(struct text *html, const struct par_request *request,
                         const struct par_setting *setting)
{
    if (setting->outlook_count == 0)
        return;
    text_add(html, "<figure><figcaption>Payout distribution, at stake ");
    text_add_exact(html, setting->round.stake);
    text_add(html, "</figcaption>\n");
    for (size_t i = 0; i < setting->outlook_count; i++) {
        text_add(html, "<p>");
        page_element(html, "b", "", request->policies[i].name);
        draw_split(html, &setting->outlooks[i].distribution, i % CHART_COLOURS);
    }
    text_add(html, "<p class=\"quiet\">Each bar is all rounds, from the largest payout down. Grey "
                   "pays nothing.</p></figure>\n");
}

void par_draw_mode(struct text *html, const struct par_sheet *sheet, const struct par_mode *mode)
{
    if (sheet->board_size > 0)
        draw_board(html, sheet, mode);
    draw_extremes(html, sheet, mode);
    if (sheet->model->steps_alike)
        draw_pay_table(html, sheet, mode);
    draw_bands(html, &sheet->request, &mode->settings[sheet->featured]);
    draw_payouts(html, &sheet->request, &mode->settings[sheet->featured]);
}
