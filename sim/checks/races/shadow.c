/* Merges the regions that overlap: one buffer passed twice, sub-buffers, pointers into SVM. */
#include "sim/checks/races/shadow.h"

#include <stdlib.h>

struct entry {
    const struct lw_region *region;
    size_t number;
};

static int compare_hosts(const void *left, const void *right)
{
    uintptr_t a = (uintptr_t)((const struct entry *)left)->region->host;
    uintptr_t b = (uintptr_t)((const struct entry *)right)->region->host;
    return (a > b) - (a < b);
}

bool lw_race_shadow_create(struct lw_race_shadow *shadow, const struct lw_group *group)
{
    const struct lw_run *run = group->run;
    size_t count = run->region_count + run->launch->shared_count;
    *shadow = (struct lw_race_shadow){group->waves[0]->regions,
                                      run->shared,
                                      run->region_count,
                                      count,
                                      calloc(count, sizeof(struct lw_stamps *)),
                                      calloc(count, sizeof *shadow->all)};
    struct entry *entries = calloc(count, sizeof *entries);
    if (!entries || !shadow->by_region || !shadow->all) {
        free(entries);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        entries[i] = (struct entry){
            i < run->region_count ? &shadow->regions[i] : &run->shared[i - run->region_count], i};
    qsort(entries, count, sizeof *entries, compare_hosts);

    struct lw_stamps *stamps = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct lw_region *region = entries[i].region;
        uintptr_t start = (uintptr_t)region->host, end = start + region->size;
        if (!region->host || region->image)
            continue;
        if (!stamps || start >= stamps->end) {
            stamps = &shadow->all[i];
            stamps->start = start & -(uintptr_t)LW_WORD;
            stamps->memory = region->space == LW_LOCAL ? LW_IN_LOCAL : LW_IN_GLOBAL;
        }
        stamps->end = end > stamps->end ? end : stamps->end;
        shadow->by_region[entries[i].number] = stamps;
    }
    free(entries);
    return true;
}

static size_t page_count(const struct lw_stamps *stamps)
{
    return (stamps->end - stamps->start) / LW_WORD / LW_PAGE_WORDS + 1;
}

void lw_race_shadow_clear(struct lw_race_shadow *shadow)
{
    for (size_t i = 0; shadow->all && i < shadow->count; i++) {
        struct lw_stamps *stamps = &shadow->all[i];
        for (size_t number = 0; stamps->pages && number < page_count(stamps); number++) {
            for (unsigned rank = 1; stamps->pages[number] && rank < LW_RANKS; rank++)
                free(stamps->pages[number]->ranks[rank]);
            free(stamps->pages[number]);
        }
        free(stamps->pages);
        stamps->pages = NULL;
    }
}

void lw_race_shadow_free(struct lw_race_shadow *shadow)
{
    lw_race_shadow_clear(shadow);
    free(shadow->by_region);
    free(shadow->all);
}

struct lw_stamp_page *lw_add_stamp_page(struct lw_stamps *stamps, size_t number)
{
    if (!stamps->pages &&
        !(stamps->pages = calloc(page_count(stamps), sizeof(struct lw_stamp_page *))))
        return NULL;
    struct lw_stamp_page *page = stamps->pages[number] = calloc(1, sizeof *page);
    if (page)
        page->ranks[0] = page->first_rank;
    return page;
}

struct lw_stamp *lw_stamp_rank(struct lw_stamp_page *page, unsigned rank)
{
    if (!page->ranks[rank])
        page->ranks[rank] = calloc(LW_PAGE_WORDS, sizeof(struct lw_stamp));
    return page->ranks[rank];
}
