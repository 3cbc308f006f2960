/* An audit's account of the file itself: what could not be read, and what was not. */
#ifndef LIB_AUDIT_ACCOUNT_H
#define LIB_AUDIT_ACCOUNT_H

#include "lib/audit/replay.h"

/* A finding for each field of the entry that could not be read. */
void account_for_faults(const struct audit_context *context);
/* For a round whose payout is blank: one that was not lost must say what it paid. */
void account_for_blank(const struct audit_context *context, const struct replay *replay);

/* Each of these takes a NULL log. */
void account_finish(const struct log *log, const struct audit_context *context);
/* Rows of a report, each with its label in a column as wide as `indent`. */
void text_add_account(struct text *text, const struct log *log, const char *indent);
void json_add_account(json_object *root, const struct log *log);

#endif
