/* Each launch of each kernel file is a test. So is a file that has none, or that cannot be read: a
 * test that fails. A search of a folder takes no list, and so never runs a command. */
#include "runtime/cli/suite/choosing/collect.h"

#include "runtime/cli/launch/oclgrind.h"
#include "runtime/cli/launch/select.h"
#include "runtime/cli/suite/choosing/lists.h"
#include "runtime/cli/suite/printable.h"

#include <errno.h>
#include <fts.h>
#include <search.h>
#include <string.h>
#include <unistd.h>

struct reading {
    const char *path;
    const struct lw_kernel_file *file;
};

struct namesakes {
    const char *name;
    unsigned count;
};

static int compare_entries(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void close_walk(void *walk)
{
    fts_close(walk);
}

static bool has_sim_file(const char *path)
{
    const char *other = lw_sprintf("%.*s.sim", (int)(strrchr(path, '.') - path), path);
    return !lw_is_sim_name(path) && access(other, F_OK) == 0;
}

/* A search leaves out hidden files and folders, and the source of a .sim file of the same name. */
static void find_files(const char *path, lw_strings *files)
{
    size_t count = files->count;
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, compare_entries);
    if (!walk)
        lw_reject("cannot read '%s': %s", path, strerror(errno));
    lw_defer(close_walk, walk);
    for (FTSENT *entry; (entry = fts_read(walk));) {
        bool is_named = entry->fts_level == FTS_ROOTLEVEL;
        int kind = entry->fts_info;
        if (!is_named && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS)
            lw_reject("cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
                 (is_named ||
                  (lw_is_kernel_file_name(entry->fts_name) && !has_sim_file(entry->fts_path))))
            LW_APPEND(*files, lw_sprintf("%s", entry->fts_path));
    }
    if (files->count == count)
        lw_reject("there is no kernel file in %s; a list of commands must be named itself", path);
}

static void read_file(void *context)
{
    struct reading *reading = context;
    reading->file = lw_read_kernel_file(reading->path);
    if (reading->file->launches.count == 0)
        lw_reject("%s has no '//@ launch' or '//@ expect' line, so it tests nothing",
                  reading->file->path);
}

static void add_launches(struct lw_suite *suite, const char *path, struct lw_note *complaints)
{
    struct reading reading = {.path = path};
    size_t earlier = complaints->size;
    if (!lw_attempt_and_keep(read_file, &reading, complaints->out)) {
        fflush(complaints->out);
        LW_APPEND(suite->tests,
                  (struct lw_test){.name = path,
                                   .path = path,
                                   .complaint = lw_sprintf("%s", complaints->text + earlier),
                                   .complaint_status = LW_EXIT_BAD_INPUT});
        return;
    }
    for (size_t i = 0; i < reading.file->launches.count; i++) {
        const struct lw_description *launch = &reading.file->launches.items[i];
        const char *name = lw_origin(&launch->start);
        lw_note_launch_files(launch);
        if (launch->kernel)
            name = lw_sprintf("%s %s", name, launch->kernel);
        LW_APPEND(
            suite->tests,
            (struct lw_test){.name = name, .path = path, .file = reading.file, .launch = launch});
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct namesakes *)a)->name, ((const struct namesakes *)b)->name);
}

static void keep(void *object)
{
    (void)object;
}

static void free_tree(void *root)
{
    tdestroy(*(void **)root, keep);
}

/* The second test to want a name gets "NAME (2)". */
static const char *unique_name(void **tree, const char *name)
{
    for (;;) {
        struct namesakes *wanted = lw_new(sizeof *wanted);
        wanted->name = name;
        struct namesakes **found = tsearch(wanted, tree, compare_names);
        if (!found)
            lw_reject("out of memory");
        if (++(*found)->count == 1)
            return name;
        name = lw_sprintf("%s (%u)", name, (*found)->count);
    }
}

struct lw_suite lw_collect_tests(const struct lw_request *request)
{
    struct lw_suite suite = {0};
    struct lw_note *complaints = lw_new_note();
    for (size_t i = 0; i < request->operands.count; i++) {
        const char *path = request->operands.items[i];
        lw_strings files = {0};
        if (lw_is_command_list_name(path))
            lw_read_command_list(&suite, path, request->binaries);
        else
            find_files(path, &files);
        for (size_t f = 0; f < files.count; f++)
            add_launches(&suite, files.items[f], complaints);
    }
    void **names = lw_defer(free_tree, lw_new(sizeof *names));
    for (size_t i = 0; i < suite.tests.count; i++) {
        struct lw_test *test = &suite.tests.items[i];
        test->name = unique_name(names, lw_printable_name(test->name));
        test->path = lw_printable_name(test->path);
    }
    return suite;
}
