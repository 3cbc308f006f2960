/* What a log calls each field, and the map file that says so: see docs/logs.md. */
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
    LOG_NEXT_COMMITMENT,
    LOG_TARGET,
    LOG_PICKS,
    LOG_HIT,
    LOG_CELLS,
    LOG_BALANCE_BEFORE,
    LOG_MULTIPLIER,
    LOG_MULTIPLIERS,
    LOG_FIELD_COUNT
};

/* A slot is a value that is taken from each row. After the fields come those that a condition or a
 * template asks for. In a set of slots, bit s stands for slot s. */
#define LOG_SLOTS 32
#define LOG_BIT(slot) (UINT32_C(1) << (slot))
#define LOG_EACH(slot, set)                                                                        \
    for (unsigned rest = (set), slot; rest && ((slot) = (unsigned)__builtin_ctz(rest), true);      \
         rest &= rest - 1)

/* A map file's other keys. */
#define LOG_MAP_OPTIONS                                                                            \
    "rounds", "where", "server_seeds", "shared_wallet", "scheme", "scale", "decimal", "format",    \
        "game", NULL

struct log_map {
    const struct model *model;
    const char *keys[LOG_FIELD_COUNT]; /* in a map file; NULL for a field that the game lacks */
    const char *names[LOG_SLOTS];      /* as table_name_is takes them; "" leaves a slot unread */
    unsigned slot_count;
    uint32_t needs_column; /* or a path, in the log */
    uint32_t needs_value;  /* in every round, from a column or from a template */
    uint32_t given;        /* by the map file, so the log must have them */

    /* A row is a round if each of these slots has one of its values. */
    uint32_t conditions;
    json_object *wanted[LOG_SLOTS];
    /* "${rows}-${risk}" joins the slots from first_part on. */
    const char *templates[LOG_FIELD_COUNT];
    unsigned first_part[LOG_FIELD_COUNT];
    struct text parts[LOG_SLOTS];

    const char *rounds;       /* the path of the list of rounds; NULL to look for it */
    const char *server_seeds; /* or NULL */
    bool shared_wallet;       /* other play may move the balance between rounds */
    unsigned scheme;          /* or SEED_NO_SCHEME */
    unsigned mark;            /* an enum decimal_mark */
    mpq_t scale;              /* multiplies every amount */
    json_object *file;        /* owns the strings; NULL with no map file */
};

/* The usual names, for this game. */
void log_map_init(struct log_map *map, const struct model *model);
void log_map_free(struct log_map *map);
/* Takes over `file`, also on failure. */
bool log_map_read(struct log_map *map, json_object *file, struct problem *problem);
bool log_scale_check(mpq_srcptr scale, struct problem *problem);

/* The key that a slot stands under. */
const char *log_map_key(const struct log_map *map, unsigned slot);
/* The names that a field has without a map, or "". */
const char *log_usual_names(const struct model *model, enum log_field field);
/* Of slots with a name for one value, those that get it: the ones that the map gives, or else the
 * one with the lowest rank. */
uint32_t log_map_settle(const struct log_map *map, uint32_t slots, const size_t *ranks);

#endif
