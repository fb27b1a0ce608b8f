/* 64-bit FNV-1a. Program binaries and the results of suites store it, so it must not change. */
#ifndef LW_HASH_H
#define LW_HASH_H

#include <stddef.h>
#include <stdint.h>

#define LW_EMPTY_HASH UINT64_C(0xcbf29ce484222325)

/* The hash of what `hash` is of, followed by the bytes. */
static inline uint64_t lw_extend_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3;
    return hash;
}

#endif
