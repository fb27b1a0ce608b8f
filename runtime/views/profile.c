/* Counts by line, whichever call led there. The machine accesses a vector a component at a time, so
 * accesses that continue one another at one site are put together again. */
#include "runtime/views/profile.h"

#include "runtime/core/diagnostic.h"
#include "runtime/support/json.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SEGMENT_BYTES = 128,
    BANKS = 32,
    BANK_BYTES = 4,
    LONGEST_ACCESS = 128, /* a long16 */
};

struct line {
    const struct lw_site *site;
    uint64_t executions, lanes, idle_lanes; /* the last two are sums over executions */
    uint64_t splits;
    uint64_t global_accesses, segments, extra_segments;
    uint64_t local_accesses, conflicts;
    double waste;
};

struct access {
    struct line *line; /* NULL if there is none */
    const struct lw_instruction *instruction;
    unsigned count;
    struct lw_footprint footprints[LW_MAX_WIDTH];
};

struct lw_profile {
    const struct lw_launch *launch;
    const struct lw_bytecode *code;
    struct access latest;
    struct line **by_site;
    size_t line_count;
    struct line lines[];
};

struct lw_profile *lw_profile_create(const struct lw_launch *launch)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    struct lw_profile *profile =
        calloc(1, sizeof *profile + code->sites.count * sizeof *profile->lines);
    if (!profile || !(profile->by_site = calloc(code->sites.count, sizeof(struct line *)))) {
        free(profile);
        return NULL;
    }
    profile->launch = launch;
    profile->code = code;
    return profile;
}

void lw_profile_free(struct lw_profile *profile)
{
    if (profile)
        free(profile->by_site);
    free(profile);
}

static struct line *line_of(struct lw_profile *profile, const struct lw_site *site)
{
    struct line **known = &profile->by_site[site - lw_bytecode_sites(profile->code)];
    for (struct line *line = profile->lines; !*known; line++) {
        if (line == profile->lines + profile->line_count)
            profile->lines[profile->line_count++].site = site;
        if (line->site->line == site->line && line->site->file == site->file)
            *known = line;
    }
    return *known;
}

static bool is_before(const struct lw_footprint *a, const struct lw_footprint *b)
{
    return a->region != b->region ? (uintptr_t)a->region < (uintptr_t)b->region
                                  : a->offset < b->offset;
}

/* By insertion, since lanes are mostly in order already. */
static void sort_footprints(struct access *access)
{
    for (unsigned i = 1; i < access->count; i++) {
        struct lw_footprint footprint = access->footprints[i];
        unsigned at = i;
        for (; at > 0 && is_before(&footprint, &access->footprints[at - 1]); at--)
            access->footprints[at] = access->footprints[at - 1];
        access->footprints[at] = footprint;
    }
}

/* How many different units of memory the lanes touch, in all and in the busiest bank. */
struct spread {
    uint64_t units, deepest;
};

static struct spread spread_of(const struct access *access, bool is_local, unsigned unit_log2)
{
    struct spread spread = {0};
    uint16_t depths[BANKS] = {0};
    const void *region = NULL;
    uint64_t next = 0;
    for (const struct lw_footprint *at = access->footprints;
         at < access->footprints + access->count; at++) {
        if (!at->region || at->space == LW_PRIVATE || (at->space == LW_LOCAL) != is_local)
            continue;
        if (at->region != region || at->offset >> unit_log2 > next)
            next = at->offset >> unit_log2;
        region = at->region;
        for (; next << unit_log2 < at->offset + at->size; next++, spread.units++)
            if (++depths[next % BANKS] > spread.deepest)
                spread.deepest++;
    }
    return spread;
}

/* Either kind of memory serves 128 bytes at best in one turn. Only further turns are waste. */
static void count_latest(struct lw_profile *profile)
{
    struct access *access = &profile->latest;
    struct line *line = access->line;
    if (!line)
        return;
    access->line = NULL;
    sort_footprints(access);
    struct spread segments = spread_of(access, false, __builtin_ctz(SEGMENT_BYTES));
    if (segments.units) {
        uint64_t bytes = access->count * access->footprints->size;
        uint64_t least = (bytes + SEGMENT_BYTES - 1) / SEGMENT_BYTES;
        line->global_accesses++;
        line->segments += segments.units;
        line->extra_segments += segments.units > least ? segments.units - least : 0;
    }
    struct spread words = spread_of(access, true, __builtin_ctz(BANK_BYTES));
    line->local_accesses += words.units > 0;
    line->conflicts += words.deepest - (words.units + BANKS - 1) / BANKS;
}

static bool continues(const struct access *next, const struct access *latest)
{
    bool is_next = latest->line && next->instruction > latest->instruction &&
                   next->instruction->site == latest->instruction->site &&
                   next->instruction->opcode == latest->instruction->opcode &&
                   next->count == latest->count && latest->footprints->size < LONGEST_ACCESS;
    for (unsigned i = 0; is_next && i < next->count; i++)
        is_next =
            next->footprints[i].region == latest->footprints[i].region &&
            next->footprints[i].offset == latest->footprints[i].offset + latest->footprints[i].size;
    return is_next;
}

