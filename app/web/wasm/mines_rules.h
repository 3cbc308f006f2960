/* The rules that JavaScript is filling in, field by field. */
#ifndef APP_WEB_WASM_MINES_RULES_H
#define APP_WEB_WASM_MINES_RULES_H

#include "spec/mines/rules.h"

const struct mines_rules *web_mines_draft(void);

/* Reads "20" or "97/100". False for other text, such as a negative, and for terms past 256 bits. */
bool web_read_amount(struct amount *out, const char *text);

#endif
