/* A group's quota binds all the groups under it, so the least on the way up counts. That way also
 * finds the quota in a container that sees its own group as the top, whatever its name says. */
#include "runtime/core/quota.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct line {
    char text[64];
};

/* Empty if there is no such file. */
static struct line read_line(const char *folder, const char *name)
{
    struct line line = {""};
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return line;
    if (!fgets(line.text, sizeof line.text, file))
        *line.text = '\0';
    fclose(file);
    return line;
}

/* Version 2 has "QUOTA PERIOD" in one file, and version 1 a file for each. No limit is "max" or -1.
 */
static unsigned own_quota(const char *folder, int version)
{
    struct line line = read_line(folder, version == 2 ? "cpu.max" : "cpu.cfs_quota_us");
    char *rest;
    long long quota = strtoll(line.text, &rest, 10);
    if (quota <= 0)
        return UINT_MAX;
    long long period =
        strtoll(version == 2 ? rest : read_line(folder, "cpu.cfs_period_us").text, NULL, 10);
    return period > 0 && quota / period < UINT_MAX ? (quota - 1) / period + 1 : UINT_MAX;
}

static unsigned least_quota(const char *root, char *group, int version)
{
    unsigned least = UINT_MAX;
    for (char *end = strchr(group, '\0'); end; end = strrchr(group, '/')) {
        char folder[PATH_MAX];
        *end = '\0';
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, version == 2 ? "" : "/cpu",
                 group);
        unsigned quota = own_quota(folder, version);
        least = quota < least ? quota : least;
    }
    return least;
}

/* A line is NUMBER:CONTROLLERS:GROUP, and names no controller in version 2. */
unsigned lw_processor_quota(const char *root)
{
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "re");
    unsigned quota = UINT_MAX;
    while (groups && quota == UINT_MAX && fgets(line, sizeof line, groups)) {
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (!group)
            continue;
        group[strcspn(group, "\n")] = '\0';
        int version = *controllers ? 1 : 2;
        while (controllers && quota == UINT_MAX)
            if (strcmp(strsep(&controllers, ","), version == 2 ? "" : "cpu") == 0)
                quota = least_quota(root, group, version);
    }
    if (groups)
        fclose(groups);
    return quota;
}
