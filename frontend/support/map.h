/* A hash table from nonzero words, usually pointers, to pointers. It starts zeroed. */
#ifndef LW_MAP_H
#define LW_MAP_H

#include <stddef.h>
#include <stdint.h>

struct lw_map {
    struct lw_map_entry {
        uint64_t key;
        void *value;
    } *entries;
    size_t count, capacity;
};

void *lw_map_find(const struct lw_map *map, uint64_t key); /* NULL if absent */
void lw_map_set(struct lw_map *map, uint64_t key, void *value);

static inline void *lw_map_get(const struct lw_map *map, const void *key)
{
    return lw_map_find(map, (uintptr_t)key);
}

static inline void lw_map_put(struct lw_map *map, const void *key, void *value)
{
    lw_map_set(map, (uintptr_t)key, value);
}

/* Folds a word into a hash. */
static inline uint64_t lw_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

/* Never 0, and so a key. */
static inline uint64_t lw_hash_text(const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++)
        hash = lw_mix(hash, (unsigned char)*text);
    return hash | 1;
}

#endif
