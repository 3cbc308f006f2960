/* What every WebAssembly module has. site/common/module.js is the other side. */
#ifndef APP_WEB_WASM_MODULE_H
#define APP_WEB_WASM_MODULE_H

/* Callable from JavaScript. A string argument is borrowed for the call, and a returned string lasts
 * until the next one. */
#define EXPORT __attribute__((visibility("default")))

/* The text at a path like "cap.mode" in the JSON that the page has offered, or NULL. Each # in the
 * path stands for the next index. A list or object gives its first key. It lasts until the next call. */
#ifdef __wasm__
__attribute__((import_name("input_at")))
#endif
const char *
input_at(const char *path, unsigned first, unsigned second);

#endif
