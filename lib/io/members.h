/* What the readers and writers of rules files share. */
#ifndef LIB_IO_MEMBERS_H
#define LIB_IO_MEMBERS_H

#include "lib/io/json.h"

/* Returns false, having asked for the key. */
bool json_refuse_missing(const char *key, const char *example, struct problem *problem);
/* For a key that takes a list that is not empty, or a range. */
bool json_check_list(json_object *value, const char *example, struct problem *problem);

/* Such a list or range in words: "10, 20 or 50". */
void text_add_offer(struct text *text, json_object *offer);

/* "20", "0.97" or "1/3" */
void text_add_amount(struct text *text, const struct amount *amount);
/* A JSON number if it is whole and a double holds it, and otherwise a string. */
void text_add_json_number(struct text *text, mpq_srcptr number);
void text_add_json_amount(struct text *text, const struct amount *amount);

/* Each adds to an open object, with a comma if one is due. Keys and words need no escaping. */
void text_add_key(struct text *out, const char *key);
void text_add_amount_member(struct text *out, const char *key, const struct amount *amount);
void text_add_quoted_member(struct text *out, const char *key, const struct amount *amount);
void text_add_word_member(struct text *out, const char *key, const char *word);

#endif
