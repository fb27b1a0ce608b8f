/* Preloaded, this fails the allocation, mapping or new thread whose number is STARVE_AT, and makes
 * the file "starved" to show that the program got so far. */
#include "tests/faults/starve.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* The C library's other names for its allocator, since dlsym itself allocates. */
extern __typeof__(malloc) real_malloc __asm__("__libc_malloc");
extern __typeof__(calloc) real_calloc __asm__("__libc_calloc");
extern __typeof__(realloc) real_realloc __asm__("__libc_realloc");
extern __typeof__(aligned_alloc) real_aligned_alloc __asm__("__libc_memalign");

#pragma GCC visibility push(default)

static atomic_long remaining;
static atomic_bool is_paused;

__attribute__((constructor)) static void start(void)
{
    const char *number = getenv("STARVE_AT");
    remaining = number ? atol(number) : 0;
}

void starve_pause(bool pauses)
{
    is_paused = pauses;
}

static bool fails(void)
{
    if (is_paused || remaining <= 0 || atomic_fetch_sub(&remaining, 1) != 1)
        return false;
    close(open("starved", O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

void *malloc(size_t size)
{
    return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return fails() ? NULL : real_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    return fails() ? NULL : real_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return fails() ? NULL : real_aligned_alloc(alignment, size);
}

int posix_memalign(void **memory, size_t alignment, size_t size)
{
    void *block = aligned_alloc(alignment, size);
    if (block)
        *memory = block;
    return block ? 0 : ENOMEM;
}

void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset)
{
    __typeof__(mmap) *real = (__typeof__(mmap) *)dlsym(RTLD_NEXT, "mmap");
    return fails() ? MAP_FAILED : real(address, size, protection, flags, file, offset);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *),
                   void *context)
{
    __typeof__(pthread_create) *real =
        (__typeof__(pthread_create) *)dlsym(RTLD_NEXT, "pthread_create");
    return fails() ? EAGAIN : real(thread, attributes, work, context);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#pragma GCC visibility pop
