/* Open addressing with linear probes, at most half full. */
#include "frontend/support/map.h"

#include "frontend/support/arena.h"

static struct lw_map_entry *probe(const struct lw_map *map, uint64_t key)
{
    for (size_t i = lw_mix(0, key);; i++) {
        struct lw_map_entry *entry = &map->entries[i & (map->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

void *lw_map_find(const struct lw_map *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : NULL;
}

static void enlarge(struct lw_map *map)
{
    struct lw_map old = *map;
    map->capacity = old.capacity ? 4 * old.capacity : 16;
    map->entries = LW_NEW(struct lw_map_entry, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *probe(map, old.entries[i].key) = old.entries[i];
}

void lw_map_set(struct lw_map *map, uint64_t key, void *value)
{
    if (2 * map->count >= map->capacity)
        enlarge(map);
    struct lw_map_entry *entry = probe(map, key);
    map->count += entry->key == 0;
    *entry = (struct lw_map_entry){key, value};
}
