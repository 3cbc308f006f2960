/* What families share whose rules are a name, money and a list of named modes: the frame of their
 * rules files, and of their models. */
#ifndef LIB_GAMES_FAMILY_MODES_H
#define LIB_GAMES_FAMILY_MODES_H

#include "lib/games/money/keys.h"
#include "lib/model/model.h"

#define MODES_FORMAT 1
#define MODES_MAX 256
#define MODES_NAME_SIZE 256
#define MODES_HEADINGS "mode|game mode|difficulty|risk|table"

/* A mode begins with its name, of MODES_NAME_SIZE bytes. */
struct modes_family {
    const char *game;
    const char *example; /* of a mode, as JSON */
    size_t mode_size;
    /* Every key but the name. */
    bool (*read_mode)(void *mode, json_object *object, struct problem *problem);
    void (*write_mode)(struct text *out, const void *mode);
};

/* Returns the modes, or NULL. A problem inside a mode names it. */
void *modes_read(const struct modes_family *family, char *name, struct money_rules *money,
                 size_t *count, json_object *root, struct problem *problem);
json_object *modes_write(const struct modes_family *family, const char *name,
                         const struct money_rules *money, const void *modes, size_t count);

/* Each of these names its key in a problem. */

/* A missing member is refused if there is an example, and otherwise leaves `out` as it is. */
bool modes_read_count(uint64_t *out, json_object *object, const char *key, uint64_t least,
                      uint64_t most, const char *example, struct problem *problem);
bool modes_read_amount(struct amount *out, json_object *object, const char *key,
                       const char *example, struct problem *problem);
/* A list of exactly `count` numbers, one for each of `each`. */
bool modes_read_list(struct amount *out, json_object *object, const char *key, size_t count,
                     const char *each, unsigned demands, struct problem *problem);
void modes_write_list(struct text *out, const char *key, const struct amount *list, size_t count);

/* The start of a family's own model. */
struct modes_model {
    struct model model;
    struct money_ref money;
    struct sha256 hash;
    unsigned settings[MODES_MAX];
    const char *names[MODES_MAX + 1];
};

/* Fills in what the rules give, and what follows from having one action, in a model that has the
 * family's words and other functions. */
struct model *modes_model_init(struct modes_model *base, const struct modes_family *family,
                               const char *name, const struct money_rules *money, const void *modes,
                               size_t count);
void modes_model_close(struct model *model);

#endif
