#ifndef APP_WEB_WASM_MINES_RULES_H
#define APP_WEB_WASM_MINES_RULES_H

#include "spec/mines/rules.h"

/* From the module's input. Returns NULL, or the reason for refusing them. */
const char *web_read_mines_rules(struct mines_rules *rules);

/* Reads "20" or "97/100". False for other text, such as a negative, and for terms past 256 bits. */
bool web_read_amount(struct amount *out, const char *text);

#endif
