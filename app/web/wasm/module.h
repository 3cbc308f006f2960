/* What every WebAssembly module has. site/common/module.js is the other side. */
#ifndef APP_WEB_WASM_MODULE_H
#define APP_WEB_WASM_MODULE_H

/* Callable from JavaScript. A string argument is borrowed for the call, and a returned string lasts
 * until the next one. */
#define EXPORT __attribute__((visibility("default")))

#endif
