#include "lib/audit/account.h"

#include "lib/report/figure.h"
#include "lib/report/intake.h"

#include <string.h>

static enum audit_check check_of(enum log_field field)
{
    switch (field) {
    case LOG_PAID:
        return CHECK_PAYOUT;
    case LOG_BALANCE:
    case LOG_BALANCE_BEFORE:
        return CHECK_BALANCE;
    case LOG_CARRY:
        return CHECK_CARRY;
    case LOG_MULTIPLIER:
    case LOG_MULTIPLIERS:
        return CHECK_MULTIPLIER;
    case LOG_COMMITMENT:
    case LOG_NEXT_COMMITMENT:
        return CHECK_COMMITMENT;
    default:
        return CHECK_LEGALITY;
    }
}

void account_for_faults(const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    LOG_EACH(field, entry->faulty)
    {
        struct text *message =
            findings_add(context->findings, entry, (struct breach){.check = check_of(field)});
        if (message)
            text_add(message, entry->faults[field].bytes);
    }
}

void account_for_blank(const struct audit_context *context, const struct replay *replay)
{
    if (replay->ending != END_FORFEITED || !replay->is_assumed)
        return;
    struct text *message =
        findings_add(context->findings, context->entry, (struct breach){.check = CHECK_PAYOUT});
    if (message)
        text_format(message, "paid is empty, but the round did not end in a %s",
                    context->model->words->loss);
}

/* Only a list that has a seed in that very place shows that the house gave a wrong one. */
static void judge_seeds(const struct seed_book *book, struct findings *findings)
{
    for (size_t i = 0; i < book->gap_count; i++) {
        const char *impostor = seed_book_impostor(book, &book->gaps[i]);
        struct log_entry round;
        log_entry_init(&round, NULL);
        round.line = book->gaps[i].line;
        struct text *message =
            impostor ? findings_add(findings, &round, (struct breach){.check = CHECK_COMMITMENT})
                     : NULL;
        if (message)
            text_format(message,
                        "no revealed seed has this round's commitment. In its place the log "
                        "reveals \"%.80s\", to which no round is committed",
                        impostor);
        findings_end_entry(findings);
        log_entry_clear(&round);
    }
    if (book->unrevealed.count == 0)
        return;
    struct text *message = findings_warn(findings, "unrevealed");
    text_add_occurrences(message, &book->unrevealed);
    text_add(message, " had a commitment that no revealed seed hashes to.");
    if (seed_book_unused(book) > 0) {
        text_add(message, " No round is committed to ");
        text_add_counted(message, seed_book_unused(book), "revealed seed");
        text_add(message, ": see that none was given for those rounds.");
    }
}

void account_finish(const struct log *log, const struct audit_context *context)
{
    if (!log)
        return;
    const struct intake *intake = &log->intake;
    judge_seeds(&log->seeds, context->findings);
    for (size_t i = 0; i < intake->reason_count; i++) {
        if (!intake->reasons[i].is_doubtful)
            continue;
        struct text *message = findings_warn(context->findings, "skipped");
        text_add_skipped(message, &intake->reasons[i]);
        text_add(message, ". See that no round is among them.");
    }
    for (size_t i = 0; i < intake->unread_count; i++)
        if (*intake->unread[i].near)
            text_format(findings_warn(context->findings, "unread"),
                        "\"%s\" was not read. If it is the field \"%s\", say so with --map.",
                        text_string(&intake->unread[i].name), intake->unread[i].near);
    findings_warn_of(context->findings, "short_rows", &log->short_rows,
                     "had fewer fields than the header. The rest were taken to be empty.");
}

/* On lines that can be copied into a file. */
static void add_draft(struct text *text, json_object *file, const char *indent)
{
    struct text map = {0};
    text_format(text, "%-*sdrafted from the log; to change it, save it and give it with --map\n",
                (int)strlen(indent), "map");
    json_object_object_foreach(file, key, value)
    {
        text_format(&map, "%s%s  \"%s\": ", map.length ? ",\n" : "", indent, key);
        text_add_document(&map, value, false);
    }
    text_format(text, "%s{\n", indent);
    text_add_printable(text, map.bytes);
    text_format(text, "\n%s}\n", indent);
    text_free(&map);
}

void text_add_account(struct text *text, const struct log *log, const char *indent)
{
    if (!log)
        return;
    const struct intake *intake = &log->intake;
    int width = (int)strlen(indent);
    if (log->is_drafted)
        add_draft(text, log->map.file, indent);
    text_format(text, "%-*s", width, "rows");
    text_add_rows_read(text, intake);
    for (size_t i = 0; i < intake->reason_count; i++) {
        text_format(text, "\n%s", indent);
        text_add_skipped(text, &intake->reasons[i]);
    }
    text_add(text, "\n");
    if (intake->unread_count == 0)
        return;
    struct text label = {0};
    struct text columns = {0};
    text_format(&label, "%-*s", width, "not read");
    text_add_unread(&columns, intake);
    text_add_wrapped(text, label.bytes, indent, text_string(&columns));
    text_free(&label);
    text_free(&columns);
}

void json_add_account(json_object *root, const struct log *log)
{
    if (!log)
        return;
    json_add_intake(root, &log->intake);
    if (log->is_drafted)
        json_object_object_add(root, "drafted_map", json_object_get(log->map.file));
}