static void add_access(struct lw_profile *profile, const struct lw_moment *moment)
{
    struct access next, *latest = &profile->latest;
    next.line = line_of(profile, moment->site);
    next.instruction = moment->event->instruction;
    next.count = 0;
    LW_EACH_BIT (lane, moment->event->mask)
        next.footprints[next.count++] = lw_event_footprint(moment->event, lane);
    if (continues(&next, latest)) {
        for (unsigned i = 0; i < next.count; i++)
            latest->footprints[i].size += next.footprints[i].size;
        return;
    }
    count_latest(profile);
    memcpy(latest, &next,
           offsetof(struct access, footprints) + next.count * sizeof *next.footprints);
}

void lw_profile_count(struct lw_profile *profile, const struct lw_moment *moment)
{
    if (moment->kind == LW_AT_ACCESS) {
        add_access(profile, moment);
    } else if (moment->kind == LW_AT_SPLIT) {
        line_of(profile, moment->site)->splits++;
    } else if (moment->kind == LW_AT_LINE && !moment->is_continued) {
        struct line *line = line_of(profile, moment->site);
        line->executions++;
        line->lanes += __builtin_popcountll(moment->event->mask);
        line->idle_lanes += __builtin_popcountll(moment->event->present & ~moment->event->mask);
    }
}

static int compare_lines(const void *left, const void *right)
{
    const struct line *a = left, *b = right;
    if (a->waste != b->waste)
        return a->waste > b->waste ? -1 : 1;
    if (a->executions != b->executions)
        return a->executions > b->executions ? -1 : 1;
    if (a->site->file != b->site->file)
        return a->site->file < b->site->file ? -1 : 1;
    return a->site->line < b->site->line ? -1 : 1;
}

void lw_profile_finish(struct lw_profile *profile)
{
    count_latest(profile);
    size_t kept = 0;
    for (struct line *line = profile->lines; line < profile->lines + profile->line_count; line++) {
        line->waste = (double)line->idle_lanes / profile->launch->width +
                      (double)(line->extra_segments + line->conflicts);
        if (line->executions)
            profile->lines[kept++] = *line;
    }
    profile->line_count = kept;
    qsort(profile->lines, kept, sizeof *profile->lines, compare_lines);
}

/* To one decimal place, with a point in any locale. */
static void print_mean(FILE *out, int width, uint64_t sum, uint64_t count)
{
    uint64_t tenths = count ? (sum * 10 + count / 2) / count : 0;
    if (count)
        fprintf(out, "%*" PRIu64 ".%" PRIu64, width - 2, tenths / 10, tenths % 10);
    else
        fprintf(out, "%*s", width, "-");
}

void lw_print_profile(FILE *out, const struct lw_profile *profile)
{
    const struct lw_site *home = &lw_bytecode_sites(profile->code)[profile->launch->kernel->site];
    fprintf(out,
            "profile of kernel %s (%s), width %u\n"
            "     waste  executions  lanes  divergent  segments  conflicts   line\n",
            lw_string(profile->code, profile->launch->kernel->name),
            lw_string(profile->code, home->file), profile->launch->width);
    for (size_t i = 0; i < profile->line_count; i++) {
        const struct line *line = &profile->lines[i];
        fprintf(out, "%10.0f %11" PRIu64, line->waste, line->executions);
        print_mean(out, 7, line->lanes, line->executions);
        fprintf(out, " %10" PRIu64, line->splits);
        print_mean(out, 10, line->segments, line->global_accesses);
        if (line->local_accesses)
            fprintf(out, " %10" PRIu64, line->conflicts);
        else
            fprintf(out, " %10s", "-");
        if (line->site->file == home->file)
            fprintf(out, "  %5u  ", line->site->line);
        else
            fprintf(out, "  %s:%u  ", lw_string(profile->code, line->site->file), line->site->line);
        lw_print_source_line(out, lw_source_line(profile->code, line->site));
        fputc('\n', out);
    }
}

json_t *lw_profile_record(const struct lw_profile *profile)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < profile->line_count; i++) {
        const struct line *line = &profile->lines[i];
        lines =
            lw_with_item(lines, json_pack("{so si sf sI sf sI sI sI sI sI}", "file",
                                          lw_text_json(lw_string(profile->code, line->site->file)),
                                          "line", line->site->line, "waste", line->waste,
                                          "executions", (json_int_t)line->executions, "mean_lanes",
                                          (double)line->lanes / (double)line->executions,
                                          "divergent_branches", (json_int_t)line->splits,
                                          "global_accesses", (json_int_t)line->global_accesses,
                                          "segments", (json_int_t)line->segments, "local_accesses",
                                          (json_int_t)line->local_accesses, "bank_conflicts",
                                          (json_int_t)line->conflicts));
    }
    return json_pack("{ss so}", "event", "profile", "lines", lines);
}
