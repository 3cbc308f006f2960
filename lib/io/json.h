/* Strict JSON, as json-c's trees: no repeated key, and numbers keep their text. Release results
 * with json_object_put(). */
#ifndef LIB_IO_JSON_H
#define LIB_IO_JSON_H

#include "lib/io/number.h"

#include <json-c/json.h>

#define JSON_MAX_FILE ((size_t)32 << 20)
/* json-c spends up to hundreds of bytes on each, so file size alone would not bound memory. */
#define JSON_MAX_CONTAINERS 500000
#define JSON_MAX_VALUES 4000000

/* Each keeps what the one before does. The odd numbers are NaN and the infinities, bare, as a
 * build's printf or JSON library writes them. */
enum json_big_integers { JSON_REFUSE_BIG_INTEGERS, JSON_KEEP_BIG_INTEGERS, JSON_KEEP_ODD_NUMBERS };

/* Returns NULL, and a problem with the line and column, for anything but one object or array. */
json_object *json_parse(const char *bytes, size_t length, enum json_big_integers big,
                        struct problem *problem);
json_object *json_read_file(const char *path, struct problem *problem);
/* Whether it is NaN or an infinity, bare or in quotes. Null and 1e999 are neither. */
bool json_is_not_finite(json_object *value);

/* Each reader below says what is wrong with the value, and the caller adds the place. */

/* A JSON number, a decimal string or "p/q", exactly. */
bool json_read_number(mpq_ptr out, json_object *value, struct problem *problem);
/* The same, and also strings as people type them; see number_read_typed. */
bool json_read_typed(mpq_ptr out, json_object *value, struct problem *problem);
bool json_read_integer(int64_t *out, json_object *value, int64_t min, int64_t max,
                       struct problem *problem);
/* An integer member, which keeps its value when it is absent. This one does name its key. */
bool json_read_member(int64_t *out, json_object *object, const char *key, int64_t min, int64_t max,
                      struct problem *problem);
/* One of the NULL-terminated `words`, in any letter case. */
bool json_read_word(unsigned *out, json_object *value, const char *const *words,
                    struct problem *problem);
/* Checks that `value` is an object with only these NULL-terminated keys, in any letter case, none
 * of them null. An unknown key gets the nearest one suggested. */
bool json_check_keys(json_object *value, const char *const *keys, struct problem *problem);
/* The same, but the first `nullable` keys may be null, which json_member takes for absent. */
bool json_check_nullable_keys(json_object *value, const char *const *keys, unsigned nullable,
                              struct problem *problem);
/* The member with this key, in any letter case, or NULL. */
json_object *json_member(json_object *object, const char *key);
/* Checks the "format" and "game" keys that every stored file has. */
bool json_check_header(json_object *root, const char *game, int64_t newest_format,
                       struct problem *problem);
/* "a string", "a list", "null" and so on. */
const char *json_describe(json_object *value);

/* The exact string "167" or "16199/595". */
json_object *json_new_fraction(mpq_srcptr number);
/* Takes any bytes: what is not printable comes out as text_add_printable writes it. */
json_object *json_new_text(const char *string);
/* As text_add_exact writes it. */
void json_add_amount(json_object *object, const char *key, mpq_srcptr number);
void json_add_text(json_object *object, const char *key, const char *string);
void json_add_count(json_object *object, const char *key, uint64_t count);
void json_add_integer(json_object *object, const char *key, int64_t number);
void text_add_document(struct text *text, json_object *value, bool indented);

#endif
