/* Holds recorded rounds of Mines to the reference, one at a time: see docs/audit.md.
 *
 *   struct audit *audit = audit_new(table, &settings);
 *   if (log_read(stream, &map, (struct log_visitor){audit_take, audit}, problem) &&
 *       audit_finish(audit, problem))
 *       text_add_audit(&text, audit, name); */
#ifndef LIB_AUDIT_AUDIT_H
#define LIB_AUDIT_AUDIT_H

#include "lib/audit/log/log.h"
#include "lib/games/mines/mines.h"

#define AUDIT_MAX_PLAYERS 1000000

enum audit_opening { OPENING_DEFAULT, OPENING_GIVEN, OPENING_UNKNOWN };

struct audit_settings {
    mpq_t tolerance; /* relative; from 0, and below 1 */
    enum audit_opening opening_balance;
    mpq_t balance; /* for OPENING_GIVEN, as is the carry */
    enum audit_opening opening_carry;
    mpq_t carry;
    enum seed_scheme scheme;
    bool no_forfeits; /* an unpaid round that hit no hazard is then a fault, unless it is marked */
    bool scaled;      /* so the log is not to be suspected of minor units */
    size_t max_findings;
};

void audit_settings_init(struct audit_settings *settings);
void audit_settings_clear(struct audit_settings *settings);

/* Both arguments must outlast it. */
struct audit *audit_new(const struct mines_table *table, const struct audit_settings *settings);
void audit_free(struct audit *audit);

/* A log_visitor. It fails only for input that cannot be audited, never for a faulty round. */
bool audit_take(void *context, const struct log_entry *entry, struct problem *problem);
/* Fails for a log with no rounds. */
bool audit_finish(struct audit *audit, struct problem *problem);

bool audit_passed(const struct audit *audit);
void text_add_audit(struct text *text, const struct audit *audit, const char *log_name);
json_object *audit_to_json(const struct audit *audit, const char *log_name);

#endif
