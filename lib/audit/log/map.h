/* What a log calls each field, and the map file that says so: see docs/audit.md. */
#ifndef LIB_AUDIT_LOG_MAP_H
#define LIB_AUDIT_LOG_MAP_H

#include "lib/audit/seeds.h"
#include "lib/io/json.h"

#define LOG_MAP_FORMAT 1

enum log_field {
    LOG_HAZARDS,
    LOG_STAKE,
    LOG_REVEALED,
    LOG_PAID,
    LOG_ROUND,
    LOG_LAYOUT,
    LOG_BALANCE,
    LOG_CARRY,
    LOG_OUTCOME,
    LOG_PLAYER,
    LOG_SERVER_SEED,
    LOG_CLIENT_SEED,
    LOG_NONCE,
    LOG_COMMITMENT,
    LOG_FIELD_COUNT
};
/* The fields before this one are required. */
#define LOG_FIRST_OPTIONAL LOG_ROUND

/* Each field's key in a map file, followed by the map's other keys. */
extern const char *const log_map_keys[];

struct log_map {
    const char *names[LOG_FIELD_COUNT]; /* as table_name_is takes them; "" leaves a field unread */
    bool given[LOG_FIELD_COUNT];        /* by the map file, so the log must have it */
    const char *rounds;                 /* the path of the list of rounds; NULL to look for it */
    unsigned scheme;                    /* an enum seed_scheme */
    unsigned mark;                      /* an enum decimal_mark */
    mpq_t scale;                        /* multiplies every amount */
    json_object *file;                  /* owns the strings */
};

/* The default names. */
void log_map_init(struct log_map *map);
void log_map_free(struct log_map *map);
/* Takes over `file`, also on failure. */
bool log_map_read(struct log_map *map, json_object *file, struct problem *problem);
bool log_scale_check(mpq_srcptr scale, struct problem *problem);

#endif
