/* One figure a row, so that the whole sheet is one rectangle to filter or pivot. */
#include "lib/par/report.h"
#include "lib/par/words.h"
#include "lib/report/csv.h"
#include "lib/report/figure.h"

#include <inttypes.h>

#define DECIMAL_PLACES 15

/* The first four columns keep their text from row to row. */
struct writer {
    struct text *out;
    const struct par_sheet *sheet;
    struct text mode, stake, subject, at, exact, decimal, note;
};

static void set(struct text *column, const char *text)
{
    text_clear(column);
    text_add(column, text);
}

static void end_row(struct writer *writer, const char *measure)
{
    text_add_csv_row(writer->out, text_string(&writer->mode), text_string(&writer->stake),
                     text_string(&writer->subject), text_string(&writer->at), measure,
                     text_string(&writer->exact), text_string(&writer->decimal),
                     text_string(&writer->note), writer->sheet->model->rules_sha256, NULL);
    text_clear(&writer->exact);
    text_clear(&writer->decimal);
    text_clear(&writer->note);
}

static void begin_subject(struct writer *writer, const char *subject)
{
    set(&writer->subject, subject);
    text_clear(&writer->at);
}

static void add_exact(struct writer *writer, const char *measure, mpq_srcptr number)
{
    text_add_fraction(&writer->exact, number);
    text_add_rounded(&writer->decimal, number, DECIMAL_PLACES);
    end_row(writer, measure);
}

static void add_count(struct writer *writer, const char *measure, uint64_t count)
{
    text_format(&writer->exact, "%" PRIu64, count);
    text_add(&writer->decimal, writer->exact.bytes);
    end_row(writer, measure);
}

static void add_real(struct writer *writer, const char *measure, double number, const char *note)
{
    text_add_digits(&writer->decimal, number, DECIMAL_PLACES);
    text_add(&writer->note, note);
    end_row(writer, measure);
}

static void add_note(struct writer *writer, const char *measure, const char *note)
{
    text_add(&writer->note, note);
    end_row(writer, measure);
}

static void add_play(struct writer *writer, const struct par_play *play)
{
    par_say_play(&writer->note, writer->sheet, play);
    add_exact(writer, "rtp", play->rtp);
    if (par_is_whole_bet(play))
        return;
    add_exact(writer, "paid", play->paid);
    add_exact(writer, "multiplier", play->multiplier);
    add_exact(writer, "chance", play->chance);
}

static void add_strategy(struct writer *writer, const char *subject, const struct par_play *play)
{
    begin_subject(writer, subject);
    add_play(writer, play);
}

static void add_search(struct writer *writer, const struct par_setting *setting)
{
    const struct money_ref *money = writer->sheet->money;
    if (money->cap_mode != MONEY_CAP_NONE)
        add_exact(writer, "cap", setting->cap);
    add_count(writer, "cap_binds", setting->cap_binds);
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        if (setting->flags[flag])
            add_note(writer, "flag", par_flag_keys[flag]);
    add_strategy(writer, "best", &setting->best);
    add_strategy(writer, "worst", &setting->worst);
    if (model_keeps_carry(money))
        add_strategy(writer, "worst_without_carry", &setting->worst_dropped);
    add_strategy(writer, "top_win", &setting->top);
}

static void add_policy(struct writer *writer, const struct par_outlook *outlook)
{
    const struct par_request *request = &writer->sheet->request;
    const struct model_distribution *distribution = &outlook->distribution;
    add_exact(writer, "rtp", distribution->rtp);
    add_exact(writer, "hit_rate", distribution->hit_rate);
    add_exact(writer, "variance", distribution->variance);
    add_real(writer, "std_dev", outlook->spread.deviation, "");
    for (size_t i = 0; i < distribution->count; i++) {
        text_clear(&writer->at);
        text_format(&writer->at, "%zu", i + 1);
        add_exact(writer, "payout", distribution->payouts[i].paid);
        add_exact(writer, "payout_chance", distribution->payouts[i].chance);
    }
    for (size_t i = 0; i < request->round_count; i++) {
        struct spread_band band = spread_band(&outlook->spread, (double)request->rounds[i]);
        text_clear(&writer->at);
        text_format(&writer->at, "%" PRIu64, request->rounds[i]);
        add_real(writer, "band_low", band.low, par_method_keys[band.method]);
        add_real(writer, "band_high", band.high, par_method_keys[band.method]);
    }
}

static void add_setting(struct writer *writer, const struct par_setting *setting, size_t pay_count,
                        const struct par_play *pay_table)
{
    text_clear(&writer->stake);
    text_add_exact(&writer->stake, setting->round.stake);
    begin_subject(writer, "setting");
    add_count(writer, "starts", setting->starts);
    if (setting->searched)
        add_search(writer, setting);
    for (size_t i = 0; i < pay_count; i++) {
        begin_subject(writer, "pay_table");
        par_say_line(&writer->at, &pay_table[i]);
        add_play(writer, &pay_table[i]);
    }
    for (size_t i = 0; i < setting->outlook_count; i++) {
        begin_subject(writer, writer->sheet->request.policies[i].name);
        if (setting->round.target)
            model_say_target(&writer->note, &setting->round);
        add_policy(writer, &setting->outlooks[i]);
    }
}

static void add_mode(struct writer *writer, const struct par_mode *mode)
{
    const struct par_sheet *sheet = writer->sheet;
    text_clear(&writer->mode);
    text_clear(&writer->stake);
    model_add_setting(&writer->mode, sheet->model, mode->setting);
    begin_subject(writer, "support");
    add_count(writer, sheet->words->draw.many, mode->support.draws);
    if (mode->support.weight > 0)
        add_count(writer, "total_weight", mode->support.weight);
    if (sheet->model->setting_names && mode->has_ideal) {
        begin_subject(writer, "before_rounding");
        add_exact(writer, "best_rtp", mode->ideal_best);
        add_exact(writer, "worst_rtp", mode->ideal_worst);
    }
    for (unsigned action = 0; action < sheet->board_size; action++) {
        begin_subject(writer, sheet->words->action.one);
        text_format(&writer->at, "%u", action + sheet->model->actions.first_label);
        add_exact(writer, "safe", mode->safe[action]);
    }
    for (size_t i = 0; i < sheet->stake_count; i++)
        add_setting(writer, &mode->settings[i], i == sheet->featured ? mode->pay_count : 0,
                    mode->pay_table);
}

void par_report_csv(struct text *out, const struct par_sheet *sheet)
{
    struct writer writer = {.out = out, .sheet = sheet};
    text_format(out, "%s,stake,subject,at,measure,exact,decimal,note,rules_sha256\n",
                model_setting_key(sheet->model));
    begin_subject(&writer, "rules");
    add_note(&writer, "name", sheet->model->name);
    par_say_rounding(&writer.note, sheet);
    end_row(&writer, "rounding");
    for (size_t i = 0; i < sheet->mode_count; i++)
        add_mode(&writer, &sheet->modes[i]);
    struct text *columns[] = {&writer.mode,  &writer.stake,   &writer.subject, &writer.at,
                              &writer.exact, &writer.decimal, &writer.note,    NULL};
    for (struct text **column = columns; *column != NULL; column++)
        text_free(*column);
}
