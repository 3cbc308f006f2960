#include "app/web/wasm/module.h"

#include <stdint.h>
#include <stdlib.h>

EXPORT void *module_allocate(size_t size)
{
    return malloc(size);
}

EXPORT void module_release(void *block)
{
    free(block);
}

#ifdef __wasm__
/* Debian's builtins for 128-bit division use the stack protector, and wasi-libc has none. */
uintptr_t __stack_chk_guard = 0x5a0d0a00;

void __stack_chk_fail(void)
{
    abort();
}
#endif
