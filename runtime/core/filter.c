/* Kernels and files are named by the shell's patterns. A file also goes by any tail of its path. */
#include "runtime/core/filter.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum lw_finding_kind lw_find_kind(const char *name)
{
    unsigned kind = 0;
    while (kind < LW_FINDING_KINDS && strcmp(name, lw_finding_kinds[kind].name) != 0)
        kind++;
    return kind;
}

struct item {
    char text[PATH_MAX];
};

/* Returns false at the end of the list. */
static bool take_item(const char **list, struct item *item)
{
    *list += strspn(*list, ", ");
    size_t length = strcspn(*list, ",");
    const char *start = *list;
    *list += length;
    while (length > 0 && start[length - 1] == ' ')
        length--;
    snprintf(item->text, sizeof item->text, "%.*s", (int)length, start);
    return length > 0;
}

struct suppression {
    lw_kinds kinds; /* none if it is malformed */
    const char *kernel, *file;
    unsigned long line; /* 0 for any */
};

static struct suppression parse(struct item *item)
{
    char *place = item->text;
    const char *kind = strsep(&place, ":");
    struct suppression rule = {strcmp(kind, "all") == 0 ? LW_ALL_KINDS : 0, "*", "*", 0};
    rule.kinds |= LW_KIND(lw_find_kind(kind)) & LW_ALL_KINDS;
    if (!place)
        return rule;

    char *colon = strrchr(place, ':'), *last = colon ? colon + 1 : place;
    if (last[strspn(last, "0123456789")] == '\0')
        rule.line = strtoul(last, NULL, 10);
    if (colon) {
        *colon = '\0';
        rule.file = place;
    } else if (!rule.line) {
        rule.kernel = place;
    }
    if (!rule.line && (colon || !*place || *place == '0'))
        rule.kinds = 0;
    return rule;
}

bool lw_are_suppressions(const char *list)
{
    for (struct item item; take_item(&list, &item);)
        if (!parse(&item).kinds)
            return false;
    return true;
}

static bool names_file(const char *pattern, const char *path)
{
    while (fnmatch(pattern, path, 0) != 0) {
        if (!(path = strchr(path, '/')))
            return false;
        path++;
    }
    return true;
}

static bool is_suppressed(const struct lw_settings *settings, enum lw_finding_kind kind,
                          const char *kernel, const char *file, uint32_t line)
{
    for (size_t i = 0; i < settings->suppress.count; i++) {
        const char *list = settings->suppress.items[i];
        for (struct item item; take_item(&list, &item);) {
            struct suppression rule = parse(&item);
            if (rule.kinds & LW_KIND(kind) && fnmatch(rule.kernel, kernel, 0) == 0 &&
                (!rule.line || rule.line == line) && names_file(rule.file, file))
                return true;
        }
    }
    return false;
}

bool lw_is_call_suppressed(const struct lw_settings *settings, const char *call)
{
    return is_suppressed(settings, LW_API_MISUSE, call, "", 0);
}

static const char *kernel_name(const struct lw_launch *launch)
{
    return lw_string(lw_program_code(launch->program), launch->kernel->name);
}

bool lw_is_site_suppressed(const struct lw_settings *settings, const struct lw_launch *launch,
                           enum lw_finding_kind kind, uint32_t row)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *site = &lw_bytecode_sites(code)[row];
    return is_suppressed(settings, kind, kernel_name(launch), lw_string(code, site->file),
                         site->line);
}

void lw_drop_suppressed(const struct lw_settings *settings, const struct lw_launch *launch,
                        struct lw_findings *findings)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        struct lw_finding *finding = &findings->items[i];
        if (lw_is_site_suppressed(settings, launch, finding->kind, finding->site))
            free(finding->notes);
        else
            findings->items[kept++] = *finding;
    }
    findings->count = kept;
}

bool lw_passes_filter(const struct lw_settings *settings, const struct lw_launch *launch)
{
    for (size_t i = 0; i < settings->kernel_filter.count; i++) {
        const char *list = settings->kernel_filter.items[i];
        for (struct item item; take_item(&list, &item);)
            if (fnmatch(item.text, kernel_name(launch), 0) == 0)
                return true;
    }
    return settings->kernel_filter.count == 0;
}
