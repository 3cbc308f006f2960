/* What a log calls each field, and the map file that says so: see docs/audit.md. */
#ifndef LIB_AUDIT_LOG_MAP_H
#define LIB_AUDIT_LOG_MAP_H

#include "lib/io/memory.h"
#include "lib/model/model.h"

#define LOG_MAP_FORMAT 1

enum log_field {
    LOG_SETTING,
    LOG_STAKE,
    LOG_ACTIONS,
    LOG_PAID,
    LOG_ROUND,
    LOG_DRAW,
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

/* A map file's other keys. */
#define LOG_MAP_OPTIONS "rounds", "scheme", "scale", "decimal", "format", "game", NULL

struct log_map {
    const struct model *model;
    /* Each field's key in a map file, followed by the options. */
    const char *keys[LOG_FIELD_COUNT + COUNT_OF(((const char *[]){LOG_MAP_OPTIONS}))];
    const char *names[LOG_FIELD_COUNT]; /* as table_name_is takes them; "" leaves a field unread */
    bool given[LOG_FIELD_COUNT];        /* by the map file, so the log must have it */
    const char *rounds;                 /* the path of the list of rounds; NULL to look for it */
    unsigned scheme;                    /* one of the game's, or SEED_NO_SCHEME */
    unsigned mark;                      /* an enum decimal_mark */
    mpq_t scale;                        /* multiplies every amount */
    json_object *file;                  /* owns the strings */
};

/* The usual names, for this game. */
void log_map_init(struct log_map *map, const struct model *model);
void log_map_free(struct log_map *map);
/* Takes over `file`, also on failure. */
bool log_map_read(struct log_map *map, json_object *file, struct problem *problem);
bool log_scale_check(mpq_srcptr scale, struct problem *problem);

#endif
