/* Rules that pass their state by value make many copies, and ASan's check of a copy costs several
 * times the copy. The linker sends them here, which reads the same shadow bytes in fewer steps. A
 * copy that is not plainly sound goes on to ASan, which reports it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <stdbool.h>
#include <stdint.h>

#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))
/* A shadow byte stands for a granule. It is 0 if all of that may be used, n if only the first n
 * bytes may, and negative if none. */
#define GRANULE_BITS 3
#define GRANULE (1 << GRANULE_BITS)
#define LARGEST_COPY 65536

typedef void *copier(void *to, const void *from, size_t size);
typedef void *filler(void *to, int byte, size_t size);
typedef uint64_t __attribute__((aligned(1), may_alias)) word;

static copier *plain_copy;
static filler *plain_fill;
static size_t shadow_offset;
static size_t largest; /* 0 until the rest are set */

__attribute__((constructor)) static void find_plain_functions(void)
{
    size_t scale;
    __asan_get_shadow_mapping(&scale, &shadow_offset);
    *(void **)&plain_copy = dlsym(RTLD_NEXT, "memcpy");
    *(void **)&plain_fill = dlsym(RTLD_NEXT, "memset");
    if (scale == GRANULE_BITS && plain_copy && plain_fill)
        largest = LARGEST_COPY;
}

UNCHECKED static inline bool all_zero(const int8_t *bytes, size_t count)
{
    uint64_t any = 0;
    if (count < sizeof(word)) {
        while (count > 0)
            any |= (uint8_t)bytes[--count];
        return any == 0;
    }
    for (size_t i = 0; i < count / sizeof(word); i++)
        any |= ((const word *)bytes)[i];
    return (any | *(const word *)(bytes + count - sizeof(word))) == 0;
}

UNCHECKED static inline bool is_usable(uintptr_t first, size_t size)
{
    uintptr_t last = first + size - 1;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    const int8_t *shadow = (const int8_t *)((first >> GRANULE_BITS) + shadow_offset);
    size_t whole = (last >> GRANULE_BITS) - (first >> GRANULE_BITS);
    return all_zero(shadow, whole) && (shadow[whole] == 0 || (int)(last % GRANULE) < shadow[whole]);
}

UNCHECKED static inline bool is_sound_copy(uintptr_t to, uintptr_t from, size_t size)
{
    return size - 1 < largest && to - from >= size && from - to >= size && is_usable(to, size) &&
           is_usable(from, size);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
copier __real___asan_memcpy, __wrap___asan_memcpy, __real_memcpy, __wrap_memcpy;
filler __real___asan_memset, __wrap___asan_memset;

UNCHECKED void *__wrap___asan_memcpy(void *to, const void *from, size_t size)
{
    bool sound = is_sound_copy((uintptr_t)to, (uintptr_t)from, size);
    return (sound ? plain_copy : __real___asan_memcpy)(to, from, size);
}

/* The compiler calls this one for a large argument. */
UNCHECKED void *__wrap_memcpy(void *to, const void *from, size_t size)
{
    bool sound = is_sound_copy((uintptr_t)to, (uintptr_t)from, size);
    return (sound ? plain_copy : __real_memcpy)(to, from, size);
}

UNCHECKED void *__wrap___asan_memset(void *to, int byte, size_t size)
{
    bool sound = size - 1 < largest && is_usable((uintptr_t)to, size);
    return (sound ? plain_fill : __real___asan_memset)(to, byte, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
